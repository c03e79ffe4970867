"""Turns files and folders into documents. Format libraries are imported where they are first used."""

from kpx_core.readers.discovery import find_orphan_gold
from kpx_core.readers.faults import AmbiguousColumns
from kpx_core.readers.formats import DOCUMENT_SUFFIXES
from kpx_core.readers.plain import read_text
from kpx_core.readers.reading import Reading
from kpx_core.readers.stream import read_documents
from kpx_core.text.decoding import decode

__all__ = [
    "DOCUMENT_SUFFIXES",
    "AmbiguousColumns",
    "Reading",
    "decode",
    "find_orphan_gold",
    "read_documents",
    "read_text",
]
