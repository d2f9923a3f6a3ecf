"""Reads a typed description, such as "Dana, my sister, who hates me"."""

import re
from functools import cache

from solo.content.library import Content
from solo.content.validation import load
from solo.narration.grammar import capital
from solo.support.errors import RefusedError
from solo.support.words import words
from solo.world.actions import Words
from solo.world.entities import PRONOUN_WORDS, Age, Pronouns
from solo.world.model import Frozen
from solo.world.own import Sketch

MOST_NAME_LENGTH = 60
_STATED = re.compile(r"(?i)(?:[(,] *(she|he|they|it)(?:/\w+)* *(?:\)|(?=,)|$)| (she|he|they|it)(?:/\w+)+)")
_BREAK = re.compile(
    r"(?i) *[,;()] *|: +| +[-–—] +|(?<!\bmr)(?<!\bm[sx])(?<!\bmrs)(?<!\bdr)(?<!\bst)(?<!\b\w)\. +"
    r"| (?=who |which )|(?<!who)(?<!he)(?<!they)(?<!it)(?<!and)(?<!which) (?=wants )"
    r"| and (?=(?:she|he|they|it|wants) )"
)
_SUBJECT = re.compile(r"(?i)(?:and |but )?(who|which|she|he|they|it) ")
_SENTENCE = re.compile(r"(?i)(?:she|he|they|it|there|you|her|his|their|its)\b")
_DETERMINER = re.compile(r"(?i)(?:my|our|your|the|an?) ")
_NAME_LAST = re.compile(
    r"((?:[Mm]y|[Oo]ur) [^A-Z]+?|[Aa]n? [^A-Z]+? (?=called|named))(?:(?:called|named) )?([A-Z].*)"
)
_NAME_FIRST = re.compile(r"(?i)(?!(?:my|our|the|an?) )(\S+(?: \S+)?) ((?:my|our) .+)")
_WANT = re.compile(r"(?i)(?:(?:she|he|they|it|who) )?wants? (.+)")
_FEAR = re.compile(r"(?i)(?:(?:is|are) )?(?:afraid of|scared of|fears?) (.+)")
_NEGATED = re.compile(r"(?i)n['’]?t\b|\b(?:not|never|no longer|used to)\b")


class Kind(Frozen):
    """What a word such as "sister" plainly says of someone."""

    words: Words
    pronouns: Pronouns | None = None
    age: Age | None = None
    regard: int = 0
    fills: Words = []


class Vocabulary(Frozen):
    second_person: dict[str, str]
    kinds: list[Kind]
    feelings: dict[int, Words]
    # A role's main noun comes before the first of these.
    joiners: Words
    # Words for someone who no longer has a role, and the roles that they may take even so.
    past: Words


@cache
def _vocabulary(content: Content) -> Vocabulary:
    return load(content.root / "rules" / "shared" / "sketches.yaml", Vocabulary)


def in_second_person(content: Content, text: str) -> str:
    """The player says "my sister", and the GM "your sister"."""
    forms = _vocabulary(content).second_person
    pattern = rf"(?i)\b(?:{'|'.join(forms)})\b(?![-/])"
    plain = re.sub(r"(?<=\w)’(?=\w)", "'", text)
    return re.sub(pattern, lambda found: forms.get(found[0].lower(), found[0]), plain)


def as_sentence(content: Content, text: str) -> str:
    text = capital(in_second_person(content, text.strip()))
    return text if not text or text[-1] in '.!?”"' else f"{text}."


def as_look(content: Content, text: str, name: str, lead_in: str) -> str:
    """A sentence stays as it is. Anything less is introduced, so that it can stand in a passage."""
    sentence = as_sentence(content, text)
    if not sentence or _SENTENCE.match(sentence) or sentence.lower().startswith(name.lower()):
        return sentence
    return f"{capital(lead_in)}: {sentence[0].lower() if text[0].islower() else sentence[0]}{sentence[1:]}"


def as_want(content: Content, text: str) -> str:
    """Words that can follow "wants"."""
    stated = _WANT.search(text)
    want = in_second_person(content, stated[1] if stated else text).rstrip(".! ")
    return re.sub(r"^(?:To|The|An?)\b", lambda found: found[0].lower(), want)


def pronouns_named(text: str) -> Pronouns | None:
    return PRONOUN_WORDS.get(next(iter(words(text)), ""))


def checked_name(name: str) -> str:
    name = name.strip(' ."“”')
    if not words(name) or len(name) > MOST_NAME_LENGTH:
        raise RefusedError(
            f"Start with a name of up to {MOST_NAME_LENGTH} characters. Put the rest after a comma."
        )
    return name


