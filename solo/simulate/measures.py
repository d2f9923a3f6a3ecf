"""Turns bots' games into the measures. They catch regressions; they cannot say that a story is good."""

from collections import Counter
from statistics import mean
from typing import Any

from solo.content.library import Content
from solo.director.responses import source_of
from solo.narration.narrator import phrase_source
from solo.simulate.games import Played

MOST_EXAMPLES = 10


def _share(part: float, whole: float) -> float | None:
    return round(part / whole, 4) if whole else None


def _repeated(games: list[Played]) -> float | None:
    repeats = sum(len(game.sentences) - len(set(game.sentences)) for game in games)
    return _share(repeats, sum(len(game.sentences) for game in games))


def _shared(games: list[Played]) -> float | None:
    """Over every ordered pair of games, the share of the first one's sentences that the second has too."""
    games_with = Counter(sentence for game in games for sentence in set(game.sentences))
    shared = sum(count * (count - 1) for count in games_with.values())
    return _share(shared, games_with.total() * (len(games) - 1))


def _of_bot(games: list[Played]) -> dict[str, Any]:
    moves = sum((game.moves for game in games), Counter[str]())
    commonest, count = (moves.most_common(1) or [("", 0)])[0]
    return {
        "games": len(games),
        "inputs": round(mean(game.inputs for game in games), 1),
        "words": round(mean(game.words for game in games)),
        "fewest_scenes": min(game.scenes for game in games),
        "most_scenes": max(game.scenes for game in games),
        "good_endings": _share(sum(game.grade == "good" for game in games), len(games)),
        "repeated_sentences": _repeated(games),
        "shared_sentences": _shared(games),
        "commonest_move": commonest,
        "commonest_move_share": _share(count, moves.total()),
    }


def measure(games: list[Played], content: Content) -> dict[str, Any]:
    kinds = dict.fromkeys(game.plan.bot for game in games)
    bots = {kind: _of_bot([game for game in games if game.plan.bot == kind]) for kind in kinds}
    tallies = sum((game.tallies for game in games), Counter[str]())
    reached = {source for game in games for source in game.sources}
    rows = [row for table in content.responses.values() for row in table]
    phrases = [phrase for key in content.phrases.values() for phrase in key]
    faults = list(dict.fromkeys(fault for game in games for fault in game.faults))
    errors = [f"{game.plan.bot} bot, seed {game.plan.seed}: {game.error}" for game in games if game.error]
    failed, threads = sum(game.failed_rolls for game in games), sum(game.threads for game in games)
    good = [bots.get(kind, {}).get("good_endings") or 0 for kind in ("leads", "random")]
    return {
        "system": content.system,
        "games": len(games),
        "reached_an_ending": _share(len(games) - len(errors), len(games)),
        "errors": errors[:MOST_EXAMPLES],
        "failed_rolls_answered": _share(failed - sum(game.unanswered_rolls for game in games), failed),
        "leads_against_random": _share(*good) if "leads" in bots else None,
        "debts_paid_or_averted": _share(tallies["debt-paid"] + tallies["debt-averted"], tallies["debt-made"]),
        "threads_answered": _share(threads - sum(game.unanswered_threads for game in games), threads),
        "moves_from_the_past": _share(
            tallies["move-from-the-past"], sum(game.moves.total() for game in games)
        ),
        "prose_faults": len(faults),
        "prose_fault_examples": faults[:MOST_EXAMPLES],
        "rows": len(rows),
        "rows_never_reached": [row.id for row in rows if source_of(row) not in reached],
        "phrases": len(phrases),
        "phrases_never_reached": sum(phrase_source(phrase) not in reached for phrase in phrases),
        "mechanics": {name: tallies[name] for name in content.game.mechanics},
        "bots": bots,
    }
