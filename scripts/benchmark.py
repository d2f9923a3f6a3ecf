"""Prints what starting, a turn, a save and a resume cost, as ratios from one run.

python scripts/benchmark.py [--system S] [--turns N] [--runs N]
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session

LIBRARIES = "import jinja2, pydantic, transitions, yaml\nclass One(pydantic.BaseModel):\n    x: int\nprint()"
EARLY_TURN = 100
# Long enough to take in whole episodes, so that both samples hold the same kinds of turn.
SAMPLE = 300


def until_first_line(*words: str) -> float:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        elapsed = time.perf_counter() - start
        process.communicate()
    if process.returncode:
        raise SystemExit(f"{' '.join(words)} failed")
    return elapsed


def until_interactive_prompt(*words: str) -> float:
    import pexpect

    start = time.perf_counter()
    child = pexpect.spawn(sys.executable, list(words), env={**os.environ, "TERM": "xterm"})
    child.expect(r"What do you do\?[\s\S]*> ")
    elapsed = time.perf_counter() - start
    child.close(force=True)
    return elapsed


def interleaved(runs: int, **timers: Callable[[], float]) -> dict[str, float]:
    """Medians. Taking turns spreads the machine's moods over all of them."""
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(runs)]
    return {name: median(each[name] for each in rounds) for name in timers}


def start_up(system: str, runs: int) -> None:
    play = ("-m", "solo", "play", "--system", system, "--quick")
    with_toolkit = f"import prompt_toolkit\n{LIBRARIES}"
    timers = {
        "libraries": lambda: until_first_line("-c", LIBRARIES),
        "toolkit": lambda: until_first_line("-c", with_toolkit),
        "json": lambda: until_first_line(*play, "--json"),
        "help": lambda: until_first_line("-m", "solo", "--help"),
        "roll": lambda: until_first_line("-m", "solo", "roll", "2d6"),
    }
    if sys.platform != "win32":
        timers["interactive"] = lambda: until_interactive_prompt(*play)
    took = interleaved(runs, **timers)
    print(f"importing the four libraries, with one model: {took['libraries'] * 1000:.0f} ms")
    for name, label in (("json", "first prompt, --json"), ("help", "solo --help"), ("roll", "solo roll")):
        print(f"{label}: {took[name] / took['libraries']:.2f} x that")
    if "interactive" in took:
        added = (took["interactive"] - took["json"]) / (took["toolkit"] - took["libraries"])
        print(f"the interactive prompt adds: {added:.2f} x prompt-toolkit's import")


def one_turn(session: Session, chooser: random.Random) -> float:
    line = str(chooser.randint(1, len(session.reply.prompt.options)))
    start = time.perf_counter()
    session.send(line)
    return time.perf_counter() - start


def one_resume(path: Path) -> float:
    start = time.perf_counter()
    Session.resume(path).close()
    return time.perf_counter() - start


def campaign(system: str, turns: int, folder: Path) -> None:
    early, late, chooser = folder / "early.solo", folder / "late.solo", random.Random(1)
    with Session.start(system, seed=1, quick=True, length="campaign") as session:
        session.strict = True
        while session.reply.turn < turns:
            one_turn(session, chooser)
            if session.reply.turn == EARLY_TURN:
                session.save.copy_to(early)
        session.save.copy_to(late)
    size = late.stat().st_size
    resumes = interleaved(30, early=lambda: one_resume(early), late=lambda: one_resume(late))
    with Session.resume(early) as young, Session.resume(late) as old:
        pairs = [(one_turn(young, chooser), one_turn(old, chooser)) for _ in range(SAMPLE)]
    first, last = ([pair[at] for pair in pairs] for at in (0, 1))
    slow = quantiles(first, n=20)[-1]
    print(f"a saved turn from turn {EARLY_TURN}: {median(first) * 1000:.1f} ms (95%: {slow * 1000:.0f} ms)")
    print(f"a turn from turn {turns:,}: {median(last) / median(first):.2f} x that")
    print(f"a resume at turn {EARLY_TURN}: {resumes['early'] * 1000:.1f} ms")
    print(f"a resume at turn {turns:,}: {resumes['late'] / resumes['early']:.2f} x that")
    print(f"the save at turn {turns:,}: {size / 1e6:.1f} MB, {size / turns:.0f} bytes a turn")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", choices=SYSTEM_IDS, default="monsterhearts")
    parser.add_argument("--turns", type=int, default=10_000, help="0 leaves out the campaign")
    parser.add_argument("--runs", type=int, default=15, help="0 leaves out the start-up")
    args = parser.parse_args()
    folder = Path(tempfile.mkdtemp())
    os.environ["SOLO_HOME"] = str(folder)
    try:
        if args.runs:
            start_up(args.system, args.runs)
        if args.turns:
            campaign(args.system, max(args.turns, EARLY_TURN), folder)
    finally:
        shutil.rmtree(folder)


if __name__ == "__main__":
    main()
