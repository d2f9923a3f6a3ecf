import pytest

from solo.content.library import bundled
from solo.rules.monsterhearts.data import Skin
from solo.rules.monsterhearts.harm import suffer
from solo.rules.monsterhearts.marks import give_condition
from solo.rules.monsterhearts.strings import gain_string, pay_string
from solo.world.story import Thread
from tests.rules.monsterhearts.table import HIT, MISS, PARTIAL, Table

CONTENT = bundled("monsterhearts")
SKINS = {
    path.stem: CONTENT.rules_file(f"skins/{path.stem}", Skin)
    for path in sorted((CONTENT.root / "rules" / "monsterhearts" / "skins").glob("*.yaml"))
}
MOVES = {f"{key}/{name}": move for key, skin in SKINS.items() for name, move in skin.moves.items()}


def ready_for_anything(skin, moves):
    """Every condition that a skin move asks for holds."""
    table = Table(skin, moves).send("/edit conditions liar").send("/edit harm 1")
    table.world.threads["menace"] = Thread(question="What hums?", status="open")
    table.world.scene.present.append(table.world.roles["crush"])
    return table.give(table.you, table.dana).give(table.dana, table.you)


def settle(table):
    while table.prompt.topic != "act":
        table.send(HIT if table.prompt.dice else "1")
    return table


def exercise(table, move):
    """Does whatever should set the move off."""
    basic = (move.moves or ["captivate"])[0]
    tasks = {
        "armour": suffer.later(table.you, 1, ""),
        "harmed": suffer.later(table.you, 1, ""),
        "labelled": give_condition.later(table.you, "odd"),
        "strung": gain_string.later(table.dana, table.you),
        "pulled": pay_string.later(table.dana, table.you, "npc-string-offer"),
    }
    if move.trigger in tasks:
        return table.act(tasks[move.trigger])
    if move.trigger == "action":
        table.spend()
        return settle(table.pick(move.name)) if table.offers(move.name) else table
    if move.stat:
        table.send(f"/edit {move.stat} 2")
    if move.like:
        return settle(table.send(f"/move {basic} I {move.like[0]} at Dana"))
    table.roll(
        "lash-out" if move.trigger == "strike" else basic, MISS if move.trigger in ("miss", "reroll") else HIT
    )
    return settle(table.pick(move.name).send("6") if table.offers(move.name) else table)


def outcome(table):
    rules = table.rules.model_dump(include={"strings", "conditions", "harm", "stances"})
    secrets = table.world.people[table.dana].secret_known_by
    return rules, table.rolls, table.sheet.xp, table.sheet.forwards, table.world.known_facts("clue"), secrets


def test_six_skins_have_the_six_pairs_of_stats_and_five_moves_each():
    assert len({tuple(skin.stats.values()) for skin in SKINS.values()}) == 6
    for skin in SKINS.values():
        assert (sorted(skin.stats.values()), len(skin.moves)) == ([-1, -1, 1, 1], 5)


@pytest.mark.parametrize("move_id", MOVES)
def test_every_skin_move_changes_what_happens(move_id):
    skin = move_id.partition("/")[0]
    having, lacking = (exercise(ready_for_anything(skin, moves), MOVES[move_id]) for moves in ([move_id], []))
    assert outcome(having) != outcome(lacking)


def test_a_move_gives_experience_once_a_scene():
    table = Table("tinderbox", ["once-burned"]).begin("hurt").begin("hurt")
    assert table.sheet.xp == 1
    assert table.new_scene().begin("hurt").sheet.xp == 2


def test_a_reroll_keeps_the_higher_die_and_comes_once_a_session():
    table = Table("magpie", ["two-for-joy"]).roll("gaze", "1 4").pick("Two for Joy").send("6")
    assert (table.rolls[0]["dice"], table.rolls[0]["outcome"]) == ([4, 6], "hit")
    assert not table.new_scene().roll("gaze-alone", "1 4").offers("Two for Joy")


def test_a_power_adds_nothing_unless_it_is_used():
    assert Table("knell", ["keening"]).roll("lash-out", MISS).rolls[0]["bonus"] == 0


@pytest.mark.parametrize("skin", SKINS)
def test_a_confidence_is_set_off_by_sharing_the_secret(skin):
    table = Table(skin).spend("(Confidence)")
    assert len(table.world.you.secret_known_by) == 1
    changes = [event for event in table.events if event.kind == "change"]
    assert "confidence" in table.tallies
    assert len(changes) > 2


@pytest.mark.parametrize("skin", SKINS)
def test_the_darkest_self_has_its_own_actions_until_the_way_out_is_met(skin):
    table = Table(skin).send("/edit darkest yes")
    for _ in SKINS[skin].darkest.deeds:
        table.send("/edit regard 0").pick("(Darkest Self)")
        settle(table).new_scene()
    assert table.tallies.count("darkest-deed") == 2
    assert "you let the monster look out of your face" in table.text
    table.spend("(your way out)").throw("1 1")
    assert settle(table).rules.is_darkest(table.you)
    assert not settle(table.new_scene().spend("(your way out)").throw("6 6")).rules.is_darkest(table.you)


def test_the_darkest_self_helps_one_move_and_hinders_restraint():
    table = Table("drowned").send("/edit darkest yes").roll("shut-down", MISS).roll("hold-steady", MISS)
    assert [roll["bonus"] for roll in table.rolls] == [1, -1]
    assert settle(table.roll("gaze", PARTIAL)).rules.is_darkest(table.you)


@pytest.mark.parametrize(
    ("line", "confided"),
    [
        ("I tell Dana my secret", True),
        ("I show Dana what I really am", True),
        ("I get Dana to confess and tell the truth", False),
        ("I beg Dana to keep my secret", False),
    ],
)
def test_a_typed_line_confides_only_when_the_secret_is_yours_and_is_told(line, confided):
    table = settle(Table().send(f"/move captivate {line}"))
    assert (table.dana in table.world.you.secret_known_by) is confided
