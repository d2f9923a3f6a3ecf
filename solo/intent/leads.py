"""Which of a bundled story's open leads a line means."""

from solo.director import pacing
from solo.director.foreseen import foreseen_in
from solo.director.pacing import Lead
from solo.engine.scenes import lead_label
from solo.intent.chances import chances
from solo.intent.grounding import Grounder, tokens_of
from solo.intent.lexicon import lexicon_of
from solo.intent.likeness import Likeness, Meaning, Signs
from solo.intent.parsing import Parser
from solo.intent.reader import Reader
from solo.turn.context import Turn

_LIKELY = 0.4
# A line at "Where next?" most likely means an option that the player has just read.
_ON_SHOW, _ALONE_ON_SHOW, _NOT_ON_SHOW = 3, 12, 0.3


def named_in(turn: Turn, text: str) -> list[str]:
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


def open_leads(turn: Turn) -> list[Lead]:
    plot = [] if pacing.fixed_scene(turn, "hook") else pacing.open_leads(turn, "lead")
    finale = pacing.fixed_scene(turn, "finale") if pacing.finale_is_open(turn) else None
    return [*plot, *pacing.open_leads(turn, "personal"), *([finale] if finale else [])]


def are_foreseen(turn: Turn) -> bool:
    leads = open_leads(turn)
    return bool(leads) and all(foreseen_in(turn, each.scene_id).going for each in leads)


def lead_signs(turn: Turn, reader: Reader, text: str, leads: list[Lead]) -> list[Signs]:
    """For each lead, and last for none of them."""
    world, narrator, named = turn.world, turn.narrator, set(named_in(turn, text))

    def meaning(lead: Lead) -> Meaning:
        going = [
            each for each in foreseen_in(turn, lead.scene_id).going if narrator.can_tell(lead.cast, each)
        ]
        going += lexicon_of(turn.content).shared.subjects["finale"] if lead.spec.kind == "finale" else []
        told = [each for each in (lead.spec.title, lead.spec.text) if narrator.can_tell(lead.cast, each)]
        return Meaning(
            [lead_label(turn, lead), *(narrator.fragment(each, lead.cast) for each in going)],
            " ".join(narrator.render(each, lead.cast) for each in told),
            frozenset(world.filling(role, lead.cast) for role in lead.spec.people),
        )

    alike = Likeness(Parser(turn, reader), reader, text).signs([*map(meaning, leads)])
    own: list[Signs] = [
        {
            "going-there": world.filling(each.spec.place, each.cast) in named,
            "going-to-them": any(world.filling(role, each.cast) in named for role in each.spec.people[:1]),
            "going-to-finale": each.spec.kind == "finale",
        }
        for each in leads
    ]
    return [*(a | b for a, b in zip(alike, own, strict=True)), {"nowhere": 1, "nowhere-named": bool(named)}]


def _prior(turn: Turn, lead: Lead) -> float:
    pending = turn.world.pending
    if not pending or pending.topic != "lead":
        return 1
    if not any(lead_label(turn, lead) in option.label for option in pending.options):
        return _NOT_ON_SHOW
    return _ALONE_ON_SHOW if len(pending.options) == 1 else _ON_SHOW


def recognised_lead(turn: Turn, text: str, reader: Reader) -> Lead | None:
    leads = open_leads(turn)
    *each, nowhere = chances(lead_signs(turn, reader, text, leads), with_model=reader.uses_model)
    odds = [chance * _prior(turn, lead) for chance, lead in zip(each, leads, strict=True)]
    best = max(odds)
    return leads[odds.index(best)] if best >= max(nowhere, _LIKELY * (sum(odds) + nowhere)) else None
