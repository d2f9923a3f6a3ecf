"""Getting the model, with a stand-in for the hub."""

import os
import threading

import pytest

from solo.intent import download
from solo.intent.model import ModelSource
from solo.support.errors import SoloError


@pytest.fixture
def tries(monkeypatch):
    """An empty cache and a hub that never answers. Holds one item for each try."""
    made = []
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr(download, "cached_files", lambda: None)
    monkeypatch.setattr(download, "hub_answers", lambda: made.append("try"))
    return made


@pytest.fixture
def damaged(tmp_path):
    files = tmp_path / "model_quantized.onnx", tmp_path / "tokenizer.json"
    for path in files:
        path.write_bytes(b"cut short")
    return files


def test_no_network_costs_one_try_and_one_notice(tries):
    notices = []
    for source in (ModelSource("auto", "wait", notices.append) for _ in range(2)):
        assert [source.embedder(), source.embedder()] == [None, None]
    assert len(tries) == len(notices) == 1
    assert "word lists" in notices[0]


def test_it_tries_again_the_next_day_or_when_told_to(tries, home):
    ModelSource("auto").embedder()
    ModelSource("auto", "insist").embedder()
    os.utime(home / "reader-download-failed", (0, 0))
    ModelSource("auto").embedder()
    assert len(tries) == 3


@pytest.mark.parametrize(("setting", "fetch"), [("off", "wait"), ("auto", "never")])
def test_nothing_is_fetched_or_said_when_turned_off(tries, setting, fetch):
    notices = []
    assert ModelSource(setting, fetch, notices.append).embedder() is None
    assert tries == notices == []


def test_play_does_not_wait_for_the_download(tries, monkeypatch):
    arrived, notices, loaded = threading.Event(), [], []
    monkeypatch.setattr(download, "hub_answers", lambda: True)
    monkeypatch.setattr(download, "download", lambda progress: arrived.wait(30) and ("model", "tokenizer"))
    monkeypatch.setattr("solo.intent.embedder.Embedder", lambda *files: loaded.append(files) or "embedder")
    before = set(threading.enumerate())
    source = ModelSource("auto", "background", notices.append)
    assert source.embedder() is None
    arrived.set()
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert source.embedder() == "embedder"
    assert loaded == [("model", "tokenizer")]
    assert len(notices) == 1


def test_a_damaged_download_gives_way_to_word_lists(damaged, monkeypatch):
    notices = []
    monkeypatch.setattr(download, "cached_files", lambda: damaged)
    source = ModelSource("auto", "wait", notices.append)
    assert [source.embedder(), source.embedder()] == [None, None]
    assert len(notices) == 1
    assert "damaged" in notices[0]


def test_a_named_folder_must_hold_a_sound_model(damaged, tmp_path):
    with pytest.raises(SoloError, match="damaged"):
        ModelSource(str(tmp_path)).embedder()
    with pytest.raises(SoloError, match="lacks"):
        ModelSource(str(tmp_path / "nowhere")).embedder()


def test_a_named_folder_is_used(tmp_path):
    files = download.cached_files()
    if not files:
        pytest.skip("the model has not been downloaded")
    for path in files:
        (tmp_path / path.name).write_bytes(path.read_bytes())
    embed = ModelSource(str(tmp_path)).embedder().embed
    assert embed("flee") @ embed("run away") > embed("flee") @ embed("bake a cake")
