import random

import pytest

from solo.journal.formats import FORMATS, exported
from solo.session.session import Session
from solo.support.settings import load_settings
from tests.playing import SYSTEMS, events_of, has, play_out, play_until, quick, random_line, state_of
from tests.stories import choose, mill, roll


def journal_text(session):
    return "\n".join(event.text for entry in session.save.journal() for event in entry.events)


def failed(tmp_path, **options):
    """A game just after a failed roll, and the GM's passage that answered it."""
    session = mill(tmp_path, dice="manual", **options)
    choose(session, "Plead")
    events = roll(session, 6).events
    kinds = [event.kind for event in events]
    return session, events[kinds.index("gm-move") + 1]


@pytest.mark.parametrize("system", SYSTEMS)
def test_undo_restores_everything_all_the_way_back_across_a_restart(system, tmp_path):
    path, chooser, earlier = tmp_path / "game.solo", random.Random(1), []
    with Session.start(system, seed=1, length="short", save=path) as session:
        while session.reply.prompt.topic != "end":
            earlier.append((state_of(session), session.reply.prompt, session.game.script))
            session.send(random_line(session.reply, chooser))
    with Session.resume(path) as session:
        while earlier:
            reply = session.send("/undo")
            assert (state_of(session), reply.prompt, session.game.script) == earlier.pop()
            assert reply.turn == len(earlier)
        assert events_of([session.send("/undo")], "error")


def test_undo_does_not_give_a_second_try_at_the_dice():
    session = quick("die-for-you")
    first = play_until(session, has("roll"))[-1]
    line = session.save.journal()[-1].recorded["given"]["option"] + 1
    session.send("/undo")
    assert session.send(str(line)) == first


def test_an_undone_passage_is_in_no_recap_or_search(tmp_path):
    session = mill(tmp_path)
    choose(session, "boots")
    session.send("/undo")
    assert "drip" not in session.send("/recap").text + session.send("/find drip").text + journal_text(session)


def test_redraw_offers_three_other_responses_to_the_same_roll(tmp_path):
    session, passage = failed(tmp_path)
    before = state_of(session)
    reply = session.send("/redraw")
    assert len(set(reply.prompt.options) - {passage.text}) == 3
    chosen = reply.prompt.options[1]
    assert chosen in session.send("2").text
    assert passage.text not in journal_text(session)
    assert sum(event.kind == "roll" for entry in session.save.journal() for event in entry.events) == 1
    session.send("/undo 2")
    assert state_of(session) == before
    assert passage.text in journal_text(session)


def test_redraw_needs_a_response_to_redraw(tmp_path):
    assert events_of([mill(tmp_path).send("/redraw")], "error")


def test_x_erases_the_passage_and_draws_again_and_undo_does_not_bring_it_back(tmp_path):
    session, passage = failed(tmp_path)
    session.send("/note keep this")
    reply = session.send("/x")
    assert events_of([reply], "gm-move")
    assert not events_of([reply], "roll")
    assert passage.text not in journal_text(session)
    assert "keep this" in journal_text(session)
    session.send(f"/undo {session.reply.turn}")
    choose(session, "Plead")
    assert passage.text not in roll(session, 6).text


@pytest.mark.parametrize("system", SYSTEMS)
def test_x_works_at_every_prompt(system):
    session, chooser = Session.start(system, seed=7, length="short"), random.Random(7)
    for turn in range(400):
        if turn % 2:
            told = [each.text for each in events_of([session.reply], "narration") if "source" in each.fields]
            assert not events_of([session.send("/x")], "error")
            assert not any(text in session.reply.text for text in told)
        if session.send(random_line(session.reply, chooser)).over:
            return
    raise AssertionError("the game did not end")


def test_the_opening_can_be_struck(tmp_path):
    session = mill(tmp_path)
    session.send("/x")
    assert "Odile is sweeping." not in journal_text(session)


def test_a_line_removes_an_action_and_outlasts_undo_and_a_restart(tmp_path):
    tagged = ("label: Feel the rope,", "label: Feel the rope, tags: [insects],")
    with mill(tmp_path, tagged, save=tmp_path / "game.solo") as session:
        assert "Feel the rope" not in session.send("/lines ban spiders").prompt.options
        session.send("/undo")
    with Session.resume(tmp_path / "game.solo") as session:
        assert "Ruled out: insects." in session.send("/lines").text


def test_a_veiled_action_happens_off_the_page(tmp_path):
    session = mill(tmp_path, ("label: Look at the boots,", "label: Look at the boots, tags: [blood],"))
    session.send("/lines veil blood")
    reply = choose(session, "boots")
    assert "They drip." not in reply.text
    assert session.world.knows("boots")


def test_a_line_for_always_is_kept_in_the_settings_beside_what_was_there(tmp_path):
    mill(tmp_path).send("/lines ban fire, grief always")
    assert (load_settings().lines, load_settings().reader) == (["fire", "grief"], "off")


@pytest.mark.parametrize("system", SYSTEMS)
def test_lines_shape_what_is_generated(system):
    topic = next(tag for seed in range(30) for tag in quick(system, seed).game.script.tags)
    settings = load_settings().model_copy(update={"lines": [topic]})
    assert not any(topic in quick(system, seed, settings=settings).game.script.tags for seed in range(30))
    assert play_out(quick(system, settings=settings, length="short"))[-1].over


@pytest.mark.parametrize("system", SYSTEMS)
def test_x_adds_one_turn_however_far_back_the_passage_is(system):
    session = quick(system)
    turn = play_until(session, lambda reply: reply.prompt.topic == "roll")[-1].turn
    assert session.send("/x").turn == turn + 1
    assert session.send("/undo").turn == turn


@pytest.mark.parametrize("command", ["/x", "/undo"])
def test_a_written_passage_that_was_taken_back_is_in_no_export(command, tmp_path):
    session = mill(tmp_path, dice="manual")
    choose(session, "Plead")
    told = [each.text for each in events_of([roll(session, 6)], "narration")]
    session.send(command)
    assert told
    assert not [text for form in FORMATS for text in told if text in exported(session.save, form)]
