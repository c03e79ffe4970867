"""Terms as 650 and 653 fields, each with the 883 that says where it came from."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from pymarc import Field

from kpx_core.base.version import __version__
from kpx_core.errors import KpxError
from kpx_core.export.messages import ExportProblem
from kpx_core.export.values import one_line
from kpx_core.marc.fields import data_field
from kpx_core.marc.records import AnyRecord
from kpx_core.model.review import TaggedDocument
from kpx_core.text.letters import plain

_LINK_NUMBER = re.compile(r"\s*(\d{1,9})")
_FINAL_PUNCTUATION = " .,;:/،؛"


class Subject(NamedTuple):
    label: str
    reviewed: bool
    controlled: bool
    uri: str
    source: str
    is_category: bool


def subjects_of(tagged: TaggedDocument) -> list[Subject]:
    """The terms, best first, and then the category."""
    terms = (*tagged.terms, tagged.category) if tagged.category else tagged.terms
    return [
        Subject(
            label=one_line(term.label),
            reviewed=term.reviewed,
            controlled=term.concept is not None,
            uri=one_line(term.concept.uri) if term.concept else "",
            source=one_line(term.concept.source) if term.concept else "",
            is_category=index == len(tagged.terms),
        )
        for index, term in enumerate(terms)
    ]


def missing_fields(fields: list[Field], subjects: Iterable[Subject]) -> Iterator[tuple[Subject, list[Field]]]:
    """Each subject that a record with `fields` lacks, with its two fields."""
    known = {name for field in fields for name in _names(field)}
    links = (_LINK_NUMBER.match(value) for field in fields for value in field.get_subfields("8"))
    number = max((int(link[1]) for link in links if link), default=0)
    today = date.today().strftime("%Y%m%d")
    for subject in subjects:
        name = _name(subject.label)
        if not name or name in known or subject.uri in known:
            continue
        known.update(filter(None, (name, subject.uri)))
        number += 1
        link, label = ("8", f"{number}\\p"), ("a", subject.label)
        if subject.controlled:
            indicators = " 7" if subject.source else " 4"
            term = data_field("650", indicators, link, label, ("2", subject.source), ("0", subject.uri))
        else:
            term = data_field("653", " 0", link, label)
        origin = data_field("883", "1 " if subject.reviewed else "0 ", link, ("a", f"KPX {__version__}"), ("d", today))
        yield subject, [term, origin]


def _names(field: Field) -> list[str]:
    """The headings and URIs of a subject field, or of the 880 that holds one in Arabic script."""
    tag = field.get("6", "") if field.tag == "880" else field.tag
    if not tag or not tag.startswith("6"):
        return []
    uris = [uri.strip().removeprefix("(uri)").strip() for uri in field.get_subfields("0")]
    return list(filter(None, [*map(_name, field.get_subfields("a")), *uris]))


def _name(label: str) -> str:
    return " ".join(plain(label).casefold().split()).rstrip(_FINAL_PUNCTUATION)


def add_subjects(record: AnyRecord, subjects: Iterable[Subject], document: str, problems: list[KpxError]) -> int:
    """Add what the record lacks and has room for, and return the number of terms added."""
    added = left_out = 0
    for subject, fields in missing_fields(record.fields, subjects):
        if record.add(fields):
            added += not subject.is_category
        else:
            left_out += 1
    if left_out:
        problems.append(KpxError(ExportProblem.TOO_LONG, document=document, count=left_out))
    return added
