"""XLSX. This runs in a worker process, because calamine parses a whole sheet in one call."""

from collections.abc import Iterator, Mapping
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kpx_core.errors import KpxError
from kpx_core.readers import formats, limits
from kpx_core.readers.archive import Archive
from kpx_core.readers.faults import TableFault
from kpx_core.readers.tables.rows import HEADER_ROWS, Record, Row, find_header, records_from_rows

PROSE_WORDS = 8
_BATCH_CHARACTERS, _BATCH_ROWS = 500_000, 1000


def read_batches(path: str, name: str, chosen: Mapping[str, str]) -> Iterator[list[Record | KpxError]]:
    formats.check_file(path, name, formats.XLSX)
    Archive(path, name, ".xlsx", limits.UNPACKED_WORKBOOK_BYTES).close()
    batch: list[Record | KpxError] = []
    size = 0
    for record in _records(path, name, chosen):
        batch.append(record)
        size += 0 if isinstance(record, KpxError) else len(str(record["text"]))
        if size > _BATCH_CHARACTERS or len(batch) == _BATCH_ROWS:
            yield batch
            batch, size = [], 0
    yield batch


def _records(path: str, name: str, chosen: Mapping[str, str]) -> Iterator[Record | KpxError]:
    """Read each visible sheet that has a text column. When none has, the longest is the one to ask about."""
    with CalamineWorkbook.from_path(path) as book:
        sheets = [
            book.get_sheet_by_name(sheet.name)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
    sheets = [sheet for sheet in sheets if sheet.height]
    usable = [sheet for sheet in sheets if find_header(list(islice(_rows(sheet), HEADER_ROWS)), chosen)[0]]
    for sheet in usable or sorted(sheets, key=lambda sheet: -sheet.height)[:1]:
        yield from records_from_rows(_rows(sheet), chosen, name)
    for sheet in sheets:
        if usable and sheet not in usable and _may_hold_documents(sheet):
            yield KpxError(TableFault.SHEET_LEFT_OUT, path=name, sheet=sheet.name)


def _may_hold_documents(sheet: CalamineSheet) -> bool:
    """A few lines are a cover or a note, unless they are rows of a table with prose in them."""
    if sheet.height > HEADER_ROWS:
        return True
    rows = [[cell for cell in row.cells if cell.strip()] for row in _rows(sheet)]
    return any(len(cells) > 1 and max(len(cell.split()) for cell in cells) >= PROSE_WORDS for cells in rows[1:])


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    for number, values in enumerate(sheet.iter_rows(), 1):
        cells = [str(int(value) if isinstance(value, float) and value.is_integer() else value) for value in values]
        if any(cell.strip() for cell in cells):
            yield Row(number, cells)
