"""Binary MARC (ISO 2709) records, whose own bytes are kept when fields are added."""

import codecs
from collections.abc import Iterator
from functools import cached_property
from typing import BinaryIO

from pymarc import Field, RawField, Record, Subfield

from kpx_core.errors import Message
from kpx_core.marc import marc8
from kpx_core.marc.fields import data_field, place_of
from kpx_core.marc.messages import MarcFault

MAX_RECORD_BYTES = 99_999
MAX_FIELD_BYTES = 9_999

_LEADER_BYTES, _ENTRY_BYTES = 24, 12
_END_OF_RECORD, _END_OF_FIELD = b"\x1d", b"\x1e"
_PADDING = b" \t\r\n\x00\x1a"


class BinaryRecord:
    """`fault` says why the record cannot be changed, if it cannot; `fields` is then empty."""

    def __init__(self, data: bytes, *, among_unicode: bool = False) -> None:
        """`among_unicode` decides for a record whose own bytes, being all ASCII, fit UTF-8 and MARC-8 alike."""
        self._data = data
        self._changed = self._is_marc8 = False
        self.fault: Message | None = None
        self.fields: list[Field] = []
        if not _is_sound(data):
            self.fault = MarcFault.DAMAGED
            return
        self._size = len(data)
        # Catalogues often leave Leader/09 blank on UTF-8 records.
        self._is_marc8 = _needs_marc8(data) or (data[9:10] != b"a" and data.isascii() and not among_unicode)
        try:
            self.fields = [self._decoded(field) for field in self._record.fields]
        except ValueError:
            self.fault = MarcFault.UNKNOWN_ENCODING

    @cached_property
    def _record(self) -> Record:
        return Record(self._data, to_unicode=False)

    @property
    def leader(self) -> str:
        return self._data[:_LEADER_BYTES].decode("ascii", "replace")

    def add(self, fields: list[Field]) -> bool:
        """Add all the fields in the record's own encoding, or none if the record would get too long."""
        encoded = [self._encoded(field) for field in fields]
        sizes = [len(field.as_marc()) for field in encoded]
        growth = sum(sizes) + _ENTRY_BYTES * len(sizes)
        # MARC-8 records list in 066 the character sets that they use.
        listed = self._record.get("066")
        announce = any(b"\x1b" in field.as_marc() for field in encoded) and not (
            listed and marc8.ARABIC_SET.encode() in listed.as_marc()  # type: ignore[call-arg]
        )
        charset = self._encoded(data_field("066", "  ", ("c", marc8.ARABIC_SET)))
        growth += (len(charset.as_marc()) + _ENTRY_BYTES) * announce
        if max(sizes) > MAX_FIELD_BYTES or self._size + growth > MAX_RECORD_BYTES:
            return False
        if announce and listed:
            listed.subfields += charset.subfields
        elif announce:
            encoded.append(charset)
        for field in encoded:
            self._record.fields.insert(place_of(field.tag, [each.tag for each in self._record.fields]), field)
        self._size += growth
        self._changed = True
        return True

    def as_bytes(self) -> bytes:
        data = self._record.as_marc() if self._changed else self._data
        return data if self.fault or self._is_marc8 else data[:9] + b"a" + data[10:]

    def _decoded(self, field: Field) -> Field:
        decode = marc8.decode if self._is_marc8 else bytes.decode
        if field.control_field:
            return Field(field.tag, data=decode(field.data))  # type: ignore[arg-type]
        subfields = [Subfield(code, decode(value)) for code, value in field.subfields]  # type: ignore[arg-type]
        return Field(field.tag, field.indicators, subfields)

    def _encoded(self, field: Field) -> RawField:
        encode = marc8.encode if self._is_marc8 else str.encode
        subfields = [Subfield(code, encode(value)) for code, value in field.subfields]  # type: ignore[arg-type]
        return RawField(field.tag, field.indicators, subfields)


def to_binary(leader: str, fields: list[Field]) -> BinaryRecord | None:
    """A UTF-8 record, or None if the binary form cannot hold the fields as they are."""
    if len(leader) != _LEADER_BYTES or not leader.isascii():
        return None
    record = BinaryRecord(Record(leader=leader, fields=list(fields)).as_marc())
    # pymarc writes lengths that overflow their digits, and pads tags and indicators, without a word.
    return record if not record.fault and list(map(str, record.fields)) == list(map(str, fields)) else None


def read_binary(file: BinaryIO) -> Iterator[BinaryRecord]:
    """A file is Unicode throughout if any of its records is, apart from those that plainly are not."""
    is_unicode = any(data[9:10] == b"a" or not (data.isascii() or _needs_marc8(data)) for data in _cut(file))
    file.seek(0)
    return (BinaryRecord(data, among_unicode=is_unicode) for data in _cut(file))


def _needs_marc8(data: bytes) -> bool:
    return data[9:10] != b"a" and (b"\x1b" in data or not _is_utf8(data))


def _cut(file: BinaryIO) -> Iterator[bytes]:
    """Cut at the record terminators, since after one wrong length the lengths would lose all later records."""
    rest = file.read(len(codecs.BOM_UTF8)).removeprefix(codecs.BOM_UTF8)
    pieces = [rest]
    while block := file.read(1 << 16):
        *ends, rest = block.split(_END_OF_RECORD)
        for end in ends:
            if data := b"".join([*pieces, end]).lstrip(_PADDING):
                yield data + _END_OF_RECORD
            pieces = []
        pieces.append(rest)
    if data := b"".join(pieces).lstrip(_PADDING):
        yield data


def _is_sound(data: bytes) -> bool:
    """Whether the leader and directory describe the data exactly. pymarc mends or drops what is amiss, unasked."""
    head, terminator, body = data.partition(_END_OF_FIELD)
    entries = [head[at : at + _ENTRY_BYTES] for at in range(_LEADER_BYTES, len(head), _ENTRY_BYTES)]
    if not (entries and terminator and head.isascii() and body.endswith(_END_OF_RECORD)):
        return False
    if data[:5] != b"%05d" % len(data) or data[12:17] != b"%05d" % (len(head) + 1):
        return False
    if not all(len(entry) == _ENTRY_BYTES and entry[3:].isdigit() for entry in entries):
        return False
    at = 0
    for start, length, tag in sorted((int(entry[7:]), int(entry[3:7]), entry[:3]) for entry in entries):
        field = body[start : start + length]
        if start != at or not field or field.find(_END_OF_FIELD) != length - 1:
            return False
        if not (tag.isdigit() and tag < b"010"):
            indicators, *subfields = field[:-1].split(b"\x1f")
            if len(indicators) != 2 or not indicators.isascii() or not all(s and s[0] < 0x80 for s in subfields):
                return False
        at += length
    return at == len(body) - 1


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
