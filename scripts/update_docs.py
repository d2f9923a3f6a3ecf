"""Rewrites the parts of the docs that come from the program. A test fails when they are out of date.

python scripts/update_docs.py
"""

import re
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import get_args

from solo.content.library import bundled
from solo.session.commands import COMMANDS
from solo.session.commands.registry import Group
from solo.session.reply import Reply
from solo.session.session import Session
from solo.simulate.games import Plan, play
from solo.support.settings import Settings
from solo.terminal.layout import Fragment, laid_out
from solo.terminal.wrapping import wrapped

DOCS = Path(__file__).resolve().parent.parent / "docs"
TRANSCRIPT_SEEDS = {"die-for-you": 1, "monsterhearts": 1, "eulab": 1}
TRANSCRIPT_WIDTH = 100
SAMPLE = ("die-for-you", "fair-wear-and-tear", 2, ["I grab Wilf before he slides out of the door", "1"])
SAMPLE_WIDTH = 88
PICTURED = ("monsterhearts", "light-as-a-feather", 1, ["1", "1", "2", "1"])
PICTURED_TURNS = 3
PICTURE_STYLE = """<style>
text { font: 14px "DejaVu Sans Mono", Menlo, Consolas, monospace; fill: #e4e0d8; white-space: pre }
.roll, .tag { fill: #6cc7d6 } .good, .revelation { fill: #8ccf8c } .bad { fill: #f08d82 }
.heading, .number, .revelation { font-weight: bold } .aside, .question { font-style: italic }
</style>
<rect width="100%" height="100%" rx="8" fill="#1d1f24"/>"""


def transcript_page(system: str, seed: int) -> str:
    lines = [
        line
        for each in play(Plan(system, "leads", seed)).transcript
        for line in wrapped(each, TRANSCRIPT_WIDTH)
    ]
    return (
        f"# A game of {bundled(system).game.name}\n\n"
        "Whole and unedited, from\n"
        f"`solo simulate --system {system} --games 1 --seed {seed} --bot leads --transcript`.\n"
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


def played(system: str, scenario: str, seed: int, lines: list[str]) -> list[tuple[str, Reply]]:
    session = Session.start(system, scenario=scenario, seed=seed, quick=True, settings=Settings(reader="off"))
    return [("", session.reply), *((line, session.send(line)) for line in lines)]


def with_sample(readme: str) -> str:
    """From the first scene's heading, without the lessons that a first game gives."""
    lines = []
    for line, reply in played(*SAMPLE):
        styles = [event.fields.get("style") for event in reply.events]
        events = reply.events[styles.index("scene") if "scene" in styles else 0 :]
        shown = replace(reply, events=[event for event in events if event.fields.get("style") != "lesson"])
        lines += [f"> {line}"] * bool(line) + "".join(
            text for _, text in laid_out(shown, SAMPLE_WIDTH)
        ).splitlines()
    sample = "\n".join(lines).strip().rpartition("\n\nWhat do you do?")[0]
    return re.sub(r"(?<=```text\n).*?(?=\n```)", lambda _: sample, readme, count=1, flags=re.DOTALL)


def picture() -> str:
    """The terminal's own layout of the last turns of a real game, as SVG."""
    rows: list[list[Fragment]] = [[]]
    for line, reply in played(*PICTURED)[-PICTURED_TURNS:]:
        for style, text in [("", f"> {line}"), ("", "\n"), *laid_out(reply, SAMPLE_WIDTH)]:
            if text == "\n":
                rows.append([])
            else:
                rows[-1].append((style.removeprefix("class:"), text))
    spans = ["".join(f'<tspan class="{style}">{escape(text)}</tspan>' for style, text in row) for row in rows]
    body = "\n".join(f'<text x="16" y="{28 + 18 * at}">{row}</text>' for at, row in enumerate(spans) if row)
    size = f'viewBox="0 0 {round(SAMPLE_WIDTH * 8.45) + 32} {18 * len(rows) + 14}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} xml:space="preserve">'
    return f"{opening}\n{PICTURE_STYLE}\n{body}\n</svg>\n"


def generated() -> dict[Path, str]:
    pages = {
        DOCS / "transcripts" / f"{system}.md": transcript_page(system, seed)
        for system, seed in TRANSCRIPT_SEEDS.items()
    }
    edited = {DOCS / "playing.md": with_command_table, DOCS.parent / "README.md": with_sample}
    pages |= {path: edit(path.read_text(encoding="utf-8")) for path, edit in edited.items()}
    return pages | {DOCS / "play.svg": picture()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
