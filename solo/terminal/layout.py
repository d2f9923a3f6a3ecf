"""A reply as styled lines. Fiction, dice, changes and notes differ by mark as well as by colour."""

import re
from dataclasses import dataclass

from solo.session.reply import Prompt, Reply
from solo.terminal.wrapping import width_of, wrapped
from solo.world.events import Event

# No yellow, white or grey, so that they can be read on a light background or a dark one.
STYLES = {
    "heading": "bold",
    "question": "italic",
    "roll": "ansicyan",
    "die0": "ansimagenta bold",
    "die1": "ansired bold",
    "die2": "ansigreen bold",
    "good": "ansigreen",
    "bad": "ansired",
    "revelation": "ansigreen bold",
    "aside": "italic",
    "advice": "ansimagenta",
    "error": "ansired bold",
    "number": "bold",
    "tag": "ansicyan",
    "bottom-toolbar": "reverse",
}
_TONES = {"good": "+", "bad": "−", "plain": "·"}
_VERDICTS = {"good": ("✓", "good"), "wrong": ("✗", "bad"), "advice": ("→", "advice")}
_HEADINGS = {"title": "═", "ending": "═", "scene": "─"}
_TAG = re.compile(r"(\[[^\[\]]*\]?|^[^\[\]]*\])$")

Fragment = tuple[str, str]
Line = list[Fragment]


@dataclass(frozen=True)
class Block:
    lines: list[Line]
    # It belongs to what is above it, with no blank line between.
    attached: bool = False


def _styled(style: str, lines: list[str]) -> list[Line]:
    return [[(style, line)] for line in lines]


def _heading(event: Event, width: int) -> Block:
    title, _, question = event.text.partition("\n")
    rule = _HEADINGS[event.fields["style"]]
    lines = wrapped(title, width, f"{rule * 2} ")
    if (room := width - width_of(lines[-1]) - 1) > 0:
        lines[-1] += f" {rule * room}"
    return Block(
        [
            *_styled("heading", lines),
            *_styled("question", wrapped(question, width, "   ") if question else []),
        ]
    )


def _roll(event: Event, width: int) -> Block:
    """Dice that have names each get a colour of their own."""
    names: list[str] = event.fields.get("names", [])
    pattern = re.compile(f"((?:{'|'.join(map(re.escape, names))}) \\d)" if names else "($^)")

    def fragment(part: str) -> Fragment:
        return (f"die{names.index(part[:-2])}" if pattern.fullmatch(part) and part else "roll", part)

    return Block(
        [[fragment(part) for part in pattern.split(line)] for line in wrapped(event.text, width, "  » ")]
    )


def _note(event: Event, width: int) -> Block:
    style = event.fields.get("style", "")
    if style in _HEADINGS:
        return _heading(event, width)
    if style == "passage":
        return Block(_styled("", wrapped(event.text, width)))
    if style in ("list", "sheet"):
        return Block(
            _styled(
                "", [each for line in event.text.split("\n") for each in wrapped(line, width, "│ ", "│     ")]
            )
        )
    quiet = style in ("lesson", "person", "thread", "truth")
    return Block(_styled("aside" if quiet else "", wrapped(event.text, width, "│ ", "│ ")))


def _block(event: Event, width: int) -> Block:
    if event.kind == "narration":
        return Block(_styled("", wrapped(event.text, width)))
    if event.kind == "roll":
        return _roll(event, width)
    if event.kind == "change":
        tone = event.fields.get("tone", "plain")
        style = "revelation" if event.fields.get("style") == "revelation" else tone
        return Block(_styled(style, wrapped(event.text, width, f"  {_TONES[tone]} ")), attached=True)
    if event.kind == "feedback":
        mark, style = _VERDICTS[event.fields["verdict"]]
        return Block(_styled(style, wrapped(event.text, width, f"  {mark} ")))
    if event.kind == "error":
        return Block(_styled("error", wrapped(event.text, width, "! ")))
    return _note(event, width)


def _prompt(prompt: Prompt, width: int) -> Block:
    lines = _styled("roll" if prompt.topic == "roll" else "heading", wrapped(prompt.text, width))
    for number, label in enumerate(prompt.options, 1):
        margin = f"{number:>3}  "
        for line in wrapped(label, width, margin):
            parts = _TAG.split(line[len(margin) :]) if label.endswith("]") else [line[len(margin) :]]
            lines.append([("number", line[: len(margin)]), *zip(("", "tag"), parts, strict=False)])
    return Block(lines)


def laid_out(reply: Reply, width: int) -> list[Fragment]:
    """As prompt-toolkit's fragments. No text is ever read as markup."""
    blocks = [_block(event, width) for event in reply.events if event.kind != "gm-move"]
    # After an error the options are still on the screen, and repeating them would push it out of sight.
    if reply.prompt and not reply.quit and [event.kind for event in reply.events] != ["error"]:
        blocks.append(_prompt(reply.prompt, width))
    fragments: list[Fragment] = []
    for block in blocks:
        for line in [*([] if block.attached and fragments else [[]]), *block.lines]:
            fragments += [*((f"class:{style}" if style else "", text) for style, text in line), ("", "\n")]
    return fragments
