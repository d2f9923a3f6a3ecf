"""Rewrites the parts of the docs that come from the program. A test fails when they are out of date.

python scripts/update_docs.py
"""

import re
from pathlib import Path
from typing import get_args

from solo.content.library import bundled
from solo.session.commands import COMMANDS
from solo.session.commands.registry import Group
from solo.simulate.games import Plan, play
from solo.terminal.wrapping import wrapped

DOCS = Path(__file__).resolve().parent.parent / "docs"
TRANSCRIPT_SEEDS = {"die-for-you": 1, "monsterhearts": 1, "eulab": 1}
TRANSCRIPT_WIDTH = 100


def transcript_page(system: str, seed: int) -> str:
    lines = [
        line
        for each in play(Plan(system, "leads", seed)).transcript
        for line in wrapped(each, TRANSCRIPT_WIDTH)
    ]
    return (
        f"# A game of {bundled(system).game.name}\n\n"
        f"Whole and unedited, from `solo simulate --system {system} --games 1 --seed {seed} --bot leads --transcript`.\n"
        "It gives away one of the generated stories.\n\n```text\n" + "\n".join(lines).strip() + "\n```\n"
    )


def with_command_table(page: str) -> str:
    commands = sorted(COMMANDS.values(), key=lambda each: get_args(Group).index(each.group))
    rows = [(f"`{each.usage}`", each.summary) for each in commands]
    table = "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows)
    return re.sub(
        r"(?<=## Commands\n\n).*?(?=\n\n)",
        lambda _: f"| command | does |\n|---|---|\n{table}",
        page,
        flags=re.DOTALL,
    )


def generated() -> dict[Path, str]:
    pages = {
        DOCS / "transcripts" / f"{system}.md": transcript_page(system, seed)
        for system, seed in TRANSCRIPT_SEEDS.items()
    }
    return pages | {
        DOCS / "playing.md": with_command_table((DOCS / "playing.md").read_text(encoding="utf-8"))
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
