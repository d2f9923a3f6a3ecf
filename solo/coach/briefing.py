"""What the GM has behind the screen."""

from collections import Counter

from solo.coach.craft import craft, practice_of
from solo.coach.players import called, habit_of
from solo.coach.report import report_lines
from solo.support.text import pips
from solo.turn.context import Turn
from solo.world.entities import Person
from solo.world.story import CLOCK_SIZE

MOST_IN_BRIEF = 4


def table_lines(turn: Turn) -> list[str]:
    lines = [turn.word("coach-table")]
    for pc in turn.world.party:
        about = habit_of(turn, pc).about
        lines.append("  " + turn.word("coach-player", who=called(turn, pc), about=about, pc=turn.person(pc)))
    return lines


def prep_lines(turn: Turn, *, whole: bool) -> list[str]:
    """The truth, the cast and the clock. The whole of it adds secrets, clues and what has been set up."""
    world, script, render = turn.world, turn.script, turn.narrator.render
    truth, menace = script.truths.get(world.episode.truth), script.menace
    facts = {
        "truth": render(truth.text) if truth else "",
        "nature": render(menace.nature) if menace and whole else "",
        "stakes": render(menace.stakes) if menace else "",
    }
    lines = [turn.word(f"coach-prep-{key}", text=text) for key, text in facts.items() if text]
    lines += [_person(turn, person, whole=whole) for person in _cast(turn, whole=whole)]
    clock = world.episode.clock
    drawn = pips(clock, CLOCK_SIZE)
    to_come = menace.steps[world.episode.steps_told :] if menace and whole else []
    step = render(to_come[0]) if to_come else ""
    lines.append(turn.word("coach-prep-clock", drawn=drawn, clock=clock, size=CLOCK_SIZE, step=step))
    if whole:
        lines += [turn.word("coach-prep-clue", text=world.facts[key].text) for key in world.unfound_clues()]
        lines += [turn.word("coach-prep-looming", title=debt.title) for debt in world.debts]
        lines += [turn.narrator.render(each) for each in craft(turn).lines["aims"]]
    return [turn.word("coach-prep", whole=whole), *(f"  {each}" for each in lines)]


def _cast(turn: Turn, *, whole: bool) -> list[Person]:
    """Those who appear most in the plot; and, in the whole prep, anyone else in the scene."""
    world, plot = turn.world, turn.script.scenes_of("hook", "lead", "finale")
    openings = {} if turn.script.scenes_of("hook") else turn.script.scenes_of("opening")
    scenes = [*plot.values(), *openings.values()]
    appearances = Counter(world.roles.get(role, "") for scene in scenes for role in scene.people)
    ids = [who for who, _ in appearances.most_common()] + (world.scene.present if whole else [])
    people = [
        world.people[who] for who in dict.fromkeys(ids) if who in world.people and who not in world.party
    ]
    return people if whole else people[:MOST_IN_BRIEF]


def _person(turn: Turn, person: Person, *, whole: bool) -> str:
    here = person.id in turn.world.scene.present
    return turn.word("coach-prep-person", who=person, whole=whole, here=here)


def hint_lines(turn: Turn) -> list[str]:
    question = practice_of(turn).question
    return [question.hint if question else turn.word("coach-no-hint")]


def recap_lines(turn: Turn) -> list[str]:
    """Where the practice stands, with all that the question in hand depends on."""
    world, practice = turn.world, practice_of(turn)
    drill, score = craft(turn).drills.get(world.setup.drill), practice.score
    given = {"game": turn.content.game.name, "drill": drill.title if drill else "", "asked": score.asked}
    lines = [turn.word("coach-recap", sound=score.sound, **given)]
    if not drill:
        lines += [*table_lines(turn), *world.episode.summary]
    if question := practice.question:
        lines += [
            question.setting if drill else "" if world.scene.closed else practice.setting,
            question.situation,
        ]
    return [*filter(None, dict.fromkeys(lines)), *(["", *report_lines(turn)] if practice.finished else [])]
