"""Which record a document belongs to, by control number (001) or by the file name in 856."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from pymarc import Field

from kpx_core.export.values import file_of, one_line
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions
from kpx_core.text.direction import RIGHT_TO_LEFT_WORD
from kpx_core.text.tokens import tokenize

MAX_FOLDERS = 2
"""How many folders above a file are compared, to tell ``2020/report.pdf`` from ``2021/report.pdf``."""

_OWN_NUMBER = "(KPX)"
_TITLES = ("240", "245", "246")


class Match(NamedTuple):
    numbers: list[int]
    """The places in the file, from 1, of the records that fit equally well."""
    closeness: int
    """0 where the extensions differ, 1 for the name or control number, and one more for each folder."""
    name: str
    """What the document was known by. Documents that share it compete for the record."""


def row_number(document: Document) -> str:
    """The system number (035) of a new record that was made from a row of a table.

    A row without an id is known by its text, since its place changes when another is inserted.
    """
    id = document.record_id or blake2b(document.body.lstrip("\n").encode(errors="replace"), digest_size=8).hexdigest()
    return one_line(f"{_OWN_NUMBER}{file_of(document).name}#{id}")


class RecordIndex:
    def __init__(self) -> None:
        self._controls: defaultdict[str, list[int]] = defaultdict(list)
        self._paths: defaultdict[str, list[int]] = defaultdict(list)
        self._stems: defaultdict[str, list[int]] = defaultdict(list)
        self._padded: defaultdict[str, list[int]] = defaultdict(list)
        """Control numbers without their leading zeros, as a spreadsheet holds them."""
        self._titles: defaultdict[int, str] = defaultdict(str)

    def add(self, number: int, fields: list[Field]) -> None:
        for field in fields:
            if field.tag == "001":
                self._controls[control := _folded(field.data or "")].append(number)
                if control.startswith("0") and control.isdecimal():
                    self._padded[control.lstrip("0")].append(number)
            elif field.tag in _TITLES or (field.tag == "880" and (field.get("6") or "").startswith(_TITLES)):
                self._titles[number] += " ".join(["", *field.get_subfields("a", "b", "p")])
            elif field.tag == "035" and (value := field.get("a") or "").startswith(_OWN_NUMBER):
                self._controls[_folded(value)].append(number)
            elif field.tag == "856":
                for path in _paths(field):
                    self._stems[path.stem].append(number)
                    for tail in _tails(path):
                        self._paths[tail].append(number)

    def find(self, document: Document) -> Match | None:
        if document.row or document.record_id:
            number = _folded(row_number(document))
            name, own = _folded(document.record_id) or number, self._controls.get(number)
            exact = own or self._controls.get(name, []) + self._paths.get(name, [])
            padded = (each for each in self._padded.get(name, []) if self._shares_title(each, document))
            tiers = [self._stems.get(name, []), exact or list(padded)]
        else:
            path = _as_path(str(file_of(document)))
            name = path.stem
            tiers = [self._stems.get(name, []), *(self._paths.get(tail, []) for tail in _tails(path))]
            tiers[1] = tiers[1] + self._controls.get(name, [])
        for closeness, numbers in reversed(list(enumerate(tiers))):
            if name and numbers:
                return Match(_first_distinct(numbers), closeness, name)
        return None

    def has_other_title(self, number: int, document: Document) -> bool:
        """As when a row's id is only a serial number, and equals a control number by chance."""
        return self._shares_title(number, document) is False

    def _shares_title(self, number: int, document: Document) -> bool | None:
        """Whether a row's title and the record's have a word in common. None unless both have Arabic words."""
        if not document.record_id or document.is_record:
            return None
        title = document.metadata.title or ("" if document.is_untitled_row else document.title)
        ours, theirs = _title_words(title), _title_words(self._titles[number])
        return not ours.isdisjoint(theirs) if ours and theirs else None


def _title_words(title: str) -> set[int]:
    terms = tokenize(" ".join(RIGHT_TO_LEFT_WORD.findall(title)), ExtractionOptions(language="ar")).terms
    return set(terms.keys[~terms.is_stop].tolist())


def _first_distinct(numbers: list[int]) -> list[int]:
    """Enough to name in a message, where thousands of records have a file called ``fulltext.pdf``."""
    found: set[int] = set()
    for number in numbers:
        found.add(number)
        if len(found) == 5:
            break
    return sorted(found)


def _paths(field: Field) -> Iterator[PurePosixPath]:
    """The files that a field names: in $f, and in the path or the query of $u."""
    for name in field.get_subfields("f"):
        yield _as_path(name)
    for address in field.get_subfields("u"):
        path, _, query = address.partition("#")[0].partition("?")
        yield _as_path(unquote(re.sub(r"^\s*\w+://[^/]*", "", path)))
        for parameter in query.split("&"):
            # Values without an extension are page numbers and the like.
            if (value := _as_path(unquote(parameter.partition("=")[2].replace("+", " ")))).suffix:
                yield value


def _tails(path: PurePosixPath) -> list[str]:
    return ["/".join(path.parts[-count:]) for count in range(1, min(len(path.parts), MAX_FOLDERS + 1) + 1)]


def _as_path(text: str) -> PurePosixPath:
    return PurePosixPath(_folded(text).replace("\\", "/"))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text)).casefold()
