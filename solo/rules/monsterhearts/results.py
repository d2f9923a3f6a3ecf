"""What follows once a roll is final."""

from collections.abc import Callable

from solo.rules.flow import gm_responds, report_roll, settle, settle_at_a_price
from solo.rules.monsterhearts.advantage import npc_acts
from solo.rules.monsterhearts.bonuses import bonus_of, listed_parts
from solo.rules.monsterhearts.choices import say
from solo.rules.monsterhearts.data import Trigger
from solo.rules.monsterhearts.ledger import INWARD, Roll, hearts, roll_in_hand
from solo.rules.monsterhearts.marks import mark_xp
from solo.rules.monsterhearts.moves import gaze, hold_steady, lash_out, run_away, social
from solo.rules.monsterhearts.odds import MOST_BONUS, capped, outcome_of, sums
from solo.rules.monsterhearts.triggers import fire
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Task

# Each gives the tasks that follow the telling of a success. It is told whether the roll was a full hit.
_MOVES: dict[str, Callable[[Turn, Roll, bool], list[Task]]] = {
    "manipulate": social.after_manipulate,
    "shut-down": social.after_shut_down,
    "captivate": social.after_captivate,
    "hold-steady": hold_steady.after,
    "gaze": gaze.after,
    "lash-out": lash_out.after,
    "run-away": run_away.after,
}
_TRIGGERS: dict[str, list[Trigger]] = {"miss": ["miss"], "partial": ["success"], "hit": ["success", "hit"]}


def _report(turn: Turn, roll: Roll) -> str:
    raw = bonus_of(roll.parts)
    bonus, outcome = capped(raw), outcome_of(roll.dice, raw)
    text = turn.word(
        "roll-result",
        who=turn.person(roll.actor),
        move=turn.content.game.moves[roll.move].name,
        # The lead's parts were in the prompt.
        parts=listed_parts(roll.parts) if roll.actor != turn.world.lead else "",
        sums=sums(roll.dice, bonus),
        total=sum(roll.dice) + bonus,
        outcome=turn.word(f"outcome-{outcome}"),
    )
    report_roll(turn, roll.actor, text, outcome, roll.dice, bonus=bonus, move=roll.move)
    turn.tally(roll.move)
    if raw > MOST_BONUS:
        turn.teach("cap")
    return outcome


def _highlight(turn: Turn, roll: Roll) -> list[Task]:
    ledger, stat = hearts(turn.world), roll.parts[0].key.removeprefix("stat:")
    if stat not in ledger.sheets[roll.actor].highlights or not ledger.use(roll.actor, f"xp:{stat}"):
        return []
    turn.tally("highlight-xp")
    if roll.actor != turn.world.lead:
        # It is on their sheet, and is no news to the player.
        ledger.sheets[roll.actor].xp += 1
        return []
    return [mark_xp.later(roll.actor, turn.word("xp-highlight", stat=stat))]


def _missed(turn: Turn, roll: Roll) -> list[Task]:
    if (roll.barred or roll).kind == "scheme":
        key = "nerve-fails" if roll.barred else f"scheme-{roll.move}-miss"
        return [say.later(key, roll.actor, roll.barred_by), gm_responds("companion-miss", mover=roll.actor)]
    if roll.barred:
        return [say.later("nerve-fails", roll.actor, roll.barred_by), settle(False), gm_responds("failure")]
    # Whoever you gaze at, hold steady for or try to help has not had the better of you.
    is_contest = roll.move not in INWARD and not turn.holds(["goal protect or goal mend"])
    pressed = [npc_acts.later(roll.target, roll.actor)] if is_contest else []
    return [settle(False), gm_responds("failure"), *pressed]


def _ends_the_game(turn: Turn, roll: Roll) -> bool:
    scene = turn.world.scene
    is_last_stage = scene.kind == "finale" and scene.stage + 1 >= scene.stages
    return roll.kind == "attempt" and is_last_stage and not turn.world.goes_on


def _succeeded(turn: Turn, roll: Roll, *, full: bool) -> list[Task]:
    if _ends_the_game(turn, roll):
        # Strings, Conditions, answers and Forwards are no use now. A blow still lands.
        tasks = lash_out.last_blow(turn, roll) if roll.move == "lash-out" else []
    else:
        tasks = _MOVES[roll.move](turn, roll, full)
    if roll.kind == "attempt":
        tasks.insert(
            0, settle_at_a_price("price") if roll.move == "manipulate" and not full else settle(True)
        )
    elif roll.kind == "scheme":
        tasks.insert(0, say.later(f"scheme-{roll.move}-lands", roll.actor))
    return tasks


@task("mh-conclude")
def conclude(turn: Turn) -> None:
    ledger, roll = hearts(turn.world), roll_in_hand(turn.world)
    ledger.roll = None
    outcome = _report(turn, roll)
    if roll.barring in ledger.bars and (outcome != "miss" or not roll.barring.this_scene):
        ledger.bars.remove(roll.barring)
    if outcome == "miss":
        turn.then(*_missed(turn, roll))
    else:
        turn.then(*_succeeded(turn, roll, full=outcome == "hit"))
    if not _ends_the_game(turn, roll):
        turn.then(*_highlight(turn, roll))
        turn.then(*(fire.later(each, roll.actor, roll.target, roll.move) for each in _TRIGGERS[outcome]))
    if roll.barred:
        turn.tally("forced-hold-steady")
        if outcome != "miss":
            held_up = roll.barred
            # By name, since that task's module imports this one.
            args = [held_up.actor, held_up.move, held_up.target, held_up.kind == "scheme"]
            turn.then(Task(name="mh-begin-roll", args=args))
