"""The closing report: habits, what to work on, and progress."""

from collections import Counter

from solo.coach.craft import Craft, craft, practice_of
from solo.coach.players import called
from solo.director.reasons import move_name
from solo.turn.context import Turn
from solo.world.practice import Record, Score

BAR_WIDTH = 12
THINGS_TO_WORK_ON = 3
RECORDS_SHOWN = 5


def bars(rows: list[tuple[str, int, int, str]]) -> list[str]:
    """Each row is a name, a count, the count that would fill the bar, and a figure to print."""
    width = max((len(name) for name, *_ in rows), default=0)
    lines = []
    for name, count, whole, figure in rows:
        filled = max(round(BAR_WIDTH * count / (whole or 1)), count > 0)
        lines.append(f"  {name:<{width}} {'█' * filled}{'░' * (BAR_WIDTH - filled)} {figure}")
    return lines


def _of(name: str, score: Score) -> tuple[str, int, int, str]:
    return name, score.sound, score.asked, f"{score.sound}/{score.asked}"


def record_of(turn: Turn) -> Record:
    practice = practice_of(turn)
    return Record(drill=turn.world.setup.drill, score=practice.score, faults=practice.faults)


def habits(turn: Turn) -> list[str]:
    """The faults that were made, commonest first."""
    return [fault for fault, _ in Counter(practice_of(turn).faults).most_common(THINGS_TO_WORK_ON)]


def proposed_drill(turn: Turn) -> str:
    """For the worst habit; else one that has been done least."""
    known, setup = craft(turn), turn.world.setup
    done = [*(each.drill for each in setup.earlier.records), setup.drill]
    helpful = (known.faults[fault].drill for fault in habits(turn))
    fallback = min(reversed(known.drills), key=done.count)
    return next((each for each in helpful if each in known.drills), fallback)


def report_lines(turn: Turn) -> list[str]:
    practice, known, setup = practice_of(turn), craft(turn), turn.world.setup
    score = practice.score
    lines = [turn.word("coach-report", sound=score.sound, asked=score.asked)]
    lines += bars([_of(known.skills.get(key, key), each) for key, each in practice.scores.items()])
    if not setup.drill:
        lines += _table_habits(turn)
    lines += ["", turn.word("coach-report-work"), *_to_work_on(turn, known)]
    if setup.earlier.records:
        lines += ["", *progress_lines(turn, setup.earlier.records)]
    drill = proposed_drill(turn)
    return [
        *lines,
        "",
        turn.word("coach-report-drill", system=setup.system, drill=drill, about=known.drills[drill].about),
    ]


def _table_habits(turn: Turn) -> list[str]:
    practice = practice_of(turn)
    turns = {pc: player.turns for pc, player in practice.players.items()}
    moves = Counter(practice.moves).most_common()
    states = Counter(practice.set_ups.values())
    paid = Score(sound=states["paid"] + states["averted"], asked=states.total())
    nothing = [f"  {turn.word('coach-report-none')}"]
    return [
        "",
        turn.word("coach-report-spotlight"),
        *bars([(called(turn, pc), n, max(turns.values()), str(n)) for pc, n in turns.items()]),
        "",
        turn.word("coach-report-moves", used=len(moves), known=len(turn.content.game.gm_moves)),
        *(bars([(move_name(turn, move), n, max(3, moves[0][1]), str(n)) for move, n in moves]) or nothing),
        "",
        turn.word("coach-report-set-ups"),
        *(bars([_of(turn.word("coach-report-paid"), paid)]) if paid.asked else nothing),
    ]


def _to_work_on(turn: Turn, known: Craft) -> list[str]:
    """Only a fault that was made is called a habit. Next steps make up the three."""
    practice = practice_of(turn)
    items = [
        turn.word("coach-report-habit", habit=known.faults[fault].habit, count=practice.faults[fault])
        for fault in habits(turn)
    ]
    # Nobody needs urging to deal harm.
    harmful = [each.move for each in known.mistakes.values() if each.do]
    unused = [move for move in turn.content.game.gm_moves if move not in (*practice.moves, *harmful)]
    stream = turn.world.aside_stream("report")
    fresh = move_name(turn, stream.choice(unused or list(turn.content.game.gm_moves)))
    items += [turn.narrator.render(each, move=fresh) for each in stream.shuffled(known.lines["next-steps"])]
    return [f"  {number}) {item}" for number, item in enumerate(items[:THINGS_TO_WORK_ON], 1)]


def progress_lines(turn: Turn, earlier: list[Record]) -> list[str]:
    """Earlier practices of this game, oldest first, and then this one."""
    known, now = craft(turn), record_of(turn)
    names = [each.drill or turn.word("coach-report-session") for each in earlier[-RECORDS_SHOWN:]]
    rows = [_of(name, each.score) for name, each in zip(names, earlier[-RECORDS_SHOWN:], strict=True)]
    lines = [
        turn.word("coach-report-progress"),
        *bars([*rows, _of(turn.word("coach-report-now"), now.score)]),
    ]
    last = next((each for each in reversed(earlier) if each.drill == now.drill), None)
    gone = [
        fault for fault in (last.faults if last else ()) if fault not in now.faults and fault in known.faults
    ]
    return [
        *lines,
        *(f"  {turn.word('coach-report-gone', habit=known.faults[each].habit)}" for each in gone[:1]),
    ]


def give_report(turn: Turn) -> None:
    practice = practice_of(turn)
    turn.emit(
        "note",
        "\n".join(report_lines(turn)),
        style="sheet",
        report={
            "sound": practice.score.sound,
            "asked": practice.score.asked,
            "habits": habits(turn),
            "spotlight": {player.name: player.turns for player in practice.players.values()},
            "moves": dict(Counter(practice.moves)),
            "drill": proposed_drill(turn),
        },
    )
