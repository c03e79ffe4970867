"""Collects the text of XML or HTML as lxml parses it, with a line for each block and no tree in memory."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from lxml import etree

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault

Attributes = Mapping[str, str]

_LINE_ENDS = str.maketrans("\r\n\f", "   ")
_SPACES = re.compile("[ \t\xa0]+")


def names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


@dataclass(frozen=True)
class ElementRoles:
    """What a format's elements mean for its text. Names have no namespace."""

    blocks: frozenset[str]
    skipped: frozenset[str]
    characters: Mapping[str, str] = field(default_factory=dict)
    """Empty elements that stand for a character."""
    notes: frozenset[str] = frozenset()
    """Footnotes and text boxes, which lie inside a sentence and are moved to the end so as not to cut it."""
    preformatted: frozenset[str] = frozenset()
    text_only_in: str = ""
    is_hidden: Callable[[str, Attributes], bool] | None = None
    is_menu: Callable[[Attributes], bool] | None = None
    """Only its links that are items are left out, since a page's whole wrapper can be named for its menu."""


class _Collector:
    """A parser target."""

    def __init__(self, roles: ElementRoles, name: str) -> None:
        self._roles, self._name = roles, name
        self._open: list[str] = []
        self._skipped_at = self._menu_at = self._preformatted = 0
        self._flows: list[list[str]] = [[]]
        self._notes: list[str] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        words, tag = self._roles, tag.rpartition("}")[2]
        self._open.append(tag)
        if len(self._open) > limits.MARKUP_DEPTH:
            raise KpxError(ReadFault.NESTED_TOO_DEEP, path=self._name)
        if self._skipped_at:
            return
        if attributes and not self._menu_at and words.is_menu and words.is_menu(attributes):
            self._menu_at = len(self._open)
        is_item = tag == "a" and self._menu_at > 1 and (self._open[-2] == "li" or len(self._open) == self._menu_at + 1)
        if is_item or tag in words.skipped or (attributes and words.is_hidden and words.is_hidden(tag, attributes)):
            self._skipped_at = len(self._open)
        elif tag in words.notes:
            self._flows.append([])
        elif tag in words.blocks:
            self._flows[-1].append("\n")
            self._preformatted += tag in words.preformatted
        elif tag in words.characters:
            self._flows[-1].append(words.characters[tag])

    def end(self, _: str) -> None:
        words, tag = self._roles, self._open.pop() if self._open else ""
        if len(self._open) < self._menu_at:
            self._menu_at = 0
        if self._skipped_at:
            if len(self._open) < self._skipped_at:
                self._skipped_at = 0
        elif tag in words.notes:
            self._notes += ["\n", *self._flows.pop()]
        elif tag in words.blocks:
            self._flows[-1].append("\n")
            self._preformatted -= tag in words.preformatted

    def data(self, text: str) -> None:
        only = self._roles.text_only_in
        if not self._skipped_at and (not only or self._open[-1:] == [only]):
            self._flows[-1].append(text if self._preformatted else text.translate(_LINE_ENDS))

    def close(self) -> str:
        return tidy_lines("".join(self._flows[0] + self._notes))


def tidy_lines(text: str) -> str:
    """Make single spaces, and drop blank lines."""
    lines = (line.strip() for line in _SPACES.sub(" ", text.replace("\ufeff", "")).splitlines())
    return "".join(line + "\n" for line in lines if line)


def _xml_parser(target: _Collector | None = None) -> etree.XMLParser:
    return etree.XMLParser(target=target, resolve_entities=False, load_dtd=False, no_network=True, huge_tree=True)


def xml_text(data: bytes, roles: ElementRoles, name: str) -> str:
    if b"<!ENTITY" in data[:4096]:  # No office program writes them.
        raise KpxError(ReadFault.DAMAGED, path=name)
    return etree.fromstring(data, _xml_parser(_Collector(roles, name)))


def xml_elements(data: bytes, tag: str) -> list[dict[str, str]]:
    """The attributes of each element of one name in a small XML file."""
    return [dict(element.attrib) for element in etree.fromstring(data, _xml_parser()).iter("{*}" + tag)]


def html_text(text: str, roles: ElementRoles, name: str) -> str:
    if not text.strip():
        return ""
    parser = etree.HTMLParser(target=_Collector(roles, name), encoding="utf-8", no_network=True, huge_tree=True)
    return etree.fromstring(text.encode(), parser)
