"""True answers, from what the story is hiding."""

from solo.rules.monsterhearts.choices import npcs_here
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.turn.knowledge import expose, find_clue, next_clue
from solo.turn.tasks import task
from solo.world.entities import Person


def secret_keeper(turn: Turn, me: str, about: str = "") -> Person | None:
    """Whoever is nearest to hand with a secret that `me` has not learned."""
    world = turn.world
    keepers = [
        each
        for each in world.people.values()
        if each.known and each.secret and each.id != me and me not in each.secret_known_by
    ]
    return min(keepers, key=lambda p: (p.id != about, p.id not in world.scene.present, p.pc), default=None)


def clue_for(turn: Turn, me: str, about: str) -> str:
    """The next clue, unless the question is about someone whose own secret answers it better."""
    clue_id, keeper = next_clue(turn.world, about), secret_keeper(turn, me, about)
    personal = clue_id and keeper and keeper.id == about and about not in turn.world.facts[clue_id].about
    return "" if personal else clue_id


def person_in_question(turn: Turn, me: str, about: str) -> str:
    if about in turn.world.people and about != me:
        return about
    return next((each.id for each in npcs_here(turn) if each.want and each.fear), "")


def named_in(turn: Turn, text: str) -> str:
    known = turn.world.entities()
    return next((each.id for each in known if each.known and mentions(text, each.name)), "")


@task("mh-uncover")
def uncover(turn: Turn, me: str, about: str) -> None:
    """A clue or a secret. When none is left, that is the answer."""
    if clue_id := clue_for(turn, me, about):
        find_clue(turn, clue_id)
    elif keeper := secret_keeper(turn, me, about):
        expose(turn, keeper.id, me)
    else:
        turn.change("nothing-hidden")


@task("mh-read-person")
def read_person(turn: Turn, who: str) -> None:
    turn.change("person-read", "good", who=turn.person(who))
