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
    lead = session.world.lead
    told = [event.text for event in events_of(play_out(session), "note", "narration")]
    thread = session.world.threads["want" if session.world.lead == lead else f"want-of-{lead}"]
    assert told[told.index(thread.question) + 1] == thread.answer
