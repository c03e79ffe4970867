"""JSON Lines: one object on each line."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice

from kpx_core.errors import KpxError
from kpx_core.readers.faults import ReadFault, TableFault
from kpx_core.readers.tables.columns import assign_roles
from kpx_core.readers.tables.rows import HEADER_ROWS, Record, without_surrogates

_MAX_KEYS = 500
_DECODER = json.JSONDecoder(strict=False)


def read_records(lines: Iterable[str], chosen: Mapping[str, str], name: str) -> Iterator[Record | KpxError]:
    objects = _objects(lines, name)
    start = list(islice(objects, HEADER_ROWS))
    known = {key: None for entry in start if not isinstance(entry, KpxError) for key in entry[1]}
    keys = _keys_by_role(list(known), chosen, name) if known else {}
    for entry in chain(start, objects):
        if isinstance(entry, KpxError):
            yield entry
            continue
        line, values = entry
        if not values.keys() <= known.keys() and len(known) < _MAX_KEYS:  # Writers leave out the keys of empty values.
            known |= dict.fromkeys(values)
            with suppress(KpxError):
                keys = _keys_by_role(list(known), chosen, name) | keys
        record = {role: values[key] for role, key in keys.items() if key in values}
        if keys.get("text") == "document" and _is_result(record.get("keyphrases")):
            raise KpxError(ReadFault.OWN_RESULT, path=name)
        text = record.get("text")
        if isinstance(text, list) and all(isinstance(part, str) for part in text):
            are_words = not any(" " in part for part in text)
            text = record["text"] = (" " if are_words else "\n").join(text)
        if isinstance(text, str):
            yield record
        else:
            yield KpxError(TableFault.NO_TEXT, path=name, line=line, column=keys.get("text", "text"))


def _is_result(phrases: object) -> bool:
    return isinstance(phrases, list) and any(isinstance(each, dict) and "occurrences" in each for each in phrases)


def _keys_by_role(keys: list[str], chosen: Mapping[str, str], name: str) -> dict[str, str]:
    return {role: keys[place] for role, place in assign_roles(keys, chosen, name).items()}


def _objects(lines: Iterable[str], name: str) -> Iterator[tuple[int, dict[str, object]] | KpxError]:
    try:
        for number, line in enumerate(lines, 1):
            if not line or line.isspace():
                continue
            try:
                values = without_surrogates(_DECODER.decode(line))
            except (ValueError, RecursionError):
                values = None
            yield (
                (number, values) if isinstance(values, dict) else KpxError(TableFault.NOT_JSON, path=name, line=number)
            )
    except KpxError as error:  # The rows before the damage still count.
        yield error
