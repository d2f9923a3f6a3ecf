"""Finds a table from what was typed: an id, a name, part of one, or a near miss."""

from collections.abc import Iterator, Sequence

from solo.oracle.library import Entry
from solo.support.errors import SoloError
from solo.support.text import listed, one_line, slug

_CLOSE_ENOUGH = 78
_WORTH_SUGGESTING = 55
_CLEAR_LEAD = 4
_MOST_NAMED = 6


def find_table(typed: str, entries: Sequence[Entry]) -> str:
    """The id of the one table that is meant. Raises SoloError, with suggestions, for none or several."""
    typed = one_line(typed)[:300]
    for found in _matches(typed, entries):
        if len(found) == 1:
            return found[0]
        if found:
            more = [f"{len(found) - _MOST_NAMED} more"] if len(found) > _MOST_NAMED else []
            choices = listed(found[:_MOST_NAMED] + more, "or")
            raise SoloError(f"'{typed}' fits several tables. Give one id: {choices}.")
    near = [table_id for score, table_id in _ranked(slug(typed), entries)[:3] if score >= _WORTH_SUGGESTING]
    hint = f"Did you mean {listed(near, 'or')}?" if near else "`solo table` lists them."
    raise SoloError(f"There is no table called '{typed}'. {hint}")


def completions(typed: str, entries: Sequence[Entry]) -> list[str]:
    """The ids that begin with what was typed, then those with a word that begins like each typed word."""
    starts = [f"-{word}" for word in slug(typed).split("-")]
    ids = [e.id for e in entries if all(start in f"-{slug(f'{e.id} {e.name}')}" for start in starts)]
    return sorted(ids, key=lambda table_id: not table_id.startswith(typed))


def _matches(typed: str, entries: Sequence[Entry]) -> Iterator[list[str]]:
    """The ids that fit, by ever looser tests."""
    yield [entry.id for entry in entries if entry.id == typed]
    wanted = slug(typed)
    if not wanted:
        return
    yield [entry.id for entry in entries if slug(entry.id) == wanted]
    yield [entry.id for entry in entries if slug(entry.name) == wanted]
    yield [entry.id for entry in entries if wanted in map(slug, entry.aliases)]
    yield [entry.id for entry in entries if slug(entry.id).endswith(f"-{wanted}")]
    starts = [f"-{word}" for word in wanted.split("-")]
    yield [entry.id for entry in entries if all(start in f"-{slug(entry.name)}" for start in starts)]
    yield completions(typed, entries)
    ranked = _ranked(wanted, entries)
    yield [table_id for score, table_id in ranked if score >= max(_CLOSE_ENOUGH, ranked[0][0] - _CLEAR_LEAD)]


def _ranked(wanted: str, entries: Sequence[Entry]) -> list[tuple[float, str]]:
    from rapidfuzz.fuzz import ratio

    def score(entry: Entry) -> float:
        labels = (entry.name, entry.id, " ".join(entry.id.split("/")[-2:]))
        words, size = slug(entry.name).split("-"), wanted.count("-") + 1
        parts = [ratio(wanted, "-".join(words[start : start + size])) for start in range(len(words))]
        # A whole name beats an equally close part of one.
        return max(max(parts) - _CLEAR_LEAD - 1, *(ratio(wanted, slug(label)) for label in labels))

    return sorted(((score(entry), entry.id) for entry in entries), key=lambda pair: -pair[0])
