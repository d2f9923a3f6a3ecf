import pytest

from solo.content.scenarios import locate, read_scenario
from tests.playing import quick


@pytest.mark.parametrize("name", ["light-as-a-feather", "get-well-soon"])
def test_creation_introduces_a_written_regular_by_the_written_role(name):
    scenario = read_scenario(locate(name))
    introduced = 0
    for seed in range(4):
        told = " ".join(event.text for event in quick("monsterhearts", seed, scenario=scenario).reply.events)
        for person in scenario.people.values():
            if f"? {person.name}, " in told:
                introduced += 1
                assert f"? {person.name}, {person.role}" in told
    assert introduced
