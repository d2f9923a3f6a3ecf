"""Lays notes out as Markdown, as a game's `prep.yaml` says. Templates cannot loop, so blocks do."""

from collections.abc import Iterator

from solo.journal.markdown import escaped, fenced
from solo.narration.slots import slots_of
from solo.narration.templates import Slots, template
from solo.rules.system import Notes
from solo.support.text import one_line
from solo.world.entities import Entity, Person
from solo.world.model import Frozen
from solo.world.state import World


class Repeat(Frozen):
    """A `line`, or some `blocks`, for each entry of a list. With no entries, there is no `head` either."""

    each: str
    skip: int = 0
    most: int | None = None
    head: str = ""
    line: str = ""
    # Puts a list within the entry on that line, with each of its entries as this cell.
    cell: str = ""
    blocks: list["str | Repeat"] = []


class Command(Frozen):
    """A note that is shown as it is, to be typed."""

    command: str


Block = str | Repeat | Command


def _safe(world: World, value: object) -> object:
    if isinstance(value, Entity):
        slots = slots_of(world, value) | ({"manner": value.manner} if isinstance(value, Person) else {})
        return Slots({key: escaped(one_line(text)) for key, text in slots.items()})
    return escaped(one_line(value)) if isinstance(value, str) else value


def _filled(world: World, source: str, notes: Notes) -> str:
    compiled = template(source)
    return compiled.render({name: _safe(world, notes[name]) for name in compiled.names})


def _repeated(world: World, block: Repeat, notes: Notes) -> Iterator[str]:
    entries = [notes | each for each in notes[block.each][block.skip :][: block.most]]
    if not entries:
        return
    lines = []
    for entry in entries:
        cells = [_filled(world, block.cell, entry | each) for each in entry["row"]] if block.cell else []
        lines.append(" ".join([_filled(world, block.line, entry), *cells]))
    head = _filled(world, block.head, notes)
    # A table's rows follow its head at once.
    yield ("\n" if head.endswith("|") else "\n\n").join(filter(None, [head, "\n".join(filter(None, lines))]))
    for entry in entries:
        yield from paragraphs(world, [*block.blocks], entry)


def paragraphs(world: World, blocks: list[Block], notes: Notes) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Repeat):
            yield from filter(None, _repeated(world, block, notes))
        elif isinstance(block, Command):
            yield fenced([one_line(notes[block.command])])
        elif text := _filled(world, block, notes):
            yield text
