"""Wants: taking one, drawing nearer to it, and the thread that follows it."""

from solo.rules.die_for_you.data import tables
from solo.rules.die_for_you.ledger import ledger_of, sheet_of
from solo.rules.die_for_you.typed import person_in_want, want_from
from solo.turn.context import Turn
from solo.turn.tasks import effect, task
from solo.world.clauses import Amount, Who, within
from solo.world.conditions import condition
from solo.world.decisions import Option
from solo.world.entities import Person
from solo.world.state import World
from solo.world.story import Thread

OWN = "own"
STEPS_TO_WIN = 3
# The thread that the lead's side story opens.
STORY_THREAD = "want"
# The tag by which that story says that it ended in success.
WON = "want-won"


@condition("same-want")
def same_want(world: World, who: Who, other: Who) -> bool:
    sheets = ledger_of(world).sheets
    if who == other or who not in sheets or other not in sheets:
        return False
    return world.people[who].want == world.people[other].want


@condition("want-steps")
def want_steps(world: World, who: Who, amount: Amount) -> bool:
    sheet = ledger_of(world).sheets.get(who)
    return sheet is not None and within(sheet.want_steps, amount)


def _subject(turn: Turn, who: str, kind: str) -> Person | None:
    row = tables(turn).wants[kind]
    role = row.companion_about if row.companion_about and who != turn.world.lead else row.about
    return turn.world.people.get(turn.world.roles.get(role, ""))


def worded(turn: Turn, who: str, kind: str) -> str:
    return turn.narrator.fragment(tables(turn).wants[kind].text, about=_subject(turn, who, kind))


def kinds_open(turn: Turn, who: str) -> list[str]:
    """The rows whose blanks can be filled, without the Want that they have now."""

    def fits(kind: str) -> bool:
        row, about = tables(turn).wants[kind], _subject(turn, who, kind)
        filled = not row.about or (about is not None and about.status in ("well", "missing"))
        return filled and not turn.limits.forbids(row.tags) and kind != sheet_of(turn.world, who).want_kind

    return [kind for kind in tables(turn).wants if fits(kind)]


def _take(turn: Turn, who: str, kind: str, text: str, about: Person | None) -> None:
    person, sheet = turn.person(who), sheet_of(turn.world, who)
    had_one = bool(sheet.want_kind)
    person.want = text
    person.tags = [*(tag for tag in person.tags if not tag.startswith("want-")), f"want-{kind}"]
    sheet.want_kind, sheet.want_about, sheet.want_steps = kind, about.id if about else "", 0
    if about:
        about.regular = True
        person.ties[about.id] = turn.word("tie-own") if kind == OWN else tables(turn).wants[kind].tie
    if had_one:
        turn.change("want-changed", who=person)
        turn.introduce(text)
        turn.tally("want-changed")
        turn.world.threads.pop(_thread_id(who), None)
        follow(turn, who)


@task("dfy-pick-want")
def pick_want(turn: Turn, who: str, kind: str) -> None:
    _take(turn, who, kind, worded(turn, who, kind), _subject(turn, who, kind))


@task("dfy-roll-want")
def roll_want(turn: Turn, who: str) -> None:
    """A d6 on the table, rolled again for a row that cannot be used, or that two companions would share."""
    world, kinds = turn.world, kinds_open(turn, who)
    taken = [sheet_of(world, pc.id).want_kind for pc in world.companions() if who != world.lead]
    turn.tally("want-table")
    pick_want(turn, who, world.director.choice([kind for kind in kinds if kind not in taken] or kinds))


@task("dfy-type-want")
def type_want(turn: Turn, who: str, line: str) -> None:
    text = want_from(line)
    _take(turn, who, OWN, text, person_in_want(turn, who, line))


