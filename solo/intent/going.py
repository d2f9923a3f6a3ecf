"""Where a line would take the story: to a written scene like it, or to one made up from its names."""

from solo.director import pacing
from solo.director.pacing import Lead
from solo.engine.scenes import framing_of, improvise, lead_label
from solo.intent.grounding import Grounder, tokens_of
from solo.intent.lexicon import COMMON
from solo.narration.grammar import capital
from solo.support.errors import RefusedError
from solo.support.words import overlap, telling_stems
from solo.turn.context import Turn
from solo.world.conditions import template_of
from solo.world.decisions import Task

MOST_TITLE_LENGTH = 70
_SAME_LEAD = 0.4
_GOING = telling_stems("head walk visit find look check talk meet let's want back over")


def _named(turn: Turn, text: str) -> list[str]:
    """Someone of the supporting cast can be sought out before they have been met."""
    view = turn.world.model_copy(
        update={
            "people": {
                key: each.model_copy(update={"known": each.known or each.regular})
                for key, each in turn.world.people.items()
            }
        }
    )
    grounder = Grounder(Turn(view, turn.script, turn.content), lambda word: len(word) < 5)
    return [each.id for each in grounder.mentions(tokens_of(text)) if each.id != turn.world.lead]


def lead_like(turn: Turn, text: str) -> Lead | None:
    world, named = turn.world, set(_named(turn, text))
    plot = [] if pacing.fixed_scene(turn, "hook") else pacing.open_leads(turn, "lead")
    finale = pacing.fixed_scene(turn, "finale") if pacing.finale_is_open(turn) else None
    leads = [*plot, *pacing.open_leads(turn, "personal"), *([finale] if finale else [])]

    wanted = telling_stems(text) - COMMON - _GOING

    def likeness(lead: Lead) -> float:
        label = lead_label(turn, lead)
        there = {world.filling(role, lead.cast) for role in (lead.spec.place, *lead.spec.people[:1])}
        met = 0 if lead is finale else len(named & there) + len(named & set(_named(turn, label))) / 2
        passage = " ".join(
            template_of(world, each, lead.cast) for each in (lead.spec.title, lead.spec.question)
        )
        shared = (
            len(wanted & telling_stems(label))
            + len(wanted & telling_stems(passage) - telling_stems(label)) / 2
        )
        return max(overlap(text, label), shared / max(len(wanted), 1)) + _SAME_LEAD * met

    best = max(leads, key=likeness, default=None)
    return best if best and likeness(best) >= _SAME_LEAD else None


def framing_for(turn: Turn, text: str) -> Task:
    world = turn.world
    if lead := lead_like(turn, text):
        return Task(name="begin-finale") if lead.spec.kind == "finale" else framing_of(lead)
    named = _named(turn, text)
    people = [world.people[each] for each in dict.fromkeys(named) if each in world.people]
    if lost := [each for each in people if each.status != "well"]:
        raise RefusedError(turn.word(f"is-{lost[0].status}", who=lost[0]))
    place = next((each for each in named if each in world.places), "")
    is_title = len(text) <= MOST_TITLE_LENGTH and not text.lower().startswith(
        ("i ", "we ", "go ", "i'", "let's ")
    )
    return improvise.later(place, [each.id for each in people], capital(text.rstrip(".")) if is_title else "")
