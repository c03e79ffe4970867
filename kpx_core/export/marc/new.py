"""A new record for each document."""

import re
from collections.abc import Iterable
from contextlib import nullcontext
from datetime import date
from typing import BinaryIO

from pymarc import Field

from kpx_core.errors import KpxError
from kpx_core.export.marc.matching import row_number
from kpx_core.export.marc.subjects import add_subjects, subjects_of
from kpx_core.export.summary import Summary
from kpx_core.export.values import file_of, language_of, one_line, title_of, year_of
from kpx_core.marc.binary import to_binary
from kpx_core.marc.fields import data_field
from kpx_core.marc.marcxml import collection, to_xml
from kpx_core.model.document import TYPES, Document
from kpx_core.model.review import TaggedDocument
from kpx_core.text.language import MARC_CODES

_ARTICLE = re.compile(r"(?:the|an?|les?|la) |l['’]", re.IGNORECASE)
_MAX_AUTHORS = 20
# At four bytes a character, this many still fit in a field.
_MAX_CHARACTERS = 2_400


def write_records(documents: Iterable[TaggedDocument], file: BinaryIO, *, binary: bool) -> Summary:
    problems: list[KpxError] = []
    count = terms = 0
    with nullcontext() if binary else collection(file):
        for tagged in documents:
            record = (to_binary if binary else to_xml)(_leader(tagged.document), _description(tagged.document))
            assert record, "the description is short and printable"
            terms += add_subjects(record, subjects_of(tagged), tagged.document.name, problems)
            file.write(record.as_bytes())
            count += 1
    return Summary(count, terms, tuple(problems))


def _leader(document: Document) -> str:
    """New language material, in Unicode, at the abbreviated level."""
    level = {"article": "b", "journal": "s"}.get(document.metadata.type, "m")
    return f"00000na{level} a22000003  4500"


def _description(document: Document) -> list[Field]:
    """There is no 001, because a catalogue that matches on it could overlay a full record with this one."""
    known, year = document.metadata, year_of(document)
    # Entered today; the year if it is known; the place unknown; a thesis marked as one; the rest not coded.
    dates = f"s{year}    " if year else "nuuuuuuuu"
    nature = "m   " if known.type == "thesis" else "||||"
    language = MARC_CODES.get(language_of(document), "und")
    fields = [Field("008", data=f"{date.today():%y%m%d}{dates}xx {'|' * 6}{nature}{'|' * 7}{language} d")]

    def add(tag: str, indicators: str, code: str, value: str, limit: int = _MAX_CHARACTERS) -> None:
        if value := one_line(value)[:limit]:
            fields.append(data_field(tag, indicators, (code, value)))

    def add_name(tag: str, name: str) -> None:
        add(tag, "1 " if re.search("[,،].", name) else "0 ", "a", _closed(name), limit=200)

    authors = [name for name in known.authors if one_line(name)][:_MAX_AUTHORS]
    if document.row:
        add("035", "  ", "a", row_number(document))
    for name in authors[:1]:
        add_name("100", name)
    title = title_of(document)[: _MAX_CHARACTERS - 1] or "[...]"
    skipped = article.end() if (article := _ARTICLE.match(title)) else 0
    add("245", f"{len(authors[:1])}{skipped}", "a", title if title.endswith(".") else f"{title}.")
    add("264", " 1", "c", _closed(known.date))
    add("500", "  ", "a", _closed(known.type) if known.type not in TYPES else "")
    add("502", "  ", "a", ("أطروحة." if language == "ara" else "Thesis.") if known.type == "thesis" else "")
    add("520", "3 ", "a", known.abstract)
    for name in authors[1:]:
        add_name("700", name)
    add("856", "  ", "f", "" if document.row else file_of(document).name)
    return fields


def _closed(value: str) -> str:
    return value if not value or value.endswith((".", ")", "]", "-", "?", "؟")) else f"{value}."
