import re
from statistics import mean

import pytest

from solo.coach.craft import craft
from solo.coach.narrating import is_sound
from solo.coach.speech import in_first_person
from solo.session.commands import COMMANDS
from solo.session.session import Session
from tests.coach.practising import (
    at_random,
    follower,
    making,
    number_of,
    practice,
    question_of,
    report_of,
    run,
)
from tests.playing import SYSTEMS, events_of, quick, state_of


def is_failure(roll):
    return roll.fields["outcome"].startswith(("failure", "miss"))


@pytest.mark.parametrize("system", SYSTEMS)
def test_following_the_programs_own_gm_is_always_sound(system):
    lengths = []
    for seed in range(2):
        replies = run(practice(system, seed), follower)
        feedback = events_of(replies, "feedback")
        assert {event.fields["verdict"] for event in feedback} == {"good"}
        assert len(feedback) == len(replies) - 2
        assert all(
            re.search("From the book|Our advice", each.text) and "Solo's GM" in each.text for each in feedback
        )
        assert report_of(replies).fields["report"]["habits"] == []
        lengths.append(len(feedback))
    assert 40 <= mean(lengths) <= 60


def ignoring_one_player(session):
    ignored = list(session.world.practice.players.values())[-1].name
    question = question_of(session)
    if not question or question.skill != "spotlight" or not question.own.startswith(f"{ignored} "):
        return follower(session)
    return number_of(session, lambda choice: choice.label != question.own)


def never_rolling(session):
    return number_of(session, lambda choice: choice.label == session.view().word("coach-no-roll"))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("bot", "habits"),
    [
        (making("unearned-harm"), {"unearned-harm"}),
        (never_rolling, {"skipped-roll", "own-outcome"}),
        (ignoring_one_player, {"left-out"}),
        (making("names-move"), {"names-move"}),
    ],
    ids=["always harm", "never roll", "ignore one player", "name the move"],
)
def test_a_bad_habit_is_named_and_no_other(system, bot, habits):
    """The dice may give a habit no occasion in one session, so the first that does is judged."""
    for seed in range(6):
        replies = run(practice(system, seed), bot)
        made = {event.fields.get("fault") for event in events_of(replies, "feedback")} - {None}
        assert set(report_of(replies).fields["report"]["habits"]) == made <= habits
        if made:
            return
    pytest.fail("the habit was never noticed")


@pytest.mark.parametrize("system", SYSTEMS)
def test_wrong_answers_leave_a_game_in_which_every_failure_is_answered(system):
    for seed in range(2):
        replies = run(practice(system, seed), at_random(seed))
        assert all(reply.prompt.options for reply in replies[:-1])
        assert not re.search(r"\{\{|\{%", " ".join(str(reply.to_json()) for reply in replies))
        owed = []
        for reply in replies:
            is_conflict = len(events_of([reply], "roll")) > 1
            for event in reply.events:
                if event.kind == "roll":
                    assert not owed or is_conflict
                    owed = ["gm-move", "change"] if is_failure(event) and not is_conflict else []
                elif owed[:1] == [event.kind]:
                    owed.pop(0)
        assert not owed


@pytest.mark.parametrize(("system", "drill"), [*((each, "") for each in SYSTEMS), ("eulab", "results")])
def test_practice_resumes_identically_after_every_step(system, drill, tmp_path):
    straight, bot, path = practice(system, 5, drill=drill), at_random(5), tmp_path / "practice.solo"
    practice(system, 5, drill=drill, save=path).close()
    while not straight.reply.over:
        line = bot(straight)
        with Session.resume(path) as resumed:
            assert resumed.reply.prompt == straight.reply.prompt
            assert "You are the GM" in resumed.reply.text
            assert resumed.send(line) == straight.send(line)
            assert state_of(resumed) == state_of(straight)


def test_a_roll_is_read_before_its_outcome_is_shown():
    session = practice("monsterhearts")
    assert not events_of(run(session, follower, until="result"), "roll")
    assert len(events_of([session.send(making("misread")(session))], "roll")) == 1


