"""Spending experience: advances, and Season Advances."""

from solo.rules.monsterhearts.choices import decide, option
from solo.rules.monsterhearts.data import season_moves, skin_move, skin_named, skin_of, skins
from solo.rules.monsterhearts.ledger import ADVANCE_COST, MOST_STAT, STATS, hearts
from solo.rules.monsterhearts.marks import gain_gang
from solo.rules.monsterhearts.strings import gain_string
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task

UNLOCKING_ADVANCE = 5
MOST_BORROWED = 2
PAGE = 4


def can_advance(turn: Turn, who: str) -> bool:
    return hearts(turn.world).sheets[who].xp >= ADVANCE_COST


def _learning(turn: Turn, who: str, move_id: str, key: str = "learn") -> Option:
    move = skin_move(turn, move_id)
    then = [pay.later(who, move_id), learn.later(who, move_id)]
    return option(turn, key, then, 2, name=move.name, text=move.text)


def _borrowable(turn: Turn, who: str) -> list[str]:
    """Any move of another skin but the one that defines it."""
    sheet = hearts(turn.world).sheets[who]
    if sum(move.partition("/")[0] not in (sheet.skin, "season") for move in sheet.moves) >= MOST_BORROWED:
        return []
    return [
        f"{skin_id}/{key}"
        for skin_id, skin in skins(turn).items()
        if skin_id != sheet.skin
        for key in list(skin.moves)[1:]
        if f"{skin_id}/{key}" not in sheet.moves
    ]


def _ordinary(turn: Turn, who: str) -> list[Option]:
    ledger, skin = hearts(turn.world), skin_of(turn, who)
    sheet = ledger.sheets[who]
    own = [f"{sheet.skin}/{key}" for key in skin.moves]
    options = [_learning(turn, who, move_id) for move_id in own if move_id not in sheet.moves]
    for stat in sorted(STATS, key=lambda each: -sheet.stats[each]):
        if stat not in sheet.bought and sheet.stats[stat] < MOST_STAT:
            then = [pay.later(who, stat), raise_stat.later(who, stat)]
            options.append(option(turn, "raise-stat", then, stat=stat, value=sheet.stats[stat] + 1))
    if _borrowable(turn, who):
        options.append(option(turn, "borrow", [offer_borrowed.later(who)], 0.5))
    if who not in ledger.gangs:
        options.append(
            option(turn, "gang", [pay.later(who, ""), gain_gang.later(who, skin.gang)], name=skin.gang)
        )
    return options or [option(turn, "favours", [pay.later(who, ""), call_in_favours.later(who)])]


def _of_the_season(turn: Turn, who: str) -> list[Option]:
    ledger = hearts(turn.world)
    if ledger.unlocked_in is None or ledger.sheets[who].season_advance:
        return []
    unlearned = [
        f"season/{key}" for key in season_moves(turn) if f"season/{key}" not in ledger.sheets[who].moves
    ]
    options = [_learning(turn, who, move_id, "season-move") for move_id in unlearned]
    return [*options, option(turn, "new-skin", [offer_skins.later(who)], 0.5)]


def _page(turn: Turn, options: list[Option], page: int, more: Task) -> list[Option]:
    """A few at a time, and a way to the next few."""
    rest = options[page * PAGE :]
    return rest if len(rest) <= PAGE + 1 else [*rest[:PAGE], option(turn, "more", [more])]


@task("mh-offer-advance")
def offer_advance(turn: Turn, who: str, page: int = 0) -> None:
    if who not in turn.world.party or not can_advance(turn, who):
        return
    every = [*_of_the_season(turn, who), *_ordinary(turn, who)]
    options = [*_page(turn, every, page, offer_advance.later(who, page + 1)), option(turn, "save-xp", [], 0)]
    text = turn.word("ask-advance", who=turn.person(who), cost=ADVANCE_COST)
    turn.ask(who, text, options, again=offer_advance.later(who))


def _back(turn: Turn, who: str) -> Option:
    return option(turn, "back", [offer_advance.later(who)], 0)


@task("mh-offer-borrowed")
def offer_borrowed(turn: Turn, who: str, page: int = 0) -> None:
    every = [_learning(turn, who, move_id) for move_id in _borrowable(turn, who)]
    options = [*_page(turn, every, page, offer_borrowed.later(who, page + 1)), _back(turn, who)]
    turn.ask(who, turn.word("ask-borrow"), options, again=offer_advance.later(who))


@task("mh-offer-skins")
def offer_skins(turn: Turn, who: str) -> None:
    def changing(skin_id: str) -> list[Task]:
        return [pay.later(who, "season/skin"), change_skin.later(who, skin_id)]

    options = [
        option(turn, "skin", changing(skin_id), name=skin.name, blurb=skin.blurb)
        for skin_id, skin in skins(turn).items()
        if skin_id != hearts(turn.world).sheets[who].skin
    ]
    decide(turn, who, turn.word("ask-new-skin"), [*options, _back(turn, who)], again=offer_advance.later(who))


@task("mh-pay-advance")
def pay(turn: Turn, who: str, what: str) -> None:
    ledger = hearts(turn.world)
    sheet = ledger.sheets[who]
    sheet.xp, sheet.advances = max(0, sheet.xp - ADVANCE_COST), sheet.advances + 1
    turn.tally("advance")
    if what in STATS:
        sheet.bought.append(what)
    if what.startswith("season/"):
        sheet.season_advance = True
        turn.tally("season-advance")
    if sheet.advances >= UNLOCKING_ADVANCE and ledger.unlocked_in is None:
        ledger.unlocked_in = ledger.session
        turn.change("season-unlocked", "good", who=turn.person(who))


@task("mh-learn")
def learn(turn: Turn, who: str, move_id: str) -> None:
    hearts(turn.world).sheets[who].moves.append(move_id)
    turn.change("move-learned", "good", who=turn.person(who), name=skin_move(turn, move_id).name)


@task("mh-raise-stat")
def raise_stat(turn: Turn, who: str, stat: str) -> None:
    stats = hearts(turn.world).sheets[who].stats
    stats[stat] += 1
    turn.change("stat-raised", "good", who=turn.person(who), stat=stat, value=stats[stat])


@task("mh-call-in-favours")
def call_in_favours(turn: Turn, who: str) -> None:
    known = [
        each for each in turn.world.people.values() if each.known and each.status == "well" and each.id != who
    ]
    for person in sorted(known, key=lambda each: -each.last_seen)[:2]:
        gain_string(turn, who, person.id)


@task("mh-change-skin")
def change_skin(turn: Turn, who: str, skin_id: str) -> None:
    """Stats stay. Each move of the old skin is traded for one of the new."""
    sheet, skin = hearts(turn.world).sheets[who], skin_named(turn, skin_id)
    kept = [move for move in sheet.moves if move.partition("/")[0] not in (sheet.skin, skin_id)]
    gained = [f"{skin_id}/{key}" for key in skin.moves][: len(sheet.moves) - len(kept)]
    sheet.skin, sheet.moves, sheet.darkest_since = skin_id, [*gained, *kept], None
    turn.person(who).role = skin.name
    turn.change("skin-changed", who=turn.person(who), skin=skin.name)
