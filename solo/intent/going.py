"""Where a line would take the story: to a written scene like it, or to one made up from its names."""

from solo.director.pacing import Lead
from solo.engine.scenes import framing_of, improvise, lead_label, propose_scene
from solo.intent.leads import are_foreseen, named_in, open_leads, recognised_lead
from solo.intent.lexicon import COMMON
from solo.intent.reader import Reader
from solo.narration.grammar import capital
from solo.support.errors import RefusedError
from solo.support.words import overlap, telling_stems, words
from solo.turn.context import Turn
from solo.world.conditions import template_of
from solo.world.decisions import Task

MOST_TITLE_LENGTH = 70
_SAME_LEAD = 0.4
# By meaning, a lead must be this near, and this much nearer than the next.
_NEAR_IN_MEANING, _CLEAR_LEAD = 0.3, 0.12
_GOING = telling_stems("head walk visit find look check talk meet let's lets try want back over")


def repeats_a_lead(turn: Turn, text: str) -> bool:
    """It is a lead's own words, from its verb on: "face the review"."""
    said = telling_stems(text)
    labels = [lead_label(turn, each) for each in open_leads(turn)] if len(said) > 1 else []
    return any(telling_stems(label.split()[0]) <= said <= telling_stems(label) for label in labels)


def _lead_by_meaning(turn: Turn, text: str, reader: Reader) -> Lead | None:
    leads = open_leads(turn)
    wanted = " ".join(word for word in words(reader.tidy(text)) if telling_stems(word) - COMMON - _GOING)
    scores = reader.similarity(wanted, [lead_label(turn, each) for each in leads])
    best, second, *_ = [*sorted(scores, reverse=True), 0, 0]
    return leads[scores.index(best)] if best >= max(_NEAR_IN_MEANING, second + _CLEAR_LEAD) else None


def lead_like(turn: Turn, text: str, reader: Reader | None = None) -> Lead | None:
    """By its names and words; or, given a reader and a line that names nothing, by meaning."""
    if reader and are_foreseen(turn):
        return recognised_lead(turn, text, reader)
    world, named = turn.world, set(named_in(turn, text))
    wanted = telling_stems(text) - COMMON - _GOING

    def likeness(lead: Lead) -> float:
        label = lead_label(turn, lead)
        there = {world.filling(role, lead.cast) for role in (lead.spec.place, *lead.spec.people[:1])}
        met = len(named & there) + len(named & set(named_in(turn, label))) / 2
        met = 0 if lead.spec.kind == "finale" else met
        passage = " ".join(
            template_of(world, each, lead.cast) for each in (lead.spec.title, lead.spec.question)
        )
        shared = (
            len(wanted & telling_stems(label))
            + len(wanted & telling_stems(passage) - telling_stems(label)) / 2
        )
        return max(overlap(text, label), shared / max(len(wanted), 1)) + _SAME_LEAD * met

    best = max(open_leads(turn), key=likeness, default=None)
    if best and likeness(best) >= _SAME_LEAD:
        return best
    return _lead_by_meaning(turn, text, reader) if reader and not named else None


def heading_for(turn: Turn, text: str, reader: Reader) -> Task:
    """An answer to "Where next?". A scene is not spent on a line that names no lead, place or person."""
    somewhere = [
        each for each in named_in(turn, text) if each in turn.world.people or each in turn.world.places
    ]
    if not (somewhere or lead_like(turn, text, reader)):
        raise RefusedError(turn.word("where-unclear"))
    return propose_scene.later(framing_for(turn, text, reader).model_dump())


def framing_for(turn: Turn, text: str, reader: Reader | None = None) -> Task:
    """With a reader the text is a line of play, and without one it may be the scene's title."""
    world = turn.world
    if lead := lead_like(turn, text, reader):
        return Task(name="begin-finale") if lead.spec.kind == "finale" else framing_of(lead)
    named = named_in(turn, text)
    people = [world.people[each] for each in dict.fromkeys(named) if each in world.people]
    if lost := [each for each in people if each.status != "well"]:
        raise RefusedError(turn.word(f"is-{lost[0].status}", who=lost[0]))
    place = next((each for each in named if each in world.places), "")
    is_sentence = text.lower().startswith(("i ", "we ", "go ", "i'", "let's ", "lets "))
    is_title = len(text) <= MOST_TITLE_LENGTH and not (reader or is_sentence)
    return improvise.later(place, [each.id for each in people], capital(text.rstrip(".")) if is_title else "")
