"""The one entry point: guards the inputs, picks the writer and counts what it wrote."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, WrongCall
from kpx_core.export.formats import Format, format_of
from kpx_core.export.messages import ExportFault, ExportStage
from kpx_core.export.summary import Summary
from kpx_core.model.review import TaggedDocument

# Each has `write(documents, file) -> int`, which returns the number of terms written.
_MODULES = {
    Format.CSV: "table",
    Format.XLSX: "workbook",
    Format.JSONL: "json_lines",
    Format.RIS: "ris",
    Format.DUBLIN_CORE: "dublin_core",
    Format.HTML: "report.page",
}


def export(
    documents: Iterable[TaggedDocument],
    path: Path,
    *,
    format: Format | None = None,
    records: Path | None = None,
    inputs: Iterable[Path] = (),
    progress: Progress | None = None,
) -> Summary:
    """Write `path` whole or not at all, reading `documents` once and holding one at a time.

    With `records`, a MARC file in binary or XML, the result is those records with the terms added. `path` may not be
    that file, one of `inputs`, or the file of a document. For `Format.KEY` and several documents it becomes a folder.
    """
    from kpx_core.base.files import refuse_input, replacing

    format = format or format_of(path, records)
    is_marc = format in (Format.MARC, Format.MARCXML)
    if records and not is_marc:
        raise WrongCall(ExportFault.RECORDS_NEED_MARC, path=str(path))
    refuse_input(path, [*inputs, records] if records else inputs)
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
        from kpx_core.export.key_files import write_keys

        terms = write_keys(guarded(), path)
        return Summary(count, terms)

    with replacing(path) as file:
        if records:
            from kpx_core.export.marc.merge import add_to_records

            summary = add_to_records(guarded(), records, file, binary=format is Format.MARC, progress=progress)
        elif is_marc:
            from kpx_core.export.marc.new import refuse_catalogue, write_records

            summary = write_records(guarded(), file, binary=format is Format.MARC)
            refuse_catalogue(path)  # Afterwards, so that a file which is an input is reported as one.
        else:
            terms = import_module(f"{__package__}.{_MODULES[format]}").write(guarded(), file)
            summary = Summary(count, terms)
        progress.step(0)
        if not (count or records) and path.is_file() and path.stat().st_size:
            raise KpxError(ExportFault.NOTHING, path=str(path))
    return summary
