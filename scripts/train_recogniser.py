"""Learns the recogniser's weights from training/scenes, and prints their cross-validated figures.

Run it after editing those lines or the signs in solo/intent: python scripts/train_recogniser.py
It needs the `train` extra.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from zlib import crc32

import numpy as np
import yaml
from scene_lines import Example, examples
from scipy.optimize import minimize
from scipy.special import softmax

from solo.intent.chances import weights_file
from solo.intent.labels import readable_systems
from solo.intent.reader import Reader
from solo.support.settings import Settings

FOLDS = 5
SHRINKAGE = 0.05
HEADER = "# Written by scripts/train_recogniser.py.\n"


def table(lines: Sequence[Example], names: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Signs by line and choice, with which choices exist and which are right."""
    widest = max(len(each.signs) for each in lines)
    signs = np.zeros((len(lines), widest, len(names)))
    exists, right = np.zeros((2, len(lines), widest), bool)
    for at, line in enumerate(lines):
        count = len(line.signs)
        signs[at, :count] = [[each.get(name, 0) for name in names] for each in line.signs]
        exists[at, :count], right[at, :count] = True, line.right
    return signs, exists, right


def fit(lines: Sequence[Example], names: list[str]) -> np.ndarray:
    """The weights that give the right choices the greatest chance."""
    signs, exists, right = table(lines, names)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        chances = softmax(np.where(exists, signs @ weights, -np.inf), axis=1)
        won = (chances * right).sum(axis=1, keepdims=True)
        slope = np.einsum("lc,lcs->s", chances - chances * right / won, signs)
        return SHRINKAGE * weights @ weights - np.log(won).sum(), slope + 2 * SHRINKAGE * weights

    return minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x


def cross_validated(lines: Sequence[Example], names: list[str]) -> list[tuple[Example, np.ndarray]]:
    """Each line's chances, by weights that were learned without its story."""
    found = []
    for fold in range(FOLDS):
        held = [each for each in lines if crc32(each.story.encode()) % FOLDS == fold]
        stories = {each.story for each in held}
        weights = fit([each for each in lines if each.story not in stories], names)
        found += [(each, softmax(table([each], names)[0][0] @ weights)) for each in held]
    return found


def report(title: str, found: list[tuple[Example, np.ndarray]]) -> None:
    counts: Counter[str] = Counter()
    for line, chances in found:
        kind = "going" if line.is_going else "written" if any(line.right[:-1]) else "unwritten"
        counts[kind] += 1
        counts[f"{kind} right"] += line.right[chances.argmax()]
    shares = (
        f"{kind} {counts[f'{kind} right'] / counts[kind]:.0%} of {counts[kind]}"
        for kind in ("written", "unwritten", "going")
    )
    print(f"{title}: likeliest reading right for {', '.join(shares)}")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    learned = {}
    for title, setting in (("model", "auto"), ("words", "off")):
        readers = {game: Reader.for_system(game, Settings(reader=setting)) for game in readable_systems()}
        lines = [line for game, reader in readers.items() for line in examples(game, reader)]
        names = sorted({name for line in lines for signs in line.signs for name in signs})
        report(title, cross_validated(lines, names))
        learned[title] = dict(zip(names, fit(lines, names).round(2).tolist(), strict=True))
    if "nearest" not in learned["model"]:
        raise SystemExit("Training needs the model.")
    weights_file().write_text(HEADER + yaml.safe_dump(learned), encoding="utf-8")


if __name__ == "__main__":
    main()