def _parts(text: str) -> list[str]:
    return [part for each in _BREAK.split(text) if (part := each.strip(" ."))] or [""]


def _name(content: Content, typed: str) -> str:
    if _DETERMINER.match(typed):
        first, rest = typed.split(" ", 1)
        return checked_name(f"{in_second_person(content, first).lower()} {rest}")
    return checked_name(" ".join(map(capital, typed.split())) if typed.islower() else typed)


def place_from(content: Content, text: str) -> Sketch:
    name = _parts(text)[0]
    rest = text.partition(name)[2].strip(" ,;:.-–—()") if name else ""
    name = _name(content, name)
    return Sketch(name=name, look=as_look(content, rest, name, name))


def person_from(content: Content, text: str) -> Sketch:
    stated = _STATED.search(text)
    first, *parts = _parts(_STATED.sub(",", text))
    if len(halves := re.split(r" (?:is|are) ", first, maxsplit=1)) > 1:
        first, rest = halves
        parts.insert(0, rest if _DETERMINER.match(rest) else f"who is {rest}")
    if both := _NAME_FIRST.fullmatch(first):
        first, parts = both[1], [both[2], *parts]
    elif named := _NAME_LAST.fullmatch(first):
        first, parts = named[2], [named[1].strip(), *parts]
    elif parts and re.match(r"(?i)(?:my|our) ", first) and re.fullmatch(r"[A-Z]\S*(?: [A-Z]\S*)*", parts[0]):
        first, parts = parts[0], [first, *parts[1:]]
    sketch = Sketch(name=_name(content, first))
    for part in parts:
        _add_part(content, sketch, in_second_person(content, part))
    infer(content, sketch)
    if stated:
        sketch.pronouns = pronouns_named(stated[1] or stated[2])
    return sketch


def _add_part(content: Content, sketch: Sketch, part: str) -> None:
    subject = _SUBJECT.match(part)
    clause = part[subject.end() :] if subject else part
    own_pronoun = pronouns_named(subject[1]) if subject else None
    sketch.pronouns = sketch.pronouns or own_pronoun
    feeling = feeling_in(content, clause)
    if not subject and re.match(r"(?i)\w+ (?:of|with|at|to) you\b", clause):
        clause = f"is {clause}"
    sketch.regard = feeling or sketch.regard
    if want := _WANT.match(clause):
        sketch.want = want[1]
    elif fear := _FEAR.match(clause):
        sketch.fear = fear[1]
    elif not (subject or feeling or sketch.role):
        sketch.role = part[0].lower() + part[1:] if _DETERMINER.match(part) else part
    else:
        needs_name = (subject and not own_pronoun) or (feeling and not subject)
        told = f"{sketch.name} {clause}" if needs_name else part
        sketch.look = f"{sketch.look} {capital(told)}.".strip()


def feeling_in(content: Content, clause: str) -> int:
    """Only what they feel about the player counts: "hates you", and not "hates Mondays"."""
    for regard, phrases in _vocabulary(content).feelings.items():
        if found := re.search(rf"(?i)\b(?:{'|'.join(phrases)}) you\b", clause):
            negated = _NEGATED.search(clause[: found.start()])
            return (-1 if regard > 0 else 0) if negated else regard
    return 0


def infer(content: Content, sketch: Sketch) -> None:
    """From a title, and from the role's main nouns. "Your sister's friend" is no sister, nor your friend."""
    known = _vocabulary(content)
    role = sketch.role or (sketch.name if _DETERMINER.match(sketch.name) else "")
    said = words(role)
    head = said[: next((at for at, word in enumerate(said) if word in known.joiners), len(said))]
    owners = [at for at, word in enumerate(head) if word.endswith("'s")]
    nouns = f" {' '.join([*words(sketch.name)[:-1][:1], *head[owners[-1] + 1 if owners else 0 :]])} "
    kinds = [kind for kind in known.kinds if any(f" {word} " in nouns for word in kind.words)]
    plain = {kind.pronouns for kind in kinds if kind.pronouns}
    sketch.pronouns = sketch.pronouns or (plain.pop() if len(plain) == 1 else None)
    is_yours = head[:1] == ["your"] and not owners
    ages = [kind.age for kind in kinds if kind.age]
    sketch.age = ages[0] if ages else None if is_yours or any(kind.fills for kind in kinds) else "adult"
    if is_yours:
        sketch.regard = sketch.regard or next((kind.regard for kind in kinds if kind.regard), 0)
        is_past = any(word in known.past for word in head)
        sketch.fills = [role for kind in kinds for role in kind.fills if not is_past or role in known.past]
