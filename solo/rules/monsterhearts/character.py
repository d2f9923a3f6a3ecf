"""The steps of making one character. Each has its choices, and something that an answer does."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from solo.narration.grammar import capital
from solo.rules.monsterhearts.choices import short_answer
from solo.rules.monsterhearts.data import skin_ids, skin_named, skin_of
from solo.rules.monsterhearts.homeroom import LONGEST_NAME, classmate_named, classmates
from solo.rules.monsterhearts.ledger import STATS, Sheet, hearts
from solo.rules.monsterhearts.odds import signed
from solo.support.errors import RefusedError
from solo.support.words import mentions, words
from solo.turn.casting import fresh_name
from solo.turn.context import Turn
from solo.world.entities import HUMAN_PRONOUNS, PRONOUN_WORDS

LONGEST_ANSWER = 160
_NAME_AND_PRONOUNS = re.compile(r"(.+?)[\s,(]+(she|he|they)(?:/\w+)*\)?", re.IGNORECASE)

# An answer's value, and its label.
Choices = dict[str, str]


@dataclass(frozen=True)
class Step:
    choices: Callable[[Turn, str], Choices]
    apply: Callable[[Turn, str, str], None]
    # Turns typed words into a value. Without it, they must name one of the choices.
    read: Callable[[Turn, str], str] | None = None


def _free_text(turn: Turn, text: str) -> str:
    return short_answer(text, LONGEST_ANSWER)


def _listed(texts: list[str]) -> Choices:
    return {text: capital(text) for text in texts}


def free_skins(turn: Turn) -> list[str]:
    ledger = hearts(turn.world)
    worn = {ledger.sheets[pc].skin for pc in turn.world.party if pc in ledger.sheets}
    return [key for key in skin_ids(turn.content) if key not in worn]


def _skins(turn: Turn, who: str) -> Choices:
    skins = {key: skin_named(turn, key) for key in free_skins(turn)}
    return {key: turn.word("opt-skin", name=skin.name, blurb=skin.blurb) for key, skin in skins.items()}


def _wear(turn: Turn, who: str, skin_id: str) -> None:
    skin = skin_named(turn, skin_id)
    own_move = f"{skin_id}/{next(iter(skin.moves))}"
    hearts(turn.world).sheets[who] = Sheet(skin=skin_id, stats=dict(skin.stats), moves=[own_move])
    turn.person(who).role = skin.name


def _names(turn: Turn, who: str) -> Choices:
    names = [(fresh_name(turn, pronouns), pronouns) for pronouns in HUMAN_PRONOUNS]
    return {f"{name} {pronouns}": f"{name} ({pronouns})" for name, pronouns in names}


def _read_name(turn: Turn, text: str) -> str:
    match = _NAME_AND_PRONOUNS.fullmatch(text.strip())
    name = short_answer(match[1] if match else text, LONGEST_NAME)
    return f"{name.title() if name.islower() else name} {match[2].lower() if match else 'they'}"


def _name(turn: Turn, who: str, value: str) -> None:
    person, (name, _, pronouns) = turn.person(who), value.rpartition(" ")
    for other in turn.world.people.values():
        if other is not person and other.name.casefold() == name.casefold():
            other.name = fresh_name(turn, other.pronouns)
            other.full_name = f"{other.name} {other.full_name.rpartition(' ')[2]}"
    person.full_name = name if " " in name else f"{name} {person.full_name.rpartition(' ')[2]}"
    person.name = name
    person.pronouns = PRONOUN_WORDS[pronouns]


def _look(turn: Turn, who: str, text: str) -> None:
    turn.person(who).look = f"{capital(text)}."


def _origin(turn: Turn, who: str, text: str) -> None:
    """A written origin comes with its secret. A typed one takes the skin's first."""
    origins = skin_of(turn, who).origins
    hearts(turn.world).sheets[who].origin = text
    turn.person(who).secret = next((each for each in origins if each.text == text), origins[0]).secret


def _stats(turn: Turn, who: str) -> Choices:
    stats = hearts(turn.world).sheets[who].stats
    return {
        stat: turn.word(f"opt-stat-{stat}", before=signed(stats[stat]), after=signed(stats[stat] + 1))
        for stat in STATS
    }


def _raise(turn: Turn, who: str, stat: str) -> None:
    hearts(turn.world).sheets[who].stats[stat] += 1


def _moves(turn: Turn, who: str) -> Choices:
    skin_id, moves = hearts(turn.world).sheets[who].skin, list(skin_of(turn, who).moves.items())
    return {
        f"{skin_id}/{key}": turn.word("opt-learn", name=move.name, text=move.text) for key, move in moves[1:]
    }


def _learn(turn: Turn, who: str, move_id: str) -> None:
    hearts(turn.world).sheets[who].moves.append(move_id)


def _want(turn: Turn, who: str, text: str) -> None:
    turn.person(who).want = re.sub(r"(?i)^i(?:'d| would)? (?:want|like|need) ", "", text)


def _fear(turn: Turn, who: str, text: str) -> None:
    turn.person(who).fear = re.sub(r"(?i)^(?:i(?:'m| am) (?:afraid|scared) of|i fear|of) ", "", text)


def _classmates(turn: Turn, who: str) -> Choices:
    listed = turn.world.director.shuffled(classmates(turn))[:4]
    return {each.id: turn.word("opt-classmate", who=each) for each in listed}


def _backstory(turn: Turn, who: str, other: str) -> None:
    turn.apply(skin_of(turn, who).backstory.do, {"me": who, "other": other})
    turn.person(other).known |= who == turn.world.lead


STEPS = {
    "skin": Step(_skins, _wear),
    "name": Step(_names, _name, _read_name),
    "look": Step(lambda turn, who: _listed(skin_of(turn, who).looks), _look, _free_text),
    "origin": Step(
        lambda turn, who: _listed([o.text for o in skin_of(turn, who).origins]), _origin, _free_text
    ),
    "stat": Step(_stats, _raise),
    "move": Step(_moves, _learn),
    "want": Step(lambda turn, who: _listed(skin_of(turn, who).wants), _want, _free_text),
    "fear": Step(lambda turn, who: _listed(skin_of(turn, who).fears), _fear, _free_text),
    "backstory": Step(_classmates, _backstory, classmate_named),
}


def read_answer(turn: Turn, step: Step, who: str, text: str) -> str:
    if step.read:
        return step.read(turn, text)
    choices = step.choices(turn, who)
    for value, label in choices.items():
        if mentions(label.partition(":")[0], text) or value in words(text):
            return value
    names = ", ".join(label.partition(":")[0] for label in choices.values())
    raise RefusedError(f"Pick a number, or type one of: {names}.")
