"""Character creation: the questions, in the book's order. Each is about the last PC to have joined."""

import re
from itertools import combinations

from solo.rules.die_for_you import characters as making
from solo.rules.die_for_you import typed, wants
from solo.rules.die_for_you.data import characters
from solo.rules.die_for_you.ledger import FEELS_RATINGS, MOST_COMPANIONS, Sheet, ledger_of, sheet_of
from solo.rules.die_for_you.naming import ask_name
from solo.rules.die_for_you.questions import put
from solo.rules.die_for_you.sheets import introduce, traits_line
from solo.support.errors import RefusedError
from solo.support.text import listed
from solo.support.words import mentions, words
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

USUAL_COMPANIONS = 2
CONCEPTS_SHOWN = 6
ANSWERS_SHOWN = 3
_NUMBER_WORDS = {"none": 0, "no": 0, "nobody": 0, "alone": 0, "zero": 0, "one": 1, "two": 2, "three": 3}


def create(turn: Turn, *, first: bool) -> None:
    ledger_of(turn.world).hurried &= first
    ask_name(turn)
    turn.then(ask_the_rest.later(first))


@task("dfy-create")
def ask_the_rest(turn: Turn, first: bool) -> None:
    who = turn.world.party[-1]
    shuffled = turn.world.director.shuffled(making.concepts_left(turn))
    turn.then(
        ask_concept.later(who, shuffled), ask_skill.later(who), ask_want.later(who), ask_traits.later(who)
    )
    if first:
        turn.then(ask_inner.later(who, "fear"), ask_inner.later(who, "secret"), ask_companions.later())
    turn.then(ask_trust.later(who), introduce.later(who, first))


@task("dfy-ask-concept")
def ask_concept(turn: Turn, who: str, order: list[str]) -> None:
    known = characters(turn)
    options = []
    for key in order[:CONCEPTS_SHOWN]:
        concept = known.concepts[key]
        power = [known.monsters[concept.monster].power] if concept.monster else []
        gifts = ", ".join([*power, *(known.skills[skill].name for skill in concept.skills)])
        label = turn.word("concept-option", role=concept.role, gifts=gifts)
        options.append(Option(label=label, then=[making.pick_concept.later(who, key)]))
    turned = order[CONCEPTS_SHOWN:] + order[:CONCEPTS_SHOWN]
    options.append(Option(label=turn.word("more-concepts"), then=[ask_concept.later(who, turned)]))
    put(turn, "ask-concept", [making.any_concept.later(who)], options, making.type_concept.awaiting(who))


@task("dfy-ask-skill")
def ask_skill(turn: Turn, who: str) -> None:
    """Only for a typed concept that did not say."""
    if sheet_of(turn.world, who).skills:
        return
    skills = characters(turn).skills
    options = [
        Option(label=turn.word("plain", text=skill.name), then=[set_skills.later(who, [key])])
        for key, skill in skills.items()
    ]
    default = set_skills.later(who, turn.world.director.shuffled(list(skills))[:2])
    put(turn, "ask-skill", [default], options, type_skills.awaiting(who))


@task("dfy-set-skills")
def set_skills(turn: Turn, who: str, skills: list[str]) -> None:
    sheet_of(turn.world, who).skills = skills


@task("dfy-type-skills")
def type_skills(turn: Turn, who: str, line: str) -> None:
    if not (skills := making.skills_in(turn, line)):
        raise RefusedError(f"The skills are {listed(list(characters(turn).skills))}. Name up to three.")
    set_skills(turn, who, skills)


@task("dfy-ask-want")
def ask_want(turn: Turn, who: str) -> None:
    options = wants.want_options(turn, who)
    put(turn, "ask-want", [wants.roll_want.later(who)], options, wants.type_want.awaiting(who))


@task("dfy-ask-traits")
def ask_traits(turn: Turn, who: str) -> None:
    """Left to the program they are even: a 4 costs two 2s, and most rolls would then fail."""
    options = [
        Option(label=traits_line(turn, Sheet(feels=feels)), then=[set_feels.later(who, feels)])
        for feels in reversed(FEELS_RATINGS)
    ]
    put(turn, "ask-traits", [set_feels.later(who, Sheet().feels)], options, type_traits.awaiting(who))


@task("dfy-set-feels")
def set_feels(turn: Turn, who: str, feels: int) -> None:
    sheet_of(turn.world, who).feels = feels


@task("dfy-type-traits")
def type_traits(turn: Turn, who: str, line: str) -> None:
    set_feels(turn, who, typed.feels_from(line))


@task("dfy-ask-inner")
def ask_inner(turn: Turn, who: str, field: str) -> None:
    """The fear or the secret. The concept has already given one."""
    written = characters(turn).fears if field == "fear" else characters(turn).secrets
    options = [
        Option(label=turn.word(f"{field}-option", text=text), then=[set_inner.later(who, field, text)])
        for text in turn.world.director.shuffled(written)[:ANSWERS_SHOWN]
    ]
    put(turn, f"ask-{field}", [], options, set_inner.awaiting(who, field))


@task("dfy-set-inner")
def set_inner(turn: Turn, who: str, field: str, line: str) -> None:
    setattr(turn.person(who), field, typed.fear_from(line) if field == "fear" else typed.secret_from(line))


@task("dfy-ask-companions")
def ask_companions(turn: Turn) -> None:
    if turn.world.setup.companions is not None:
        making.add_companions(turn, turn.world.setup.companions)
        return
    options = [
        Option(label=turn.word(f"companions-{count}"), then=[making.add_companions.later(count)])
        for count in range(MOST_COMPANIONS + 1)
    ]
    default = [making.add_companions.later(USUAL_COMPANIONS)]
    put(turn, "ask-companions", default, options, type_companions.awaiting())


@task("dfy-type-companions")
def type_companions(turn: Turn, line: str) -> None:
    counts = [_NUMBER_WORDS[word] for word in words(line) if word in _NUMBER_WORDS]
    counts += [int(digit) for digit in re.findall(r"\b[0-3]\b", line)]
    if not counts:
        raise RefusedError("You can have none, one, two or three companions.")
    making.add_companions(turn, counts[0])


@task("dfy-ask-trust")
def ask_trust(turn: Turn, who: str) -> None:
    """Nobody may start by trusting all the others, so with one other there is nothing to ask."""
    others = [pc for pc in turn.world.party if pc != who]
    groups = [list(group) for size in reversed(range(len(others))) for group in combinations(others, size)]
    if len(groups) < 2:
        return

    def label(group: list[str]) -> str:
        if len(group) == 1:
            return turn.word("trust-option", pc=turn.person(group[0]))
        return listed([turn.person(pc).name for pc in group]) or turn.word("trust-nobody")

    options = [Option(label=label(group), then=[set_trusts.later(who, group)]) for group in groups]
    put(turn, "ask-trust", [making.any_trust.later(who)], options, type_trusts.awaiting(who))


@task("dfy-set-trusts")
def set_trusts(turn: Turn, who: str, trusted: list[str]) -> None:
    sheet_of(turn.world, who).trusts = trusted


@task("dfy-type-trusts")
def type_trusts(turn: Turn, who: str, line: str) -> None:
    others = {pc: turn.person(pc).name for pc in turn.world.party if pc != who}
    named = [pc for pc, name in others.items() if mentions(line, name)]
    if len(named) == len(others) or not (named or any(_NUMBER_WORDS.get(word) == 0 for word in words(line))):
        raise RefusedError(f"Name some of {listed(list(others.values()))}, but not all; or type 'nobody'.")
    set_trusts(turn, who, named)
