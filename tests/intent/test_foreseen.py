"""Typing in the bundled stories, whose scenes foresee what players will type."""

import pytest

from solo.content.library import bundled
from solo.session.session import Session
from tests.playing import asks, play_until, quick, state_of


@pytest.fixture
def kitchen():
    return quick("die-for-you", seed=2, scenario="fair-wear-and-tear")


def at_where_next(session, only=""):
    def reached(reply):
        options = reply.prompt.options
        return reply.prompt.topic == "lead" and (not only or (len(options) == 1 and only in options[0]))

    play_until(session, reached)
    return session


@pytest.mark.parametrize(
    "line",
    [
        "I dive across the lino and catch Wilf by the apron before he goes out the back",
        '"Hang on, Wilf, I\'ve got you!" I grab his arm.',
        "save wilf from falling",
    ],
)
def test_an_action_in_other_words_goes_straight_to_its_roll(kitchen, line):
    assert kitchen.send(line).prompt.topic == "roll"
    assert kitchen.world.attempt.action_id == "catch-wilf"


def test_an_obvious_question_has_an_answer_that_is_never_suggested(kitchen):
    before = kitchen.reply.prompt.options
    reply = kitchen.send('"Mrs Yaga, why has the house got legs?"')
    assert "Always it had legs" in reply.text
    assert (reply.prompt.options, kitchen.world.scene.beats) == (before, 0)
    assert "Always it had legs" not in kitchen.send('"Mrs Yaga, why has the house got legs?"').text


def test_an_unlisted_deed_is_rolled_and_leaves_the_scene_open(kitchen):
    assert kitchen.send("I snatch the pencil out of Mrs Yaga's hand").prompt.topic == "roll"
    told = " ".join(reply.text for reply in play_until(kitchen, asks("act")))
    assert "You come away with the pencil" in told or "half an inch from your fingers" in told
    assert kitchen.reply.scene == 1


def test_words_that_nothing_answers_get_what_is_on_the_listener_s_mind(kitchen):
    line = '"Noor, which football team did your uncle support in the nineties?"'
    assert "taking her own pulse" in kitchen.send(line).text
    assert "taking her own pulse" not in kitchen.send(line).text


def test_a_struck_answer_does_not_return(kitchen):
    line = '"Noor, which football team did your uncle support in the nineties?"'
    kitchen.send(line)
    assert "taking her own pulse" not in kitchen.send("/x").text + kitchen.send(line).text


def test_refusing_a_deed_is_not_doing_it(kitchen):
    kitchen.send("I don't grab Wilf")
    assert kitchen.world.attempt is None


def test_a_deed_followed_by_a_question_is_not_put_to_the_oracle(kitchen):
    kitchen.send("I juggle three oranges. Is anybody impressed?")
    assert not kitchen.world.known_facts("answer")


def test_a_game_with_foreseen_answers_resumes_as_it_was(tmp_path):
    with quick("die-for-you", seed=2, scenario="fair-wear-and-tear", save=tmp_path / "a.solo") as session:
        for line in ("why does the house have legs?", '"Noor, which football team does your uncle support?"'):
            session.send(line)
        state = state_of(session)
        session.send("look out of the window")
    with Session.resume(tmp_path / "a.solo") as session:
        session.send("/undo")
        assert state_of(session) == state


def test_where_next_takes_a_lead_in_other_words(kitchen):
    at_where_next(kitchen).send("Let's see if the nosy neighbour heard anything through the wall")
    assert kitchen.world.scene.id == "party-wall"


@pytest.mark.parametrize(
    "line", ["Let us finish this", "go to the finale", "back to the kitchen, I'm ready for her"]
)
def test_where_next_takes_the_finale_when_nothing_else_is_left(kitchen, line):
    at_where_next(kitchen, only="[Finale]").send(line)
    assert kitchen.world.scene.kind == "finale"


@pytest.mark.parametrize("line", ["qwzx vbnm", "hmm"])
def test_where_next_spends_no_scene_on_nonsense(kitchen, line):
    (event,) = at_where_next(kitchen).send(line).events
    assert event.kind == "error"


def test_a_wording_typed_exactly_is_taken_however_plain_its_words(kitchen):
    kitchen.send("ask her about the burn")
    assert "ask-deposit" in kitchen.world.scene.taken


def test_a_companion_who_is_asked_to_do_something_agrees_without_a_quarrel(kitchen):
    friend = kitchen.world.people[kitchen.world.scene.friend].name
    assert kitchen.send(f"I tell {friend} to guard the bathroom").prompt.topic == "act"
    assert kitchen.send(f"I persuade {friend} to guard the bathroom").prompt.topic == "roll"


@pytest.mark.parametrize(("face", "outcome"), [("1", "success"), ("5", "failure")])
def test_a_scene_tells_an_unwritten_deed_in_its_own_terms_once(face, outcome):
    session = quick("die-for-you", seed=2, scenario="fair-wear-and-tear", dice="manual")
    written = getattr(bundled("die-for-you").foreseen("fair-wear-and-tear")["check-out"].doing, outcome)

    def repair():
        reply = session.send("I repair the toaster")
        while reply.prompt.topic != "act":
            reply = session.send(" ".join([face] * reply.prompt.dice) or "1")
            yield reply.text

    assert written[-40:] in " ".join(repair())
    assert written[-40:] not in " ".join(repair())


@pytest.mark.parametrize("asking", ["whisper to", "signal", "shout at"])
def test_a_companion_can_be_asked_in_any_voice(kitchen, asking):
    friend = kitchen.world.people[kitchen.world.scene.friend].name
    plainly = quick("die-for-you", seed=2, scenario="fair-wear-and-tear")
    told = plainly.send(f"I tell {friend} to guard the bathroom").text
    assert kitchen.send(f"I {asking} {friend} to guard the bathroom").text == told


@pytest.mark.parametrize(("who", "topic"), [("Tib", "reading"), ("Eustace", "act")])
def test_only_someone_who_likes_you_grants_a_polite_request_outright(who, topic):
    session = quick("eulab", seed=1, scenario="much-obliged")
    assert session.send(f"I ask {who} for a day to prepare my case").prompt.topic == topic
