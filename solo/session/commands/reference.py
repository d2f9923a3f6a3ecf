"""Help with the commands and the rules."""

from difflib import get_close_matches
from typing import get_args

from solo.session.commands.registry import COMMANDS, Group, command, command_named, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.text import slug


@command(
    "/help [COMMAND]",
    "List the commands, or explain one.",
    "Game",
    aliases=("h", "?"),
    complete=lambda _: COMMANDS,
)
def show_help(session: Session, name: str) -> Reply:
    if name:
        found = command_named(name)
        return shown(session, found.usage, found.summary)
    lines = [session.view().word("coach-help-intro" if session.world.practice else "help-intro")]
    for group in get_args(Group):
        lines += ["", group]
        lines += [f"  {each.usage}: {each.summary}" for each in COMMANDS.values() if each.group == group]
    return shown(session, *lines, style="list")


@command(
    "/rules [TOPIC]", "Explain a rule of this game.", "Look", complete=lambda session: session.content.topics
)
def show_rules(session: Session, wanted: str) -> Reply:
    view, topics = session.view(), session.content.topics
    if not wanted:
        return shown(
            session, view.word("rules-topics", game=view.content.game.name, topics=", ".join(topics))
        )
    names = {slug(name): key for key, each in topics.items() for name in (*each.aliases, each.title, key)}
    names |= {slug(key): key for key in topics}
    asked = slug(wanted)
    close = [name for name in names if name in (asked, f"{asked}s", asked.removesuffix("s"))]
    close = (
        close or [name for name in names if asked and asked in name] or get_close_matches(asked, names, n=1)
    )
    if not close:
        raise RefusedError(view.word("no-such-topic", topic=wanted[:40], topics=", ".join(topics)))
    topic = topics[names[close[0]]]
    ours = [view.word("rules-ours", text=topic.ours)] if topic.ours else []
    return shown(session, topic.title, topic.text.strip(), *ours, style="list")


@command("/why", "Say why the GM, or anyone else, chose as they just did.", "Look")
def show_why(session: Session, _: str) -> Reply:
    return shown(session, *(session.world.why or [session.view().word("why-nothing")]))
