"""The lines in training/scenes, each in the scene where it was typed, as signs for the recogniser."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from solo.checking.foreseen import story_called
from solo.content.library import bundled
from solo.content.scenarios import bundled_folders
from solo.director import framing, offers
from solo.director.casting import Caster
from solo.director.foreseen import foreseen_in
from solo.director.pacing import Lead
from solo.engine.game import Game, world_from
from solo.intent.leads import lead_signs
from solo.intent.likeness import Signs
from solo.intent.names import known_people
from solo.intent.parsing import Parser
from solo.intent.reader import Reader
from solo.intent.recognising import Recogniser
from solo.session.session import Session
from solo.support.settings import Settings
from solo.turn.context import Turn
from solo.world.actions import Attempt
from solo.world.limits import Limits

FOLDER = Path(__file__).resolve().parent.parent / "training" / "scenes"
MOST_SEEDS = 12
_QUICK = {"quick": True, "settings": Settings(reader="off")}
NONE, GOING = "-", "going"


@dataclass(frozen=True)
class Example:
    story: str
    text: str
    is_going: bool
    # For each thing that it could mean, and last for none of them.
    names: list[str]
    signs: list[Signs]
    right: list[bool]


@cache
def game_of(system: str, story: str) -> Game:
    content = bundled(system)
    others = [
        each for kind in ("menaces", "sides", "openings") for each in content.ids(kind) if each != story
    ]
    chosen = {"scenario": story} if story in bundled_folders() else {"avoid": others}
    games = (Session.start(system, seed=seed, **_QUICK, **chosen).game for seed in range(1, MOST_SEEDS))
    if found := next((game for game in games if story in (game.script.id, *game.script.parts)), None):
        return found
    # It waits for a character or a menace that these games did not have.
    return Session.start(system, seed=1, scenario=story_called(content, story), **_QUICK).game


def lead_to(turn: Turn, scene_id: str) -> Lead:
    spec = turn.script.scenes[scene_id]
    casting = Caster(turn).best(spec.model_copy(update={"when": []}), scene_id)
    return Lead(
        scene_id, spec, casting.cast if casting else dict.fromkeys(spec.cast, turn.world.scene.friend)
    )


def staged(system: str, story: str, scene_id: str, stage: int = 0) -> Turn:
    """The scene just after its first passage, with everyone known and the menace abroad."""
    game = game_of(system, story)
    turn = Turn(world_from(game.world.model_dump(mode="json")), game.script, bundled(system), Limits())
    for scene in [*game.script.scenes_of("opening", "hook"), *([] if scene_id == GOING else [scene_id])]:
        turn.events.clear()
        framing.frame_written(turn, lead_to(turn, scene))
    for number in range(stage + 1 if turn.world.scene.kind == "finale" else 0):
        turn.world.scene.stage = number
        framing.tell_stage(turn)
    turn.world.threads["menace"].status = "open"
    return turn


def every_attempt(turn: Turn) -> list[Attempt]:
    """Whatever their conditions."""
    actions = offers.scene_actions(turn) | foreseen_in(turn, turn.world.scene.id).unlisted
    return offers.attempts_at(
        turn, {key: each.model_copy(update={"when": []}) for key, each in actions.items()}
    )


def every_lead(turn: Turn) -> list[Lead]:
    return [lead_to(turn, key) for key in turn.script.scenes_of("lead", "personal", "finale")]


def examples(system: str, reader: Reader) -> Iterator[Example]:
    for row in (FOLDER / f"{system}.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("["):
            story, scene_id, *stage = row.strip("[]").split()
            turn = staged(system, story, scene_id, *map(int, stage))
        elif row:
            labels, _, template = row.partition("\t")
            text = turn.narrator.fragment(template)
            names, signs = _going(turn, reader, text) if scene_id == GOING else _acting(turn, reader, text)
            right = [each in labels.split(",") for each in (*names, NONE)]
            if any(right):
                yield Example(story, text, scene_id == GOING, [*names, NONE], signs, right)


def _going(turn: Turn, reader: Reader, text: str) -> tuple[list[str], list[Signs]]:
    leads = every_lead(turn)
    return [each.scene_id for each in leads], lead_signs(turn, reader, text, leads)


def _acting(turn: Turn, reader: Reader, text: str) -> tuple[list[str], list[Signs]]:
    told = [each.text for each in reversed(turn.events) if each.kind == "narration"]
    parser, attempts = Parser(turn, reader, told), every_attempt(turn)
    ranking = reader.rank(text, [each.name for each in known_people(turn.world)])
    signs = Recogniser(parser, reader, parser.parse(text), ranking).signs(attempts)
    return [each.action_id for each in attempts], signs
