"""What the GM could do now, and how likely each is. It changes nothing and draws no numbers."""

from dataclasses import dataclass, replace

from solo.director import story_rows
from solo.director.casting import Caster, intrudes
from solo.director.drawing import drawn_complications
from solo.director.pacing import finale_is_open
from solo.director.remembering import rests_on_the_past
from solo.turn.context import Turn
from solo.world.actions import Cast, Row
from solo.world.clauses import parse

FAVOUR = 3
# A GM who brings back what the player did is worth more than one who invents.
REMEMBERED = 3
SPECIFICITY = 1.6
# For the move made last, the one before it, and so on.
COOLING = (0.1, 0.3, 0.5, 0.6, 0.7, 0.7, 0.8, 0.8)
WORN = 0.02
FIRST_WARNING = 2
MOST_DEBTS = 2
# A twist's weight, as a multiple of all the table's rows together.
SCENE_TWIST = 1.5
STORY_TWIST = 0.3
OWN_COMPLICATION = 0.5
# Likewise an action's own rows, and what is then left to the table's.
SEQUEL = 12
BESIDE_SEQUEL_REMEMBERING = 1
BESIDE_SEQUEL = 0.05
# Rows that ask for one of these shut out the rest. Only the ending follows the last roll, so new trouble
# would be left hanging; and heading off what looms has nothing to do with the scene around it.
_EXCLUSIVE = {"climax", "averting"}


@dataclass(frozen=True)
class Candidate:
    row: Row
    cast: Cast
    weight: float
    favoured: list[str]

    @property
    def source(self) -> str:
        return source_of(self.row)


def source_of(row: Row) -> str:
    return f"row:{row.id}"


def candidates(turn: Turn, table: str, given: Cast | None = None) -> list[Candidate]:
    """The rows of a table that fit, with those that the story has for this action, scene or plot."""
    caster = Caster(turn)
    stock = _fitting(turn, caster, turn.content.responses.get(table, []), given or {})
    stock = [each for each in stock if not intrudes(turn, each.row, each.cast, *each.row.text, each.row.why)]
    apt = [each for each in stock if _EXCLUSIVE.intersection(each.row.when)]
    stock = apt or stock

    def fresh(rows: list[Row], cast: Cast) -> list[Candidate]:
        return _fitting(turn, caster, [row for row in rows if source_of(row) not in turn.world.used], cast)

    total = sum(each.weight for each in stock) or 1
    sequels = fresh(story_rows.sequels(turn, table), {**story_rows.attempt_cast(turn), **(given or {})})
    found = _around_sequels(turn, sequels, stock, total) if sequels else stock
    if table in turn.content.game.trouble and not (apt or given):
        for rows, share in (
            (story_rows.scene_twists(turn), SCENE_TWIST),
            (story_rows.story_twists(turn), BESIDE_SEQUEL if sequels else STORY_TWIST),
            (drawn_complications(turn), OWN_COMPLICATION * (SEQUEL if sequels else 1)),
        ):
            found += _sharing([replace(each, weight=1) for each in fresh(rows, {})], total * share)
    return _tuned(turn, found)


def _around_sequels(
    turn: Turn, sequels: list[Candidate], stock: list[Candidate], total: float
) -> list[Candidate]:
    """A row for any story has little claim beside one for this action, unless it brings back the past."""
    remembering = [each for each in stock if rests_on_the_past(turn, each.row, [])]
    others = [each for each in stock if all(each is not one for one in remembering)]
    return [
        *_sharing(sequels, total * SEQUEL),
        *_sharing(remembering, total * BESIDE_SEQUEL_REMEMBERING),
        *_sharing(others, total * BESIDE_SEQUEL),
    ]


def _sharing(found: list[Candidate], weight: float) -> list[Candidate]:
    """Divides a weight among rows, in proportion to their own."""
    whole = sum(each.weight for each in found) or 1
    return [replace(each, weight=weight * each.weight / whole) for each in found]


def _tuned(turn: Turn, found: list[Candidate]) -> list[Candidate]:
    return [replace(each, weight=each.weight * _factor(turn, each.row)) for each in found]


def _fitting(turn: Turn, caster: Caster, rows: list[Row], given: Cast) -> list[Candidate]:
    found = []
    for row in rows:
        if _is_allowed(turn, row) and (casting := caster.best(row, row.id, given)):
            texts = [parse(effect).text for effect in row.do]
            if turn.narrator.can_tell(casting.cast, *row.text, row.why, *texts):
                weight = _weight(turn, row, casting.favoured)
                found.append(Candidate(row, casting.cast, weight, casting.favoured))
    return found


def _factor(turn: Turn, row: Row) -> float:
    """The player's own weighting."""
    weights = turn.world.setup.weights
    return weights.get(row.id, 1) * (weights.get(row.move, 1) if row.move != row.id else 1)


def _is_allowed(turn: Turn, row: Row) -> bool:
    world = turn.world
    if turn.limits.forbids(row.tags, source_of(row)) or not _factor(turn, row):
        return False
    if not row.debt:
        return True
    return (
        world.scene.kind != "finale"
        and not (world.scene.closed and finale_is_open(turn))
        and len(world.debts) < MOST_DEBTS
        and not turn.limits.forbids(row.debt.tags)
        and source_of(row) not in world.used
    )


def _weight(turn: Turn, row: Row, favoured: list[str]) -> float:
    world = turn.world
    weight = row.weight * FAVOUR ** len(favoured)
    weight *= REMEMBERED if rests_on_the_past(turn, row, favoured) else 1
    weight *= SPECIFICITY ** min(len(row.when), 3)
    for move, cooling in zip(reversed(world.recent_moves), COOLING, strict=False):
        weight *= cooling if move == row.move else 1
    if uses := world.used.get(source_of(row), 0):
        weight *= (0.2 if uses < len(row.text) else WORN) / uses
    return float(weight * FIRST_WARNING if row.debt and not world.debts else weight)


def move_shares(found: list[Candidate]) -> dict[str, float]:
    """Each move's chance of being drawn, likeliest first."""
    total = sum(each.weight for each in found) or 1
    shares: dict[str, float] = {}
    for each in found:
        shares[each.row.move] = shares.get(each.row.move, 0) + each.weight / total
    return dict(sorted(shares.items(), key=lambda item: -item[1]))
