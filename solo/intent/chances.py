"""Turns signs into chances, by the weights that `scripts/train_recogniser.py` learns."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from solo.content.validation import load
from solo.intent.likeness import Signs
from solo.support.paths import content_root


def weights_file() -> Path:
    return content_root() / "rules" / "shared" / "recognising.yaml"


@cache
def _weights() -> dict[str, dict[str, float]]:
    return load(weights_file(), dict[str, dict[str, float]])


def chances(every: Sequence[Signs], *, with_model: bool) -> list[float]:
    """They add up to 1."""
    weights = _weights()["model" if with_model else "words"]
    scores = [sum(weights.get(name, 0) * value for name, value in signs.items()) for signs in every]
    odds = [math.exp(score - max(scores)) for score in scores]
    return [each / sum(odds) for each in odds]
