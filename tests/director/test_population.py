from solo.content.scenarios import locate, read_scenario
from tests.playing import quick


def test_creation_introduces_a_written_regular_by_the_written_role():
    introduced = 0
    for name in ("light-as-a-feather", "get-well-soon"):
        scenario = read_scenario(locate(name))
        for seed in range(4):
            events = quick("monsterhearts", seed, scenario=scenario).reply.events
            told = " ".join(event.text for event in events)
            for person in scenario.people.values():
                if f"? {person.name}, " in told:
                    introduced += 1
                    assert f"? {person.name}, {person.role}" in told
    assert introduced
