"""A party of the characters of the user's friends."""

from solo.rules.die_for_you import characters as making
from solo.rules.die_for_you.data import characters
from solo.rules.die_for_you.ledger import FEELS_RATINGS, Sheet, sheet_of
from solo.rules.die_for_you.sheets import introduce
from solo.rules.die_for_you.wants import roll_want, type_want
from solo.rules.friends import StatRule, role_of, want_of
from solo.turn.context import Turn
from solo.world.friends import Friend

TRAITS = StatRule(
    [{key: Sheet(feels=n).trait(key) for key in ("feels", "weird", "real-life")} for n in FEELS_RATINGS],
    "Feels and Weird are each 2, 3 or 4 and add up to 6, and Real Life is the lower of them.",
)


def seat_friends(turn: Turn) -> None:
    """Everyone joins first, since a Want may name another of them."""
    world = turn.world
    for friend in world.setup.party:
        making.enrol(turn, friend.name, friend.pronouns)
    for who, friend in zip(world.party, world.setup.party, strict=True):
        _fill_in(turn, who, friend)
        making.any_trust(turn, who)
    turn.then(introduce.later(world.lead, True))


def _fill_in(turn: Turn, who: str, friend: Friend) -> None:
    person, sheet, director = turn.person(who), sheet_of(turn.world, who), turn.world.director
    if friend.concept:
        making.type_concept(turn, who, friend.concept)
        person.role, person.look = role_of(friend.concept), ""
        sheet.skills = sheet.skills or director.shuffled(list(characters(turn).skills))[:2]
    else:
        making.any_concept(turn, who)
    if friend.stats:
        sheet.feels = director.choice(TRAITS.fitting(friend.stats))["feels"]
    if friend.want:
        type_want(turn, who, friend.want)
        person.want = want_of(person, friend.want)
    else:
        roll_want(turn, who)
