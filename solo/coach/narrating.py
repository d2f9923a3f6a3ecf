"""Saying it aloud: a scene's opening, or a move. The prose is never scored; only three faults are."""

from typing import Any

from solo.coach.craft import craft, line, one_of, practice_of
from solo.coach.players import react
from solo.coach.questions import conclude, faulty, pose
from solo.director.moves import Response, play
from solo.director.reasons import move_name
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Task
from solo.world.practice import Choice, Question

# A typed line with fewer words is taken as the ending of the prepared passage, not as a new one.
FEWEST_WORDS = 9
# How often each fault is among the endings offered.
_FAULT_SHARES = {"plays-pc": 3, "names-move": 3, "nothing-happens": 1.5, "no-question": 1}
_OPENING_FAULTS = ("plays-pc", "gives-it-away", "no-question")


def faults_in(turn: Turn, text: str) -> list[tuple[str, str]]:
    """Each fault's name, with the reason."""
    from solo.coach.review.flags import review

    names = [turn.person(pc).name for pc in turn.world.party]
    return [(flag.name, flag.reason) for flag in review(text, turn.content, names)]


def is_sound(turn: Turn, text: str) -> bool:
    return not faults_in(turn, text)


def _endings(turn: Turn, faults: list[str], then: Task, **given: object) -> list[Choice]:
    """A sound ending first. A faulty one is taken back, but for one that only lacks a question."""
    lines, attempt = craft(turn).lines, turn.world.attempt
    is_tense = turn.world.scene.mood == "danger" or (attempt is not None and attempt.succeeded is False)
    sound = one_of(turn, [*lines["ending-sound"], *(lines["ending-tense"] if is_tense else [])])
    choices = [Choice(label=f"“{sound}”", reason=line(turn, "good-ending"), rule="ask-them")]
    for fault in faults:
        ending = line(turn, f"ending-{fault}", **given)
        choices.append(faulty(turn, fault, f"“{ending}”", [], **given))
    for choice in choices:
        is_taken_back = choice.fault not in ("", "no-question")
        choice.then = [then.given("" if is_taken_back else choice.label[1:-1])]
    return choices


@task("coach-narrate")
def ask_narration(turn: Turn, data: dict[str, Any]) -> None:
    world, response = turn.world, Response.model_validate(data)
    if turn.limits.hides(response.tags, response.source):
        turn.then(Task(name="respond", args=[response.table, response.given]))
        return
    shares = dict(_FAULT_SHARES)
    first = world.wording.weighted(list(shares), list(shares.values()))
    del shares[first]
    faults = [first, world.wording.weighted(list(shares), list(shares.values()))]
    name = move_name(turn, response.move)
    choices = _endings(turn, faults, make_move.awaiting(data), move=name)
    passage = turn.word("coach-passage", move=name, text=response.text)
    if not world.setup.drill:
        turn.emit("note", passage, style="passage", source=response.source)
    question = Question(
        skill="narration",
        text=turn.word("coach-ask-narration"),
        choices=choices,
        own=choices[0].label,
        hint=turn.word("coach-hint-narration"),
        situation=passage,
    )
    pose(turn, question, accepts=typed_narration.awaiting(data))


@task("coach-frame")
def ask_framing(turn: Turn) -> None:
    """After a scene's prepared opening has been read out."""
    faults = [
        each for each in _OPENING_FAULTS if each != "gives-it-away" or turn.world.scene.kind != "finale"
    ]
    choices = _endings(turn, turn.world.wording.shuffled(faults)[:2], say.awaiting())
    question = Question(
        skill="narration",
        text=turn.word("coach-ask-framing"),
        choices=choices,
        own=choices[0].label,
        hint=turn.word("coach-hint-framing"),
        situation=practice_of(turn).setting,
    )
    pose(turn, question, accepts=typed_narration.awaiting(None))


@task("coach-say")
def say(turn: Turn, text: str) -> None:
    if not turn.world.episode.hurried:
        turn.narrate(text)


@task("coach-typed")
def typed_narration(turn: Turn, data: dict[str, Any] | None, text: str) -> None:
    """The user's words are told as they were typed, faults and all."""
    if not (question := practice_of(turn).question):
        return
    is_whole = len(text.split()) >= FEWEST_WORDS
    if data is None:
        then = say.later(text)
    else:
        then = make_move.later({**data, "text": ""} if is_whole else data, text)
    # Setting a scene is no move, so it need not change anything.
    found = [each for each in faults_in(turn, text) if data is not None or each[0] != "nothing-happens"]
    if found:
        choice = faulty(turn, found[0][0], text, [then], move="")
        choice.reason = " ".join(reason for _, reason in found)
    elif "?" not in text:
        choice = faulty(turn, "no-question", text, [then])
    else:
        choice = Choice(label=text, reason=turn.word("coach-good-typed"), rule="ask-them", then=[then])
    conclude(turn, question, choice)


@task("coach-make-move")
def make_move(turn: Turn, data: dict[str, Any], ending: str = "") -> None:
    response = Response.model_validate(data)
    practice_of(turn).moves.append(response.move)
    play(turn, {**data, "text": f"{response.text} {ending}".strip()})
    table = craft(turn).tables.get(response.table)
    # A mistake has had its own reaction.
    if table and not any(event.fields.get("fault") for event in turn.events):
        turn.then(react.later(turn.world.lead, table.kind))
