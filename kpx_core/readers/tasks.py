"""What a worker process is asked to do. Each task imports its libraries there, and the caller's process never does."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from kpx_core.readers import formats

_READERS = {
    formats.TEXT: ("plain", "read_plain"),
    formats.MARKDOWN: ("markup.web", "read_markdown"),
    formats.HTML: ("markup.web", "read_html"),
    formats.DOCX: ("markup.office", "read_docx"),
    formats.ODT: ("markup.office", "read_odt"),
    formats.RTF: ("markup.rtf", "read_rtf"),
    formats.EPUB: ("markup.epub", "read_epub"),
}
_PIECE_CHARACTERS = 1 << 20


def read_pieces(path: str, name: str, kind: formats.Format) -> Iterator[str]:
    """Give a document's text in pieces, each quick to unpickle."""
    module, function = _READERS[kind]
    text = getattr(import_module(f"kpx_core.readers.{module}"), function)(path, name)
    for start in range(0, len(text), _PIECE_CHARACTERS):
        yield text[start : start + _PIECE_CHARACTERS]


def read_workbook(path: str, name: str, columns: Mapping[str, str]) -> Iterator[object]:
    from kpx_core.readers.tables.workbook import read_batches

    yield from read_batches(path, name, columns)
