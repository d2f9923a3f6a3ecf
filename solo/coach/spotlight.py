"""Whose turn it is."""

from solo.coach.actions import player_acts
from solo.coach.craft import line, one_of, practice_of
from solo.coach.players import called, habit_of, pcs_here, player_of, turn_to
from solo.coach.questions import faulty, pose
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.practice import Choice, Question


@task("coach-spotlight")
def ask_spotlight(turn: Turn) -> None:
    """A personal scene was written for one character, and stays with them."""
    world, here = turn.world, pcs_here(turn)
    if len(here) < 2 or world.scene.kind == "personal":
        give_turn(turn, world.lead if world.lead in here or not here else here[0])
        return
    players = {pc: player_of(turn, pc) for pc in here}
    due = max(world.director.shuffled(here), key=lambda pc: (players[pc].waited, -players[pc].turns))
    choices = {pc: _choice(turn, pc, due) for pc in here}
    turns = ", ".join(f"{player.name} {player.turns}" for player in players.values())
    question = Question(
        skill="spotlight",
        text=line(turn, "ask-spotlight"),
        choices=list(choices.values()),
        own=choices[due].label,
        hint=turn.word("coach-hint-spotlight", turns=turns),
    )
    pose(turn, question, again=ask_spotlight.later())


def _choice(turn: Turn, pc: str, due: str) -> Choice:
    player, longest = player_of(turn, pc), player_of(turn, due)
    label = f"{called(turn, pc)}. {one_of(turn, habit_of(turn, pc).waiting)}"
    then = [give_turn.later(pc)]
    # A whole round has gone by without them.
    if longest.waited >= len(turn.world.party) and player.waited < longest.waited:
        left_out = faulty(turn, "left-out", label, then, player=longest.name, turns=longest.waited)
        return left_out.model_copy(update={"speaker": due})
    key = "first" if not player.turns else "due" if player.waited == longest.waited else "fair"
    reason = turn.word(f"coach-spotlight-{key}", player=player.name, due=longest.name)
    return Choice(label=label, reason=reason, rule="spotlight", then=then)


@task("coach-give-turn")
def give_turn(turn: Turn, pc: str) -> None:
    turn_to(turn, pc)
    chosen = player_of(turn, pc)
    for player in practice_of(turn).players.values():
        player.waited += 1
    chosen.turns, chosen.waited = chosen.turns + 1, 0
    turn.then(player_acts.later())
