"""Measures both readers on lines that they were not trained on, and prints a Markdown table.

python scripts/measure_reader.py [FOLDER ...]; each folder holds a GAME.tsv for each game.
It prints totals alone, so that nobody tunes the reader to single lines.
"""

import argparse
import math
from pathlib import Path

from reader_lines import HELD_OUT, TRAINING, Labelled, evaluation_lines, wording

from solo.intent.labels import readable_systems
from solo.intent.model import ModelSource
from solo.intent.reader import Reader

Z_95 = 1.96


def share(outcomes: list[bool]) -> str:
    """A percentage with its 95% Wilson interval."""
    if not outcomes:
        return "none"
    count, mean = len(outcomes), sum(outcomes) / len(outcomes)
    pull = Z_95**2 / count
    centre = (mean + pull / 2) / (1 + pull)
    reach = Z_95 * math.sqrt(mean * (1 - mean) / count + pull / (4 * count)) / (1 + pull)
    return f"{mean:.1%} ({100 * (centre - reach):.0f}–{100 * (centre + reach):.0f})"


def figures(reader: Reader, lines: Labelled) -> list[str]:
    read = [(reader.rank(text), label) for text, label in lines]
    return [
        str(len(read)),
        share([ranking.label == label for ranking, label in read]),
        share([label in ranking.labels[:3] for ranking, label in read]),
        share([ranking.sure for ranking, _ in read]),
        share([ranking.label == label for ranking, label in read if ranking.sure]),
    ]


def print_table(folder: Path) -> None:
    print(f"\n{folder}\n\n| reader | game | lines | first right | in best three | sure | right when sure |")
    print("|---" * 7 + "|")
    for title, setting in (("model", "auto"), ("word lists", "off")):
        source = ModelSource(setting)
        if setting == "auto" and not source.embedder():
            continue
        for game in readable_systems():
            row = figures(Reader(game, source), evaluation_lines(folder / f"{game}.tsv"))
            print(f"| {' | '.join([title, game, *row])} |")


def drop_from_training(folders: list[Path]) -> None:
    paths = [path for folder in folders for path in folder.glob("*.tsv")]
    reserved = {wording(text) for path in paths for text, _ in evaluation_lines(path)}
    for path in sorted(TRAINING.glob("*.txt")):
        lines = path.read_text(encoding="utf-8").splitlines()
        kept = [line for line in lines if not line or wording(line) not in reserved]
        path.write_text("\n".join(kept) + "\n", encoding="utf-8")
        print(f"{path.name}: dropped {len(lines) - len(kept)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[HELD_OUT], metavar="FOLDER")
    parser.add_argument(
        "--drop-shared", action="store_true", help="instead, delete these lines from the training files"
    )
    args = parser.parse_args()
    if args.drop_shared:
        drop_from_training(args.folders)
        return
    for folder in args.folders:
        print_table(folder)


if __name__ == "__main__":
    main()
