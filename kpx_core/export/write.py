"""The one entry point: guards the inputs, picks the writer and counts what it wrote."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from kpx_core.base.files import refuse_input, refuse_project, replacing
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, WrongCall
from kpx_core.export import dublin_core, json_lines, ris
from kpx_core.export.formats import OWN_TABLES, Format, format_of
from kpx_core.export.key_files import write_keys
from kpx_core.export.messages import ExportFault, ExportStage
from kpx_core.export.report import page
from kpx_core.export.summary import Summary
from kpx_core.export.tables import table
from kpx_core.model.review import TaggedDocument

Writer = Callable[[Iterable[TaggedDocument], BinaryIO], int]
"""Gives the number of terms written."""


def _write_workbook(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    from kpx_core.export.tables.workbook import write  # openpyxl is slow to import.

    return write(documents, file)


_WRITERS: dict[Format, Writer] = {
    Format.CSV: table.write,
    Format.XLSX: _write_workbook,
    Format.JSONL: json_lines.write,
    Format.RIS: ris.write,
    Format.DUBLIN_CORE: dublin_core.write,
    Format.HTML: page.write,
}


def export(
    documents: Iterable[TaggedDocument],
    path: Path,
    *,
    format: Format | None = None,
    records: Path | None = None,
    inputs: Iterable[Path] = (),
    is_own: bool = False,
    progress: Progress | None = None,
) -> Summary:
    """Write `path` whole or not at all, reading `documents` once.

    With `records`, which are MARC records or a table, the result is that file with the terms added. `path` may not be
    that file, one of `inputs`, or the file of a document. Nor may it be a catalogue, unless the caller knows that KPX
    wrote it and says `is_own`. For `Format.KEY` and several documents it becomes a folder.
    """
    format = format or format_of(path, records)
    is_marc = format in (Format.MARC, Format.MARCXML)
    if records and not is_marc and not (records.suffix.lower() == path.suffix.lower() in OWN_TABLES):
        fault = ExportFault.SAME_TABLE_FORMAT if records.suffix.lower() in OWN_TABLES else ExportFault.RECORDS_NEED_MARC
        raise WrongCall(fault, path=str(path))
    refuse_input(path, [*inputs, records] if records else inputs)
    if path.is_file():
        from kpx_core.export.catalogues import refuse_catalogue

        refuse_project(path)
        if not (is_own and records):
            refuse_catalogue(path, records)
    progress = progress or Progress()
    count = 0

    def guarded() -> Iterator[TaggedDocument]:
        nonlocal count
        replaces = path.exists()
        for tagged in progress.track(ExportStage.MATCHING if records else ExportStage.WRITING, documents):
            if replaces and tagged.document.path:
                refuse_input(path, [Path(tagged.document.path)])
            count += 1
            yield tagged

    if format is Format.KEY:
        terms = write_keys(guarded(), path)
        return Summary(count, terms)
    with replacing(path) as file:
        if records and is_marc:
            from kpx_core.export.marc.merge import add_to_records

            summary = add_to_records(guarded(), records, file, binary=format is Format.MARC, progress=progress)
        elif records:
            from kpx_core.export.tables.own_table import add_to_table

            summary = add_to_table(guarded(), records, file, progress)
        elif is_marc:
            from kpx_core.export.marc.new import write_records

            summary = write_records(guarded(), file, binary=format is Format.MARC)
        else:
            terms = _WRITERS[format](guarded(), file)
            summary = Summary(count, terms)
        progress.step(0)
        if not (count or records) and path.is_file() and path.stat().st_size:
            raise KpxError(ExportFault.NOTHING, path=str(path))
    return summary
