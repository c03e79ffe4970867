"""A row for each term, and those rows as CSV."""

import codecs
import csv
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from kpx_core.export.tables.cells import as_text
from kpx_core.export.values import one_line
from kpx_core.model.review import TaggedDocument

Cell = str | int | float | None

COLUMNS = ("document", "title", "category", "rank", "phrase", "label", "uri", "status", "score", "occurrences")


def rows_of(tagged: TaggedDocument) -> Iterator[tuple[Cell, ...]]:
    """A document without terms still gets a row, which carries its category."""
    about = (one_line(tagged.document.name), one_line(tagged.document.title), one_line(tagged.category_name))
    if not tagged.terms:
        yield (*about, *[None] * (len(COLUMNS) - len(about)))
    for rank, term in enumerate(tagged.terms, 1):
        yield (
            *about,
            rank,
            one_line(term.phrase),
            one_line(term.label),
            one_line(term.concept.uri) if term.concept else "",
            "accepted" if term.reviewed else "suggested",
            None if term.score is None else float(f"{term.score:.6g}"),
            len(term.occurrences),
        )


def write(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    # Without the byte order mark, Excel reads the file in the system's code page.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
    writer.writerow(COLUMNS)
    terms = 0
    for tagged in documents:
        writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows_of(tagged))
        terms += len(tagged.terms)
    return terms
