"""Lines that were once answered with something that made no sense."""

from copy import deepcopy

import pytest

from solo.intent.lexicon import lexicon_of
from solo.intent.options import option_meant
from tests.intent.mill import FAILURE, MILL, Table
from tests.playing import quick


@pytest.fixture
def table():
    return Table()


def with_person(**person):
    story = deepcopy(MILL)
    story["people"]["guest"] = {"look": "Odd.", **person}
    story["scenes"]["at-mill"]["people"].append("guest")
    return Table(story=story)


@pytest.fixture
def between_scenes(table):
    table.say("/scene")
    assert table.prompt.topic == "lead"
    return table


@pytest.mark.parametrize(
    ("person", "line"),
    [
        ({"name": "Grist", "pronouns": "it", "age": "ageless"}, "I threaten the creature"),
        ({"name": "Grist", "pronouns": "it", "age": "ageless"}, "I threaten the thing"),
        ({"name": "Grist", "role": "your understudy"}, "I threaten my double"),
        ({"name": "Grist", "role": "your double"}, "I pull my lookalike's hair to see if it's real"),
    ],
)
def test_a_description_finds_the_one_person_who_fits(person, line):
    table = with_person(**person)
    assert table.attempt(line).target == table.role("guest").id


def test_the_woman_is_the_only_one_here(table):
    assert table.attempt("I threaten that woman").target == table.role("miller").id


def test_a_word_late_in_a_role_names_nobody():
    table = with_person(name="Grist", role="the skater everyone bought tickets for")
    assert table.attempt("I tear up the ticket").target == ""


def test_a_purpose_does_not_outweigh_the_deed(table):
    assert "Floury" not in table.say("I pull the hoist to see if Odile looks up")


def test_a_companion_who_comes_along_is_no_opponent():
    table = Table(companions=1)
    (friend,) = table.world.companions()
    attempt = table.attempt(f"I make a run for it with {friend.name}")
    assert (attempt.goal, attempt.target, attempt.topic) == ("escape", "", "")


def test_an_accusation_of_nobody_is_refused(table):
    assert "With you: " in table.refused("I confront the clerk")


def test_someone_elsewhere_is_not_watched_as_if_here(table):
    assert "Yusra is not here" in table.say("watch Yusra")


def test_a_search_adds_nothing_to_what_is_written(table):
    table.role("whistle").known = True
    assert table.say("look behind the wheel") == "It is green with weed."


@pytest.mark.parametrize(
    ("line", "spent"), [("spend it", True), ("yes please", True), ("no, keep it", False)]
)
def test_a_choice_within_a_roll_is_answered_in_words(line, spent):
    lexicon = lexicon_of(Table().session.view().content)
    labels = ["Spend a String on Ada, which is no better", "Let it stand"]
    assert option_meant(lexicon, labels, line) == (1 if spent else 2)
    assert option_meant(lexicon, ["Spend 2 Will", *labels], line) == (None if spent else 3)


@pytest.mark.parametrize("line", ["no", "keep it", "I'll let it stand"])
def test_a_failure_can_be_kept_in_words(table, line):
    table.attempt("I climb the hoist")
    table.say("go for it")
    table.say("2 3 3")
    assert table.prompt.topic == "spend"
    told = table.say(line)
    assert "You spend" not in told
    assert table.prompt.topic == "act"


@pytest.mark.parametrize(("line", "scene"), [("yes", "at-jetty"), ("never mind", "at-mill")])
def test_leaving_is_confirmed_in_words(table, line, scene):
    table.say("go to the jetty")
    table.say(line)
    assert (table.world.scene.id, table.prompt.topic) == (scene, "act")


@pytest.mark.parametrize("line", ["comfort him", "I stand my ground", "burn the ledger"])
def test_a_line_that_names_nowhere_does_not_spend_a_scene(between_scenes, line):
    assert "could not tell where" in between_scenes.refused(line)


@pytest.mark.parametrize("line", ["I follow the tracks", "the first one", "lets try the jetty"])
def test_a_lead_is_taken_in_words(between_scenes, line):
    between_scenes.say(line)
    assert between_scenes.world.scene.id == "at-jetty"


def test_someone_who_keeps_a_clue_shows_it_and_can_be_won_over(table):
    assert "You could press Odile" in table.say("ask Odile about the weather")
    table.roll("I bribe Odile with a penny", FAILURE)
    assert not table.world.knows("dry-rope")
    table.roll("I bribe Odile with a penny")
    assert table.world.knows("dry-rope")


@pytest.mark.parametrize("line", ["press Odile", "win her over"])
def test_the_hints_own_words_earn_the_clue(table, line):
    table.roll(line)
    assert table.world.knows("dry-rope")


def test_working_something_out_finds_the_scenes_own_clue(table):
    table.roll("I decipher the markings on the hoist")
    assert table.world.knows("receipt")


def test_a_known_fact_is_not_denied(table):
    table.say("/add fact Bartholomew oiled the hoist")
    assert "Bartholomew oiled the hoist." in table.say("ask Bartholomew if he oiled the hoist")


@pytest.mark.parametrize("question", ["Was Odile out after dark?", "Has Bartholomew ever owned a boat?"])
def test_the_dice_do_not_say_what_a_suspect_did(table, question):
    assert "yes" not in table.answer(question).fields


def test_a_closing_passage_does_not_assume_an_action_that_was_never_taken():
    story = deepcopy(MILL)
    story["scenes"]["at-jetty"] |= {
        "close": {"else": "You wring out your clothes."},
        "actions": {"dive": {"label": "Dive for it", "roll": "will", "settles": True, "success": "Got it."}},
    }
    for line, is_told in (("I wait", False), ("Dive for it", True)):
        table = Table(story=story)
        table.say("/scene the jetty")
        told = table.roll(line) if is_told else "".join(table.say(line) for _ in range(6))
        assert table.world.scene.closed
        assert ("wring out" in told) is is_told


@pytest.mark.parametrize("line", ["ok lets go", "go on"])
def test_going_nowhere_in_particular_is_leaving(table, line):
    table.say(line)
    assert table.prompt.options[-1] == "Stay here"


def test_someone_with_nothing_to_say_of_a_feature_points_to_it(table):
    assert "green with weed" in table.say("ask Bartholomew about the wheel")


def test_an_answer_holds_when_a_word_is_swapped_for_its_like(table):
    first = table.answer("Is the door bolted?").fields["yes"]
    assert (
        table.answer(f"/ask {'certain' if first else 'impossible'} Is the door unlocked?").fields["yes"]
        is not first
    )


def test_a_rare_word_that_the_story_has_used_is_understood():
    story = deepcopy(MILL)
    story["scenes"]["at-mill"]["text"] = "A pangolin dozes."
    assert Table(story=story).answer("is the pangolin hungry?").fields["style"] == "oracle"


def test_opening_something_counts_in_a_finale(table):
    table.say("/finale")
    table.roll("open the door")
    assert table.world.scene.stage == 1


def test_to_address_the_place_is_to_address_everyone_in_it(table):
    assert "With you:" not in table.say("I shout to the whole mill that the bell is cracked")


def test_a_clause_is_not_taken_for_a_thing(table):
    assert table.attempt("I hide from whatever is making that noise").topic == ""


@pytest.mark.parametrize("line", ["I pull the big red lever", "I yank the lever and pull the cord hard"])
def test_handling_a_thing_is_never_offered_as_a_blow_at_somebody(line):
    reply = quick("monsterhearts", seed=130010).send(line)
    assert "Lash Out" not in reply.text + " ".join(
        reply.prompt.options if reply.prompt.topic != "act" else ()
    )
