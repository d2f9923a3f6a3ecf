"""True answers, from what the story is hiding."""

from solo.rules.monsterhearts.choices import is_scenes_own, npcs_here, say
from solo.rules.monsterhearts.ledger import hearts
from solo.rules.monsterhearts.presence import is_shown
from solo.rules.monsterhearts.timing import opponents
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.turn.knowledge import expose, find_clue, next_clue
from solo.turn.tasks import task
from solo.world.entities import Person


def _in_view(turn: Turn) -> list[Person]:
    return [each for each in npcs_here(turn) if is_shown(turn.world, each.id)]


def secret_keeper(turn: Turn, me: str, about: str = "") -> Person | None:
    """Whoever is nearest with a secret that `me` has not learned. A written scene looks no further."""
    world = turn.world
    keepers = [
        each
        for each in world.people.values()
        if each.known and each.secret and each.id != me and me not in each.secret_known_by
    ]
    if world.scene.id:
        keepers = [each for each in keepers if each.id == about or each in _in_view(turn)]
    opposed = opponents(turn)
    return min(
        keepers,
        key=lambda p: (p.id != about, p.id not in opposed, p.id not in world.scene.present, p.pc),
        default=None,
    )


def clue_for(turn: Turn, me: str, about: str) -> str:
    """The next clue, unless the scene is about something else, or someone's own secret answers better."""
    if is_scenes_own(turn) and turn.world.scene.kind == "personal":
        return ""
    clue_id, keeper = next_clue(turn.world, about), secret_keeper(turn, me, about)
    personal = clue_id and keeper and keeper.id == about and about not in turn.world.facts[clue_id].about
    return "" if personal else clue_id


def person_in_question(turn: Turn, me: str, about: str) -> str:
    if about in turn.world.people and about != me:
        return about
    readable = [each.id for each in _in_view(turn) if each.want and each.fear]
    return min(
        readable, key=lambda who: (who not in opponents(turn), who == turn.world.scene.friend), default=""
    )


def can_be_read(turn: Turn, who: str) -> bool:
    person = turn.world.people.get(who)
    is_new = not hearts(turn.world).has_used(who, "read", "session")
    return bool(person and person.want and person.fear and is_new)


def named_in(turn: Turn, text: str) -> str:
    known = turn.world.entities()
    return next((each.id for each in known if each.known and mentions(text, each.name)), "")


@task("mh-uncover")
def uncover(turn: Turn, me: str, about: str, how: str = "") -> None:
    """A clue, a secret, or what someone wants. The phrases `mh-HOW-clue` and `-person` say how it is seen."""
    clue_id, keeper = clue_for(turn, me, about), secret_keeper(turn, me, about)
    other = keeper.id if keeper else person_in_question(turn, me, about) if turn.world.scene.id else ""
    if not (clue_id or keeper or can_be_read(turn, other)):
        turn.change("nothing-hidden")
        return
    if how:
        say(turn, f"{how}-clue" if clue_id else f"{how}-person", me, other)
    if clue_id:
        find_clue(turn, clue_id)
    elif keeper:
        expose(turn, keeper.id, me)
    else:
        read_person(turn, other)


@task("mh-read-person")
def read_person(turn: Turn, who: str) -> None:
    hearts(turn.world).use(who, "read", "session")
    turn.change("person-read", "good", who=turn.person(who))
