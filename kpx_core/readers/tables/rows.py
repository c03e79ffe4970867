"""Turns a table's rows into documents, whatever format held them."""

import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from kpx_core.errors import KpxError
from kpx_core.model.document import NO_METADATA, Document, Metadata
from kpx_core.readers.building import entry, label
from kpx_core.readers.datasets import split_phrases, tidy_phrases
from kpx_core.readers.faults import TableFault
from kpx_core.readers.reading import Columns
from kpx_core.readers.tables.columns import Roles, assign_roles, header_score, is_abstract_column, is_gold_column
from kpx_core.text.decoding import settle

HEADER_ROWS = 20
"""The header is looked for this far down, below any title."""
_ENTITY = re.compile(r"&#?\w+;")

MAX_COLUMN_CHARS = 300
"""A longer value is no field to filter by, and is kept only where it has a role."""


_PLAIN_ROLES = {"text", "id", "category"}
"""Those that give no metadata."""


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


def documents_from_rows(rows: Iterable[Row | KpxError], chosen: Columns, name: str) -> Iterator[Document | KpxError]:
    """Read a grid with a header."""
    rest = (row for row in rows if isinstance(row, KpxError) or any(cell.strip() for cell in row.cells))
    start = list(islice(rest, 2 * HEADER_ROWS))
    good = [row for row in start if isinstance(row, Row)]
    if not good:
        yield from (row for row in start if isinstance(row, KpxError))
        return
    header_place = find_header(good[:HEADER_ROWS], chosen)[1]
    header = good[header_place]
    names = [cell.strip() for cell in header.cells]
    roles = assign_roles(names, chosen, name, [row.cells for row in good[header_place + 1 :]])
    needed = min(roles.get("text", []) + roles.get("title", []))
    for row in chain(start[start.index(header) + 1 :], rest):
        if isinstance(row, KpxError):
            yield row
        elif any(cell.strip() for cell in row.cells[len(names) :]):
            yield KpxError(TableFault.EXTRA_CELLS, path=name, line=row.line)
        elif len(row.cells) <= needed:
            yield KpxError(TableFault.NO_TEXT, path=name, line=row.line, column=names[needed])
        elif row.cells != header.cells:  # Tables that were put end to end repeat it.
            yield document_of(names, row.cells, roles)


def document_of(names: Sequence[str], cells: Sequence[object], roles: Roles) -> Document:
    values = {
        role: [cells[at] for at in places if at < len(cells) and cells[at] not in (None, "")]
        for role, places in roles.items()
    }
    labels = {role: _label(each[0]) for role, each in values.items() if each and role not in ("text", "keyphrases")}
    body = "\n".join([settle(str(each)) for each in values.get("text", ())])
    gold = tuple(phrase for each in values.get("keyphrases", ()) for phrase in _phrases(each) or ()) or None
    metadata = NO_METADATA
    used = {at for places in roles.values() for at in places}
    if len(names) > len(used) or not roles.keys() <= _PLAIN_ROLES:
        others = (
            (name, _label(cell)) for at, (name, cell) in enumerate(zip(names, cells, strict=False)) if at not in used
        )
        is_abstract = all(is_abstract_column(names[at]) for at in roles.get("text", ()))
        metadata = Metadata(
            title=_ENTITY.sub(lambda found: html.unescape(found[0]), labels.get("title", "")),
            authors=tuple(name for each in values.get("authors", ()) for name in _names(each)),
            date=labels.get("date", ""),
            language=labels.get("language", ""),
            type=labels.get("type", ""),
            abstract=body if is_abstract else labels.get("abstract", ""),
            keywords=() if any(is_gold_column(names[at]) for at in roles.get("keyphrases", ())) else gold or (),
            columns=tuple((name, value) for name, value in others if name and 0 < len(value) <= MAX_COLUMN_CHARS),
        )
    about = {"record_id": labels.get("id", ""), "category": labels.get("category", ""), "gold": gold}
    return Document(**{**vars(entry(metadata, body)), **about})


def _names(value: object) -> list[str]:
    names = value if isinstance(value, list) else re.split(r"\|+|[;؛\n]", str(value))
    return list(filter(None, map(_label, names)))


def _label(value: object) -> str:
    if isinstance(value, list):
        value = value[0] if value else None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else label(str(value))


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
