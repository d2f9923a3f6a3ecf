import html
import json
import re
from html.parser import HTMLParser

import pytest
import yaml

from solo.journal.formats import FORMATS
from solo.session.session import Session
from tests.playing import SYSTEMS, events_of, play_out, quick
from tests.stories import choose, mill, roll

HOSTILE = "<script>alert(1)</script> {{ 7 * 7 }} ``` [x](y) ]|"


def read(solo, path, form, *flags):
    """The export with its format's escapes undone."""
    ran = solo("export", path, "--format", form, *flags)
    assert ran.status == 0, ran.err
    if form == "json":
        return "\n".join(event["text"] for entry in ran.objects[0]["journal"] for event in entry["events"])
    return html.unescape(ran.out) if form == "html" else re.sub(r"\\(.)", r"\1", ran.out)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_format_carries_the_narration_as_shown_and_the_notes(solo, tmp_path, system):
    path = tmp_path / "game"
    with quick(system, length="short", save=path) as session:
        opening = session.reply
        session.send("/note remember the heron")
        told = [event.text for event in events_of([opening, *play_out(session)], "narration")]
    for form in FORMATS:
        text, at = read(solo, path, form), 0
        assert "remember the heron" in text
        for passage in told:
            at = text.index(passage, at)


@pytest.mark.parametrize("form", FORMATS)
def test_a_game_still_being_set_up_can_be_exported(solo, tmp_path, form):
    with Session.start("monsterhearts", save=tmp_path / "game") as session:
        session.send("3")
        session.send("/note early days")
        assert "early days" in read(solo, tmp_path / "game", form)


@pytest.mark.parametrize("form", ["markdown", "html", "lonelog"])
def test_unearned_secrets_are_hidden_unless_asked_for(solo, tmp_path, form):
    mill(tmp_path, save=tmp_path / "game").close()
    for secret in ("did it", "sold the clapper", "The rope is dry."):
        assert secret not in read(solo, tmp_path / "game", form)
        assert secret in read(solo, tmp_path / "game", form, "--secrets")


def test_a_players_text_stays_text(solo, tmp_path):
    with mill(tmp_path, save=tmp_path / "game", dice="manual") as session:
        choose(session, "Plead")
        roll(session, 1)
        for line in ("/edit Odile name", "/note", "/write # big\n- "):
            session.send(f"{line} {HOSTILE}")
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    page = solo("export", tmp_path / "game", "--format", "html").out
    parser.feed(page)
    assert "svg" in tags
    assert not tags & {"script", "link", "img"}
    assert HOSTILE in html.unescape(page)
    markdown = solo("export", tmp_path / "game").out
    assert not re.search(r"(?<!\\)<script|^# big", markdown, re.MULTILINE)
    assert yaml.safe_load(markdown.split("---")[1])["title"] == "The Mill"


def test_lonelog_has_its_notation_in_fences(solo, tmp_path):
    with mill(tmp_path, save=tmp_path / "game", dice="manual") as session:
        choose(session, "Plead")
        roll(session, 6)
        session.send("/table place")
    log = solo("export", tmp_path / "game", "--format", "lonelog").out
    notation = "".join(log.split("```")[1::2])
    assert "### S1 *The yard*" in log
    for pattern in (
        "^@ Plead with Odile$",
        "^d: .* -> failure$",
        r"\[N:Odile\|the miller]",
        r"\|Open]",
        "^tbl: ",
    ):
        assert re.search(pattern, notation, re.MULTILINE), pattern


def test_the_json_state_is_all_that_undo_restores(solo, tmp_path):
    def state():
        return solo("export", tmp_path / "game", "--format", "json").objects[0]["state"]

    with mill(tmp_path, save=tmp_path / "game") as session:
        before = state()
        choose(session, "rope")
        assert state() != before
        session.send("/undo")
        assert json.dumps(state()) == json.dumps(before)


def test_written_and_rewritten_passages_are_exported_as_story(solo, tmp_path):
    with mill(tmp_path, save=tmp_path / "game") as session:
        prompt = session.reply.prompt
        for line in (
            "/write",
            "I punch the wall.",
            "42",
            ".",
            "/rewrite A first try.",
            "/rewrite Odile looks up.",
        ):
            assert not events_of([session.send(line)], "roll", "error")
        assert session.reply.prompt == prompt
        story = read(solo, tmp_path / "game", "markdown")
        assert story.index("Odile looks up.") < story.index("I punch the wall.\n\n42")
        assert "sweeping" not in story + session.send("/recap").text
        assert "first try" not in story
        session.send("/undo 2")
        assert "Odile is sweeping." in read(solo, tmp_path / "game", "markdown")


def test_in_journalling_mode_the_player_narrates_each_roll(solo, tmp_path):
    with mill(tmp_path, save=tmp_path / "game", dice="manual", narration="journal") as session:
        choose(session, "Plead")
        assert roll(session, 1).prompt.topic == "writing"
        assert session.send("She leans on the broom.").prompt.topic == "act"
    assert "She leans on the broom." in read(solo, tmp_path / "game", "html")


def test_an_export_never_replaces_a_save_nor_in_a_game_any_file(solo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with mill(tmp_path, save=tmp_path / "game") as session:
        assert solo("export", tmp_path / "game", "-o", tmp_path / "game").status == 1
        assert events_of([session.send("/export mill.yaml")], "error")
        assert session.send("/export html").turn == 0
    assert "<h1>The Mill</h1>" in (tmp_path / "the-mill.html").read_text(encoding="utf-8")
