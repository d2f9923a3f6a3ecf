from collections import Counter, defaultdict

import pytest

from solo.coach.craft import craft_of
from solo.coach.drills import ITEMS
from solo.content.library import bundled
from solo.world.practice import key_of
from tests.coach.practising import (
    DRILLS,
    at_random,
    follower,
    number_of,
    practice,
    question_of,
    report_of,
    run,
)
from tests.playing import SYSTEMS, events_of


@pytest.mark.parametrize(("system", "drill"), DRILLS)
def test_a_drill_asks_varied_questions_and_ends_with_a_report(system, drill):
    session, asked, bot = practice(system, 2, drill=drill), set(), at_random(2)

    def noting(session):
        asked.update([key_of(question)] if (question := question_of(session)) else [])
        return bot(session)

    replies = run(session, noting)
    assert len(asked) >= ITEMS - 2
    assert report_of(replies).fields["report"]["asked"] == len(events_of(replies, "feedback")) >= ITEMS
    assert not events_of(replies, "roll", "gm-move")


def test_a_wrong_answer_comes_round_again():
    session = practice("monsterhearts", drill="which-move")
    first = key_of(question_of(session))
    session.send(number_of(session, lambda choice: choice.verdict == "wrong"))
    for _ in range(ITEMS - 1):
        session.send(follower(session))
    assert key_of(question_of(session)) == first
    assert session.send(follower(session)).prompt.topic == "end"


def test_the_finale_ends_a_drill():
    assert practice("eulab", drill="results").send("/finale").prompt.topic == "end"


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_coachs_notes_refer_only_to_what_exists(system):
    content = bundled(system)
    craft = craft_of(content)
    citing = (craft.faults, craft.results, craft.tables, craft.calls, craft.quizzes)
    assert {each.rule for group in citing for each in group.values()} <= set(craft.rules)
    assert set(craft.principles.values()) <= set(craft.rules)
    answers = [a for q in craft.quizzes.values() for a in q.answers] + [
        m for c in craft.calls.values() for m in c.mistakes
    ]
    mistakes = list(craft.mistakes.values())
    assert {each.fault for each in (*answers, *mistakes)} - {""} <= set(craft.faults)
    assert {each.move for each in mistakes if each.move} | set(craft.principles) <= set(content.game.gm_moves)
    assert set(craft.readings) == set(content.game.moves)
    assert set(craft.tables) <= set(content.responses)
    assert len(craft.drills) >= 5


def guesses(choices):
    """What someone might pick without understanding the question."""
    by_length = sorted(choices, key=lambda choice: len(choice.label))
    openings = Counter(choice.label.split()[0] for choice in choices)
    return {
        "first": choices[0],
        "last": choices[-1],
        "shortest": by_length[0],
        "longest": by_length[-1],
        "odd one out": min(choices, key=lambda choice: openings[choice.label.split()[0]]),
        "most commas": max(choices, key=lambda choice: choice.label.count(",")),
    }


def test_place_length_and_shape_do_not_give_the_answer_away():
    """Each way of guessing must be within 0.12 of chance, with room for sampling error."""
    gains = defaultdict(list)

    def guessing(session):
        if question := question_of(session):
            chance = sum(choice.verdict == "good" for choice in question.choices) / len(question.choices)
            is_quiz = question.skill in {quiz.topic for quiz in craft_of(session.content).quizzes.values()}
            for way, choice in guesses(question.choices).items():
                for group in ("all", "quiz" if is_quiz else question.skill):
                    gains[group, way].append((choice.verdict == "good") - chance)
        return follower(session)

    for seed, (system, drill) in enumerate(DRILLS * 2):
        run(practice(system, seed, drill=drill), guessing)
    for (group, way), found in gains.items():
        error = 2 * 0.5 / len(found) ** 0.5
        assert abs(sum(found) / len(found)) < (0.04 if group == "all" else 0.12) + error, (group, way)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_soft_and_hard_drill_has_warnings_to_pay_off(system):
    sessions = [practice(system, seed, drill="soft-hard") for seed in range(2)]
    feedback = [event for each in sessions for event in events_of(run(each, follower), "feedback")]
    assert {event.fields["skill"] for event in feedback} == {"move", "timing"}
