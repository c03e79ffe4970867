"""Reads a file of records in either form."""

from collections.abc import Iterator
from pathlib import Path

from lxml.etree import XMLSyntaxError

from kpx_core.base.files import FileFault
from kpx_core.errors import KpxError, Message
from kpx_core.marc.binary import MAX_RECORD_BYTES, BinaryRecord, read_binary
from kpx_core.marc.marcxml import XmlRecord, read_xml
from kpx_core.marc.messages import MarcFault
from kpx_core.marc.mnemonic import read_mnemonic
from kpx_core.text.decoding import decode

AnyRecord = BinaryRecord | XmlRecord

_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"


def kind_fault(record: AnyRecord) -> Message | None:
    """What keeps it from being a MARC 21 record of a work, which is the only kind that takes subjects."""
    tags = {field.tag for field in record.fields}
    if "245" not in tags and "008" not in tags and ("200" in tags or record.leader.endswith("450 ")):
        return MarcFault.UNIMARC
    if record.leader[6:7] in ("u", "v", "x", "y"):
        return MarcFault.HOLDINGS
    return MarcFault.AUTHORITIES if record.leader[6:7] == "z" else None


def read_records(path: Path) -> Iterator[AnyRecord]:
    """Tell the form by the content, since catalogues give these files all kinds of names."""
    try:
        with path.open("rb") as file:
            start = file.read(MAX_RECORD_BYTES)
            file.seek(0)
            if start.lstrip(_BEFORE_XML).startswith(b"<"):
                yield from read_xml(file)
            elif b"\x1e" in start:
                yield from read_binary(file)
            elif b"=LDR" in start.replace(b"\0", b""):
                yield from read_mnemonic(decode(file.read()))
    except OSError as error:
        raise KpxError(FileFault.CANNOT_OPEN, path=str(path), reason=error.strerror or str(error)) from error
    except XMLSyntaxError as error:
        raise KpxError(MarcFault.BAD_XML, path=str(path), line=error.lineno or 1) from error
