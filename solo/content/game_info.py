"""What a game says about itself, in `rules/GAME/game.yaml`."""

from solo.world.actions import Goal, Words
from solo.world.entities import Age, Person
from solo.world.model import Frozen


class MoveInfo(Frozen):
    """A move, Trait or Approach: something that a player rolls."""

    name: str
    hint: str
    # What it is usually for, when a typed line does not say.
    goal: Goal
    # The goals of the written actions that it could be rolled for instead. With none given, any.
    suits: Words = []
    aliases: Words = []
    # Whom it must be aimed at: `person`, `npc`, or nobody in particular.
    needs: str = ""

    def can_aim_at(self, target: Person | None) -> bool:
        return not self.needs or (target is not None and (self.needs != "npc" or not target.pc))


class GameInfo(Frozen):
    name: str
    author: str
    blurb: str
    age: Age
    moves: dict[str, MoveInfo]
    gm_moves: dict[str, str]
    # The tables that mean trouble: twists and due debts can answer for them.
    trouble: Words
    # The tables that mean good fortune.
    boons: Words = []
    # The tables for which, after a failure, an action's own `failure` rows answer.
    defeats: Words = []
    # The optional rules that `--variant` can turn on, each with a line about it.
    variants: dict[str, str] = {}
    # Roles that the rules fill, which tables and moments may mention.
    roles: Words = []
    # Threads that the rules open.
    threads: Words = []
    # If no personal scene has been played after this many, only those are offered next. 0 is never.
    personal_by: int = 0
    # This game's conditions that hold only because of something that happened in play.
    history: Words = []
    # A roll fails if every die shows this.
    failing_face: int = 1
    # The rules that `solo simulate` counts, each with a line about it.
    mechanics: dict[str, str] = {}


class Topic(Frozen):
    """A page of `/rules`."""

    title: str
    text: str
    # Where solo play decides what the book leaves open, or departs from it.
    ours: str = ""
    aliases: Words = []
