"""Gives each row or record a name of its own."""

from collections.abc import Iterable, Iterator

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import limits
from kpx_core.readers.discovery import Source
from kpx_core.readers.faults import TableFault


def named_rows(results: Iterable[Document | KpxError], source: Source) -> Iterator[Document | KpxError]:
    """Its id, or else its number among the rows that are not blank."""
    used: set[str] = set()
    number = faults = 0
    for number, result in enumerate(results, 1):
        if isinstance(result, KpxError):
            faults += 1
            if faults <= limits.REPORTED_ROWS:
                yield result
            continue
        row = result.record_id or str(number)
        while row in used:
            row = f"{row}~{number}"
        used.add(row)
        about = {
            "name": f"{source.name}#{row}",
            "title": result.title or f"{source.title}#{row}",
            "path": source.path,
            "row": row,
            "category": result.category or source.category,
        }
        yield Document(**{**vars(result), **about})
    if not number:
        yield KpxError(TableFault.NO_ROWS, path=source.name)
    if faults > limits.REPORTED_ROWS:
        yield KpxError(TableFault.MORE_BAD_ROWS, path=source.name, count=faults - limits.REPORTED_ROWS)
