"""The script's scenes as they stand before play, each with things to try and the GM's answers."""

from solo.content.scenario import SceneSpec, Stage
from solo.director.casting import Caster
from solo.director.framing import frame_written
from solo.director.pacing import Lead
from solo.director.responses import candidates, source_of
from solo.narration.grammar import opening_of
from solo.rules.system import Notes
from solo.support.text import listed
from solo.turn.context import Turn
from solo.world.actions import Action, Attempt, Cast, Conditions, Prose, Row
from solo.world.clauses import alternatives, parse
from solo.world.story import SceneKind

_SETTLED_BEFORE_PLAY = ("truth", "setting")
# A row with one of these leaves its point to the program, which would tell it next.
_UNTOLD = ("insight", "clue", "reveal", "expose")
# The text of one of these is something for the players to write down.
_KEPT = ("edge", "snag", "item")


def _could_hold(turn: Turn, when: Conditions) -> bool:
    settled = [each for each in when if all(one.name in _SETTLED_BEFORE_PLAY for one in alternatives(each))]
    return turn.holds(settled)


def _told(turn: Turn, prose: Prose, cast: Cast) -> str:
    return turn.narrator.render(prose, cast) if turn.narrator.can_tell(cast, prose) else ""


def _tries(turn: Turn, actions: dict[str, Action], cast: Cast) -> list[Notes]:
    tries = []
    for action in actions.values():
        label = _told(turn, action.label, cast) if not action.cast else ""
        if label and _could_hold(turn, action.when) and not turn.limits.hides(action.tags):
            move = turn.content.game.moves.get(action.roll)
            tries.append({"label": label, "roll": move.name if move else "", "settles": action.settles})
    return tries


def _best_try(turn: Turn, stage: Stage, cast: Cast) -> Notes:
    """A stage lists first what its clues have made possible."""
    return next(iter(_tries(turn, stage.actions, cast)), {"label": "", "roll": ""})


def _answer(turn: Turn, row: Row, cast: Cast) -> Notes:
    turn.world.used[source_of(row)] = len(row.text) + 1
    kept = [each.text for each in map(parse, row.do) if each.name in _KEPT]
    return {
        "text": turn.narrator.render(row.text[0], cast),
        "move": turn.content.game.gm_moves[row.move],
        "leaves": turn.narrator.fragment(kept[0], cast) if kept else "",
    }


def _clues(turn: Turn, spec: SceneSpec) -> list[Notes]:
    effects = [parse(effect) for _, action in spec.every_action() for effect in action.do]
    found = dict.fromkeys(each.words[0] for each in effects if each.name == "clue")
    return [{"text": turn.world.facts[key].text} for key in found if key in turn.world.facts]


def _twists(turn: Turn, rows: list[Row], given: Cast) -> list[Notes]:
    found = []
    for row in rows:
        casting = Caster(turn).best(row.model_copy(update={"when": []}), row.id, given)
        fits = _could_hold(turn, row.when) and not turn.limits.hides(row.tags)
        if casting and fits and turn.narrator.can_tell(casting.cast, *row.text):
            found.append(_answer(turn, row, casting.cast))
    return found


def _rows(turn: Turn, spec: SceneSpec, cast: Cast) -> Notes:
    """For each of the GM's tables, a row that suits the scene's main business, however that goes."""
    world, drawn = turn.world, {}
    main = next((each for each in spec.actions.values() if each.settles), Action(label=""))
    target = world.filling(main.target, cast)
    world.attempt = Attempt(actor=world.lead, label="", goal=main.goal, move=main.roll, target=target)
    for table in turn.content.responses:
        rows = [
            each
            for each in candidates(turn, table, {"actor": world.lead})
            if not turn.limits.hides(each.row.tags)
            and not any(parse(effect).name in _UNTOLD for effect in each.row.do)
            and not any(one.name == "succeeded" for when in each.row.when for one in alternatives(when))
        ]
        rows = [each for each in rows if source_of(each.row) not in world.used] or rows
        chosen = world.director.weighted(rows, [each.weight for each in rows]) if rows else None
        drawn[table] = [_answer(turn, chosen.row, chosen.cast)] if chosen else []
    return drawn


def _scene(turn: Turn, key: str, spec: SceneSpec) -> Notes | None:
    casting = Caster(turn).best(spec.model_copy(update={"when": []}), key)
    if not casting or turn.limits.forbids(spec.tags) or not _could_hold(turn, spec.when):
        return None
    world, cast = turn.world, casting.cast
    frame_written(turn, Lead(key, spec, cast))
    is_veiled = turn.limits.hides(spec.tags)
    return {
        "title": world.scene.title,
        "question": world.scene.question,
        "lead": _told(turn, spec.lead, cast),
        "place": world.places[world.scene.place],
        "people": listed([each.name for each in world.others_present() if not each.pc]),
        "text": turn.word("veiled") if is_veiled else turn.narrator.render(spec.text, cast),
        "pressure": _told(turn, spec.pressure, cast),
        "ways": sorted(_tries(turn, spec.actions, cast), key=lambda each: not each["settles"]),
        "stages": [
            {"number": n, "text": opening_of(_told(turn, stage.text, cast))} | _best_try(turn, stage, cast)
            for n, stage in enumerate(spec.stages, 1)
        ],
        "clues": _clues(turn, spec),
        "twists": _twists(turn, spec.twists, cast),
        **_rows(turn, spec, cast),
    }


def _scenes(turn: Turn, *kinds: SceneKind) -> list[Notes]:
    specs = [each for kind in kinds for each in turn.script.scenes_of(kind).items()]
    return [notes for key, spec in specs if (notes := _scene(turn, key, spec))]


def _endings(turn: Turn) -> list[Notes]:
    """The best that can happen, and the worst."""
    fitting = [each for each in turn.script.endings if _could_hold(turn, each.when)]
    return [
        {"grade": each.grade, "text": opening_of(turn.narrator.render(each.text))}
        for each in fitting[:1] + fitting[1:][-1:]
        if not turn.limits.hides(each.tags)
    ]


def scene_notes(turn: Turn) -> Notes:
    return {
        "openings": _scenes(turn, "opening", "hook"),
        "leads": _scenes(turn, "lead"),
        "meddling": _twists(turn, turn.script.twists, {}),
        "finales": _scenes(turn, "finale"),
        "endings": _endings(turn),
    }
