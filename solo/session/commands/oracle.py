"""The yes/no oracle, within a game."""

from solo.engine.inputs import Aside
from solo.oracle.answers import ODDS
from solo.session.commands.registry import command, needs_argument, shown
from solo.session.reply import Reply
from solo.session.session import Session
from solo.support.errors import RefusedError
from solo.support.words import words

MOST_QUESTION_LENGTH = 300


@command(
    "/ask [ODDS] QUESTION",
    f"Ask a yes/no question; the answer stays true. Odds: {', '.join(ODDS)}.",
    "Oracle",
    complete=lambda _: ODDS,
)
def ask(session: Session, argument: str) -> Reply:
    return put_question(session, argument, f"/ask {argument}")


def put_question(session: Session, text: str, line: str) -> Reply:
    from solo.intent.parsing import Parser
    from solo.intent.questions import Question
    from solo.intent.wondering import OPEN_QUESTION, open_answer

    odds, question = _odds_and_question(text)
    if not words(question):
        raise needs_argument("ask")
    if len(question) > MOST_QUESTION_LENGTH:
        raise RefusedError(f"Keep a question under {MOST_QUESTION_LENGTH} characters.")
    view = session.view()
    if OPEN_QUESTION.match(question):
        known = open_answer(Parser(view), question) if session.world.scene.number else ""
        return shown(session, known or view.word("open-question"))
    return session.play(Aside(task=Question(view, session.reader, question).answer(odds)), line)


def _odds_and_question(text: str) -> tuple[str, str]:
    """The odds may come first or last, with or without brackets."""
    said = [word for word in text.split() if word != "--odds"]
    for at in (0, -1) if said else ():
        odds = said[at].strip("()[]:,").lower()
        ends_question = at == 0 or said[at][0] in "([" or (len(said) > 1 and said[-2].endswith("?"))
        if odds in ODDS and ends_question:
            said.pop(at)
            return odds, " ".join(said).strip('"“”')
    return "even", text.strip('"“”')
