"""Effects on what is known and what is open: clues, facts, secrets, threads and the clock."""

from solo.turn.context import Turn
from solo.turn.tasks import effect
from solo.world.clauses import FactId, NewFactId, Text, ThreadId, Who
from solo.world.state import World
from solo.world.story import CLOCK_SIZE, MENACE_THREAD, Fact, Thread


def _learn(world: World, fact_id: str) -> Fact | None:
    """Shares a fact with the party, and gives it back if it is news."""
    if fact_id not in world.facts or world.knows(fact_id):
        return None
    fact = world.facts[fact_id]
    fact.known_by = list(dict.fromkeys([*fact.known_by, *world.party]))
    fact.scene = world.scene.number
    return fact


def share_knowledge(world: World, former: str) -> None:
    """A new lead knows all that the former one did."""
    for fact in world.facts.values():
        if former in fact.known_by and world.lead not in fact.known_by:
            fact.known_by.append(world.lead)


def clues_wanting(world: World, revelation_id: str) -> int:
    """How many more it takes for the revelation to come together."""
    found = sum(each.reveals == revelation_id for each in world.known_facts("clue"))
    return (1 if world.setup.length == "short" else 2) - found


@effect("clue")
def find_clue(turn: Turn, clue_id: FactId) -> None:
    if not (clue := _learn(turn.world, clue_id)):
        # The passage before has promised something, so say what it was.
        if clue_id in turn.world.facts:
            turn.change("clue-again", text=turn.world.facts[clue_id].text)
        return
    turn.emit("change", turn.word("clue-found", text=clue.text), tone="good", style="clue")
    turn.introduce(clue.text)
    if clues_wanting(turn.world, clue.reveals) <= 0:
        reveal(turn, clue.reveals)


@effect("reveal")
def reveal(turn: Turn, revelation_id: FactId) -> None:
    if revelation := _learn(turn.world, revelation_id):
        # Its wording may turn on how it was worked out.
        if (spec := turn.script.revelations.get(revelation_id)) and not isinstance(spec.text, str):
            revelation.text = turn.narrator.render(spec.text)
        told = turn.word("revealed", question=revelation.question, text=revelation.text)
        turn.emit("change", told, tone="good", style="revelation")
        turn.introduce(revelation.text)


def next_clue(world: World, about: str = "") -> str:
    """The unfound clue nearest to hand: about the given subject, or else about someone or something known."""

    # Before the mystery has been posed, a clue would be about strangers, and could give it away.
    if (mystery := world.threads.get(MENACE_THREAD)) and mystery.status == "unopened":
        return ""

    def remoteness(clue_id: str) -> tuple[bool, bool, bool, int]:
        clue = world.facts[clue_id]
        strangers = sum(not entity.known for entity in map(world.entity, clue.about) if entity)
        return (
            about not in clue.about,
            world.knows(clue.reveals),
            world.scene.place not in clue.about,
            strangers,
        )

    return min(world.unfound_clues(), key=remoteness, default="")


@effect("insight")
def insight(turn: Turn) -> None:
    if clue_id := next_clue(turn.world, turn.world.attempt.target if turn.world.attempt else ""):
        find_clue(turn, clue_id)


@effect("fact")
def record_fact(turn: Turn, fact_id: NewFactId, text: Text) -> None:
    turn.world.facts.setdefault(fact_id, Fact(kind="fact", text=text))
    if _learn(turn.world, fact_id):
        turn.change("fact-noted", text=text.rstrip("."))


@effect("flag")
def flag(turn: Turn, fact_id: NewFactId) -> None:
    turn.world.facts.setdefault(fact_id, Fact(kind="flag"))
    _learn(turn.world, fact_id)


@effect("expose")
def expose(turn: Turn, whose: Who, to: Who) -> None:
    owner = turn.person(whose)
    if not owner.secret or to == whose or to in owner.secret_known_by:
        return
    owner.secret_known_by.append(to)
    lead = turn.world.lead
    if lead == whose or lead in owner.secret_known_by:
        turn.change("secret-learned", "good" if to == lead else "bad", who=turn.person(to), owner=owner)
    else:
        turn.change("secret-passed", "bad", who=turn.person(to), owner=owner)


@effect("clock")
def move_clock(turn: Turn, by: int) -> None:
    episode = turn.world.episode
    before, episode.clock = episode.clock, max(0, min(CLOCK_SIZE, episode.clock + by))
    if episode.clock != before:
        key = "clock-advances" if by > 0 else "clock-recedes"
        told = turn.word(key, clock=episode.clock, size=CLOCK_SIZE)
        turn.emit("change", told, tone="bad" if by > 0 else "good", clock=episode.clock)


@effect("open")
def open_thread(turn: Turn, thread_id: ThreadId) -> None:
    thread = turn.world.threads.get(thread_id)
    if thread and thread.status == "unopened":
        thread.status = "open"
        _report_thread(turn, "thread-opened", thread)


@effect("close")
def close_thread(turn: Turn, thread_id: ThreadId) -> None:
    thread = turn.world.threads.get(thread_id)
    if thread and thread.status == "open":
        thread.status = "closed"
        _report_thread(turn, "thread-closed", thread)


def _report_thread(turn: Turn, key: str, thread: Thread) -> None:
    told = turn.word(key, question=thread.question)
    turn.emit("change", told, tone="plain", thread=thread.question, status=thread.status)
