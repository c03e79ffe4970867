"""Tables with a document in each row."""

from collections.abc import Iterator, Mapping

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import formats
from kpx_core.readers.discovery import Source
from kpx_core.readers.tables.rows import documents_from


def read_table(source: Source, columns: Mapping[str, str], progress: Progress) -> Iterator[Document | KpxError]:
    """Stream a CSV, TSV or JSON Lines file."""
    from kpx_core.readers.tables.lines import read_lines

    if formats.FORMATS[source.suffix] is formats.DELIMITED:
        from kpx_core.readers.tables.delimited import read_records
    else:
        from kpx_core.readers.tables.json_lines import read_records
    return documents_from(read_records(read_lines(source, progress), columns, source.name), source)
