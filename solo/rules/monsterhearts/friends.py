"""The characters of the user's friends. A skin that Solo lacks borrows one whose stats fit."""

from difflib import get_close_matches

from solo.content.library import Content
from solo.rules.friends import StatRule, Stats, role_of, want_of
from solo.rules.monsterhearts.character import STEPS
from solo.rules.monsterhearts.data import Skin, skins_in
from solo.rules.monsterhearts.ledger import STATS, hearts
from solo.rules.monsterhearts.odds import signed
from solo.support.words import words
from solo.turn.context import Turn
from solo.world.friends import Friend


def skin_called(content: Content, concept: str) -> str:
    """The id of the bundled skin that is meant, if one is."""
    name = " ".join(word for word in words(concept) if word not in ("a", "an", "the"))
    return next(iter(get_close_matches(name, skins_in(content), cutoff=0.85)), "")


def _raised(skin: Skin) -> list[Stats]:
    return [{**skin.stats, stat: skin.stats[stat] + 1} for stat in STATS]


def stat_rule(content: Content, concept: str) -> StatRule:
    skins = skins_in(content)
    if skin := skins.get(skin_called(content, concept)):
        start = ", ".join(f"{stat.title()} {signed(value)}" for stat, value in skin.stats.items())
        return StatRule(_raised(skin), f"As {skin.name}, start from {start}, and add 1 to one of them.")
    allowed = [stats for each in skins.values() for stats in _raised(each)]
    return StatRule(allowed, "Two stats start at +1 and two at -1, and 1 is added to one of them.")


def _wear(turn: Turn, who: str, friend: Friend) -> None:
    world, own = turn.world, skin_called(turn.content, friend.concept)
    fitting = [
        key
        for key, skin in skins_in(turn.content).items()
        if StatRule(_raised(skin), "").fitting(friend.stats)
    ]
    taken = [skin_called(turn.content, each.concept) for each in world.setup.party]
    taken += [sheet.skin for sheet in hearts(world).sheets.values()]
    free = [key for key in fitting if key not in taken]
    STEPS["skin"].apply(turn, who, own or world.director.choice(free or fitting))
    if friend.concept and not own:
        name = friend.concept[4:] if friend.concept.lower().startswith("the ") else friend.concept
        is_a_skin = len(name.split()) == 1
        turn.person(who).role = f"the {name.title()}" if is_a_skin else role_of(friend.concept)


def settled_by(turn: Turn, who: str, step: str, friend: Friend) -> bool:
    """Takes a step of creation as the friend has, and says whether they had."""
    if step == "skin":
        _wear(turn, who, friend)
    elif step == "stat":
        sheet = hearts(turn.world).sheets[who]
        rule = stat_rule(turn.content, sheet.skin)
        sheet.stats = turn.world.director.choice(rule.fitting(friend.stats))
    elif step == "want" and friend.want:
        turn.person(who).want = want_of(turn.person(who), friend.want)
    else:
        return step == "name"
    return True
