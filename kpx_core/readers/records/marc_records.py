"""MARC 21 in any of its forms. A record's text is its title, contents note and summary."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kpx_core.errors import KpxError
from kpx_core.marc.description import describe
from kpx_core.marc.messages import MarcFault
from kpx_core.marc.records import kind_fault, read_records
from kpx_core.model.document import Document
from kpx_core.readers.building import entry
from kpx_core.readers.faults import ReadFault, TableFault


def read_marc(path: str, name: str) -> Iterator[Document | KpxError]:
    passed_over = None
    has_works = False
    for number, record in enumerate(read_records(Path(path)), 1):
        if record.fault:
            yield KpxError(TableFault.BAD_RECORD, path=name, number=number)
        elif kind := kind_fault(record):
            passed_over = kind
        else:
            has_works = True
            metadata, contents = describe(record.leader, record.fields)
            control = next(((field.data or "").strip() for field in record.fields if field.tag == "001"), "")
            body = "\n".join(filter(None, [contents, metadata.abstract]))
            yield replace(entry(metadata, body), record_id=control, is_record=True)
    if passed_over is MarcFault.UNIMARC or not has_works:
        raise KpxError(passed_over or ReadFault.DAMAGED, path=name)
