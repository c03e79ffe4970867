"""MARCXML records, whose own elements are kept when fields are added."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from lxml import etree
from pymarc import Field, Indicators, Subfield
from pymarc.marcxml import MARC_XML_NS

from kpx_core.errors import Message
from kpx_core.marc.fields import place_of
from kpx_core.marc.messages import MarcFault

_PREFIX = f"{{{MARC_XML_NS}}}"


class XmlRecord:
    """`fault` says why the record cannot be changed, if it cannot; `fields` is then empty."""

    def __init__(self, element: Any) -> None:
        self._element = element
        self._prefix = element.tag.removesuffix("record")
        self.leader: str = element.findtext(f"{self._prefix}leader", "")
        self.fault: Message | None = None
        try:
            self.fields = [self._field(child) for child in element.iterchildren("*") if not self._is(child, "leader")]
        except (KeyError, ValueError):
            self.fields, self.fault = [], MarcFault.DAMAGED

    def add(self, fields: list[Field]) -> bool:
        """Add the fields. XML has no limit of length, so they always fit."""
        for field in fields:
            place = place_of(field.tag, [child.get("tag") or "" for child in self._element])
            self._element.insert(place, _append(self._element, self._prefix, field))
        return True

    def as_bytes(self) -> bytes:
        if len(self.leader) > 9 and not self.fault:  # XML is always Unicode.
            self._element.find(f"{self._prefix}leader").text = f"{self.leader[:9]}a{self.leader[10:]}"
        etree.indent(self._element)
        return etree.tostring(self._element, encoding="utf-8", with_tail=False) + b"\n"

    def _is(self, element: Any, name: str) -> bool:
        return element.tag == self._prefix + name

    def _field(self, element: Any) -> Field:
        tag = element.attrib["tag"]
        if len(tag) != 3:
            raise ValueError(tag)
        if self._is(element, "controlfield"):
            # Some catalogues have control fields of their own, such as FMT, which pymarc takes for data fields.
            field = Field(tag)
            field.control_field, field.data = True, _text(element)
            return field
        field = Field(tag, Indicators(element.get("ind1") or " ", element.get("ind2") or " "))
        if field.control_field or not self._is(element, "datafield"):
            raise ValueError(tag)
        field.subfields = [Subfield(child.attrib["code"], _text(child)) for child in element.iterchildren("*")]
        return field


def to_xml(leader: str, fields: list[Field]) -> XmlRecord | None:
    """The record as XML, or None if it holds characters that XML forbids."""
    element = etree.Element(f"{_PREFIX}record", nsmap={None: MARC_XML_NS})
    try:
        etree.SubElement(element, f"{_PREFIX}leader").text = f"{leader[:9]}a{leader[10:]}"
        for field in fields:
            _append(element, _PREFIX, field)
    except ValueError:
        return None
    return XmlRecord(element)


def read_xml(file: BinaryIO) -> Iterator[XmlRecord]:
    """Find the records wherever they stand, as in an OAI-PMH or SRU reply. Each is good until the next is read."""
    # Only entities that the file itself defines are expanded, so nothing else is opened or fetched.
    wanted = (f"{_PREFIX}record", "record")
    for _, element in etree.iterparse(file, tag=wanted, resolve_entities="internal", no_network=True):
        if element.tag != "record" or any(child.tag in ("leader", "controlfield", "datafield") for child in element):
            yield XmlRecord(element)
        element.clear()
        for holder in (element, *element.iterancestors()):
            while holder.getparent() is not None and holder.getprevious() is not None:
                del holder.getparent()[0]


@contextmanager
def collection(file: BinaryIO) -> Iterator[None]:
    """Put the records that the block writes in a collection, whose namespace those without one take on."""
    file.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<collection xmlns="{MARC_XML_NS}">\n'.encode())
    yield
    file.write(b"</collection>\n")


def _text(element: Any) -> str:
    return "".join(element.itertext()) if len(element) else element.text or ""


def _append(record: Any, prefix: str, field: Field) -> Any:
    if field.control_field:
        element = etree.SubElement(record, f"{prefix}controlfield", tag=field.tag)
        element.text = field.data
        return element
    element = etree.SubElement(
        record, f"{prefix}datafield", tag=field.tag, ind1=field.indicator1, ind2=field.indicator2
    )
    for code, value in field.subfields:
        etree.SubElement(element, f"{prefix}subfield", code=code).text = value
    return element
