"""The story so far, for /recap and for taking up a saved game."""

from itertools import islice

from solo.storage.save_file import SaveFile
from solo.turn.context import Turn
from solo.world.events import Event

_TURNS_SEARCHED = 40


def recap(turn: Turn, save: SaveFile, *, whole: bool = False) -> list[Event]:
    world, episode = turn.world, turn.world.episode
    if world.practice:
        from solo.coach.briefing import recap_lines

        return [Event("note", "\n".join(recap_lines(turn)), {"style": "list"})]
    if not world.scene.number:
        return [Event("note", turn.word("recap-setup", game=turn.content.game.name), {"style": "recap"})]
    lines = [
        turn.word("recap-you", title=turn.narrator.render(turn.script.title), game=turn.content.game.name)
    ]
    lines += episode.summary if whole else episode.summary[-2:]
    if whole:
        lines += [f"{fact.question} {fact.text}" for fact in world.known_facts("revelation")]
    open_threads = world.open_questions()
    if open_threads:
        lines.append(turn.word("recap-open", questions=" ".join(open_threads[: None if whole else 2])))
    if episode.ending:
        lines.append(turn.word("epilogue-heading", title=episode.ending))
    elif not world.scene.closed:
        lines.append(turn.word("recap-now", title=world.scene.title, question=world.scene.question))
    passages = [
        Event("note", text, {"style": "passage"}) for text in _last_passages(save, bool(episode.ending))
    ]
    return [Event("note", "\n".join(lines), {"style": "recap"}), *passages]


def _last_passages(save: SaveFile, ended: bool) -> list[str]:
    """The ending of a finished story; else the last thing told."""
    for entry in islice(save.latest(), _TURNS_SEARCHED):
        styles = [event.fields.get("style") for event in entry.events]
        if ended and "ending" not in styles:
            continue
        events = entry.events[styles.index("ending") :] if ended else entry.events
        if told := [event.text for event in events if event.kind == "narration"]:
            return told[:1] if ended else told[-1:]
    return []
