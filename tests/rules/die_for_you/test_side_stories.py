"""Every Want has a side story, and the epilogue answers for it."""

import pytest

from tests.playing import asks, events_of, play_out, play_until, quick


@pytest.mark.parametrize("seed", range(8))
def test_the_want_has_its_own_thread_from_the_first_scene(seed):
    session = quick("die-for-you", seed)
    play_until(session, asks("act"))
    assert session.world.threads["want"].status == "open"


@pytest.mark.parametrize("seed", range(3))
def test_a_short_game_answers_the_want_though_it_has_no_room_for_the_side_story(seed):
    session = quick("die-for-you", seed, length="short")
    question = session.world.threads["want"].question
    told = [event.text for event in events_of(play_out(session), "note", "narration")]
    assert told[told.index(question) + 1] == session.world.threads["want"].answer