def want_options(turn: Turn, who: str) -> list[Option]:
    def label(kind: str) -> str:
        return turn.word("want-option", want=worded(turn, who, kind), about=_subject(turn, who, kind) or "")

    return [Option(label=label(kind), then=[pick_want.later(who, kind)]) for kind in kinds_open(turn, who)]


@task("dfy-rethink-want")
def rethink_want(turn: Turn, who: str) -> None:
    ledger_of(turn.world).scene.disheartened = False
    options = [
        Option(label=turn.word("choose-for-me"), then=[roll_want.later(who)]),
        *want_options(turn, who),
        Option(label=turn.word("keep-want"), then=[keep_want.later(who)], weight=0),
    ]
    turn.ask(who, turn.word("ask-new-want"), options, accepts=type_want.awaiting(who))


@task("dfy-keep-want")
def keep_want(turn: Turn, who: str) -> None:
    sheet = sheet_of(turn.world, who)
    sheet.want_steps = min(sheet.want_steps, STEPS_TO_WIN - 1)
    turn.person(who).tags = [tag for tag in turn.person(who).tags if tag != WON]
    if is_spent(turn, who):
        # Its person is gone, and the player has been asked once.
        sheet.want_about = ""
    turn.change("want-kept", who=turn.person(who))


@effect("nearer")
def draw_nearer(turn: Turn, who: Who) -> None:
    if who in turn.world.party and sheet_of(turn.world, who).want_steps < STEPS_TO_WIN:
        sheet_of(turn.world, who).want_steps += 1
        # Two steps at once are one piece of news.
        if all(event.text != turn.word("want-nearer", who=turn.person(who)) for event in turn.events):
            turn.change("want-nearer", "good", who=turn.person(who))
        follow(turn, who)


def is_spent(turn: Turn, who: str) -> bool:
    """Whether the Want has been won, or the person whom it was about is gone for good."""
    sheet = sheet_of(turn.world, who)
    about = turn.world.people.get(sheet.want_about)
    is_won = sheet.want_steps >= STEPS_TO_WIN or WON in turn.person(who).tags
    return is_won or (about is not None and about.status in ("dead", "gone"))


def has_side_story(turn: Turn) -> bool:
    """While one is telling the lead's Want, only /spend changes it."""
    return turn.holds([f"open {STORY_THREAD}"])


def _thread_id(who: str) -> str:
    return f"want-of-{who}"


def follow(turn: Turn, who: str) -> None:
    """Keeps a thread for the Want, with the answer that the epilogue would give now."""
    world, person = turn.world, turn.person(who)
    if who == world.lead and STORY_THREAD in world.threads and _thread_id(who) not in world.threads:
        # The side story answers for the Want, even if none of its scenes is played.
        story = world.threads[STORY_THREAD]
        if person.status == "dead":
            story.status = "unopened"
        elif story.status == "unopened" and world.episode.scenes <= 1:
            story.status = "open"
        if story.status != "unopened":
            return
    if world.setup.length == "short" and who != world.lead and not sheet_of(world, who).want_steps:
        # A short story has no room to raise it.
        return
    thread = world.threads.setdefault(_thread_id(who), Thread(question=""))
    thread.question = turn.word(
        "want-question-dead" if person.status == "dead" else "want-question", who=person
    )
    thread.answer = _answer(turn, person)


def _answer(turn: Turn, person: Person) -> str:
    sheet = sheet_of(turn.world, person.id)
    row, about = tables(turn).wants.get(sheet.want_kind), turn.world.people.get(sheet.want_about)
    if person.status == "dead":
        return turn.word("want-answer-dead", who=person)
    if not row or person.id == turn.world.lead or (row.about and not (about and about.status == "well")):
        return turn.word(f"want-answer-{sheet.want_steps}", who=person)
    answers = row.answers[min(sheet.want_steps, len(row.answers) - 1)]
    answer = answers[(turn.world.setup.seed + turn.world.episode.number) % len(answers)]
    return turn.narrator.render(answer, pc=person, about=about or "")
