"""Character creation. A whole Wanderer is drawn first, and each answer changes a part of them."""

from solo.narration.grammar import capital
from solo.rules.eulab import party
from solo.rules.eulab.answers import QUESTIONS
from solo.rules.eulab.ledger import ledger_of
from solo.support.errors import RefusedError
from solo.support.text import listed, slug
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option, Task


def _asks(turn: Turn) -> bool:
    setup = turn.world.setup
    return not (setup.quick or setup.seat == "gm" or ledger_of(turn.world).unasked)


def _put(turn: Turn, key: str, chosen: list[Task], options: list[Option], accepts: Task) -> None:
    defaults = [
        Option(label=turn.word("create-choose"), then=chosen),
        Option(label=turn.word("create-choose-all"), then=[stop_asking.later(), *chosen]),
    ]
    text = turn.word(f"create-{key}")
    turn.ask(turn.world.user_seat, text, [*defaults, *options], topic="creation", accepts=accepts)


def _named(choices: dict[str, str], text: str) -> str | None:
    """The choice whose id or name was typed, in any order of words."""

    def gist(words: str) -> set[str]:
        return set(slug(words).split("-")) - {"", "a", "an", "the", "and"}

    names = {value: (gist(value), gist(label.partition(":")[0])) for value, label in choices.items()}
    return next((value for value, forms in names.items() if gist(text) and gist(text) in forms), None)


def _refusal(choices: dict[str, str]) -> RefusedError:
    names = [label.partition(":")[0] for label in choices.values()]
    return RefusedError(f"Pick a number, or type one of these: {listed(names, 'or')}.")


@task("eu-stop-asking")
def stop_asking(turn: Turn) -> None:
    ledger_of(turn.world).unasked = True


def _titles(turn: Turn, settings: list[str]) -> dict[str, str]:
    return {key: turn.content.setting_title(key) for key in settings}


def choose_setting(turn: Turn, settings: list[str]) -> None:
    turn.world.setting = turn.world.director.choice(settings)
    if _asks(turn) and len(settings) > 1:
        titles = _titles(turn, settings)
        options = [Option(label=titles[key], then=[set_setting.later(settings, key)]) for key in settings]
        _put(turn, "setting", [], options, set_setting.awaiting(settings))


@task("eu-set-setting")
def set_setting(turn: Turn, settings: list[str], text: str) -> None:
    titles = _titles(turn, settings)
    if (key := _named(titles, text)) is None:
        raise _refusal(titles)
    turn.world.setting = key


def create_party(turn: Turn) -> None:
    party.add_wanderer(turn)
    turn.then(*(ask.later(key) for key in QUESTIONS if _asks(turn)), party.set_out.later())


@task("eu-ask")
def ask(turn: Turn, key: str, unseen: list[str] | None = None) -> None:
    """A long list is shown a page at a time, in an order drawn by the seed."""
    question = QUESTIONS[key]
    if not _asks(turn) or not (choices := question.choices(turn)):
        return
    paged = len(choices) > question.shown
    values = unseen or (turn.world.director.shuffled(list(choices)) if paged else list(choices))
    page, rest = values[: question.shown], values[question.shown :]
    options = [Option(label=capital(choices[value]), then=[answer.later(key, value)]) for value in page]
    if rest:
        options.append(Option(label=turn.word("create-more"), then=[ask.later(key, rest)], weight=0.2))
    _put(turn, key, [], options, answer_typed.awaiting(key))


@task("eu-answer")
def answer(turn: Turn, key: str, value: str) -> None:
    QUESTIONS[key].take(turn, value)


@task("eu-answer-typed")
def answer_typed(turn: Turn, key: str, text: str) -> None:
    question = QUESTIONS[key]
    choices = question.choices(turn)
    if (value := _named(choices, text)) is not None:
        question.take(turn, value)
    elif question.invent:
        question.invent(turn, text)
    else:
        raise _refusal(choices)
