"""Character creation, sheets, /edit and the reflection."""

import pytest

from solo.content.library import bundled
from solo.content.validation import load
from solo.rules.eulab.game import SYSTEM
from solo.support.errors import RefusedError


def creating(table, **setup):
    return table(**{"quick": False, "companions": None} | setup)


@pytest.mark.parametrize("companions", [None, 0, 1, 3])
def test_a_quick_party_has_full_sheets_and_is_asked_nothing(table, companions):
    game = table(companions=companions)
    assert game.prompt.topic == "act"
    assert len(game.world.party) == 1 + (2 if companions is None else companions)
    for sheet in game.world.rules.sheets.values():
        assert sorted(sheet.stats.values()) == [1, 1, 2, 2, 3]
        assert (sheet.pools, list(sheet.skills.values())) == (sheet.stats, [3, 3, 3])
        assert list(sheet.quirks) == ["strong", "weak"]


def test_every_question_can_be_left_to_the_program(table):
    game, asked = creating(table), 0
    while game.world.phase == "setup":
        assert game.options[0] == "Choose for me"
        game.pick("Choose for me")
        asked += 1
    assert (asked, len(game.world.party), game.world.setup.variants) == (17, 3, [])


def test_the_first_question_can_settle_all_the_rest(table):
    assert creating(table).pick("everything else").prompt.topic == "act"


def test_typed_answers_make_the_wanderer_and_enter_the_story(table):
    game = creating(table)
    answers = [
        "salt coast", "zoë", "she", "a {{ lighthouse }} keeper", "WILL", "empathy, ardour", "tinker",
        "Keen Eye", "stout heart", "good with knots", "gets seasick", "I want to find my father.",
        "I'm afraid of gulls", "I let the lamp go out", "my aunt Bess", "one", "gentle",
    ]  # fmt: skip
    for answer in answers:
        game.answer(answer)
    world, you, sheet = game.world, game.world.you, game.sheet
    assert (world.setting, you.name, you.pronouns, you.role) == ("salt-coast", "Zoë", "she", answers[3])
    assert sheet.stats == sheet.pools == {"ardour": 2, "cunning": 1, "empathy": 2, "passion": 1, "will": 3}
    assert list(sheet.skills) == ["tinker", "keen-eye", "stout-heart"]
    assert (you.want, you.fear, you.secret) == ("to find your father", "gulls", "let the lamp go out")
    assert (world.threads["journey"].status, "find your father" in world.threads["journey"].question) == (
        "open",
        True,
    )
    assert [(world.people[who].name, world.people[who].role) for who in you.ties] == [("Bess", "your aunt")]
    assert (len(world.party), world.setup.variants) == (2, ["gentle"])
    assert "Good with knots" in game.attempt().pick("Good with knots").of_kind("narration")[0].text


def test_every_skill_can_be_reached_by_numbers(table):
    game, seen = creating(table), set()
    while "three Skills" not in game.prompt.text:
        game.pick("Choose for me")
    for _ in range(2):
        seen |= set(game.offered(":"))
        game.pick("Show me others")
    assert len(seen | set(game.offered(":"))) == 18


def test_an_answer_that_fits_nothing_is_refused_with_the_choices(table):
    with pytest.raises(RefusedError, match="River Country"):
        creating(table).answer("the moon")
    with pytest.raises(RefusedError, match="60 characters"):
        creating(table).pick("Choose for me").answer("x" * 61)


def test_a_sheet_shows_everything_within_its_width(game):
    game.having("tough-as-boots", pool=2).apply(*(f"mental you: A long-winded worry {n}" for n in range(4)))
    lines = SYSTEM.sheet(game.game.view(), game.world.lead)
    assert max(map(len, lines)) <= 56
    for part in (
        "Ardour   ●●○  2/3",
        "Strong Point",
        "Weak Point",
        "Tough as Boots ●●● 3/3",
        "Mental Conditions 4/4",
    ):
        assert part in "\n".join(lines)


def test_any_part_of_a_sheet_can_be_corrected(game):
    game.having("tinker")
    assert game.send("/edit Will 2").sheet.pools["will"] == 2
    assert game.send("/edit will max 4").sheet.stats["will"] == 4
    assert game.send("/edit skills Tinker to Keen Eye").send("/edit keen eye 1").sheet.skills == {
        "keen-eye": 1
    }
    assert game.send("/edit weak played").sheet.quirks["weak"].played
    game.send("/edit mental sad").send("/edit mental cross").send("/edit mental -Sad")
    assert game.conditions == ["Cross"]
    assert game.of_kind("change")


@pytest.mark.parametrize(
    "edit", ["will 4", "will -1", "will ²", "will", "luck 1", "mental -Sad", "skills x to y"]
)
def test_an_edit_that_would_break_a_sheet_is_refused(game, edit):
    with pytest.raises(RefusedError):
        game.send(f"/edit {edit}")


def test_the_games_own_words_replace_no_shared_one_but_its_lessons():
    content = bundled("eulab")
    keys = [key for path in content.files("rules", "words*.yaml") for key in load(path, dict[str, str])]
    assert {key for key in keys if keys.count(key) > 1} == {"lesson-edge", "lesson-snag"}


def test_the_reflection_is_optional_and_follows_the_approaches_used(table, plain_gm):
    for choice, expected in (("Look back", 1), ("Not this time", 0)):
        game = table().having().roll(2, 6, 1, move="empathy", label="Read the goat")
        game.roll(2, 6, 1, move="will").roll(2, 1, 1, move="empathy").send("/finale").pick("Go home").pick(
            choice
        )
        notes = [event.text for event in game.of_kind("note")]
        assert (len(notes), game.prompt.topic) == (expected, "end")
        for text in notes:
            assert all(
                part in text for part in ("Empathy 2 and Will 1", "leaned on Empathy", "Read the goat")
            )
