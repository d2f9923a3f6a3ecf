"""Saves that releases wrote. They are never written again, and must always open whole."""

import json
import shutil
from pathlib import Path

import pytest

from solo.session.session import Session
from solo.storage.format import FORMAT
from tests.playing import events_of, play_out

RELEASED = Path(__file__).parent / "released"
SAVES = sorted(RELEASED.glob("*/*.solo"))


def test_the_present_format_has_its_saves():
    assert list((RELEASED / f"format-{FORMAT}").glob("*.solo")), "run scripts/keep_saves.py"


@pytest.mark.parametrize("kept", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_save_opens_whole_and_plays_to_an_ending(solo, tmp_path, kept):
    expected = json.loads((kept.parent / "expected.json").read_text(encoding="utf-8"))[kept.stem]
    path = Path(shutil.copy(kept, tmp_path))
    journal = solo("export", path, "--format", "json").objects[0]["journal"]
    told = [event["text"] for entry in journal for event in entry["events"] if event["kind"] == "narration"]
    assert (len(told), told[-1:]) == (expected["passages"], expected["last"])
    assert "Kept from an earlier release." in solo("export", path, "--format", "html").out
    with Session.resume(path) as session:
        assert (session.reply.turn, session.reply.prompt.options) == (expected["turn"], expected["options"])
        if session.world.setup.length == "campaign":
            session.send("/finale")
        assert not events_of(play_out(session), "error")
