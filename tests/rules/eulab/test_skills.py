"""Each Skill does what its text says, three times a session."""

import pytest

from solo.rules.eulab import data

BOOSTS = {
    "sure-footed": ["climb", "swim"],
    "light-step": ["sneak"],
    "trail-wise": ["track", "animal"],
    "storyteller": ["perform", "lore"],
    "fair-dealer": ["bargain"],
    "tinker": ["craft"],
    "kind-hands": ["heal", "comfort"],
    "guardian": ["protect", "endure"],
}


def test_every_tag_has_a_skill_and_every_skill_a_name_that_can_be_typed(game):
    view = game.game.view()
    assert {tag for tags in BOOSTS.values() for tag in tags} == set(data.tag_words(view))
    assert {key for key, skill in data.skills(view).items() if skill.power == "boost"} == set(BOOSTS)
    assert all(key == skill.name.lower().replace(" ", "-") for key, skill in data.skills(view).items())


@pytest.mark.parametrize(("skill", "tag"), [(skill, tag) for skill, tags in BOOSTS.items() for tag in tags])
def test_a_skill_adds_two_to_its_own_sort_of_deed_only(game, skill, tag):
    assert game.having(skill).roll(2, 2, 1).result["spent"] == 0
    game.roll(2, 2, 1, tags=[tag]).pick("(3 left): Success with Setback")
    assert (game.result["spent"], game.sheet.skills[skill]) == (2, 2)


@pytest.mark.parametrize(("skill", "goal"), [("light-step", "escape"), ("guardian", "protect")])
def test_some_skills_suit_a_whole_goal(game, skill, goal):
    assert game.having(skill).roll(2, 2, 1, goal=goal).offered("(3 left)")


def test_a_skill_has_three_uses(game):
    game.having("tinker")
    for _ in range(3):
        game.roll(2, 2, 1, tags=["craft"]).pick("Tinker")
    assert game.roll(2, 2, 1, tags=["craft"]).result["outcome"] == "failure-setback"


def test_a_skill_and_points_add_up_and_the_die_stops_at_six(game):
    assert game.having("tinker", pool=1).roll(2, 1, 1, tags=["craft"]).pick("and 1 Will").result["spent"] == 3
    assert game.roll(2, 5, 1, tags=["craft"]).pick("Tinker").result["spent"] == 1


@pytest.mark.parametrize("line", ["I try repairing the latch", "I use Tinker on the latch"])
def test_a_typed_line_can_suit_or_name_a_skill(game, line):
    assert game.having("tinker").roll(2, 2, 1, label=line, typed=True).offered("Tinker")


def test_the_player_can_claim_a_skill(game):
    game.having("guardian").attempt().spend("Claim that Guardian")
    assert "Guardian (+2)" in game.prompt.text
    assert game.pick("Roll").answer([2, 2, 1]).offered("Guardian")


def test_second_thoughts_rerolls_the_die_that_was_read_once(game):
    game.having("second-thoughts").roll(3, 6, 1).pick("reroll the Opportunities die")
    assert game.prompt.dice == 1
    game.answer([2])
    assert (game.result["dice"], game.result["outcome"]) == ([3, 6, 2], "failure-opportunity")
    assert game.sheet.skills == {"second-thoughts": 2}


def test_bounce_back_keeps_the_failure_and_spares_the_condition(game):
    game.having("bounce-back").roll(2, 1, 1).pick("Bounce Back")
    assert (game.result["outcome"], game.conditions, game.sheet.skills) == ("failure", [], {"bounce-back": 2})
    assert game.of_kind("gm-move")


def test_second_wind_refills_one_pool(game):
    game.having("second-wind").spend("refill Empathy")
    assert game.sheet.pools == {"ardour": 0, "cunning": 0, "empathy": 3, "passion": 0, "will": 0}
    assert game.attempt().pick("Refill Will").answer([2, 3, 1]).offered("1 Will")
    assert game.sheet.skills == {"second-wind": 1}


@pytest.mark.parametrize(("skill", "left"), [("bonesetter", "Rattled"), ("good-listener", "Bruised")])
def test_a_healing_skill_removes_a_condition_of_its_own_kind(game, skill, left):
    game.having(skill).apply("physical you: Bruised", "mental you: Rattled").spend("on yourself")
    assert (game.conditions, game.sheet.skills[skill]) == ([left], 2)
    assert "on yourself" not in game.spends()


def test_a_healing_skill_works_on_a_companion(table):
    game = table(companions=1).having("bonesetter").apply("physical friend: Bruised")
    game.spend(f"on {game.mate.name}")
    assert (game.mate_sheet.conditions["physical"], game.mate.regard) == ([], 2)


@pytest.mark.parametrize(("skill", "kind"), [("tough-as-boots", "physical"), ("stout-heart", "mental")])
def test_a_limit_skill_bears_three_more_conditions_of_its_kind(game, skill, kind):
    lead = game.having(skill).world.lead
    game.apply(*(f"{kind} you: Hurt {n}" for n in range(7)))
    assert (game.world.people[lead].status, game.sheet.limits[kind], game.sheet.skills[skill]) == (
        "well",
        7,
        0,
    )
    assert game.apply(f"{kind} you: One more").world.people[lead].status == "dead"


def test_a_limit_skill_is_no_help_with_the_other_kind(game):
    game.having("stout-heart").apply(*(f"physical you: Hurt {n}" for n in range(5)))
    assert game.world.you.status == "dead"


def test_a_raised_limit_falls_between_sessions_but_never_fatally(game):
    game.world.setup.length = "campaign"
    game.having("stout-heart").apply(*(f"mental you: Hurt {n}" for n in range(6))).send("/session")
    assert (len(game.conditions), game.sheet.limits["mental"]) == (5, 5)
    assert game.send("/session").sheet.limits["mental"] == 4


def test_keen_eye_finds_an_edge_once_a_scene(game):
    game.having("keen-eye").spend("Keen Eye")
    assert len(game.world.assets_of("edge")) == 1
    assert "Keen Eye" not in game.spends()


def test_way_round_clears_a_snag_without_a_test(game):
    game.having("way-round").apply("snag: a bent gate").pick("Way Round")
    assert (game.world.assets, game.sheet.skills) == ([], {"way-round": 2})


def test_peacemaker_wins_someone_round_once_a_scene(game):
    game.having("peacemaker").apply("regard rival -2").pick("Peacemaker")
    assert game.world.people[game.world.roles["rival"]].regard == -1
    assert "Peacemaker" not in game.spends()


def test_the_story_can_give_back_a_skill_use_or_a_pool(game):
    game.having(pool=2).sheet.skills = {"tinker": 2}
    game.sheet.pools["passion"] = 0
    game.apply("refresh-skill you", "refresh-skill you", "refresh-pool you")
    assert (game.sheet.skills, game.sheet.pools["passion"], game.sheet.pools["will"]) == ({"tinker": 3}, 3, 2)


def test_keen_eye_looks_at_something_in_the_scene_that_has_not_been_looked_at(game):
    game.having("keen-eye").world.scene.features = {"churn, pail": "It is dry.", "gate": "It is ajar."}
    assert "It is dry." in [event.text for event in game.send("look at the churn").events]
    assert "It is ajar." in [event.text for event in game.spend("Keen Eye").events]
    assert [edge.text for edge in game.world.assets_of("edge")] == ["a close look at the gate"]
