"""Works out, from the state and the words of an attempt, which dice a PC has earned."""

from collections.abc import Iterable

from solo.rules.die_for_you.data import characters, tables
from solo.rules.die_for_you.ledger import Pool, fellows, ledger_of, sheet_of
from solo.support.words import mentions, telling_stems
from solo.turn.context import Turn

# Goals that set the actor against the PC at whom they are aimed.
_OPPOSED_GOALS = ("harm", "sway", "get", "escape")
_CARING_GOALS = ("protect", "mend")


def says_any(line: str, cues: Iterable[str]) -> bool:
    return any(mentions(line, cue) for cue in cues)


def line_suggests(turn: Turn, what: str) -> bool:
    """Whether a typed line has one of that list of cues."""
    return turn.attempt.typed and says_any(turn.attempt.label, tables(turn).cues[what])


def gather(turn: Turn, who: str, against: str = "") -> Pool:
    """A sacrifice, an edge, Applause and another's Trust are never assumed."""
    attempt = turn.attempt
    acting = who == attempt.actor
    aided = beneficiary(turn) if acting and not against else ""
    prepared = attempt.prepared if acting else ""
    # What the whole story has taught you is not undone by a passing hindrance.
    scene = turn.world.scene
    at_risk = prepared and not (scene.kind == "finale" and scene.stage == scene.stages - 1)
    snag = next((each.id for each in turn.world.assets_of("snag") if at_risk), "")
    return Pool(
        who=who,
        against=against,
        prepared="" if snag else prepared,
        snag=snag,
        skill=_skill(turn, who),
        want=_want_at_stake(turn, who),
        helping=aided if ledger_of(turn.world).trusts(aided, who) else "",
    )


def opponent(turn: Turn) -> str:
    """The PC who opposes the attempt, which makes it a conflict."""
    attempt = turn.attempt
    if attempt.target not in fellows(turn.world, attempt.actor):
        return ""
    if "conflict" in attempt.tags or attempt.goal == "harm":
        return attempt.target
    if not attempt.typed or _helps(turn):
        return ""
    pressing = attempt.goal in _OPPOSED_GOALS and not line_suggests(turn, "friendly")
    return attempt.target if pressing or line_suggests(turn, "hostile") else ""


def _helps(turn: Turn) -> bool:
    if line_suggests(turn, "seeking-help"):
        return False
    return "help" in turn.attempt.tags or turn.attempt.goal in _CARING_GOALS or line_suggests(turn, "help")


def beneficiary(turn: Turn) -> str:
    """Whom the attempt is meant to help, PC or not."""
    attempt, world = turn.attempt, turn.world
    if not _helps(turn):
        return ""
    others = fellows(world, attempt.actor)
    if attempt.target in others:
        return attempt.target
    if named := [pc for pc in others if mentions(attempt.label, turn.person(pc).name)]:
        return named[0]
    if attempt.target in world.people:
        return attempt.target if attempt.goal != "harm" and attempt.target != attempt.actor else ""
    return world.scene.friend if "help" in attempt.tags and world.scene.friend in others else ""


def talents(turn: Turn, who: str) -> list[str]:
    """The names of a PC's power and skills."""
    sheet, known = sheet_of(turn.world, who), characters(turn)
    power = [known.monsters[sheet.monster].power] if sheet.monster else []
    return [*power, *(known.skills[skill].name for skill in sheet.skills)]


def _skill(turn: Turn, who: str) -> str:
    attempt, sheet, known = turn.attempt, sheet_of(turn.world, who), characters(turn)
    called_for = [tag for tag in attempt.tags if tag in known.skills] or [
        key for key, skill in known.skills.items() if says_any(attempt.label, skill.cues)
    ]
    if monster := known.monsters.get(sheet.monster):
        invoked = attempt.typed and who == attempt.actor and says_any(attempt.label, monster.cues)
        if invoked or set(monster.skills) & set(called_for):
            return monster.power
    return next((known.skills[skill].name for skill in sheet.skills if skill in called_for), "")


def _want_at_stake(turn: Turn, who: str) -> bool:
    attempt, sheet = turn.attempt, sheet_of(turn.world, who)
    if "rivalry" in attempt.tags:
        return True
    if who != attempt.actor:
        return "their-want" in attempt.tags
    if "want" in attempt.tags or (sheet.want_about and sheet.want_about == attempt.target):
        return True
    if not attempt.typed:
        return False
    row = tables(turn).wants.get(sheet.want_kind)
    about = turn.world.people.get(sheet.want_about)
    cues = [*(row.cues if row else []), *([about.name] if about else [])]
    shared = telling_stems(turn.person(who).want) & telling_stems(attempt.label)
    telling = shared - telling_stems(" ".join(tables(turn).cues["common"]))
    return says_any(attempt.label, cues) or bool(telling)
