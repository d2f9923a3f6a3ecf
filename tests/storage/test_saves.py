import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from freezegun import freeze_time

from solo.content.library import Content
from solo.session import session as session_module
from solo.session.session import Session
from solo.storage import format as layout
from solo.support.paths import content_root
from tests.playing import SYSTEMS, events_of, has, play_out, play_until, quick, state_of
from tests.stories import mill, mill_file

PLAY = ("play", "--system", "eulab", "--quick", "--seed", "1", "--json")


@pytest.fixture
def saved(solo, home):
    solo(*PLAY, "--save", "game", stdin="1\n" * 12)
    return home / "saves" / "game.solo"


def started(*words):
    process = subprocess.Popen(
        [sys.executable, "-m", "solo", *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    process.stdout.readline()
    return process


def test_a_closed_save_is_one_file_that_can_be_copied(solo, saved, tmp_path):
    assert list(saved.parent.iterdir()) == [saved]
    shutil.copy(saved, tmp_path / "copy")
    assert solo("resume", tmp_path / "copy", "--json").objects == solo("resume", "game", "--json").objects


def test_play_never_overwrites_a_game(solo, saved):
    before = saved.read_bytes()
    ran = solo(*PLAY, "--save", "game")
    assert (ran.status, saved.read_bytes()) == (1, before)
    assert "already exists" in ran.err


def test_resume_takes_the_latest_game_even_outside_the_saves_folder(solo, saved, tmp_path):
    os.utime(saved, (1, 1))
    solo(*PLAY, "--save", tmp_path / "elsewhere" / "mine.db", stdin="1\n")
    assert solo("resume", "--json").objects[0]["turn"] == 1


def test_a_finished_game_resumes_at_its_ending_and_last_prompt(tmp_path):
    with mill(tmp_path, save=tmp_path / "game") as session:
        last = play_out(session)[-2]
    with Session.resume(tmp_path / "game") as session:
        assert "The bell" in session.reply.text
        assert session.reply.prompt == last.prompt
        assert session.send("1").over


def spoil(path, how):
    data = path.read_bytes()
    if how == "too new":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(f"PRAGMA user_version = {layout.FORMAT + 1}")
    elif how == "foreign":
        path.unlink()
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE other (x)")
    else:
        ways = {"empty": b"", "text": b"Dear diary", "cut": data[: len(data) // 2]}
        path.write_bytes(ways.get(how, data[:4096] + b"\xa5" * (len(data) - 4096)))


@pytest.mark.parametrize("how", ["empty", "text", "cut", "garbled", "foreign", "too new"])
def test_a_bad_save_is_refused_by_name_and_left_untouched(solo, saved, how):
    spoil(saved, how)
    before = saved.read_bytes()
    ran = solo("resume", "game", "--json", stdin="1\n")
    assert (ran.status, ran.out, saved.read_bytes()) == (1, "", before)
    assert "game.solo" in ran.err
    assert list(saved.parent.iterdir()) == [saved]
    assert solo("saves", "--json").objects[0]["problem"]


def test_a_second_program_is_told_that_the_save_is_in_use_and_a_killed_one_loses_nothing(solo, saved):
    with started("resume", "game", "--json") as first:
        assert "in use" in solo("resume", "game").err
        assert "in use" in solo("saves", "delete", "game").err
        assert not solo("saves", "--json").objects[0]["problem"]
        first.stdin.write("1\n" * 40)
        first.stdin.flush()
        answered = [json.loads(first.stdout.readline()) for _ in range(5)][-1]
        first.kill()
    assert solo("resume", "game", "--json").objects[0]["turn"] >= answered["turn"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_refuses_the_turn_and_loses_none(solo, saved):
    import resource

    size = saved.stat().st_size
    ran = subprocess.run(
        [sys.executable, "-m", "solo", "resume", "game", "--json"],
        input="1\n" * 30,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    last = json.loads(ran.stdout.splitlines()[-1])
    assert "could not be written" in last["events"][0]["text"]
    resumed = solo("resume", "game", "--json").objects[0]
    assert (resumed["turn"], resumed["prompt"]) == (last["turn"], last["prompt"])


def test_a_save_goes_on_after_its_scenario_is_deleted(solo, tmp_path):
    path = mill_file(tmp_path)
    solo("play", path, "--seed", "1", "--json")
    path.unlink()
    replies = solo("resume", "--json", stdin="1\n" * 200).objects
    assert replies[-1]["over"]
    assert "The bell hangs above you." in json.dumps(replies)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_save_goes_on_after_the_bundled_rows_and_stories_are_gone(system, tmp_path, monkeypatch):
    with quick(system, save=tmp_path / "game") as session:
        play_until(session, has("gm-move"))
        session.send("/redraw")
    for folder in ("rules", "oracle", "scenarios"):
        ignored = shutil.ignore_patterns("responses", "moments", "menaces", "sides", "openings")
        shutil.copytree(content_root() / folder, tmp_path / folder, ignore=ignored)
    monkeypatch.setattr(session_module, "bundled", lambda name: Content(name, tmp_path))
    with Session.resume(tmp_path / "game") as session:
        assert not events_of(play_out(session), "error")


def test_an_older_format_is_migrated_to_be_played_but_not_to_be_listed(solo, saved, monkeypatch):
    def add_table(connection):
        connection.execute("CREATE TABLE added (x)")

    monkeypatch.setitem(layout.MIGRATIONS, layout.FORMAT, add_table)
    monkeypatch.setattr(layout, "FORMAT", layout.FORMAT + 1)
    before = saved.read_bytes()
    assert solo("saves", "--json").objects[0]["turn"] == 12
    assert saved.read_bytes() == before
    assert solo("resume", "game", "--json").objects[0]["turn"] == 12
    with closing(sqlite3.connect(saved)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (layout.FORMAT,)
        assert connection.execute("SELECT * FROM added").fetchall() == []


def test_a_copy_is_a_branch_with_its_own_past(tmp_path, home):
    session = quick("eulab")
    opening = state_of(session)
    session.send("1")
    session.send("/save branch")
    session.send("1")
    assert events_of([session.send("/save branch")], "error")
    with Session.resume(home / "saves" / "branch.solo") as branch:
        assert branch.send("/undo").turn == 0
        assert state_of(branch) == opening


def test_saves_can_be_renamed_and_deleted(solo, saved):
    solo(*PLAY, "--save", "other")
    assert solo("saves", "rename", "game", "other").status == 1
    assert solo("saves", "rename", "game", "Zoë's game").status == 0
    assert solo("saves", "delete", "other").status == 0
    assert [(each["name"], each["turn"]) for each in solo("saves", "--json").objects] == [("Zoë's game", 12)]


def test_replies_hold_no_clock_time(solo):
    with freeze_time("2001-02-03"):
        earlier = solo(*PLAY, stdin="1\n" * 8 + "/recap\n/quit\n")
    assert earlier.objects == solo(*PLAY, stdin="1\n" * 8 + "/recap\n/quit\n").objects


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE turns SET undo = x'00' WHERE turn = 2",
        "DELETE FROM turns WHERE turn = 2",
        "UPDATE scripts SET data = x'00' WHERE turn = -1",
    ],
)
def test_damage_to_the_past_is_found_before_anything_is_written(solo, saved, damage):
    with closing(sqlite3.connect(saved, isolation_level=None)) as connection:
        connection.execute(damage)
    before = saved.read_bytes()
    ran = solo("resume", "game", "--json", stdin="1\n")
    assert (ran.status, ran.out, saved.read_bytes()) == (1, "", before)
    assert "game.solo is damaged" in ran.err
