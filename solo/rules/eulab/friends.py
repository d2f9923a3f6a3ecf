"""A party of the Wanderers of the user's friends."""

from itertools import permutations

from solo.rules.eulab import data, party
from solo.rules.eulab.ledger import APPROACHES, STAT_SPREAD, sheet_of
from solo.rules.friends import StatRule, role_of, want_of
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.world.entities import Person
from solo.world.friends import Friend

POOLS = StatRule(
    [dict(zip(APPROACHES, each, strict=True)) for each in dict.fromkeys(permutations(STAT_SPREAD))],
    "The five Stats are 3, 2, 2, 1 and 1, in any order.",
)


def seat_friends(turn: Turn) -> None:
    for friend in turn.world.setup.party:
        _fill_in(turn, party.add_wanderer(turn, friend.name, friend.pronouns), friend)
    turn.world.setup.companions = 0
    turn.then(party.set_out.later())


def _fill_in(turn: Turn, person: Person, friend: Friend) -> None:
    sheet = sheet_of(turn.world, person.id)
    if friend.concept:
        for key, calling in data.creation(turn).callings.items():
            if mentions(friend.concept, key) or mentions(calling.role, friend.concept):
                party.take_calling(turn, person.id, calling)
                break
        person.role, person.look = role_of(friend.concept), ""
    if friend.stats:
        sheet.stats = dict(turn.world.director.choice(POOLS.fitting(friend.stats)))
        sheet.pools = dict(sheet.stats)
    if friend.want:
        person.want = want_of(person, friend.want)
