"""The finale's stages, and what the epilogue says of the journey."""

import pytest

from solo.rules.eulab import data


def stage(key, **more):
    return {"text": "Next.", "actions": {key: {"label": "Heave", "roll": "will", "success": "Done."}}} | more


def race(grade):
    finale = {"kind": "finale", "title": "The race", "place": "road", "text": "Go.", "people": ["rival"]}
    return {
        "title": "The Race",
        "sides": 0,
        "menace": {"name": "the race", "question": "Who wins?"},
        "scenes": {
            "yard": {"kind": "opening", "title": "The yard", "place": "inn", "text": "A yard."},
            "race": finale | {"stages": [stage("start"), stage("finish", people=["mentor"])]},
        },
        "endings": [{"id": "done", "title": "Done", "grade": grade, "text": "It is over."}],
    }


def heave(game):
    return game.pick("Heave").pick("Roll").answer([2, 6, 1])


def test_a_stage_can_change_who_is_at_hand(table):
    game = table(race("good"), companions=1).having().send("/finale")
    world = game.world
    assert set(world.scene.present) == {*world.party, world.roles["rival"]}
    world = heave(game).world
    assert set(world.scene.present) == {*world.party, world.roles["mentor"]}


@pytest.mark.parametrize("grade", ["good", "mixed", "bad"])
def test_the_journey_is_answered_by_its_reason_and_the_ending(table, grade):
    game = heave(heave(table(race(grade), companions=1).having().send("/finale")))
    view = game.game.view()
    answer = view.narrator.render(data.creation(view).reasons[game.sheet.reason].answers[grade])
    told = [event.text for event in game.of_kind("narration")]
    assert any(text.startswith(answer) for text in told)
    assert game.mate.name in told[-1]
