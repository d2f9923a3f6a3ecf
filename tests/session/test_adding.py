import pytest

from tests.playing import events_of, play_until, state_of
from tests.stories import choose, mill


@pytest.fixture
def game(tmp_path):
    return mill(tmp_path)


def oracle_says(session, question):
    return session.send(f"/ask {question}").events[0].fields.get("yes")


def test_a_person_and_a_place_are_offered_and_can_be_gone_to(game):
    game.send("/add person Dana {{ you }}, my sister")
    assert any("Dana {{ you }}" in option for option in game.send("/scene").prompt.options)
    game.send("/add place the old lido, full of leaves")
    assert "The old lido: full of leaves." in game.send("/scene the old lido").text
    assert game.world.places[game.world.scene.place].name == "the old lido"


def test_a_name_in_use_is_the_players_to_settle(game):
    before = len(game.world.people)
    assert "already has Odile, the miller" in game.send("/add person odile, my aunt").prompt.text
    assert choose(game, "the same").prompt.topic == "act"
    assert (game.world.people[game.world.roles["miller"]].role, len(game.world.people)) == (
        "your aunt",
        before,
    )


def test_someone_not_yet_met_is_neither_described_nor_overwritten(game):
    prompt = game.send("/add person Quill").prompt
    assert "ferrier" not in prompt.text
    assert not any("the same" in option for option in prompt.options)


def test_a_fact_answers_questions_until_the_player_replaces_it(game):
    game.send("/add fact The bridge is closed")
    assert (oracle_says(game, "Is the bridge closed?"), oracle_says(game, "Is the bridge open?")) == (
        True,
        False,
    )
    assert "The bridge is closed." in game.send("/add fact The bridge isn't closed").prompt.text
    choose(game, "Leave things")
    assert oracle_says(game, "Is the bridge closed?") is True
    game.send("/add fact The bridge is open")
    choose(game, "Mine stands")
    assert oracle_says(game, "Is the bridge closed?") is False


def test_a_fact_clashes_with_the_oracle_and_with_someones_status(game):
    snowing = oracle_says(game, "Is it snowing?")
    assert game.send(f"/add fact It is {'not ' * snowing}snowing").prompt.topic == "clash"
    choose(game, "Mine stands")
    assert oracle_says(game, "Is it snowing?") is not snowing
    game.send("/add person Dana, my sister")
    assert "Dana is alive" in game.send("/add fact Dana died").prompt.text
    choose(game, "Mine stands")
    assert oracle_says(game, "Is Dana dead?") is True
    assert "Mine stands" not in game.send("/add fact Odile is dead").prompt.options


def test_a_fact_about_a_feeling_changes_it(game):
    game.send("/add fact Odile hates me")
    assert oracle_says(game, "Does Odile hate me?") is True
    assert game.send("/add fact Odile loves me").prompt.topic == "clash"


def test_a_guess_at_the_truth_gets_one_reply_whatever_the_truth(tmp_path):
    games = {game.world.episode.truth: game for game in (mill(tmp_path, seed=seed) for seed in range(6))}
    (told,) = {game.send("/add fact Odile is the culprit").events[0].text for game in games.values()}
    assert (len(games), told.startswith("You believe")) == (2, True)
    assert not any(game.world.knows("who") for game in games.values())


def test_the_epilogue_answers_added_threads(game):
    for line in ("thread Will the {{ ducks }} come back?", "thread Is my bike safe?", "fact My bike is safe"):
        game.send(f"/add {line}")
    game.send("/finale")
    replies = play_until(game, lambda reply: reply.phase == "epilogue")
    ducks, bike = (each for each in game.world.threads.values() if each.own)
    assert (ducks.question, bike.answer) == ("Will the {{ ducks }} come back?", "Your bike is safe.")
    assert ducks.answer.startswith(("Yes", "No"))
    assert ducks.answer in [event.text for event in events_of(replies, "narration")]


@pytest.mark.parametrize(
    "line", ["", "person", "dragon Smaug", "place ,,,", "person " + "x" * 61, "fact " + "a " * 200]
)
def test_a_bad_addition_changes_nothing(game, line):
    before = state_of(game)
    assert (game.send(f"/add {line}").events[0].kind, state_of(game)) == ("error", before)


def test_undo_takes_back_a_person_and_their_scene(game):
    before = state_of(game), list(game.game.script.scenes)
    game.send("/add person Dana")
    game.send("/undo")
    assert (state_of(game), list(game.game.script.scenes)) == before
