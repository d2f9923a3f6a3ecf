"""Scores `solo coach --review` on held-out passages and on Solo's own narration. It prints totals alone."""

import random
from pathlib import Path

from measure_reader import share

from solo.coach.review.flags import review
from solo.content.library import bundled
from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session
from solo.support.settings import Settings

HELD_OUT = Path(__file__).parents[1] / "tests" / "coach" / "held_out" / "passages.tsv"
FAULTS = ("names-move", "plays-pc", "nothing-happens")
SEEDS = range(100, 105)
MOST_TURNS = 200


def flags(text: str) -> set[str]:
    return {flag.name for system in SYSTEM_IDS for flag in review(text, bundled(system))}


def narration(system: str, seed: int) -> set[str]:
    session, choices = Session.start(system, seed=seed, quick=True, settings=Settings()), random.Random(seed)
    told = set()
    for _ in range(MOST_TURNS):
        told |= {event.text for event in session.reply.events if event.kind == "narration"}
        if not (prompt := session.reply.prompt):
            break
        session.send(str(choices.randint(1, len(prompt.options))))
    return told


def report(name: str, outcomes: list[bool]) -> None:
    print(f"{name}: {sum(outcomes)} of {len(outcomes)}, {share(outcomes)}")


def main() -> None:
    rows = [line.split("\t") for line in HELD_OUT.read_text(encoding="utf-8").splitlines()[1:]]
    scored = [(set(labels.split(",")) - {"none"}, flags(text)) for text, labels in rows]
    report("faulty, with a right flag", [bool(wanted & got) for wanted, got in scored if wanted])
    for fault in FAULTS:
        report(f"  {fault}", [fault in got for wanted, got in scored if fault in wanted])
    report("sound, flagged", [bool(got) for wanted, got in scored if not wanted])
    own = {text for system in SYSTEM_IDS for seed in SEEDS for text in narration(system, seed)}
    report("own narration, flagged", [bool(flags(text)) for text in own])


if __name__ == "__main__":
    main()
