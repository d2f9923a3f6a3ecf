"""The journal in Lonelog 1.6, Roberto Bisceglie's notation for solo play."""

from collections.abc import Iterator
from itertools import groupby

from solo.journal.book import Book, Chapter
from solo.journal.markdown import escaped, fenced, front_matter
from solo.support.text import one_line
from solo.world.events import Event
from solo.world.story import CLOCK_SIZE

# The notation has no escape for these.
_WITHIN_A_TAG = str.maketrans("[]|", "()/")


def _plain(text: str) -> str:
    return one_line(text).translate(_WITHIN_A_TAG)


def _tag(kind: str, *parts: str) -> str:
    return f"[{kind}:{'|'.join(_plain(part) for part in parts if part)}]"


def as_lonelog(book: Book) -> str:
    party = [each for each in book.characters if each.sheet]
    header = front_matter(
        title=book.title, ruleset=book.game, pcs=", ".join(pc.name for pc in party), tools="Solo"
    )
    blocks, session = [header, f"# {escaped(book.title)}"], 0
    blocks += [fenced([_tag("PC", pc.name, pc.role) for pc in party])] if party else []
    unmet = {each.name: _tag("N", each.name, each.role) for each in book.characters if not each.sheet}
    for chapter in book.chapters:
        if chapter.episode:
            session += 1
            blocks.append(f"## Session {session}")
        if chapter.heading:
            label = book.words["epilogue"] if chapter.is_ending else f"S{chapter.scene}"
            blocks.append(f"### {label} *{escaped(chapter.title)}*" if chapter.title else f"### {label}")
        for is_prose, lines in groupby(_lines(chapter, unmet), key=lambda line: line[0]):
            texts = [text for _, text in lines]
            blocks += map(escaped, texts) if is_prose else [fenced(texts)]
    blocks += [f"## {book.words['secrets']}", *map(escaped, book.secrets)] if book.secrets else []
    return "\n\n".join(blocks) + "\n"


def _lines(chapter: Chapter, unmet: dict[str, str]) -> Iterator[tuple[bool, str]]:
    """Each line, and whether it is prose. Someone gets their tag when they are first named."""
    if chapter.heading and (place := chapter.heading.fields.get("place")):
        yield False, _tag("L", place)
    for beat in chapter.beats:
        if beat.deed:
            yield False, f"@ {_plain(beat.deed)}"
        for event in beat.events:
            yield (True, event.text) if event.kind == "narration" else (False, _notation(event))
            yield from ((False, unmet.pop(name)) for name in list(unmet) if name in event.text)


def _notation(event: Event) -> str:
    fields, text = event.fields, one_line(event.text)
    if event.kind == "roll":
        return f"d: {_plain(text)} -> {fields['outcome']}"
    if "thread" in fields:
        return f"=> {_tag('Thread', fields['thread'], fields['status'].capitalize())}"
    if "clock" in fields:
        return f"=> [Clock:Menace {fields['clock']}/{CLOCK_SIZE}]"
    if event.kind == "change" or fields.get("style") == "truth":
        return f"=> {_plain(text)}"
    if "table" in fields:
        return (
            f"tbl: {_plain(fields['table'])} {fields['dice']}={fields['roll']} -> {_plain(fields['result'])}"
        )
    if "total" in fields:
        return f"d: {_plain(text)}"
    if "question" in fields:
        return f"? {_plain(fields['question'])}\n-> {_plain(text.removeprefix(fields['question']))}"
    return f"(note: {text})"
