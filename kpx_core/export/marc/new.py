"""A brief new record for each document."""

from collections.abc import Iterable
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from typing import BinaryIO

from pymarc import Field

from kpx_core.errors import KpxError, WrongCall
from kpx_core.export.marc.matching import row_number
from kpx_core.export.marc.subjects import add_subjects, subjects_of
from kpx_core.export.messages import ExportFault
from kpx_core.export.summary import Summary
from kpx_core.export.values import file_of, one_line, title_of
from kpx_core.marc.binary import to_binary
from kpx_core.marc.fields import data_field
from kpx_core.marc.marcxml import collection, to_xml
from kpx_core.marc.records import read_records
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument

# New language material, a monograph, in Unicode, at the abbreviated level.
_LEADER = "00000nam a22000003  4500"
# At four bytes a character, this many still fit in a field.
_MAX_CHARACTERS = 2_400


def refuse_catalogue(path: Path) -> None:
    """Raise if `path` holds records with a control number, which those made here never have."""
    try:
        first = next(read_records(path), None) if path.is_file() else None
    except KpxError:
        return
    if first and any(field.tag == "001" for field in first.fields):
        raise WrongCall(ExportFault.IS_CATALOGUE, path=str(path))


def write_records(documents: Iterable[TaggedDocument], file: BinaryIO, *, binary: bool) -> Summary:
    problems: list[KpxError] = []
    count = terms = 0
    with nullcontext() if binary else collection(file):
        for tagged in documents:
            record = (to_binary if binary else to_xml)(_LEADER, _description(tagged.document))
            assert record, "the description is short and printable"
            terms += add_subjects(record, subjects_of(tagged), tagged.document.name, problems)
            file.write(record.as_bytes())
            count += 1
    return Summary(count, terms, tuple(problems))


def _description(document: Document) -> list[Field]:
    """There is no 001, because a catalogue that matches on it could overlay a full record with this one."""
    # Entered today; dates and place unknown; the rest not coded.
    fixed = Field("008", data=f"{date.today():%y%m%d}nuuuuuuuuxx {'|' * 20} d")
    title = data_field("245", "00", ("a", title_of(document)[:_MAX_CHARACTERS] or "[...]"))
    if document.row:
        return [fixed, data_field("035", "  ", ("a", row_number(document)[:_MAX_CHARACTERS])), title]
    name = one_line(file_of(document).name)[:_MAX_CHARACTERS]
    return [fixed, title, data_field("856", "  ", ("f", name))] if name else [fixed, title]
