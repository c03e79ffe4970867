"""Tells what the columns of a list of terms hold, from their headings or else from their cells."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from kpx_core.readers.tables.columns import header_key
from kpx_core.vocabulary.labels import ANY_LANGUAGE, primary_language

_URI = re.compile(r"<?((?:https?://|urn:|info:)[^\s<>]+)>?", re.IGNORECASE)
_WITH_LANGUAGE = re.compile(r"(.+?)[\s_@(\[.-]+([a-z]{2}|ara|eng)[)\]]?", re.IGNORECASE)
_CODE = re.compile(r"[\W\d_]*|\S*\d\S*")


class Role(Enum):
    TERM = auto()
    NAME = auto()
    """The term, unless another column is more plainly that."""
    ALTERNATIVES = auto()
    URI = auto()


class Heading(NamedTuple):
    role: Role
    language: str = ANY_LANGUAGE


def _spelling(name: str) -> str:
    return header_key(name.lower().removeprefix("skos:")).removesuffix("s")


_ROLES = {
    _spelling(name): role
    for role, names in {
        Role.TERM: "term, label, preferred label, pref label, preferred term, descriptor, heading, subject heading, "
        "keyword, keyphrase, المصطلح, المصطلحات, المصطلح المفضل, الواصفة, الواصفات, رأس الموضوع, رؤوس الموضوعات, "
        "الكلمة المفتاحية, الكلمات المفتاحية",
        Role.NAME: "name, subject, concept, phrase, الاسم, الموضوع, المفهوم, العبارة",
        Role.ALTERNATIVES: "alt label, alternative label, synonym, used for, uf, المرادف, المرادفات",
        Role.URI: "uri, url, iri, concept uri, link, الرابط",
    }.items()
    for name in names.split(",")
}


def uri_in(cell: str) -> str:
    """The URI that the cell is, bare or in Annif's angle brackets, or an empty string."""
    found = _URI.fullmatch(cell)
    return found[1] if found else ""


def headings_of(cells: Sequence[str]) -> dict[int, Heading]:
    """The columns that a row names, such as ``term`` and ``label_ar``; none unless it names the terms."""
    headings = {}
    for place, cell in enumerate(cells):
        if role := _ROLES.get(_spelling(cell)):
            headings[place] = Heading(role)
        elif (parts := _WITH_LANGUAGE.fullmatch(cell)) and (role := _ROLES.get(_spelling(parts[1]))):
            headings[place] = Heading(role, primary_language(parts[2]))
    roles = {heading.role for heading in headings.values()}
    if Role.TERM in roles:
        return {place: heading for place, heading in headings.items() if heading.role is not Role.NAME}
    if Role.NAME not in roles:
        return {}
    return {
        place: heading._replace(role=Role.TERM) if heading.role is Role.NAME else heading
        for place, heading in headings.items()
    }


def guess_columns(rows: Sequence[Sequence[str]]) -> dict[int, Heading]:
    """Take columns of mostly URIs for URIs, and any others for terms unless they are mostly numbers and codes."""
    headings = {}
    for place in range(max(map(len, rows), default=0)):
        cells = [row[place] for row in rows if place < len(row) and row[place]]
        if cells and 2 * sum(bool(uri_in(cell)) for cell in cells) >= len(cells):
            headings[place] = Heading(Role.URI)
        elif 2 * sum(not _CODE.fullmatch(cell) for cell in cells) > len(cells):
            headings[place] = Heading(Role.TERM)
    return headings
