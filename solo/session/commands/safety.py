"""The safety tools. Nothing that they rule out is brought back by /undo."""

from difflib import get_close_matches

from solo.engine.asides import record
from solo.engine.inputs import Aside
from solo.session import replays
from solo.session.commands.registry import command, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.settings import change_settings
from solo.support.text import listed, slug
from solo.turn.context import Turn
from solo.world.limits import TOPICS, Limits

_VERBS = {"ban": "ban", "add": "ban", "line": "ban", "veil": "veil", "allow": "allow", "remove": "allow"}
_EVERYWHERE = ("always", "--all", "all", "everywhere")


@command("/x", "Erase the last passage and draw again. It never comes back.", "Safety")
def strike(session: Session, _: str) -> Reply:
    return replays.strike(session)


@command(
    "/lines [ban|veil|allow TOPIC [always]]",
    "Rule a topic out, or keep it off the page; in this game, or always.",
    "Safety",
    aliases=("veils",),
    complete=lambda _: (f"{verb} {topic}" for verb in ("ban", "veil", "allow") for topic in TOPICS),
)
def lines(session: Session, argument: str) -> Reply:
    view, words = session.view(), argument.lower().split()
    if not words:
        now = session.limits
        return shown(
            session,
            view.word(
                "lines-now", lines=listed(now.lines), veils=listed(now.veils), topics=", ".join(TOPICS)
            ),
        )
    verb = _VERBS[words.pop(0)] if words[0] in _VERBS else "ban"
    always = any(word in _EVERYWHERE for word in words)
    topics = _topics(view, " ".join(word for word in words if word not in _EVERYWHERE))
    if always:
        kept = _changed(Limits(lines=session.settings.lines, veils=session.settings.veils), verb, topics)
        change_settings({"lines": kept.lines, "veils": kept.veils})
        session.settings = session.settings.model_copy(update={"lines": kept.lines, "veils": kept.veils})
    elif verb != "ban" and any(
        topic in (*session.settings.lines, *session.settings.veils) for topic in topics
    ):
        raise RefusedError(view.word("lines-in-settings"))
    told = view.word(f"lines-{verb}", topics=listed(topics), always=always)
    noting = Aside(kind="amend", task=record.later(told, "safety"))
    return session.play(noting, f"/lines {argument}", limits=_changed(session.save.limits, verb, topics))


def _topics(view: Turn, text: str) -> list[str]:
    """The tags that these words mean. Content is tagged, so other words could not be kept out."""
    topics: list[str] = []
    meant = {
        word: topic for topic in TOPICS for word in (topic, *view.word(f"topic-{topic}").lower().split())
    }
    for part in text.replace(" and ", ",").split(",")[: len(TOPICS)]:
        name = slug(part)[:40]
        found = [name] if name in meant else [each for each in name.split("-") if each in meant]
        if not (found := found or get_close_matches(name, meant, n=1, cutoff=0.8)):
            raise RefusedError(view.word("no-such-line", topic=part.strip()[:40], topics=", ".join(TOPICS)))
        topics += [meant[each] for each in found]
    return list(dict.fromkeys(topics))


def _changed(limits: Limits, verb: str, topics: list[str]) -> Limits:
    without = Limits(
        lines=[each for each in limits.lines if each not in topics],
        veils=[each for each in limits.veils if each not in topics],
        struck=limits.struck,
    )
    return without.widened(topics if verb == "ban" else (), topics if verb == "veil" else ())
