"""Copies imported tables for a game, so that it goes on whatever becomes of the library."""

from typing import Any

from solo.support.errors import SoloError
from solo.support.settings import Settings

PURPOSES = ("names", "places", "complications")


def copies_of(name: str) -> tuple[str, dict[str, Any]]:
    """The id of the table that a name means, and the table with all that it rolls on."""
    from solo.oracle.finder import find_table
    from solo.oracle.library import Library
    from solo.oracle.table import with_references

    library = Library()
    table = library[find_table(name, library.entries())]
    tables = with_references(table, library)
    return table.id, {
        key: each.model_dump(mode="json", exclude_defaults=True) for key, each in tables.items()
    }


def tables_for_new_game(settings: Settings) -> tuple[dict[str, str], dict[str, Any]]:
    """The table for each purpose that the settings name one for, and the copies."""
    draws: dict[str, str] = {}
    tables: dict[str, Any] = {}
    for purpose in PURPOSES:
        if name := getattr(settings, f"{purpose}_table"):
            try:
                draws[purpose], copies = copies_of(name)
            except SoloError as error:
                remedy = f'To do without it: solo config {purpose}_table ""'
                raise SoloError(f"The setting {purpose}_table: {error} {remedy}") from None
            tables |= copies
    return draws, tables