def test_the_move_that_is_chosen_is_the_one_that_is_played():
    session = practice("monsterhearts")
    run(session, follower, until="move")
    question = question_of(session)
    other = next(each for each in question.choices if each.verdict == "good" and each.label != question.own)
    session.send(number_of(session, lambda choice: choice is other))
    told = "The bell goes, and every head in the corridor turns your way. What do you do?"
    reply = session.send(told)
    move = events_of([reply], "gm-move")[0].fields["move"]
    assert other.label.startswith(session.content.game.gm_moves[move])
    assert events_of([reply], "narration")[0].text == told
    assert events_of([reply], "feedback")[0].fields["verdict"] == "good"


def test_typed_narration_without_a_question_gets_advice():
    session = practice("eulab")
    run(session, follower, until="narration")
    reply = session.send("Rain drums on the awning, and {{ a cart }} rattles past.")
    assert events_of([reply], "feedback")[0].fields["fault"] == "no-question"
    assert "{{ a cart }}" in reply.text


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("You feel guilty, and confess everything to her. What do you do?", "plays-pc"),
        ("I'm going to separate them now, as my hard move. What do you do?", "names-move"),
        ("You rattle the handle for a while, but nothing happens. What do you do?", "nothing-happens"),
        ("You feel the floor tilt, and the lights go out one by one. What do you do?", None),
    ],
)
def test_typed_narration_is_reviewed(typed, fault):
    session = practice("monsterhearts")
    run(session, follower, until="move")
    session.send(follower(session))
    reply = session.send(typed)
    assert events_of([reply], "feedback")[0].fields.get("fault") == fault
    assert events_of([reply], "change")


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_ending_that_is_offered_as_sound_is_also_sound_when_typed(system):
    view = practice(system).view()
    endings = [*craft(view).lines["ending-sound"], *craft(view).lines["ending-tense"]]
    assert [each for each in endings if not is_sound(view, each)] == []


def test_hints_and_notes_change_nothing_and_undo_takes_back_a_mark():
    session, bot = practice("die-for-you", 2), at_random(2)
    for _ in range(14):
        before = state_of(session)
        for line in ("/hint", "/prep", "/report", "/recap"):
            assert [event.kind for event in session.send(line).events] == ["note"]
        session.send("1")
        session.send("/undo")
        assert state_of(session) == before
        session.send(bot(session))


def test_the_prep_shows_the_truth_and_is_closed_to_players():
    session = practice("eulab")
    view = session.view()
    assert (
        view.narrator.render(view.script.truths[view.world.episode.truth].text) in session.send("/prep").text
    )
    assert [event.kind for event in quick("eulab").send("/prep").events] == ["error"]


@pytest.mark.parametrize(("system", "drill"), [*((each, "") for each in SYSTEMS), ("monsterhearts", "costs")])
def test_any_command_can_be_given_at_any_point(system, drill):
    session, bot = practice(system, 4, drill=drill), at_random(4)
    lines = [f"/{name}" for name in COMMANDS if name not in ("quit", "finale", "undo", "export")]
    lines += [
        "/scene at home",
        "/edit clock 3",
        "/lines violence",
        "/move gaze",
        "/note hm",
        "/narration journal",
    ]
    for line in lines:
        session.send(line)
        if session.reply.prompt.topic != "end":
            session.send(bot(session))
    assert run(session, bot)[-1].over


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_finale_can_be_called_at_any_prompt_and_marks_nothing(system):
    session = practice(system, 6)
    for _ in range(9):
        reply = session.send("/finale")
        assert session.world.scene.kind == "finale"
        assert not events_of([reply], "feedback")
        session.send("/undo")
        session.send(follower(session))


@pytest.mark.parametrize(
    ("label", "said"),
    [
        ("Dry your socks, and warm yourself", "dry my socks, and warm myself"),
        ("Admit that you are lost", "admit that I am lost"),
        ("Let the dogs see you, and run", "let the dogs see me, and run"),
        ("Ask about the chance you missed", "ask about the chance I missed"),
        ("Tell Ada “you were right”", "tell Ada “you were right”"),
    ],
)
def test_players_speak_in_the_first_person(label, said):
    assert in_first_person(label) == said
