"""A seeded generator that is plain data, so that it can be saved, undone and replayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_RANGE = 1 << 128


@dataclass
class Stream:
    """The nth number depends only on the key and n, on every platform and Python version."""

    key: str
    position: int = 0

    def below(self, limit: int) -> int:
        digest = blake2b(f"{self.key}:{self.position}".encode(), digest_size=16).digest()
        self.position += 1
        return int.from_bytes(digest) * limit // _RANGE

    def die(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        point = self.fraction() * sum(weights)
        for item, weight in zip(items, weights, strict=True):
            point -= weight
            if point < 0:
                return item
        return items[-1]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        remaining = list(items)
        return [remaining.pop(self.below(len(remaining))) for _ in items]
