"""Collects the paragraphs of XML or HTML as lxml parses it, with no tree in memory."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lxml import etree

from kpx_core.errors import KpxError
from kpx_core.model.document import Part
from kpx_core.readers import limits
from kpx_core.readers.building import Paragraph
from kpx_core.readers.faults import ReadFault

Attributes = Mapping[str, str]
Role = tuple[Part, int]
"""A part, and a heading's level or a page's number."""

_LINE_ENDS = str.maketrans("\r\n\f", "   ")
_BODY: Role = (Part.PARAGRAPH, 0)


def names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def attribute(attributes: Attributes, name: str) -> str:
    """Its value, whatever its namespace."""
    return next((value for key, value in attributes.items() if key.rpartition("}")[2] == name), "")


@dataclass(frozen=True)
class ElementRoles:
    """What a format's elements mean for its text. Names have no namespace."""

    blocks: frozenset[str] | None
    """Those that start a line. None means all."""
    skipped: frozenset[str]
    characters: Mapping[str, str] = field(default_factory=dict)
    """Empty elements that stand for a character."""
    asides: Mapping[str, Part] = field(default_factory=dict)
    """Footnotes and text boxes, which lie inside a sentence and are moved to the end so as not to cut it."""
    preformatted: frozenset[str] = frozenset()
    text_only_in: str = ""
    hides: Callable[[list[str], Attributes], int | None] | None = None
    """Given the open elements: how many levels above the last is one whose rest is not shown."""
    role_of: Callable[[list[str], Attributes], Role | None] | None = None
    """What the nearest block is, where the last of the open elements says so."""
    is_menu: Callable[[Attributes], bool] | None = None
    """Only its links that are items are left out, since a page's whole wrapper can be named for its menu."""
    embeds: Callable[[str, Attributes], list[Paragraph] | None] | None = None
    """The paragraphs of another file that an element stands for."""


class _Flow:
    """The body, or one aside."""

    def __init__(self, role: Role) -> None:
        self.paragraphs: list[Paragraph] = []
        self.pieces: list[str] = []
        self.roles = [role]
        """One for each open block."""

    def end_line(self) -> None:
        if self.pieces:
            self.paragraphs.append(Paragraph("".join(self.pieces), *self.roles[-1]))
            self.pieces = []


class _Collector:
    """A parser target."""

    def __init__(self, roles: ElementRoles, name: str, part: Part) -> None:
        self._roles = roles
        self._name = name
        self._open: list[str] = []
        self._skipped_from = 0
        """The depth of the outermost element that is being left out, or 0."""
        self._hidden_late = 0
        """The depth of an element that proved hidden only after it had started, or 0."""
        self._menu_from = 0
        self._preformatted = 0
        self._flows = [_Flow((part, 0))]
        self._asides: list[Paragraph] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        roles, tag = self._roles, tag.rpartition("}")[2]
        self._open.append(tag)
        depth = len(self._open)
        if depth > limits.MARKUP_DEPTH:
            raise KpxError(ReadFault.NESTED_TOO_DEEP, path=self._name)
        if self._skipped_from:
            return
        if attributes and not self._menu_from and roles.is_menu and roles.is_menu(attributes):
            self._menu_from = depth
        is_item = tag == "a" and self._menu_from > 1 and (self._open[-2] == "li" or depth == self._menu_from + 1)
        above = roles.hides(self._open, attributes) if roles.hides else None
        if is_item or tag in roles.skipped or above == 0:
            self._skipped_from = depth
            return
        if above and not self._hidden_late:
            self._hidden_late = max(depth - above, 1)
        flow = self._flows[-1]
        if tag in roles.asides:
            self._flows.append(flow := _Flow((roles.asides[tag], 0)))
        elif roles.blocks is None or tag in roles.blocks:
            flow.end_line()
            flow.roles.append(flow.roles[-1])
            self._preformatted += tag in roles.preformatted
        elif tag in roles.characters:
            flow.pieces.append(roles.characters[tag])
        if roles.role_of and (role := roles.role_of(self._open, attributes)):
            self._take_role(flow, role)
        if roles.embeds and (paragraphs := roles.embeds(tag, attributes)):
            flow.end_line()
            flow.paragraphs += paragraphs

    @staticmethod
    def _take_role(flow: _Flow, role: Role) -> None:
        if role[0] == Part.PAGE:
            flow.paragraphs.append(Paragraph("", *role))
        elif flow.roles[-1] == _BODY or role[0] != Part.HEADING:  # A heading of the references is part of them.
            flow.roles[-1] = role

    def end(self, _: str) -> None:
        roles, tag = self._roles, self._open.pop() if self._open else ""
        depth = len(self._open)
        if depth < self._menu_from:
            self._menu_from = 0
        if depth < self._hidden_late:
            self._hidden_late = 0
        flow = self._flows[-1]
        if self._skipped_from:
            if depth < self._skipped_from:
                self._skipped_from = 0
        elif tag in roles.asides and len(self._flows) > 1:
            flow.end_line()
            self._asides += self._flows.pop().paragraphs
        elif (roles.blocks is None or tag in roles.blocks) and len(flow.roles) > 1:
            flow.end_line()
            flow.roles.pop()
            self._preformatted -= tag in roles.preformatted

    def data(self, text: str) -> None:
        only = self._roles.text_only_in
        if not (self._skipped_from or self._hidden_late) and (not only or self._open[-1:] == [only]):
            self._flows[-1].pieces.append(text if self._preformatted else text.translate(_LINE_ENDS))

    def close(self) -> list[Paragraph]:
        self._flows[0].end_line()
        return self._flows[0].paragraphs + self._asides


def _xml_parser(target: _Collector | None = None) -> etree.XMLParser:
    # Editions repeat an xml:id now and then, which is no reason to refuse them.
    return etree.XMLParser(
        target=target, collect_ids=False, resolve_entities=False, load_dtd=False, no_network=True, huge_tree=True
    )


def xml_paragraphs(data: bytes, roles: ElementRoles, name: str, part: Part = Part.PARAGRAPH) -> list[Paragraph]:
    """lxml follows the encoding that the file declares."""
    if b"<!ENTITY" in data[:4096]:  # They could bring in other files, or grow without end.
        raise KpxError(ReadFault.DAMAGED, path=name)
    return etree.fromstring(data, _xml_parser(_Collector(roles, name, part)))


def xml_tree(data: bytes) -> Any:
    return etree.fromstring(data, _xml_parser())


def xml_elements(data: bytes, tag: str) -> list[dict[str, str]]:
    """The attributes of each element of one name in a small XML file."""
    return [dict(element.attrib) for element in xml_tree(data).iter("{*}" + tag)]


def texts_at(element: Any, path: str) -> list[str]:
    """The text of each element at a path such as ``titleInfo/title``, at any depth and in any namespace."""
    found = element.iterfind(".//" + "/".join(f"{{*}}{step}" for step in path.split("/")))
    return [text for each in found if (text := " ".join(" ".join(each.itertext()).split()))]


def text_at(element: Any, *paths: str) -> str:
    return next((text for path in paths for text in texts_at(element, path)), "")


def html_paragraphs(page: str | bytes, roles: ElementRoles, name: str) -> list[Paragraph]:
    """Bytes are read in the encoding that the page declares."""
    if not page.strip():
        return []
    encoding = "utf-8" if isinstance(page, str) else None
    target = _Collector(roles, name, Part.PARAGRAPH)
    parser = etree.HTMLParser(target=target, encoding=encoding, no_network=True, huge_tree=True)
    return etree.fromstring(page.encode() if isinstance(page, str) else page, parser)
