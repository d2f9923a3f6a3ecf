import io
import json
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from solo.cli.main import main
from solo.session.session import Session

pytest_plugins = ["tests.windows"]
Session.strict = True

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, in which no model is downloaded."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "settings.toml").write_text('reader = "off"\n', encoding="utf-8")
    monkeypatch.setenv("SOLO_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


@pytest.fixture
def solo(capsys, monkeypatch):
    """Runs the command line in this process: `solo("roll", "2d6", "--json").objects`."""

    def run(*words, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
