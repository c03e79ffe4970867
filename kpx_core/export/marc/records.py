"""Records of either form: reading a file of them, and adding subjects to one."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lxml.etree import XMLSyntaxError

from kpx_core.errors import KpxError
from kpx_core.export.marc.binary import MAX_RECORD_BYTES, BinaryRecord, read_binary
from kpx_core.export.marc.marcxml import XmlRecord, read_xml
from kpx_core.export.marc.subjects import Subject, missing_fields
from kpx_core.export.messages import ExportFault, ExportProblem
from kpx_core.files import FileFault

AnyRecord = BinaryRecord | XmlRecord

_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"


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
    except OSError as error:
        raise KpxError(FileFault.CANNOT_OPEN, path=str(path), reason=error.strerror or str(error)) from error
    except XMLSyntaxError as error:
        raise KpxError(ExportFault.BAD_XML, path=str(path), line=error.lineno or 1) from error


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
