import pytest

from solo.content.library import bundled
from solo.director.casting import Caster
from solo.session.session import Session
from solo.world.actions import Row
from tests.playing import SYSTEMS, events_of, play_out, play_until, quick


def answered(system, *lines):
    session = Session.start(system, seed=2, length="short", companions=0)
    for line in ("2", *lines):
        assert not events_of([session.send(line)], "error"), line
    while not session.reply.scene:
        session.send("1")
    return session


def called(session, name):
    (person,) = (each for each in session.world.people.values() if each.name == name)
    return person


@pytest.mark.parametrize("system", SYSTEMS)
def test_your_town_people_place_and_villain_make_the_story(system):
    people = ["Dana, my sister, who hates me", "Kit, my friend", "he", "1"]
    villain = ["Mr {{ 7*7 }} Vane, the landlord", "he smells of my old house", "He wants to own my street"]
    session = answered(system, "Whitby", *people, "the old lido, full of leaves", "1", *villain)
    told = " ".join(event.text for event in events_of(play_out(session), "narration"))
    for words in ("Whitby", "Dana", "Kit", "the old lido", "Mr {{ 7*7 }} Vane", "to own your street"):
        assert words in told
    assert "He smells of your old house." in told
    roles = session.world.roles
    assert (roles["the_pawn"], roles["the_witness"]) == (
        called(session, "Dana").id,
        called(session, "Kit").id,
    )


def test_every_question_can_be_left_to_the_program():
    session = answered("eulab")
    assert session.game.script.id in bundled("eulab").ids("menaces")


def test_people_take_the_roles_that_they_match_and_only_at_the_right_age():
    people = ["Carol, my mum", "Lee (they), my rival", "Ms Reed, my crush", "1"]
    session = answered("monsterhearts", "1", *people, "1", "1")
    roles = session.world.roles
    assert (roles["parent"], roles["rival"]) == (called(session, "Carol").id, called(session, "Lee").id)
    assert roles["crush"] != called(session, "Ms Reed").id
    assert called(session, "Carol").id in session.world.scene.present


def test_your_best_friend_is_the_one_at_your_side():
    session = answered("eulab", "1", "Kit (he), my best friend")
    assert session.world.scene.friend == called(session, "Kit").id


def test_a_sister_is_cast_like_anyone_else_but_never_in_a_romance():
    session = quick("monsterhearts")
    session.send("/add person Dana, my sister")
    row = Row(id="a", move="b", text=["c"], cast={"who": ["tagged own", "peer"]})
    caster = Caster(session.view())
    assert caster.best(row, "a").cast == {"who": called(session, "Dana").id}
    assert caster.best(row.model_copy(update={"tags": ["romance"]}), "a") is None


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Dana, my sister, who hates me", ("Dana", "your sister", "she", -2)),
        ("dana my sister", ("Dana", "your sister", "she", 0)),
        ("my brother Zed", ("Zed", "your brother", "he", 0)),
        ("Dana is my boss and she doesn't like me", ("Dana", "your boss", "she", -1)),
        ("Dana (he), the baker", ("Dana", "the baker", "he", 0)),
        ("Dana, my sister's friend, who hates Mondays", ("Dana", "your sister's friend", "they", 0)),
        ("Mr. Vane, a spy, who wants my job", ("Mr. Vane", "a spy", "he", 0)),
    ],
)
def test_a_description_is_read_for_what_it_plainly_says(typed, read):
    session = quick("eulab")
    session.send(f"/add person {typed}")
    person = called(session, read[0])
    assert (person.name, person.role, person.pronouns, person.regard) == read
    assert "Who." not in person.look


def test_an_added_menace_acts_and_is_the_next_episodes():
    session = quick("eulab", length="campaign", companions=0)
    session.send("/add menace the fog, which wants the harbour")
    assert "the fog would like the harbour" in session.send("/scene").text
    play_until(session, lambda reply: reply.prompt.topic == "episode")
    session.send("1")
    assert session.world.episode.menace == "the fog"
    assert session.world.roles["villain"] == called(session, "the fog").id
