"""Terms as subject and class fields, each with the 883 that says where it came from."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from datetime import date
from typing import NamedTuple

from pymarc import Field

from kpx_core.base.version import __version__
from kpx_core.errors import KpxError
from kpx_core.export.messages import ExportProblem
from kpx_core.export.values import one_line
from kpx_core.marc.fields import data_field, tag_of
from kpx_core.marc.headings import field_of, headings_in
from kpx_core.marc.records import AnyRecord
from kpx_core.model.concept import Concept
from kpx_core.model.review import TaggedDocument
from kpx_core.text.forms.senses import tells_apart
from kpx_core.text.letters import plain

_LINK_NUMBER = re.compile(r"\s*(\d{1,9})")
_FINAL_PUNCTUATION = " .,;:/،؛"


class Subject(NamedTuple):
    label: str
    reviewed: bool
    concept: Concept | None
    is_category: bool


def subjects_of(tagged: TaggedDocument) -> list[Subject]:
    """The terms, best first, and then the category."""
    terms = (*tagged.terms, tagged.category) if tagged.category else tagged.terms
    return [
        Subject(one_line(term.label), term.reviewed, _printable(term.concept), index == len(tagged.terms))
        for index, term in enumerate(terms)
    ]


def _printable(concept: Concept | None) -> Concept | None:
    return concept and Concept(*map(one_line, astuple(concept)))


def missing_fields(fields: list[Field], subjects: Iterable[Subject]) -> Iterator[tuple[Subject, list[Field]]]:
    """Each subject that a record with `fields` lacks, with its two fields."""
    known = [name for field in fields for name in _names(field)]
    present = list(headings_in(fields))
    known += [each.label for each in present if not each.is_class]
    by_key: defaultdict[str, list[str]] = defaultdict(list)
    for name in known:
        by_key[_key(name)].append(name)
    links = (_LINK_NUMBER.match(value) for field in fields for value in field.get_subfields("8"))
    number = max((int(link[1]) for link in links if link), default=0)
    today = date.today().strftime("%Y%m%d")
    for subject in subjects:
        concept = subject.concept
        names = [subject.label, concept.uri] if concept and concept.uri else [subject.label]
        if concept and concept.is_class:
            is_there = any(each.tag == concept.tag and each.label.startswith(concept.label) for each in present)
        else:
            is_there = any(not tells_apart(name, other) for name in names for other in by_key[_key(name)])
        if is_there or not _key(subject.label):
            continue
        for name in names:
            by_key[_key(name)].append(name)
        number += 1
        link = f"{number}\\p"
        # A blank second indicator, since 0 would call a person or a place a topic.
        term = field_of(concept, link) if concept else data_field("653", "  ", ("8", link), ("a", subject.label))
        origin = ("8", link), ("a", f"KPX {__version__}"), ("d", today)
        yield subject, [term, data_field("883", "1 " if subject.reviewed else "0 ", *origin)]


def _names(field: Field) -> list[str]:
    """The main headings and URIs of a subject field, or of the 880 that holds one in Arabic script."""
    if not tag_of(field).startswith("6"):
        return []
    uris = [uri.strip().removeprefix("(uri)").strip() for uri in field.get_subfields("0")]
    return [*field.get_subfields("a"), *uris]


def _key(label: str) -> str:
    return " ".join(plain(label).replace("--", " -- ").casefold().split()).rstrip(_FINAL_PUNCTUATION)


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
