"""Works out what a line is: a number, a command, the faces of dice, or words."""

import re
from itertools import takewhile
from typing import TYPE_CHECKING

from solo.engine.inputs import Act, Answer, Choose
from solo.engine.writing import WRITING
from solo.session.reply import Reply
from solo.support.errors import RefusedError
from solo.support.text import one_line, printable, slug
from solo.support.words import mentions, telling_stems
from solo.world.decisions import Decision

if TYPE_CHECKING:
    from solo.session.session import Session

MOST_CHARACTERS = 20_000
MOST_CHARACTERS_IN_ACTION = 1_000
MOST_CHARACTERS_IN_ANSWER = 200
_NUMBER = re.compile(r"[(\[#]?\s*([-+−]?\d+)\s*[.)\]]?")
_BARE_COMMANDS = {"help": "/help", "?": "/help", "quit": "/quit", "exit": "/quit", "undo": "/undo"}


def answer(session: "Session", typed: str) -> Reply:
    if len(typed) > MOST_CHARACTERS:
        raise RefusedError(f"That line is over {MOST_CHARACTERS:,} characters, so it was not read.")
    line, pending = one_line(typed), session.world.pending
    if line.startswith("/") or line.lower() in _BARE_COMMANDS:
        from solo.session.commands import run_command

        return run_command(session, _BARE_COMMANDS.get(line.lower()) or printable(typed).strip())
    if not pending or session.world.phase == "over":
        raise RefusedError("The game is over.")
    if pending.topic == WRITING and line and line != "1":
        return session.play(Answer(value=line), line)
    if pending.dice:
        return session.play(Answer(value=_faces(line, pending.dice)), line)
    if number := _NUMBER.fullmatch(line):
        return _choose(session, pending, int(number[1].replace("−", "-")[:9]))
    if not any(character.isalpha() for character in line):
        raise RefusedError(_how_to_answer(pending))
    return _words(session, pending, line)


def _how_to_answer(pending: Decision) -> str:
    count = len(pending.options)
    numbers = "Type 1" if count == 1 else f"Type a number from 1 to {count}"
    own_answer = ", or your own answer" if pending.accepts else ""
    words = ", or say what you do" if pending.topic == "act" else own_answer
    return f"{numbers}{words}. /help lists the commands."


def _choose(session: "Session", pending: Decision, number: int) -> Reply:
    if not 1 <= number <= len(pending.options):
        raise RefusedError(f"There is no option {number}. {_how_to_answer(pending)}")
    return session.play(Choose(option=number - 1), pending.options[number - 1].label)


def _faces(line: str, count: int) -> list[int]:
    """`3 5`, `3,5`, `3+5`, `3 and 5` and `35` are all a three and a five."""
    digits = re.sub(r"\band\b|[\s,;+/&.()\[\]]", "", line)
    if not re.fullmatch(f"[1-6]{{{count}}}", digits):
        example = " ".join("3524163524"[at % 10] for at in range(count))
        raise RefusedError(
            f"Type {count} {'face' if count == 1 else 'faces'}, from 1 to 6, such as: {example}"
        )
    return [int(digit) for digit in digits]


def _words(session: "Session", pending: Decision, line: str) -> Reply:
    if number := _option_answered(session, pending, line) or _option_named(pending, line):
        return _choose(session, pending, number)
    most = (
        MOST_CHARACTERS_IN_ANSWER
        if pending.accepts and session.world.phase == "setup"
        else MOST_CHARACTERS_IN_ACTION
    )
    if len(line) > most:
        raise RefusedError(f"Keep that under {most:,} characters. For a longer passage, use /write.")
    if pending.accepts:
        return session.play(Answer(value=line), line)
    if session.world.user_seat == session.world.lead and session.takes("act"):
        from solo.intent.interpret import interpret

        return session.play(Act(task=interpret(session.view(), line, session.reader, _lately(session))), line)
    if line.endswith("?"):
        from solo.session.commands.oracle import put_question

        return put_question(session, line, line)
    if pending.topic == "lead":
        from solo.intent.going import heading_for

        return session.play(Act(kind="propose", task=heading_for(session.view(), line, session.reader)), line)
    raise RefusedError(f"That is none of the options. {_how_to_answer(pending)}")


def _lately(session: "Session") -> list[str]:
    """What has been typed and told in this scene, the latest first."""
    passages = []
    for entry in takewhile(lambda each: each.scene == session.world.scene.number, session.save.latest()):
        passages += [each.text for each in reversed(entry.events) if each.kind == "narration"]
        passages += [f"> {entry.line}"] if entry.topic == "act" else []
    return passages


def _option_answered(session: "Session", pending: Decision, line: str) -> int | None:
    """A yes, a no or "the second". Before a roll a yes rolls, and of several readings it takes the best."""
    if pending.topic == "act" or pending.accepts:
        return None
    from solo.intent.lexicon import lexicon_of
    from solo.intent.options import is_accepting, option_meant

    lexicon = lexicon_of(session.content)
    if pending.topic in ("roll", "reading") and is_accepting(lexicon, line):
        return 1
    return option_meant(lexicon, [option.label for option in pending.options], line)


def _option_named(pending: Decision, line: str) -> int | None:
    """Its whole label; or, where words have no other use, words that are in one label only."""
    labels = [re.sub(r"\s*\[.*\]$", "", option.label) for option in pending.options]
    named = [at for at, label in enumerate(labels, 1) if slug(label) == slug(line)]
    if not named and not pending.accepts and pending.topic != "act":
        named = [at for at, label in enumerate(labels, 1) if mentions(label, line)]
    if not named and not pending.accepts and pending.topic == "choice":
        from solo.intent.clauses import take_apart

        # "I stand by her" for "Stand by Jun for the call". What the line denies does not count.
        done = telling_stems(" ".join(take_apart(line).done))
        named = [at for at, label in enumerate(labels, 1) if 2 * len(done & telling_stems(label)) > len(done)]
    return named[0] if len(named) == 1 else None
