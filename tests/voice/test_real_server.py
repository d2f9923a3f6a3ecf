"""Against a real llama.cpp server, started here on loopback. See docs/language-model.md."""

import os
import shutil
import socket
import subprocess
import time

import httpx
import pytest

from solo.support.settings import Settings, change_settings
from tests.playing import SYSTEMS, events_of, play_until, quick, state_of

MODEL = os.environ.get("SOLO_TEST_GGUF", "")
pytestmark = pytest.mark.skipif(
    not (MODEL and shutil.which("llama-server")), reason="needs llama-server and SOLO_TEST_GGUF"
)


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["llama-server", "--model", MODEL, "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        while not is_ready(port):
            assert server.poll() is None, "llama-server stopped"
            time.sleep(0.5)
        yield f"http://127.0.0.1:{port}"
        server.terminate()


def is_ready(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    except httpx.HTTPError:
        return False


def test_the_doctor_reaches_it(url, solo):
    change_settings({"voice_url": url, "voice_timeout": 300})
    assert solo("doctor", "--json").objects[1]["status"] == "ok"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_voiced_scene_is_the_same_game(url, system):
    def played(**voice):
        session = quick(system, settings=Settings(reader="off", **voice))
        return session, play_until(session, lambda reply: reply.scene == 2)

    (plain, written), (voiced, told) = played(), played(voice_url=url, voice_timeout=300)
    assert state_of(voiced) == state_of(plain)
    assert events_of(told, "roll", "change", "error") == events_of(written, "roll", "change", "error")
    for before, after in zip(events_of(written, "narration"), events_of(told, "narration"), strict=True):
        if after != before:
            print(f"written: {before.text}\nretold:  {after.text}\n")
