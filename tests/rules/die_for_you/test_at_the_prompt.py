"""The rules as a player reaches them: by typed lines and commands."""

import pytest

from tests.playing import play_until, quick


@pytest.fixture
def session():
    return quick("die-for-you", dice="manual")


def said(reply):
    assert not [event.text for event in reply.events if event.kind == "error"]
    return "\n".join(event.text for event in reply.events)


def test_a_typed_line_earns_its_dice_and_rolls_in_two_inputs(session):
    friend = session.world.companions()[0]
    said(session.send("/edit skills athletics"))
    said(session.send(f"/edit {friend.name} trust {session.world.you.name}"))
    prompt = session.send(f"/move real-life I dive across to save {friend.name}").prompt
    assert f"+1 helping {friend.name}" in prompt.text
    assert session.send("1").prompt.dice == 3


def test_a_typed_attack_on_a_companion_is_a_conflict(session):
    friend = session.world.companions()[0]
    reply = session.send(f"/move feels I argue with {friend.name} until they give in")
    assert f"against {friend.name}'s" in reply.prompt.text


def test_editing_a_want_changes_what_earns_the_die(session):
    assert "to win the raffle" in said(session.send("/edit want Win the raffle"))
    assert "+1 Want" in session.send("/move real-life I rig the raffle").prompt.text


def test_a_companions_seat_has_its_own_sheet(session):
    friend = session.world.companions()[0]
    said(session.send(f"/edit {friend.name} weird 4"))
    said(session.send("/edit weird 2"))
    said(session.send(f"/switch {friend.name}"))
    assert session.send("/move weird I stare into the dark").prompt.text.count("Weird 4") == 1


def test_applause_cannot_be_spent_once_the_dice_are_asked_for(session):
    session.send("/edit applause 1")
    session.send("/move weird I stare into the dark")
    assert "Applause die" in session.send("/spend").prompt.options[0]
    session.send("2")
    assert session.send("1").prompt.dice
    assert not any("Applause die" in option for option in session.send("/spend").prompt.options)


@pytest.mark.parametrize("topic", ["want", "using trust", "sacrifice", "conflict", "applause"])
def test_rules_help_marks_our_rulings(session, topic):
    assert "ruling" in said(session.send(f"/rules {topic}"))


def test_the_ledger_keeps_no_more_sheets_than_there_are_pcs():
    session = quick("die-for-you", length="campaign")
    play_until(session, lambda _: session.world.episode.number == 3)
    assert set(session.world.rules.sheets) == {key for key, one in session.world.people.items() if one.pc}
