import pytest

from tests.intent.mill import Table


@pytest.fixture
def table():
    return Table()


def test_a_topic_gets_its_written_answer_once(table):
    assert "third stair" in table.say("ask the miller about the flood")
    assert "third stair" not in table.say("ask her about the flood")


def test_a_greeting_gets_small_talk(table):
    assert "Mind the hoist" in table.say("talk to Odile")


def test_an_answer_waits_for_its_condition_and_then_has_its_effect(table):
    assert "It was dry" not in table.say("ask Odile about the rope")
    assert not table.world.knows("dry-rope")
    table.role("miller").regard = 1
    assert "It was dry" in table.say("ask Odile about the rope")
    assert table.world.knows("dry-rope")


def test_a_want_is_told_to_a_friend_and_a_secret_to_nobody(table):
    assert "wheel turning" not in table.say("ask Odile what she wants")
    table.role("miller").regard = 3
    assert "wheel turning" in table.say("ask Odile what she wants")
    assert "ledger" not in table.say("ask Odile about her secret")


@pytest.mark.parametrize(
    ("line", "seen"),
    [("examine the wheel", "green with weed"), ("look at the miller", "Floury"), ("look around", "With you")],
)
def test_looking_needs_no_roll(table, line, seen):
    assert seen in table.say(line)
    assert (table.prompt.topic, table.world.scene.beats) == ("act", 0)


def test_what_was_only_named_is_described_and_stays_so(table):
    first = table.say("look at the barrow")
    assert "barrow" in first
    assert table.say("inspect the barrow") == table.say("/look barrow") == first


def test_what_was_never_named_is_not_made_up(table):
    table.say("look at the dragon")
    assert "dragon" not in table.role("mill").features


def test_searching_finds_the_free_clue_and_then_the_thing(table):
    table.say("search the room")
    assert table.world.knows("receipt")
    assert "three holes" in table.say("search the room")
    table.say("take the whistle")
    assert "bone whistle" in table.say("inventory")


def test_a_thing_that_someone_holds_is_not_had_for_the_asking(table):
    table.say("take the seal")
    assert table.role("seal").at == table.role("porter").id
    assert table.prompt.topic in ("reading", "roll")


def test_gifts_make_a_friend_but_no_ally(table):
    for thing in table.world.carried():
        table.say(f"give {thing.name.replace('your', 'my')} to Bartholomew")
    assert not table.world.carried()
    assert table.role("porter").regard == 1


def test_going_somewhere_proposes_its_lead_and_can_be_thought_better_of(table):
    table.say("go to the jetty")
    assert table.prompt.options == ["Look for tracks by the water", "Stay here"]
    table.say("2")
    assert table.world.scene.id == "at-mill"
    table.say("head for the jetty")
    table.say("1")
    assert table.world.scene.id == "at-jetty"


def test_waiting_takes_a_beat(table):
    table.say("I wait")
    assert table.world.scene.beats == 1


@pytest.mark.parametrize(
    ("question", "yes"),
    [("Is Odile here?", True), ("is Yusra here", False), ("Am I alone?", False), ("Is there a wheel?", True)],
)
def test_the_state_answers_before_the_oracle(table, question, yes):
    assert table.answer(f"/ask {'impossible' if yes else 'certain'} {question}").fields["yes"] is yes
    assert not table.world.known_facts("answer")


@pytest.mark.parametrize("seed", range(4))
def test_an_answer_stays_true_reworded_or_negated(seed):
    table = Table(seed)
    yes = table.answer("is the door locked?").fields["yes"]
    for again in (
        "/ask Is the door really locked",
        "Isn't the door locked?",
        "/ask impossible is the door locked?",
    ):
        assert table.answer(again).fields["yes"] is yes
    for opposite in ("is the door unlocked?", "/ask certain Is the door not locked?"):
        assert table.answer(opposite).fields["yes"] is not yes
    assert len(table.world.known_facts("answer")) == 1


def test_the_odds_count(table):
    things = ["owls", "geese", "plums", "bees", "goats", "eels", "moles", "pears"]
    likely = [table.answer(f"/ask certain Are there {each} in the valley?").fields["yes"] for each in things]
    unlikely = [table.answer(f"/ask Are {each} blue? (impossible)").fields["yes"] for each in things]
    assert sum(likely) >= 6
    assert sum(unlikely) <= 2


@pytest.mark.parametrize(
    "question",
    [
        "Did Odile take the clapper?",
        "Did Yusra take the clapper?",
        "Is Odile lying?",
        "Is the porter behind this?",
        "Does Odile have a debt?",
        "Was the tithe ledger forged?",
        "Was the bell rope dry?",
    ],
)
def test_the_hidden_truth_is_neither_given_away_nor_contradicted(question):
    tables = {table.world.episode.truth: table for table in map(Table, range(4))}
    assert len(tables) == 2
    (text,) = {table.answer(f"/ask {question}").text for table in tables.values()}
    assert "found out in play" in text
    assert not any(table.world.known_facts("answer") for table in tables.values())


def test_what_has_been_found_is_recalled(table):
    table.say("search the sacks")
    assert "A receipt lay among the sacks." in table.answer("Was there a receipt among the sacks?").text


def test_ask_works_at_any_prompt_and_leaves_it_standing(table):
    table.attempt("I punch the porter")
    table.say("1")
    assert "yes" in table.answer("/ask likely Is it raining?").fields
    assert table.prompt.dice == 3


def test_ask_works_before_there_is_a_character():
    table = Table(quick=False)
    before = table.prompt
    assert "yes" in table.answer("/ask Is it raining?").fields
    assert table.prompt == before
    assert "Use it like this" in table.refused("/ask likely")
