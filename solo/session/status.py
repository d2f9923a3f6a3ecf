"""Where the game stands, in one line for a toolbar."""

from solo.director.pacing import expected_scenes
from solo.rules.registry import system_of
from solo.turn.context import Turn
from solo.world.story import CLOCK_SIZE

_GAP = " │ "


def status_line(turn: Turn, width: int) -> str:
    """The scene, the sheet's essentials and the clock; and if there is room, the name and how to get help."""
    world, episode = turn.world, turn.world.episode
    if world.practice:
        score, number = world.practice.score, 0 if world.setup.drill else episode.scenes
        return turn.word("coach-status", scene=number, sound=score.sound, asked=score.asked)[:width]
    if not episode.scenes:
        return _GAP.join([turn.content.game.name, turn.word("status-help")])
    stage = "epilogue" if world.phase == "epilogue" else "finale" if world.scene.kind == "finale" else "scene"
    scene = turn.word(f"status-{stage}", number=episode.scenes, total=expected_scenes(turn))
    clock = turn.word("status-clock", clock=episode.clock, size=CLOCK_SIZE) if turn.holds(["menace"]) else ""
    sheet = system_of(turn).essentials(turn) if world.lead in world.party else ""
    lines = [
        _GAP.join(filter(None, parts))
        for parts in (
            (scene, clock, world.you.name, sheet, turn.word("status-help")),
            (scene, clock, world.you.name, sheet),
            (scene, clock, sheet),
        )
    ]
    return next((line for line in lines if len(line) <= width), f"{lines[-1][: width - 1]}…")
