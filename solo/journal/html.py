"""The journal as one page that needs nothing else: no script, no font, no picture from outside."""

from pathlib import Path

import jinja2

from solo.journal.book import Book
from solo.journal.tie_map import DOT, tie_map


def as_html(book: Book) -> str:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    spots, lines = tie_map(book)
    return pages.get_template("journal.html").render(
        book=book, words=book.words, spots=spots, lines=lines, dot=DOT
    )
