"""The setting: picked, or rolled on a d6."""

from solo.rules.die_for_you.data import tables
from solo.rules.die_for_you.questions import put
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.support.words import overlap
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option


def ask_setting(turn: Turn, settings: list[str]) -> None:
    if len(settings) == 1:
        pick_setting(turn, settings[0])
        return
    order = list(dict.fromkeys(key for key in (*tables(turn).settings, *settings) if key in settings))
    options = [Option(label=turn.content.setting_title(key), then=[pick_setting.later(key)]) for key in order]
    put(turn, "ask-setting", [roll_setting.later(order)], options, type_setting.awaiting(order))


@task("dfy-pick-setting")
def pick_setting(turn: Turn, setting: str) -> None:
    turn.world.setting = setting


@task("dfy-roll-setting")
def roll_setting(turn: Turn, settings: list[str]) -> None:
    """Faces that this story cannot use are rolled again."""
    faces = [key for key in tables(turn).settings if key in settings]
    pick_setting(turn, turn.world.director.choice(faces or settings))
    turn.tally("setting-table")


@task("dfy-type-setting")
def type_setting(turn: Turn, settings: list[str], line: str) -> None:
    titles = {key: turn.content.setting_title(key) for key in settings}
    cues = {key: " ".join([title, *tables(turn).cues.get(key, [])]) for key, title in titles.items()}
    best = max(settings, key=lambda key: overlap(line, cues[key]))
    if not overlap(line, cues[best]):
        raise RefusedError(
            f"This story can be set in {listed(list(titles.values()), 'or')}. Pick one of those."
        )
    pick_setting(turn, best)
