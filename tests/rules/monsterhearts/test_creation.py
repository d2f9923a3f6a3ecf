import pytest

from solo.session.session import Session
from tests.playing import events_of, play_out, quick


def asked(**options):
    session = Session.start("monsterhearts", seed=4, **options)
    if session.reply.prompt.topic == "own-world":
        session.send("1")
    return session


@pytest.mark.parametrize("companions", [None, 0, 1, 3])
def test_a_quick_party_is_complete_and_nothing_is_asked(companions):
    session = quick("monsterhearts", companions=companions)
    world, rules = session.world, session.world.rules
    assert (session.reply.prompt.topic, len(world.party)) == (
        "act",
        3 if companions is None else companions + 1,
    )
    assert len({rules.sheets[pc].skin for pc in world.party}) == len(world.party)
    for pc in world.party:
        person, sheet = world.people[pc], rules.sheets[pc]
        assert all([person.want, person.fear, person.secret, person.look, sheet.origin])
        assert (sum(sheet.stats.values()), len(sheet.moves), len(set(sheet.highlights))) == (1, 2, 2)
        assert rules.holders(pc)
        assert all(hold.reasons for hold in rules.strings[pc].values())


def test_every_question_can_be_left_to_the_program():
    session = asked()
    while session.reply.scene == 0:
        assert session.reply.prompt.options[0] == "Choose for me"
        session.send("1")
    assert session.reply.turn >= 11


def test_the_first_question_can_settle_them_all():
    assert asked().send("2").prompt.topic == "act"


def test_typed_answers_become_the_character_and_the_cast():
    session = asked()
    assert session.send("werewolf").events[0].kind == "error"
    answers = ["the moth", "sam, he", "tall", "a wish", "volatile", "feelers", "I want to fly", "lamps"]
    for line in [*answers, "Quentin", "Quentin", "Zebedee"]:
        assert not events_of([session.send(line)], "error")
    world = session.world
    you, sheet = world.you, world.rules.sheets[world.lead]
    assert (you.name, you.pronouns, you.want, you.fear) == ("Sam", "he", "to fly", "lamps")
    assert (sheet.stats["volatile"], sheet.moves) == (0, ["moth/to-the-flame", "moth/feelers"])
    (quentin,) = (each for each in world.people.values() if each.name == "Quentin")
    assert world.rules.held(quentin.id, you.id) >= 1
    assert any("Zebedee" in thread.question for thread in world.threads.values())


def test_the_cast_shows_the_seating_chart():
    session = quick("monsterhearts")
    drawn = session.send("/cast").text
    assert f"*{session.world.you.name[:9]}*" in drawn
    assert all(session.world.people[who].name[:9] in drawn for who in session.world.rules.seating)


def test_homeroom_answers_come_back():
    session = quick("monsterhearts", seed=2)
    threads = [echo.thread for echo in session.world.rules.echoes]
    unanswered = [session.world.threads[key].answer for key in threads]
    replies = play_out(session)
    assert sum(reply.tallies.count("homeroom-answer") for reply in replies) == len(threads) == 2
    assert all(session.world.threads[key].answer not in unanswered for key in threads)
