import re
import shlex

import pytest

from solo.cli.scenarios import written_scenarios
from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session

SECTIONS = {
    "die-for-you": ["Wants and obstacles", "The threat", "The Big Bad", "Supporting cast", "The opening"],
    "monsterhearts": [
        "safety talk",
        "Seating chart",
        "Provocative questions",
        "String map",
        "Teaching order",
    ],
    "eulab": ["The Wanderers", "What is going on", "Opening:", "Finale:"],
}


def kit(solo, *words):
    ran = solo("prep", *words)
    assert (ran.status, ran.err) == (0, "")
    return ran.out


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_a_kit_is_short_whole_and_in_its_games_own_way(solo, home, system):
    kits = [kit(solo, "--system", system, "--seed", seed) for seed in range(3)]
    for text in kits:
        headings = " ".join(re.findall("(?m)^#.*", text))
        assert all(section in headings for section in SECTIONS[system])
        assert 1000 < len(text.split()) < 2100
        assert not re.search(r"\{\{|\{%|\*\*\*\*|(?m:^(?:>|-|\d\.) *$)", text)
    assert len(set(kits)) == len(kits)
    assert kit(solo, "--system", system, "--seed", 0) == kits[0]
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["settings.toml"]


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_every_written_scenario_has_a_kit(solo, system):
    for scenario in written_scenarios(system):
        assert scenario.title in kit(solo, scenario.id, "--seed", 1)


def test_each_scene_of_a_journey_has_a_setback_and_an_opportunity(solo):
    scenes = kit(solo, "--system", "eulab", "--seed", 3).split("\n### ")[1:-1]
    assert len(scenes) == 4
    assert all("**Opportunity:**" in each and "**Setback:**" in each for each in scenes)


def test_a_first_session_seats_everyone_and_gives_away_no_plot(solo):
    text = kit(solo, "--system", "monsterhearts", "--seed", 2)
    world = Session.start("monsterhearts", seed=2, seat="gm", quick=True, length="short").world
    chart = text.split("| Window")[1].split("\n\n")[0]
    assert all(world.people[who].name in chart for who in world.rules.seating)
    assert not any(fact.text in text for fact in world.facts.values() if fact.kind in ("clue", "revelation"))


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_the_last_line_rehearses_the_same_story(solo, system):
    [made] = solo("prep", "--system", system, "--json", "--seed", 8).objects
    command = shlex.split(made["markdown"].splitlines()[-2])
    opening = solo(*command[1:], "--json").objects[0]
    assert made["title"] in opening["events"][0]["text"]
    for name in re.findall(r"(?m)^\*\*(\w+)\*\* \(\w+/", made["markdown"]):
        assert name in str(opening)


def test_a_kit_goes_to_a_file_but_never_over_the_party(solo, tmp_path):
    party, output = tmp_path / "party.yaml", tmp_path / "kit.md"
    party.write_text("- Zoë", encoding="utf-8")
    assert kit(solo, "--system", "eulab", "--party", party, "-o", output) == ""
    assert "**Zoë**" in output.read_text(encoding="utf-8")
    assert solo("prep", "--system", "eulab", "--party", party, "-o", party).status == 1
    assert party.read_text(encoding="utf-8") == "- Zoë"


def test_without_a_game_it_says_what_to_give(solo):
    ran = solo("prep")
    assert ran.status == 2
    assert "--system" in ran.err
