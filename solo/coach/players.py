"""The people at the table: who they are, what they say, and whose turn it is."""

from solo.coach.craft import Habit, craft, line, practice_of
from solo.turn.context import Turn
from solo.turn.knowledge import share_knowledge
from solo.turn.people import bring_on
from solo.turn.tasks import task
from solo.world.practice import Player


def seat_players(turn: Turn) -> None:
    """A new character goes to a player who has lost theirs. No player shares an initial with a PC."""
    world, players = turn.world, practice_of(turn).players
    for pc in [each for each in world.party if each not in players]:
        if bereft := next((each for each in players if each not in world.party), None):
            players[pc] = players.pop(bereft)
            continue
        taken = {each.name for each in world.people.values()}
        initials = {turn.person(each).name[0] for each in world.party} | {p.name[0] for p in players.values()}
        names = [each for each in craft(turn).lines["player-names"] if each not in taken]
        name = world.director.choice([each for each in names if each[0] not in initials] or names)
        held = [each.habit for each in players.values()]
        habits = [each for each in craft(turn).habits if each not in held] or held
        players[pc] = Player(name=name, habit=world.director.choice(habits))


def player_of(turn: Turn, pc: str) -> Player:
    seat_players(turn)
    return practice_of(turn).players[pc]


def habit_of(turn: Turn, pc: str) -> Habit:
    return craft(turn).habits[player_of(turn, pc).habit]


def called(turn: Turn, pc: str) -> str:
    """'Sam (Kasia)'."""
    return turn.word("coach-called", player=player_of(turn, pc).name, pc=turn.person(pc))


def pcs_here(turn: Turn) -> list[str]:
    world = turn.world
    return [pc for pc in world.party if pc in world.scene.present and turn.person(pc).status == "well"]


def sharpest(turn: Turn) -> str:
    """The PC whose player would spot a slip in the rules."""
    return next((pc for pc in turn.world.party if habit_of(turn, pc).claims_roll), turn.world.lead)


def speak(turn: Turn, pc: str, said: str) -> None:
    if pc in turn.world.party:
        spoken = turn.word("coach-speech", who=called(turn, pc), said=said)
        turn.emit("note", spoken, style="table", player=player_of(turn, pc).name)


@task("coach-react")
def react(turn: Turn, pc: str, to: str) -> None:
    """In their own voice, if their habit has words for it."""
    if pc not in turn.world.party or turn.world.episode.hurried:
        return
    keys = (f"react-{to}-{player_of(turn, pc).habit}", f"react-{to}")
    if key := next((each for each in keys if each in craft(turn).lines), None):
        speak(turn, pc, line(turn, key, pc=turn.person(pc)))


@task("coach-turn-to")
def turn_to(turn: Turn, pc: str) -> None:
    """Makes a PC the one whom the GM calls "you". With nobody named, the party's newest member."""
    world, scene = turn.world, turn.world.scene
    former, world.lead = world.lead, pc or world.party[-1]
    share_knowledge(world, former)
    if former not in world.party and scene.number:
        bring_on(turn, world.lead)
    if scene.friend == world.lead and former != world.lead:
        scene.friend = next((each for each in pcs_here(turn) if each != world.lead), former)
