import pytest

from solo.content.library import bundled
from solo.simulate.prose import prose_faults
from solo.world.events import Event
from tests.playing import SYSTEMS
from tests.stories import mill


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_bot_finishes_its_games_cleanly(solo, system):
    ran = solo("simulate", "--system", system, "--games", 4, "--json")
    (measures,) = ran.objects
    assert (ran.status, measures["errors"], measures["prose_fault_examples"]) == (0, [], [])
    assert list(measures["bots"]) == ["random", "leads", "failing", "typing"]
    assert measures["failed_rolls_answered"] == measures["threads_answered"] == 1


def test_the_report_is_readable(solo):
    assert "Commonest GM move" in solo("simulate", "--system", "eulab", "--games", 1, "--length", "short").out


@pytest.mark.parametrize(
    "text",
    [
        "You see {{ x }}.",
        "It is a apple.",
        "They is late.",
        "You take the the rope.",
        "Odile says no.",
        "You try to Hold Steady.",
    ],
)
def test_faults_in_prose_are_found(tmp_path, text):
    session = mill(tmp_path)
    session.send("/edit Odile status dead")
    event = Event("narration", text, {"source": "row:any"})
    assert list(prose_faults([event], session.world, session.world, bundled("monsterhearts")))
