"""A reply as plain lines of text."""

from solo.session.reply import Reply

_MARKS = {"good": "+", "bad": "-", "plain": "*"}


def plain_lines(reply: Reply) -> list[str]:
    lines: list[str] = []
    for event in reply.events:
        if event.kind == "change":
            lines.append(f"  {_MARKS[event.fields.get('tone', 'plain')]} {event.text}")
        elif event.kind == "roll":
            lines.append(f"  {event.text}")
        elif event.kind != "gm-move":
            lines += ["", event.text]
    if reply.prompt and not reply.quit:
        lines += ["", reply.prompt.text]
        lines += [f"  {number}. {label}" for number, label in enumerate(reply.prompt.options, 1)]
    return lines
