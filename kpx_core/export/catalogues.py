"""Keeps an export from replacing a catalogue that KPX did not write."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pymarc import Field

from kpx_core.errors import KpxError, WrongCall
from kpx_core.export import dublin_core
from kpx_core.export.messages import ExportFault
from kpx_core.marc.records import read_records
from kpx_core.readers import Reading, read_documents
from kpx_core.readers.faults import ReadFault
from kpx_core.text.decoding import decode

_SAMPLE_BYTES = 100_000
_RIS_TAG = re.compile(r"^([A-Z][A-Z0-9])  -", re.MULTILINE)
_OTHER_RECORDS = re.compile(r"^\s*@\w+\s*[{(]|<(?:\w+:)?(?:mods|record|dc|dublin_core|RDF)\b|<dc:", re.MULTILINE)
_TABLES = (".csv", ".tsv", ".xlsx", ".jsonl")


def refuse_catalogue(path: Path, records: Path | None) -> None:
    """Raise if `path` holds someone else's records. `records` are those that the export adds terms to."""
    with suppress(OSError):
        if path.is_file() and _is_catalogue(path, records):
            raise WrongCall(ExportFault.IS_CATALOGUE, path=str(path))


def _is_catalogue(path: Path, records: Path | None) -> bool:
    with suppress(KpxError):
        if any(not record.fault for record in islice(read_records(path), 20)):
            return not _is_own_marc(path, records)
    if path.suffix.lower() in _TABLES:
        return _is_table_of_works(path)
    with path.open("rb") as file:
        start = file.read(_SAMPLE_BYTES)
    text = decode(start)
    if "TY" in (tags := set(_RIS_TAG.findall(text))):
        return "\nDP  - KPX\n" not in text and not (tags <= {"TY", "ID", "TI", "KW", "ER"} and "TY  - GEN\nID" in text)
    return not start.startswith((dublin_core.HEAD, b"<!DOCTYPE html>")) and bool(_OTHER_RECORDS.search(text))


def _is_own_marc(path: Path, records: Path | None) -> bool:
    """Whether each record is a new one of KPX's, or is one of `records` with nothing but KPX's terms added."""
    sources = {_without_own_fields(record.fields) for record in read_records(records)} if records else set()
    for record in read_records(path):
        tags = {field.tag for field in record.fields}
        is_new = record.leader[17:20] == "3  " and "001" not in tags and "008" in tags
        if not is_new and _without_own_fields(record.fields) not in sources:
            return False
    return True


def _without_own_fields(fields: Iterable[Field]) -> int:
    links = {each.get("8") for each in fields if each.tag == "883" and (each.get("a") or "").startswith("KPX")}
    return hash(tuple(str(each) for each in fields if each.tag != "066" and (each.get("8") or "") not in links))


def _is_table_of_works(path: Path) -> bool:
    problems: list[KpxError] = []
    rows = list(islice(read_documents([path], Reading(gold_files=False), on_problem=problems.append), 1))
    return any(row.metadata.title for row in rows) and all(each.cause is not ReadFault.OWN_RESULT for each in problems)
