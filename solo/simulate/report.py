"""The measures as lines to read."""

from typing import Any

_OVERALL = {
    "reached_an_ending": "Games that reached an ending (target: all)",
    "failed_rolls_answered": "Failed rolls answered by a move and a change (all)",
    "debts_paid_or_averted": "Warnings and debts paid or averted (80%)",
    "threads_answered": "Threads answered by the epilogue (all)",
    "moves_from_the_past": "GM moves drawn because of something earlier in play",
}
_BY_BOT = {
    "games": ("Games", "d"),
    "inputs": ("Inputs", ".0f"),
    "words": ("Words of narration", "d"),
    "fewest_scenes": ("Fewest scenes", "d"),
    "most_scenes": ("Most scenes", "d"),
    "good_endings": ("Good endings", ".0%"),
    "repeated_sentences": ("Repeated sentences (under 3%)", ".1%"),
    "shared_sentences": ("Shared, if generated (under 25%)", ".1%"),
    "commonest_move_share": ("Commonest GM move (under 25%)", ".1%"),
}


def _shown(value: float | None, form: str) -> str:
    return "n/a" if value is None else format(value, form)


def report_lines(measures: dict[str, Any]) -> list[str]:
    bots, mechanics = measures["bots"], measures["mechanics"]
    lines = [
        f"{measures['system']}: {measures['games']} games",
        "",
        " " * 32 + "".join(f"{k:>9}" for k in bots),
    ]
    for key, (name, form) in _BY_BOT.items():
        lines.append(f"{name:<32}" + "".join(f"{_shown(bot[key], form):>9}" for bot in bots.values()))
    lines += ["", *(f"{name}: {_shown(measures[key], '.1%')}" for key, name in _OVERALL.items())]
    lines += [
        f"Good endings, leads bot against random (1.5): {_shown(measures['leads_against_random'], '.2f')}",
        f"Rows never reached: {len(measures['rows_never_reached'])} of {measures['rows']}",
        f"Phrases never reached: {measures['phrases_never_reached']} of {measures['phrases']}",
        f"Faults in the prose (none): {measures['prose_faults']}",
        *(f"  {each}" for each in measures["prose_fault_examples"]),
        "",
        f"Rules in play: {', '.join(f'{name} {n}' for name, n in mechanics.items() if n) or 'none'}",
        f"Rules never in play: {', '.join(name for name, count in mechanics.items() if not count) or 'none'}",
    ]
    return [*lines, *(f"Error: {each}" for each in measures["errors"])]
