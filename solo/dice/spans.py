"""Sets of whole numbers, held as inclusive spans so that a d1000000 costs no more than a d6."""

from bisect import bisect_left
from collections.abc import Iterable

Span = tuple[int, int]


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same numbers as few spans as possible, in order."""
    result: list[Span] = []
    for low, high in sorted(spans):
        if result and low <= result[-1][1] + 1:
            result[-1] = (result[-1][0], max(high, result[-1][1]))
        else:
            result.append((low, high))
    return result


def within(span: Span, others: list[Span]) -> list[Span]:
    """The parts of a span that lie in `others`, which must be merged."""
    index = bisect_left(others, span[0], key=lambda other: other[1])
    parts = []
    while index < len(others) and others[index][0] <= span[1]:
        parts.append((max(span[0], others[index][0]), min(span[1], others[index][1])))
        index += 1
    return parts


def without(spans: list[Span], others: list[Span]) -> list[Span]:
    """The parts of `spans` that lie outside `others`, which must be merged."""
    parts = []
    for low, high in spans:
        for start, end in [*within((low, high), others), (high + 1, high + 1)]:
            if start > low:
                parts.append((low, start - 1))
            low = end + 1
    return parts
