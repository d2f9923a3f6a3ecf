"""Puts a yes/no question to the oracle, and keeps the answer as a fact."""

from solo.oracle import answers
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.story import Fact


@task("consult")
def consult(turn: Turn, question: str, odds: str, about: list[str]) -> None:
    """`about` holds this place, if the answer is true of here alone."""
    world, wording = turn.world, answers.load_wording()
    answer = answers.ask(odds, world.director, wording)
    text = turn.word("oracle-answer", question=question, answer=answer.text)
    world.facts[world.fresh_id("answer")] = Fact(
        kind="answer",
        text=text,
        question=question,
        yes=answer.yes,
        about=about,
        known_by=list(world.party),
        scene=world.scene.number,
    )
    turn.emit("note", text, style="oracle", question=question, yes=answer.yes)
    threads = world.open_questions()
    if answer.twist and threads:
        twist = answers.twist(world.director.choice(threads), world.director, wording)
        world.facts[world.fresh_id("twist")] = Fact(
            kind="fact", text=twist, known_by=list(world.party), scene=world.scene.number
        )
        turn.change("oracle-twist", text=twist)


@task("answer-known")
def answer_known(turn: Turn, question: str, answer: str, yes: bool | None) -> None:
    """An answer that needed no dice. With no `yes`, it is neither a yes nor a no."""
    text = turn.word("oracle-answer", question=question, answer=answer)
    turn.emit("note", text, style="oracle", question=question, **({} if yes is None else {"yes": yes}))
