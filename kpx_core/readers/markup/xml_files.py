"""Tells what an XML file holds: records of some kind, or a text."""

import os
import re
from collections.abc import Iterator

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.formats import check_size
from kpx_core.readers.markup.collector import xml_tree
from kpx_core.readers.markup.scholarly import xml_document
from kpx_core.readers.records.xml_records import records_in

_MARC = re.compile(rb"MARC21/slim[\"']|<(?:\w+:)?leader>")
_OWN_RECORDS = b'<records xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" xmlns:dc='
_TEXTS = ("TEI", "article", "document")


def read_xml(path: str, name: str) -> Iterator[Document | KpxError]:
    with open(path, "rb") as file:
        head = file.read(8192).replace(b"\0", b"")
        if _MARC.search(head) and b"<mods" not in head:
            from kpx_core.readers.records.marc_records import read_marc

            return read_marc(path, name)
        if _OWN_RECORDS in head:
            raise KpxError(ReadFault.OWN_RESULT, path=name)
        if b"/skos/core#" in head:
            raise KpxError(ReadFault.VOCABULARY, path=name)
        check_size(name, file.seek(0, os.SEEK_END), limits.UNPACKED_BYTES)
        file.seek(0)
        data = file.read()
    root = xml_tree(data)
    records = [] if root.tag.rpartition("}")[2] in _TEXTS else list(records_in(root))
    return iter(records or [xml_document(data, name)])
