import pytest

from solo.session.session import Session
from tests.playing import SYSTEMS, events_of, play_out


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_new_scenario_passes_the_check_and_plays_to_an_ending(solo, system):
    (made,) = solo("new", "scenario", "my-tale", "--system", system, "--json").objects
    assert solo("check", made["path"]).status == 0
    session = Session.start(system, scenario="my-tale", seed=1, quick=True, length="short")
    replies = [session.reply, session.send("/scene"), session.send("1"), *play_out(session)]
    told = " ".join(event.text for event in events_of(replies, "narration"))
    assert all(words in told for words in ("Clockmender", "Odile", "wedged a broom"))
    assert session.world.episode.grade


def test_it_says_how_to_play_and_never_overwrites(solo, tmp_path):
    assert "solo play low-tide.yaml" in solo("new", "scenario", "Low Tide").out
    (tmp_path / "low-tide.yaml").write_text("mine", encoding="utf-8")
    assert solo("new", "scenario", "Low Tide").status == 1
    assert (tmp_path / "low-tide.yaml").read_text(encoding="utf-8") == "mine"


def test_the_name_is_only_text(solo):
    title = 'Zoë: "{{ you }}" #1 $x'
    (made,) = solo("new", "scenario", title, "--json").objects
    (reply,) = solo("play", made["path"], "--quick", "--json").objects
    assert title in [event.get("title") for event in reply["events"]]
    assert solo("new", "scenario", "...").status == 2
