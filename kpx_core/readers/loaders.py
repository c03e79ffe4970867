"""A function for each reader, which imports it. Libraries thus load on first use, and most only in a worker."""

from collections.abc import Callable, Iterator

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers.reading import Columns

Results = Iterator[Document | KpxError]
"""Documents that have no name yet, and what was left out."""
Reader = Callable[[str, str, Columns], Results]
"""Takes a file's path, what messages call it, and the choice of columns if it is a table."""


def markdown(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.web import read_markdown

    return read_markdown(path, name)


def subtitles(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.lined import read_subtitles

    return read_subtitles(path, name)


def html(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.web import read_html

    return read_html(path, name)


def mhtml(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.web import read_mhtml

    return read_mhtml(path, name)


def docx(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.office import read_docx

    return read_docx(path, name)


def pptx(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.office import read_pptx

    return read_pptx(path, name)


def doc(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.open_document import read_doc

    return read_doc(path, name)


def open_document(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.open_document import read_open_document

    return read_open_document(path, name)


def rtf(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.rtf import read_rtf

    return read_rtf(path, name)


def epub(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.epub import read_epub

    return read_epub(path, name)


def xml(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.markup.xml_files import read_xml

    return read_xml(path, name)


def marc(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.records.marc_records import read_marc

    return read_marc(path, name)


def ris(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.records.references import read_ris

    return read_ris(path, name)


def bibtex(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.records.references import read_bibtex

    return read_bibtex(path, name)


def text(path: str, name: str, _: Columns) -> Results:
    from kpx_core.readers.plain import read_text_document

    return read_text_document(path, name)


def delimited(path: str, name: str, columns: Columns) -> Results:
    from kpx_core.readers.tables.delimited import read_delimited

    return read_delimited(path, name, columns)


def json_lines(path: str, name: str, columns: Columns) -> Results:
    from kpx_core.readers.tables.json_lines import read_json_lines

    return read_json_lines(path, name, columns)


def workbook(path: str, name: str, columns: Columns) -> Results:
    from kpx_core.readers.tables.workbook import read_workbook

    return read_workbook(path, name, columns)
