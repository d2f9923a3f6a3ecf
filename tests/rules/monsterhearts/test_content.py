"""The rules' own files hold templates and effects that play reaches only now and then."""

import pytest

from solo.rules.monsterhearts import data
from solo.world.clauses import parse
from tests.rules.monsterhearts.table import Table


@pytest.fixture
def scene():
    table = Table().send("/edit conditions liar")
    prize = table.world.carried()[0].id
    return table.session.view(), {"me": table.you, "other": table.dana, "third": table.friend, "prize": prize}


def check(scene, texts, effects=(), conditions=()):
    turn, cast = scene
    for text in filter(None, texts):
        assert "{" not in turn.narrator.render(text, cast)
    assert [task.name for task in turn.resolve(effects, cast)] == [parse(line).name for line in effects]
    assert all(turn.holds([each], cast) in (True, False) for each in conditions)


def check_action(scene, action):
    assert action.roll in ("none", *scene[0].content.game.moves)
    assert action.success
    assert bool(action.failure) == (action.roll != "none")
    texts = [action.label, action.success, action.failure]
    check(scene, texts, [*action.do, *action.fail], [*action.when, *action.favour])


def test_skins(scene):
    for skin in data.skins(scene[0]).values():
        darkest = skin.darkest
        check(scene, [darkest.begins, darkest.ends], [*skin.backstory.do, *skin.friendship])
        assert darkest.escape.roll in darkest.way_out.moves
        moves = [*skin.moves.values(), skin.confidence, darkest.way_out]
        for move in moves:
            check(scene, [], move.do, move.when)
        for action in [*darkest.deeds, darkest.escape, *(move.action for move in moves if move.action)]:
            check_action(scene, action)


def test_deeds_demands_and_season_moves(scene):
    turn = scene[0]
    deeds = data.deeds(turn)
    for action in [*deeds.rest, *deeds.shed, *deeds.confide]:
        check_action(scene, action)
    for demand in [*data.demands(turn, "of-you").values(), *data.demands(turn, "by-you").values()]:
        check(scene, [demand.label, demand.asks, demand.done], demand.do, demand.when)
    for move in data.season_moves(turn).values():
        check(scene, [], move.do, move.when)


def test_homeroom_questions(scene):
    for each in data.homeroom(scene[0]).questions.values():
        check(scene, [each.thread, each.unanswered, each.returns, each.answered], [*each.do, *each.then])
