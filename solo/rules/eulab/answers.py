"""The questions of character creation: what each offers, and what an answer does to the lead."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from solo.rules.eulab import data, party
from solo.rules.eulab.hurts import checked_name
from solo.rules.eulab.ledger import APPROACHES, SKILL_USES, SKILLS_EACH, Quirk, Sheet, sheet_of
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.turn.context import Turn
from solo.world.entities import HUMAN_PRONOUNS, PRONOUN_WORDS

_LONGEST_ANSWER = 160
_LEAD_IN = re.compile(r"(?i)^(?:because )?I(?: want| fear| am afraid of|['’]m afraid of| am|['’]m)? ")
_AS_YOU = {"my": "your", "me": "you", "i": "you", "myself": "yourself", "mine": "yours", "i'm": "you're"}


@dataclass(frozen=True)
class Question:
    # Each answer's value, and its label. With none, the question is passed over.
    choices: Callable[[Turn], dict[str, str]]
    take: Callable[[Turn, str], None]
    # Takes an answer in the player's own words, where the rules leave that free.
    invent: Callable[[Turn, str], None] | None = None
    # How many of the choices are listed. Any of them can be typed.
    shown: int = 6


def _sheet(turn: Turn) -> Sheet:
    return sheet_of(turn.world, turn.world.lead)


def _own_words(text: str) -> str:
    """'I want to find my father' becomes 'to find your father', to fit the GM's sentences."""
    answer = _LEAD_IN.sub("", text).strip(" .")
    if not 0 < len(answer) <= _LONGEST_ANSWER:
        raise RefusedError(f"Answer in 1 to {_LONGEST_ANSWER} characters, or pick a number.")
    return " ".join(_AS_YOU.get(word.lower(), word) for word in answer.split())


def _names(turn: Turn) -> dict[str, str]:
    pools = turn.content.setting(turn.world.setting).names
    taken = {person.name for person in turn.world.people.values()}
    firsts = [name for pronouns in HUMAN_PRONOUNS for name in pools.get(pronouns, []) if name not in taken]
    return {name: name for name in firsts}


def _rename(turn: Turn, text: str) -> None:
    you, name = turn.world.you, checked_name(text)
    you.look = you.look.replace(you.name, name, 1)
    you.name = you.full_name = name
    pools = turn.content.setting(turn.world.setting).names
    you.pronouns = next((each for each in HUMAN_PRONOUNS if name in pools.get(each, [])), "they")


def _pronouns(turn: Turn) -> dict[str, str]:
    return {key: turn.word(f"create-{key}") for key in HUMAN_PRONOUNS}


def _set_pronouns(turn: Turn, value: str) -> None:
    turn.world.you.pronouns = PRONOUN_WORDS[value]


def _set_field(field: str, turn: Turn, text: str) -> None:
    setattr(turn.world.you, field, _own_words(text))


def _take_calling(turn: Turn, key: str) -> None:
    party.take_calling(turn, turn.world.lead, data.creation(turn).callings[key])


def _invent_calling(turn: Turn, text: str) -> None:
    turn.world.you.role, turn.world.you.look = _own_words(text), ""


def _best_first(turn: Turn) -> list[str]:
    stats = _sheet(turn).stats
    return sorted(stats, key=lambda approach: -stats[approach])


def _approaches(turn: Turn) -> dict[str, str]:
    return {key: f"{move.name}: {move.hint}" for key, move in turn.content.game.moves.items()}


def _pairs(turn: Turn) -> dict[str, str]:
    others = [approach for approach in APPROACHES if approach != _best_first(turn)[0]]
    pairs = combinations(others, 2)
    return {" ".join(pair): listed([data.approach_name(turn, each) for each in pair]) for pair in pairs}


def _promote(settled: int, turn: Turn, approaches: str) -> None:
    """Puts these Approaches next in rank, after those already settled."""
    ranked = _best_first(turn)
    party.place_stats(_sheet(turn), list(dict.fromkeys([*ranked[:settled], *approaches.split(), *ranked])))


