"""The seating chart, and the questions asked over it, whose answers come back."""

from solo.rules.monsterhearts.choices import decide, is_free, is_well, option, short_answer
from solo.rules.monsterhearts.data import Question, homeroom
from solo.rules.monsterhearts.ledger import Echo, hearts
from solo.rules.monsterhearts.moves.answers import named_in
from solo.rules.monsterhearts.timing import is_lull
from solo.turn.casting import add_person, describe
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.entities import Person
from solo.world.story import Thread

DESKS_A_ROW = 4
DESK_WIDTH = 11
NEW_CLASSMATES = 2
MOST_LISTED = 4
LONGEST_NAME = 24
MOST_ECHOES = 3
# Scenes before an answer may come back, and before it comes looking for you.
RIPE = 2
OVERDUE = 3
_CLASSMATE_ROLES = ("crush", "rival", "popular", "outcast")


def add_classmate(turn: Turn, name: str = "") -> Person:
    world = turn.world
    taken = {each.role for each in world.people.values()}
    specs = homeroom(turn).classmates
    spec = world.director.choice([each for each in specs if each.role not in taken] or specs)
    person = add_person(turn, spec.model_copy(update={"name": name, "pronouns": "they"} if name else {}))
    describe(turn, person, spec)
    person.regular, person.place = True, world.roles.get("homeroom", "")
    person.tags.append("classmate")
    fill_desks(turn, person.id)
    return person


def fill_desks(turn: Turn, *newcomers: str) -> None:
    """Whoever belongs in homeroom and has no desk takes the first empty one."""
    world, seating = turn.world, hearts(turn.world).seating
    for who in (*world.party, *(world.roles.get(role, "") for role in _CLASSMATE_ROLES), *newcomers):
        if who not in seating and is_well(turn, who):
            empty = [desk for desk, sitter in enumerate(seating) if not is_well(turn, sitter)]
            desk = empty[0] if empty else len(seating)
            seating[desk : desk + 1] = [who]


def seat_everyone(turn: Turn) -> None:
    world, ledger = turn.world, hearts(turn.world)
    for _ in range(NEW_CLASSMATES):
        add_classmate(turn)
    ledger.seating = world.director.shuffled(ledger.seating)


def classmates(turn: Turn) -> list[Person]:
    seated = [turn.person(who) for who in hearts(turn.world).seating if is_well(turn, who)]
    return [each for each in seated if not each.pc]


def chart(turn: Turn) -> list[str]:
    seating = hearts(turn.world).seating

    def desk(who: str) -> str:
        name = turn.person(who).name if is_well(turn, who) else ""
        shown = f"*{name[: DESK_WIDTH - 2]}*" if who == turn.world.lead else name[:DESK_WIDTH]
        return shown.center(DESK_WIDTH)

    rows = [seating[start : start + DESKS_A_ROW] for start in range(0, len(seating), DESKS_A_ROW)]
    lines = [" ".join(f"[{desk(who)}]" for who in row) for row in rows]
    return [turn.word("chart-title"), *lines] if lines else []


def _question(turn: Turn, key: str) -> Question:
    return homeroom(turn).questions[key]


@task("mh-ask-question")
def ask_question(turn: Turn) -> None:
    world, ledger = turn.world, hearts(turn.world)
    unasked = [
        key
        for key, question in homeroom(turn).questions.items()
        if key not in ledger.asked and not turn.limits.forbids(question.tags)
    ]
    free = [each for each in classmates(turn) if all(echo.who != each.id for echo in ledger.echoes)]
    if not unasked or not free or len(ledger.echoes) >= MOST_ECHOES:
        return
    key = world.director.choice(unasked)
    ledger.asked.append(key)
    # Someone with a part in the story might be written to treat you in quite another way.
    listed = sorted(world.director.shuffled(free), key=lambda each: each.id in world.roles.values())
    listed = listed[:MOST_LISTED]
    options = [option(turn, "choose-for-me", [answer.later(key, listed[0].id)])]
    options += [option(turn, "classmate", [answer.later(key, each.id)], 0, who=each) for each in listed]
    text = turn.word("ask-homeroom", question=turn.narrator.render(_question(turn, key).asks))
    decide(turn, world.lead, text, options, typed_answer.awaiting(key))


def classmate_named(turn: Turn, text: str) -> str:
    """Someone on the chart, or a new face with that name."""
    name = short_answer(text, LONGEST_NAME)
    for each in classmates(turn):
        each.known = each.known or each.name.casefold() == name.casefold()
    found = named_in(turn, name)
    if found != turn.world.lead and is_well(turn, found) and turn.holds(["peer it"], {"it": found}):
        return found
    return add_classmate(turn, name.title() if name.islower() else name).id


@task("mh-typed-answer")
def typed_answer(turn: Turn, key: str, text: str) -> None:
    answer(turn, key, classmate_named(turn, text))


@task("mh-answer")
def answer(turn: Turn, key: str, who: str) -> None:
    world, question = turn.world, _question(turn, key)
    cast, thread = {"me": world.lead, "other": who}, f"homeroom-{key}"
    render = turn.narrator.render
    turn.person(who).known = True
    world.threads[thread] = Thread(
        question=render(question.thread, cast), answer=render(question.unanswered, cast)
    )
    if hearts(world).hurried:
        turn.note("homeroom-answered", question=render(question.asks), other=turn.person(who))
        world.threads[thread].status = "open"
    turn.apply([*question.do, f"open {thread}"], cast)
    hearts(world).echoes.append(
        Echo(question=key, pc=world.lead, who=who, thread=thread, asked=world.scene.number)
    )


def _due(turn: Turn, scenes: int) -> list[Echo]:
    world = turn.world
    return [
        echo
        for echo in hearts(world).echoes
        if echo.pc == world.lead and is_free(turn, echo.who) and world.scene.number - echo.asked >= scenes
    ]


def _come_back(turn: Turn, echo: Echo) -> None:
    question, cast = _question(turn, echo.question), {"me": echo.pc, "other": echo.who}
    hearts(turn.world).echoes.remove(echo)
    turn.tally("homeroom-answer")
    turn.tell(question.returns, cast, f"homeroom:{echo.question}", question.tags)
    turn.apply([*question.then, f"close {echo.thread}"], cast)
    if thread := turn.world.threads.get(echo.thread):
        thread.answer = turn.narrator.render(question.answered, cast)


def echo_here(turn: Turn) -> bool:
    here = [echo for echo in _due(turn, RIPE) if echo.who in turn.world.scene.present]
    if here and is_lull(turn) and not turn.world.scene.id:
        _come_back(turn, here[0])
        return True
    return False


def echo_between(turn: Turn) -> bool:
    overdue = _due(turn, RIPE if turn.world.setup.length == "short" else OVERDUE)
    # Some answers bring a clue, which is no use before there is a mystery.
    overdue = overdue if turn.holds(["menace"]) or turn.world.episode.quiet else []
    # Someone who has just shared a scene with you would have brought it up there.
    overdue = [echo for echo in overdue if echo.who not in turn.world.scene.seen]
    for echo in overdue[:1]:
        turn.say("mh-sought-out", other=turn.person(echo.who))
        _come_back(turn, echo)
    return bool(overdue)
