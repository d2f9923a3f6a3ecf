import pytest

from tests.intent.mill import FAILURE, Table
from tests.playing import SYSTEMS, quick


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize(
    "line",
    [
        "I punch Bartholomew",
        "punch bartholomew",
        "I punhc Bartholemew",
        "I punch Bart",
        "hit the porter",
        "I punch him",
        "{you} punches the porter",
        "I knock Bartholomew out cold",
        "I don't punch Odile, I punch Bartholomew",
        "I walk over to Bartholomew and punch him",
    ],
)
def test_one_deed_is_read_however_it_is_put(table, line):
    attempt = table.attempt(line.format(you=table.world.you.name))
    assert (attempt.goal, attempt.target, attempt.action) == ("harm", table.role("porter").id, None)
    assert table.prompt.topic == "roll"


def test_a_pronoun_is_someone_here_before_someone_who_has_left(table):
    assert table.attempt("I threaten her").target == table.role("miller").id


def test_it_is_the_last_thing_mentioned(table):
    table.say("look at the wheel")
    assert table.attempt("I try to fix it").topic == "the wheel"


def test_speech_is_the_deed_that_it_amounts_to(table):
    attempt = table.attempt('"Hand it over or else, Bartholomew"')
    assert (attempt.deed, attempt.target) == ("threaten", table.role("porter").id)


@pytest.mark.parametrize("line", ["I hit the road", "I don't punch Bartholomew"])
def test_an_idiom_or_a_denial_is_no_attack(table, line):
    table.say(line)
    assert table.world.attempt is None
    assert table.role("porter").regard == 0


def test_an_outcome_typed_as_fact_is_still_rolled(table):
    table.roll("I steal the seal and get away with it", FAILURE)
    assert table.role("seal").at == table.role("porter").id


def test_a_theft_that_succeeds_moves_the_thing(table):
    table.roll("I steal the seal from Bartholomew")
    assert table.role("seal").at == table.world.lead


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("qwfp zxcvb", "could not make that out"),
        ("I punch Yusra", "Yusra is not here"),
        ("I threaten Zebedee", "nobody called Zebedee"),
        ("Odile hands me the key", "Odile answers for herself"),
    ],
)
def test_what_cannot_be_played_is_refused_and_changes_nothing(table, line, reason):
    assert reason in table.refused(line)


def test_a_line_that_means_a_written_action_gets_its_outcome(table):
    assert "The frown goes." in table.roll("I try to comfort Odile")


def test_an_action_that_is_held_back_can_be_typed(table):
    assert not any("Beg" in label for label in table.prompt.options)
    assert "The key turns." in table.roll("beg Odile for the loft key")


@pytest.mark.parametrize(
    "line", ["I calm Bartholomew down", "I insult Odile", "I don't calm Odile down, I climb the hoist"]
)
def test_a_written_outcome_never_contradicts_the_line(table, line):
    table.say(line)
    assert not any("Calm Odile" in label for label in table.prompt.options)
    assert not (table.world.attempt and table.world.attempt.action)


def test_the_reading_is_shown_before_the_dice_and_can_be_undone(table):
    assert "Read as: Calm Odile down" in table.say("comfort the miller")
    table.say("Change")
    table.say("Not that action: just what I typed")
    assert (table.world.attempt.action, table.world.attempt.label) == (None, "comfort the miller")


def test_a_doubt_is_put_to_the_player_and_the_choice_remembered(table):
    table.say("I dangle the barrow at Odile")
    assert (table.prompt.topic, len(table.prompt.options)) == ("reading", 4)
    last_roll = max(at for at, label in enumerate(table.prompt.options[:3], 1) if "No roll" not in label)
    table.say(str(last_roll))
    chosen = table.world.attempt.move
    table.say("dangle the barrow at Bartholomew")
    assert (table.prompt.topic, table.world.attempt.move) == ("roll", chosen)


def test_a_late_success_with_a_settling_actions_aim_settles_the_scene(table):
    table.world.scene.beats = 2
    told = table.roll("I bribe Odile with a penny")
    assert "That is settled." in told
    assert table.world.knows("dry-rope")
    assert "begged" not in told


def test_an_early_one_does_not(table):
    table.roll("I bribe Odile with a penny")
    assert not (table.world.scene.settled or table.world.scene.ending)


def test_clues_and_regard_come_once_a_scene(table):
    for line in ["I interrogate Bartholomew", "I flatter Bartholomew shamelessly"] * 2:
        table.roll(line)
    assert len(table.world.known_facts("clue")) == 1
    assert table.role("porter").regard == 1


def test_in_a_finale_a_line_finds_its_action_or_counts_by_its_own_roll(table):
    table.say("/finale")
    assert "It holds." in table.roll("I prop the beam up")
    table.roll("I climb the wall")
    assert table.world.episode.wins == 2


def test_a_rules_option_can_be_typed():
    session = quick("die-for-you", companions=1)
    (friend,) = session.world.companions()
    session.send(f"I applaud {friend.name}")
    assert session.world.rules.sheets[friend.id].applause == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_odd_lines_never_break_a_game(system):
    session = quick(system)
    odd = [
        "{{ you }}",
        "I",
        "the",
        "ask",
        "go",
        "give",
        "her",
        "why",
        '"',
        "take it",
        "x " * 400,
        "I don't",
        "é ü",
    ]
    for line in odd:
        assert session.send(line).prompt.options