def _skills(slot: int, turn: Turn) -> dict[str, str]:
    chosen = list(_sheet(turn).skills)[:slot]
    return {key: f"{each.name}: {each.text}" for key, each in data.skills(turn).items() if key not in chosen}


def _take_skill(slot: int, turn: Turn, key: str) -> None:
    held = list(_sheet(turn).skills)
    ordered = list(dict.fromkeys([*held[:slot], key, *held[slot:]]))
    _sheet(turn).skills = dict.fromkeys(ordered[:SKILLS_EACH], SKILL_USES)


def _quirks(side: str, turn: Turn) -> dict[str, str]:
    return {key: each.name for key, each in data.quirks(turn)[side].items()}


def _take_quirk(side: str, turn: Turn, key: str) -> None:
    _sheet(turn).quirks[side] = Quirk(id=key, name=data.quirks(turn)[side][key].name)


def _invent_quirk(side: str, turn: Turn, text: str) -> None:
    _sheet(turn).quirks[side] = Quirk(name=checked_name(text))


def _take_reason(turn: Turn, key: str) -> None:
    _sheet(turn).reason, turn.world.you.want = key, data.creation(turn).reasons[key].want


def _homes(turn: Turn) -> dict[str, str]:
    return {str(at): turn.narrator.render(each.role) for at, each in enumerate(data.creation(turn).homes)}


def _invent_home(turn: Turn, text: str) -> None:
    """'my aunt Bess' is Bess, your aunt. Without a name, the seed picks one."""
    words = _own_words(text).replace(",", "").split()
    names = [word for word in words if word[0].isupper()]
    role = " ".join(word for word in words if word not in names)
    party.own_home(turn, " ".join(names), role)


def _party_sizes(turn: Turn) -> dict[str, str]:
    sizes = range(party.MOST_COMPANIONS + 1) if turn.world.setup.companions is None else ()
    return {str(size): turn.word(f"create-companions-{size}") for size in sizes}


def _set_party_size(turn: Turn, size: str) -> None:
    turn.world.setup.companions = int(size)


def _stakes(turn: Turn) -> dict[str, str]:
    ways = () if "gentle" in turn.world.setup.variants else ("standard", "gentle")
    return {way: turn.word(f"create-stakes-{way}") for way in ways}


def _set_stakes(turn: Turn, way: str) -> None:
    if way == "gentle":
        turn.world.setup.variants.append(way)


def _listed_field(field: str, written: Callable[[data.Creation], list[str]]) -> Question:
    take = partial(_set_field, field)
    return Question(lambda turn: {each: each for each in written(data.creation(turn))}, take, take, 4)


QUESTIONS: dict[str, Question] = {
    "name": Question(_names, _rename, _rename, 4),
    "pronouns": Question(_pronouns, _set_pronouns),
    "calling": Question(
        lambda turn: {key: each.role for key, each in data.creation(turn).callings.items()},
        _take_calling,
        _invent_calling,
    ),
    "best": Question(_approaches, partial(_promote, 0)),
    "good": Question(_pairs, partial(_promote, 1)),
    **{f"skill-{n + 1}": Question(partial(_skills, n), partial(_take_skill, n)) for n in range(SKILLS_EACH)},
    **{
        side: Question(partial(_quirks, side), partial(_take_quirk, side), partial(_invent_quirk, side), 5)
        for side in ("strong", "weak")
    },
    "want": Question(
        lambda turn: {key: each.want for key, each in data.creation(turn).reasons.items()},
        _take_reason,
        partial(_set_field, "want"),
        5,
    ),
    "fear": _listed_field("fear", lambda lists: lists.fears),
    "secret": _listed_field("secret", lambda lists: lists.secrets),
    "home": Question(
        _homes, lambda turn, at: party.leave_behind(turn, data.creation(turn).homes[int(at)]), _invent_home
    ),
    "companions": Question(_party_sizes, _set_party_size),
    "stakes": Question(_stakes, _set_stakes),
}
