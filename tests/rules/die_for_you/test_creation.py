import pytest

from solo.rules.die_for_you import typed
from solo.support.errors import RefusedError


def asked(table, words):
    """Lets the program choose until that question comes."""
    while words not in table.prompt.text:
        assert table.prompt.topic == "creation"
        table.pick("Choose for me")
    return table


@pytest.fixture
def creating(new_table):
    return new_table(quick=False)


def test_every_question_can_be_left_to_the_program_or_typed(creating):
    questions = 0
    while creating.prompt.topic == "creation":
        assert creating.labels[0] == "Choose for me"
        assert creating.prompt.accepts
        creating.pick("Choose for me")
        questions += 1
    assert (questions, len(creating.world.party)) == (9, 3)


def test_the_first_question_can_settle_them_all(creating):
    assert creating.pick("everything else").prompt.topic == "act"


def test_typed_answers_make_the_character(creating):
    for line in ("uni", "sam (she/her)", "Homesick werewolf poet", "Get Abby to notice me", "weird 4"):
        creating.answer(line)
    for line in ("I'm afraid of my own shadow", "I ate the evidence.", "three", "nobody"):
        creating.answer(line)
    world, you, sheet = creating.world, creating.world.you, creating.sheet()
    assert (world.setting, you.name, you.pronouns, you.role) == (
        "college",
        "Sam",
        "she",
        "a homesick werewolf poet",
    )
    assert (sheet.monster, sheet.skills, sheet.feels, sheet.trusts) == ("werewolf", ["perform"], 2, [])
    assert (you.want, you.fear, you.secret) == (
        "to get Abby to notice you",
        "your own shadow",
        "ate the evidence",
    )
    assert world.people[sheet.want_about].name == "Abby"
    assert sheet.want_about in you.ties
    assert "want-own" in you.tags
    assert any("Abby" in thread.question for thread in world.threads.values())
    assert len(world.party) == 4


@pytest.mark.parametrize(
    ("line", "want"),
    [
        ("Get a new roommate", "to get a new roommate"),
        ("I want Abby to notice me", "Abby to notice you"),
        ("Abby to notice me", "Abby to notice you"),
        ("Move to Paris", "to move to Paris"),
        ("Return to the sea", "to return to the sea"),
        ("A quiet life.", "a quiet life"),
        ("To be who I am", "to be who you are"),
    ],
)
def test_a_typed_want_follows_the_word_wants(line, want):
    assert typed.want_from(line) == want


def test_a_place_in_a_want_does_not_become_a_person(creating):
    assert asked(creating, "What do you want").answer("Get into Harvard").sheet().want_about == ""


def test_a_typed_answer_is_never_a_template(creating):
    asked(creating, "What do you want").answer("to see {{ you.secret }}").pick("everything else")
    assert any("{{ you.secret }}" in event.text for event in creating.events)


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("Where in life", "the moon"),
        ("Who are you", "x" * 200),
        ("Who are you", "???"),
        ("Feels is for", "feels 5"),
        ("Feels is for", "feels 4 weird 4"),
        ("How many", "seventeen"),
    ],
)
def test_an_answer_outside_the_rules_is_refused(creating, question, line):
    with pytest.raises(RefusedError):
        asked(creating, question).answer(line)


def test_you_cannot_start_by_trusting_everyone(creating):
    names = [pc.name for pc in asked(creating, "Whom do you trust").world.companions()]
    assert not any(all(name in label for name in names) for label in creating.labels)
    with pytest.raises(RefusedError):
        creating.answer(" and ".join(names))


@pytest.mark.parametrize("companions", [0, 1, 2, 3])
def test_ready_made_parties_keep_to_the_rules(new_table, companions):
    for seed in range(6):
        table = new_table(seed=seed, companions=companions)
        assert len(table.world.party) == companions + 1
        for pc in table.world.party:
            sheet, person = table.sheet(pc), table.world.people[pc]
            assert sheet.feels in (2, 3, 4)
            assert len(sheet.trusts) < max(companions, 1)
            assert pc not in sheet.trusts
            assert all((person.role, person.want, person.fear, person.secret, sheet.skills))
            assert not sheet.want_about or table.world.people[sheet.want_about].name in person.want


def test_a_sheet_can_be_corrected_within_the_rules(table):
    system, turn = table.look()
    friend = turn.person(table.friend).name
    for field, value in (("weird", "4"), ("applause", "2"), ("trust", friend), ("monster", "witch")):
        system.edit(turn, table.you, field, value)
    shown = "\n".join(system.sheet(turn, table.you))
    for part in ("Feels 2 · Weird 4 · Real Life 2", "Applause dice: 2", f"Trusts: {friend}", "witchcraft"):
        assert part in shown
    for field, value in (("feels", "5"), ("applause", "-1"), ("real-life", "4"), ("trust", "Zzyzx")):
        with pytest.raises(RefusedError):
            system.edit(turn, table.you, field, value)
