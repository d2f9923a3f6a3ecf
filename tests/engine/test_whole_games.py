import random

import pytest

from solo.session.session import Session
from tests.playing import SYSTEMS, asks, events_of, play_out, play_until, quick, random_line, state_of
from tests.stories import mill


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(6))
def test_random_numbers_reach_an_ending_in_five_to_seven_scenes(system, seed):
    replies = play_out(quick(system, seed), seed)
    assert 5 <= replies[-1].scene <= 7
    assert [reply.turn for reply in replies] == list(range(len(replies)))
    assert not events_of(replies, "error")
    assert replies[-1].to_json()["prompt"] is None


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_short_game_has_three_scenes(system):
    assert play_out(quick(system, length="short"))[-1].scene == 3


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("companions", [0, 3])
def test_a_game_with_questions_and_any_party_ends(system, companions):
    session = Session.start(system, seed=4, companions=companions, length="short")
    assert session.reply.scene == 0
    assert play_out(session)[-1].over


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_same_inputs_give_the_same_game_when_it_is_reloaded_after_every_step(system, tmp_path):
    path, chooser = tmp_path / "game.solo", random.Random(2)
    straight = quick(system, 9, length="short")
    quick(system, 9, length="short", save=path).close()
    while not straight.reply.over:
        line = random_line(straight.reply, chooser)
        with Session.resume(path) as resumed:
            assert resumed.reply.prompt == straight.reply.prompt
            assert resumed.send(line) == straight.send(line)
            assert state_of(resumed) == state_of(straight)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_script_can_hold_the_gms_seat(system):
    session = quick(system, 3, seat="gm")
    replies = play_out(session)
    topics = {reply.prompt.topic for reply in replies[:-1]}
    assert "act" not in topics
    assert events_of(replies, "roll")
    assert session.world.episode.grade


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("dice", ["auto", "manual"])
def test_finale_works_at_every_prompt(system, dice):
    session, chooser = Session.start(system, seed=5, length="short", dice=dice), random.Random(5)
    while session.reply.phase != "finale":
        hurried = session.send("/finale")
        assert not events_of([hurried], "error")
        assert session.world.scene.kind == "finale"
        session.send("/undo")
        session.send(random_line(session.reply, chooser))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_campaign_goes_on_until_its_finale_is_called(system):
    session = quick(system, 2, length="campaign")
    titles = []
    for kind in "121":
        play_until(session, asks("episode"))
        titles.append(session.game.script.id)
        session.send(kind)
    assert titles[0] != titles[1]
    assert session.world.episode.number == 4
    session.send("/finale")
    assert play_out(session)[-1].over


def test_a_campaign_can_be_ended_between_episodes():
    session = quick("eulab", length="campaign")
    play_until(session, asks("episode"))
    session.send("/finale")
    assert len(play_out(session)) < 6


def test_a_campaign_keeps_the_pinned_and_retires_the_rest():
    session = quick("die-for-you", 3, length="campaign")
    play_until(session, asks("episode"))
    stranger = next(each for each in session.world.people.values() if each.known and not each.regular)
    session.send(f"/cast pin {stranger.name}")
    for _ in range(4):
        session.send("1")
        play_until(session, asks("episode"))
    assert stranger.id in session.world.people
    assert len(session.world.people) <= 22


def test_a_quiet_episode_offers_nothing_that_names_a_menace(tmp_path):
    session = mill(tmp_path, ("success: It is dry.", 'success: "You think of {{ menace }}."'))
    session.world.episode.menace = ""
    assert "Feel the rope" not in session.send("/lines allow fire").prompt.options
