"""The journal as Markdown. Callouts show in Obsidian, and are plain quotations elsewhere."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from solo.journal.book import Beat, Book, Chapter
from solo.world.events import Event

_MARKUP = re.compile(r"[\\`*_\[\]<>$|]|(?<!\w)#|&(?=#?\w+;)|([=%~])(?=\1)")
_STARTS_A_BLOCK = re.compile(r"^[ ]*(?:(\d+)(?=[.)](?: |$))|(?=[-+=](?:[- =]|$)))", re.MULTILINE)
_SIGNS = {"good": "+", "bad": "−", "plain": "·"}


def escaped(text: str) -> str:
    """So that it reads as it was written, whatever is in it."""
    text = re.sub(r"(?m)^ +", "", _MARKUP.sub(r"\\\g<0>", text))
    return re.sub(r"(?<!\n)\n(?!\n)", "  \n", _STARTS_A_BLOCK.sub(lambda m: f"{m[1] or ''}\\", text))


def fenced(lines: list[str]) -> str:
    fence = "`" * max([3, *(len(run) + 1 for line in lines for run in re.findall("`+", line))])
    return "\n".join([fence, *lines, fence])


def front_matter(**fields: str) -> str:
    return "\n".join(
        ["---", *(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items()), "---"]
    )


def _callout(kind: str, title: str, text: str) -> str:
    return "\n".join([f"> [!{kind}] {title}", *(f"> {line}" for line in text.split("\n"))])


def as_markdown(book: Book) -> str:
    blocks = [front_matter(title=book.title, game=book.game), f"# {escaped(book.title)}"]
    for chapter in book.chapters:
        blocks += _chapter(book, chapter)
    blocks += _appendix(book)
    return "\n\n".join(blocks) + "\n"


def _chapter(book: Book, chapter: Chapter) -> Iterator[str]:
    if chapter.episode and book.is_campaign:
        yield f"## {escaped(chapter.episode)}"
    label = book.words["epilogue"] if chapter.is_ending else f"{book.words['scene']} {chapter.scene}"
    heading = (
        ": ".join(filter(None, [label, escaped(chapter.title)]))
        if chapter.heading
        else book.words["prologue"]
    )
    yield f"{'###' if book.is_campaign else '##'} {heading}"
    if chapter.question:
        yield f"*{escaped(chapter.question)}*"
    for beat in chapter.beats:
        yield from _beat(book, beat)


def _beat(book: Book, beat: Beat) -> Iterator[str]:
    if beat.deed:
        yield f"**{escaped(beat.deed)}**"
    for is_rules, events in groupby(beat.events, key=lambda event: event.kind in ("roll", "change")):
        if is_rules:
            yield "  \n".join(
                f"> {_SIGNS.get(each.fields.get('tone', ''), '🎲')} {escaped(each.text)}" for each in events
            )
        else:
            yield from (_passage(book, each) for each in events)


def _passage(book: Book, event: Event) -> str:
    text, style = escaped(event.text), event.fields.get("style")
    if event.kind == "narration":
        return text
    if style in ("thread", "person", "table"):
        return f"*{text}*"
    kinds = {"player": "note", "oracle": "question", "truth": "info"}
    return _callout(kinds.get(style or "", "tip"), book.words[style if style in kinds else "feedback"], text)


def _appendix(book: Book) -> Iterator[str]:
    for pc in (each for each in book.characters if each.sheet):
        yield from (f"## {escaped(pc.name)}", fenced(pc.sheet))
    others = [each for each in book.characters if not each.sheet]
    sections = {
        "cast": [f"{each.name}{', ' if each.role else ''}{each.role}: {each.standing}" for each in others],
        "ties": [f"{tie.one.name} → {tie.other.name}: {tie.text}" for tie in book.ties],
        "threads": book.open_threads,
        "secrets": book.secrets,
    }
    for key, items in sections.items():
        if items:
            yield from (f"## {book.words[key]}", "\n".join(f"- {escaped(item)}" for item in items))
