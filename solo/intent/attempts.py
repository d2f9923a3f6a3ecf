"""A line as an attempt that nobody wrote, and the moves that it might be rolled with."""

from dataclasses import dataclass, replace

from solo.engine.readings import can_be_made
from solo.intent.lexicon import among, lexicon_of
from solo.intent.line import Line
from solo.intent.reader import Ranking
from solo.support.words import mentions
from solo.turn.context import Turn
from solo.world.actions import NO_ROLL, Attempt


@dataclass(frozen=True)
class Moves:
    """Best first, with no roll among them."""

    ranked: list[str]
    sure: bool

    def led_by(self, first: list[str], *, sure: bool) -> "Moves":
        return Moves(list(dict.fromkeys([*first, *self.ranked])), sure)


def rolled_deed(turn: Turn, line: Line, move: str) -> str:
    lexicon = lexicon_of(turn.content)
    deed = lexicon.deeds.get(line.deed)
    if move == NO_ROLL:
        return line.deed if deed and deed.risk != "free" else ""
    key = (deed.rolled_as if deed.risk == "free" else line.deed) if deed else ""
    if key in ("search", "study") and line.person and not line.object:
        key = "sense"
    if not key and line.person and line.deed in ("talk", "phone"):
        key = "confess" if line.person in turn.world.party else "persuade"
    if not key and line.person in turn.world.party and move in lexicon.moves_for("confess"):
        # A line that shows no quarrel does not start one.
        key = "confess"
    return key if move in lexicon.moves_for(key) else lexicon.game.assumed.get(move, key)


def attempt_at(turn: Turn, line: Line, move: str) -> Attempt:
    world, lexicon = turn.world, lexicon_of(turn.content)
    key, info = rolled_deed(turn, line, move), turn.content.game.moves.get(move)
    deed = lexicon.deeds.get(key)
    goal = deed.goal if deed else info.goal if info else "learn"
    person = line.person if line.person in world.scene.present or key == "divine" else ""
    if key == "divine" and not person:
        person = next(iter(line.people), "")
    named = [world.things[each] for each in (line.thing, *line.about) if each in world.things]
    near = [each for each in named if each.at in (*world.scene.present, world.scene.place)]
    held = next(
        (each for each in near if each.at != world.lead and each.at in (person, world.scene.place)), None
    )
    # What someone fights or mends with is not what they fight or mend.
    thing = next(
        (each.id for each in near if each.at != world.lead or key in ("fix", "break", "study", "search")), ""
    )
    thing = thing if thing and (not line.topic or mentions(world.things[thing].name, line.noun)) else ""
    is_social = bool(deed and deed.social)
    topic = "" if is_social and person else line.topic
    place = line.place if goal in ("reach", "learn") and not topic else ""
    return Attempt(
        actor=world.lead,
        label=line.text,
        goal=goal,
        move=move,
        deed=key,
        target=person or thing or place,
        topic=topic,
        tags=["portable"] * among(topic.rpartition(" ")[2], lexicon.shared.portable) if not named else [],
        cast={"item": held.id} if held and goal in ("get", "sway") else {},
        typed=True,
        voluntary=True,
    )


def moves_for(turn: Turn, line: Line, ranking: Ranking, *, at_risk: bool = False) -> Moves:
    """The reader's ranking, corrected by the verb. `at_risk`: the scene will not grant it for nothing."""
    world, lexicon = turn.world, lexicon_of(turn.content)
    deed = lexicon.deeds.get(line.deed)
    key = deed.rolled_as if deed and deed.risk == "free" else line.deed
    risk = "high" if at_risk else deed.risk if deed else ""
    covering = [move for move in ranking.labels if move in lexicon.moves_for(key)]
    moves = Moves(list(ranking.labels), ranking.sure)
    target = world.people.get(line.person)
    is_uncanny = target and target.age == "ageless" and risk == "high" and not (deed and deed.social)
    if is_uncanny and lexicon.game.uncanny in covering:
        moves = moves.led_by([lexicon.game.uncanny], sure=True)
    elif risk in ("some", "high") and ranking.label in covering:
        # The verb and the reader agree.
        moves = replace(moves, sure=True)
    elif risk in ("some", "high") and covering and ranking.label != NO_ROLL and ranking.sure:
        # They disagree, so the player is asked.
        likeliest = sorted(covering, key=lambda move: move == lexicon.game.uncanny)[:2]
        moves = moves.led_by([*likeliest, ranking.label, NO_ROLL], sure=False)
    elif line.deed == "talk" and lexicon.game.assumed.get(ranking.label) == "insult":
        # Nothing in the words is known to be cruel, and a kindness taken for cruelty is hard to undo.
        moves = replace(moves, sure=False)
    elif risk == "high" and (ranking.label == NO_ROLL or not ranking.sure):
        rolls = [*covering[:2], *(move for move in ranking.labels if move != NO_ROLL)]
        moves = moves.led_by([*list(dict.fromkeys(rolls))[: 3 if at_risk else 2], NO_ROLL], sure=False)
    elif risk == "some" and (not ranking.sure or _needs_winning_over(turn, line)):
        moves = moves.led_by([*covering[:1], ranking.label, NO_ROLL, *covering[1:]], sure=False)
    elif risk == "free" and covering and ranking.label not in (*covering, NO_ROLL):
        moves = moves.led_by([covering[0], NO_ROLL, ranking.label], sure=False)
    possible = [move for move in moves.ranked if _is_possible(turn, line, move)]
    return Moves(possible, moves.sure and possible[0] == moves.ranked[0])


def _needs_winning_over(turn: Turn, line: Line) -> bool:
    """However politely it is put, someone with no liking for you may say no."""
    person = turn.world.people.get(line.person)
    return bool(line.deed in ("persuade", "bargain") and person and not person.pc and person.regard <= 0)


def _is_possible(turn: Turn, line: Line, move: str) -> bool:
    """A move that needs a person is not turned on someone whom the line did not mean."""
    attempt = attempt_at(turn, line, move)
    needs = turn.content.game.moves[move].needs if move != NO_ROLL else ""
    is_handling = line.deed == "use" and line.topic and not line.people
    if needs and (line.deed == "break" or is_handling):
        return False
    if needs == "npc" and attempt.target in turn.world.party:
        return False
    return can_be_made(turn, attempt)
