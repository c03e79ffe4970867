"""JSON Lines: one object on each line."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice

import orjson

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers.faults import ReadFault, TableFault
from kpx_core.readers.tables.columns import assign_roles
from kpx_core.readers.tables.lines import read_lines
from kpx_core.readers.tables.rows import HEADER_ROWS, document_of, without_surrogates

_MAX_KEYS = 500
_DECODER = json.JSONDecoder(strict=False)


def read_json_lines(path: str, name: str, chosen: Mapping[str, str]) -> Iterator[Document | KpxError]:
    objects = _objects(read_lines(path, name), name)
    start = list(islice(objects, HEADER_ROWS))
    sample = [entry[1] for entry in start if not isinstance(entry, KpxError)]
    keys = list(dict.fromkeys(key for values in sample for key in values))
    if "document" in keys and any(_is_result(values.get("keyphrases")) for values in sample):
        raise KpxError(ReadFault.OWN_RESULT, path=name)
    roles = assign_roles(keys, chosen, name, [list(map(values.get, keys)) for values in sample]) if keys else {}
    known = set(keys)
    for entry in chain(start, objects):
        if isinstance(entry, KpxError):
            yield entry
            continue
        line, values = entry
        if not values.keys() <= known and len(keys) < _MAX_KEYS:  # Writers leave out the keys of empty values.
            keys += [key for key in values if key not in known]
            known = set(keys)
            with suppress(KpxError):
                roles = assign_roles(keys, chosen, name, [list(map(values.get, keys))]) | roles
        cells = list(map(values.get, keys))
        for at in roles.get("text", ()):
            cells[at] = _as_text(cells[at])
        if any(isinstance(cells[at], str) for role in ("text", "title") for at in roles.get(role, ())):
            yield document_of(keys, cells, roles)
        else:
            column = keys[roles["text"][0]] if "text" in roles else "text"
            yield KpxError(TableFault.NO_TEXT, path=name, line=line, column=column)


def _as_text(value: object) -> str | None:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        are_words = not any(" " in part for part in value)
        return (" " if are_words else "\n").join(value)
    return value if isinstance(value, str) else None


def _is_result(phrases: object) -> bool:
    return isinstance(phrases, list) and any(isinstance(each, dict) and "occurrences" in each for each in phrases)


def _parsed(line: str) -> object:
    """orjson is quicker, but refuses the raw tabs and half surrogate pairs that scraped texts have."""
    with suppress(ValueError):
        return orjson.loads(line)
    with suppress(ValueError, RecursionError):
        return without_surrogates(_DECODER.decode(line))
    return None


def _objects(lines: Iterable[str], name: str) -> Iterator[tuple[int, dict[str, object]] | KpxError]:
    try:
        for number, line in enumerate(lines, 1):
            if not line or line.isspace():
                continue
            values = _parsed(line)
            yield (
                (number, values) if isinstance(values, dict) else KpxError(TableFault.NOT_JSON, path=name, line=number)
            )
    except KpxError as error:  # The rows before the damage still count.
        yield error
