"""Turns a table's rows into documents, whatever format held them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import limits
from kpx_core.readers.datasets import split_phrases, tidy_phrases
from kpx_core.readers.discovery import Source
from kpx_core.readers.faults import TableFault
from kpx_core.readers.plain import settle
from kpx_core.readers.tables.columns import assign_roles, header_score

HEADER_ROWS = 20
"""The header is looked for this far down, below any title."""

Record = Mapping[str, object]
"""One row's values, by role."""


class Row(NamedTuple):
    line: int
    cells: list[str]


def find_header(rows: list[Row], chosen: Mapping[str, str]) -> tuple[int, int]:
    """Give the score and the index of the likeliest header among a table's first rows."""
    filled = [sum(bool(cell.strip()) for cell in row.cells) for row in rows]
    # A title fills fewer cells than the header does. Below the first full row, a lone usual name is only a value.
    first_full = next((index for index, count in enumerate(filled) if count > max(filled) / 2), 0)
    scores = [header_score([cell.strip() for cell in row.cells], chosen) for row in rows]
    scores = [score if index <= first_full or score > 1 else 0 for index, score in enumerate(scores)]
    best = max(scores, default=0)
    return best, scores.index(best) if best else first_full


def records_from_rows(
    rows: Iterable[Row | KpxError], chosen: Mapping[str, str], name: str
) -> Iterator[Record | KpxError]:
    """Read a grid with a header."""
    rest = (row for row in rows if isinstance(row, KpxError) or any(cell.strip() for cell in row.cells))
    start = list(islice(rest, HEADER_ROWS))
    good = [row for row in start if isinstance(row, Row)]
    if not good:
        yield from (row for row in start if isinstance(row, KpxError))
        return
    header = good[find_header(good, chosen)[1]]
    names = [cell.strip() for cell in header.cells]
    roles = assign_roles(names, chosen, name)
    for row in chain(start[start.index(header) + 1 :], rest):
        if isinstance(row, KpxError):
            yield row
        elif any(cell.strip() for cell in row.cells[len(names) :]):
            yield KpxError(TableFault.EXTRA_CELLS, path=name, line=row.line)
        elif len(row.cells) <= roles["text"]:
            yield KpxError(TableFault.NO_TEXT, path=name, line=row.line, column=names[roles["text"]])
        elif row.cells != header.cells:  # Tables that were put end to end repeat it.
            yield {role: row.cells[place] for role, place in roles.items() if place < len(row.cells)}


def documents_from(records: Iterable[Record | KpxError], source: Source) -> Iterator[Document | KpxError]:
    """Give each row a name of its own: its id, or else its number among the rows that are not blank."""
    used: set[str] = set()
    number = faults = 0
    for number, record in enumerate(records, 1):
        if isinstance(record, KpxError):
            faults += 1
            if faults <= limits.REPORTED_ROWS:
                yield record
            continue
        row = _label(record.get("id")) or str(number)
        while row in used:
            row = f"{row}~{number}"
        used.add(row)
        yield Document(
            name=f"{source.name}#{row}",
            text=settle(str(record["text"])),
            title=_label(record.get("title")) or f"{source.title}#{row}",
            path=source.path,
            row=row,
            record_id=_label(record.get("id")),
            category=_label(record.get("category")) if "category" in record else source.category,
            gold=_phrases(record.get("keyphrases")),
        )
    if not number:
        yield KpxError(TableFault.NO_ROWS, path=source.name)
    if faults > limits.REPORTED_ROWS:
        yield KpxError(TableFault.MORE_BAD_ROWS, path=source.name, count=faults - limits.REPORTED_ROWS)


def _label(value: object) -> str:
    if isinstance(value, list):
        value = value[0] if value else None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else " ".join(str(value).split())


def _phrases(value: object) -> tuple[str, ...] | None:
    """An empty cell means that the row has no gold."""
    if isinstance(value, str) and value.lstrip().startswith("["):
        value = _as_list(value.strip())
    if isinstance(value, list):
        return tidy_phrases(_label(each.get("phrase") if isinstance(each, dict) else each) for each in value) or None
    return split_phrases("" if value is None else settle(str(value))) or None


def _as_list(cell: str) -> object:
    """Read a list as JSON writes it, or as Python does in a table saved from pandas."""
    from ast import literal_eval

    for parse in (json.loads, literal_eval):
        try:
            return without_surrogates(parse(cell))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return cell


def without_surrogates(value: object) -> object:
    """JSON can hold half of a surrogate pair, which no file or database will take."""
    if isinstance(value, str):
        try:
            value.encode("utf-16-le")
        except UnicodeEncodeError:
            return value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    elif isinstance(value, list):
        return [without_surrogates(each) for each in value]
    elif isinstance(value, dict):
        return {without_surrogates(key): without_surrogates(each) for key, each in value.items()}
    return value
