"""XLSX, XLS and ODS. This runs in a worker process, because calamine parses a whole sheet in one call."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import formats, limits
from kpx_core.readers.archive import Archive
from kpx_core.readers.faults import TableFault
from kpx_core.readers.tables.rows import HEADER_ROWS, Row, documents_from_rows, find_header

PROSE_WORDS = 8
SPARSE_CELLS = 200_000
_CELL = re.compile(rb'<c [^>]*?r="([A-Z]+)(\d+)"')


class Sheet(NamedTuple):
    name: str
    rows: Callable[[], Iterator[Row]]
    """Those that are not blank."""


def read_workbook(path: str, name: str, chosen: Mapping[str, str]) -> Iterator[Document | KpxError]:
    """Read each visible sheet that has a text column. When none has, the longest is the one to ask about."""
    sheets = sheets_of(path, name)
    starts = {sheet: list(islice(sheet.rows(), 5 * HEADER_ROWS)) for sheet in sheets}
    sheets = [sheet for sheet in sheets if starts[sheet]]
    usable = [sheet for sheet in sheets if find_header(starts[sheet][:HEADER_ROWS], chosen)[0]]
    for sheet in usable or sorted(sheets, key=lambda sheet: -len(starts[sheet]))[:1]:
        yield from documents_from_rows(sheet.rows(), chosen, name)
    for sheet in sheets:
        if usable and sheet not in usable and _may_hold_documents(starts[sheet]):
            yield KpxError(TableFault.SHEET_LEFT_OUT, path=name, sheet=sheet.name)


def sheets_of(path: str, name: str) -> list[Sheet]:
    with open(path, "rb") as file:
        is_zipped = formats.signature_of(file.read(formats.HEAD_BYTES)) == ".zip"
        if is_zipped:
            suffix = ".ods" if path.lower().endswith(".ods") else ".xlsx"
            with Archive(path, name, suffix, limits.UNPACKED_WORKBOOK_BYTES) as archive:
                if _is_sparse(archive):
                    return _sparse_sheets(path)
        file.seek(0)
        book = CalamineWorkbook.from_filelike(file)
    return [
        Sheet(each.name, partial(_rows, book.get_sheet_by_name(each.name)))
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
    ]


def _is_sparse(archive: Archive) -> bool:
    """Whether a stray cell lies far from the rest. calamine would make every cell between them."""
    for part in archive.infolist():
        if (
            part.filename.startswith("xl/worksheets/")
            and part.filename.endswith(".xml")
            and part.file_size < 20 * limits.MB
        ):
            data = archive.part(part.filename)
            cells = _CELL.findall(data[-2000:])[-1:]
            if any(int(row) * 26 ** (len(column) - 1) > max(SPARSE_CELLS, len(data) // 10) for column, row in cells):
                return True
    return False


def _sparse_sheets(path: str) -> list[Sheet]:
    from openpyxl import load_workbook

    def rows(sheet: Any) -> Iterator[Row]:
        sheet.reset_dimensions()
        numbered = enumerate(sheet.iter_rows(values_only=True), 1)
        found = [row for number, values in numbered if values and (row := _row(number, values))]
        # What stands far below the table is no row of it.
        gaps = (place for place in range(1, len(found)) if found[place].line - found[place - 1].line > 100_000)
        return iter(found[: next(gaps, len(found))])

    book = load_workbook(path, read_only=True, data_only=True)
    return [
        Sheet(each.title, partial(iter, list(rows(each)))) for each in book.worksheets if each.sheet_state == "visible"
    ]


def _may_hold_documents(start: list[Row]) -> bool:
    """A few lines are a cover or a note, unless they are rows of a table with prose in them."""
    rows = [[cell for cell in row.cells if cell.strip()] for row in start]
    has_prose = any(len(cells) > 1 and max(len(cell.split()) for cell in cells) >= PROSE_WORDS for cells in rows[1:])
    return len(start) > HEADER_ROWS or has_prose


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    """A cell that is merged downwards gives its value to each of its rows."""
    if not sheet.height or sheet.start is None:
        return
    first_column = sheet.start[1]
    merged_to = {
        (top, left - first_column): bottom
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()
        if bottom > top
    }
    carried: dict[int, tuple[int, object]] = {}
    for number, values in enumerate(sheet.iter_rows()):
        cells: list[object] = list(values)
        if merged_to and _row(number, cells):
            carried = {place: each for place, each in carried.items() if each[0] >= number}
            carried |= {
                place: (merged_to[number, place], cell)
                for place, cell in enumerate(cells)
                if (number, place) in merged_to
            }
            for place, (_, value) in carried.items():
                cells[place] = value
        if row := _row(number + 1, cells):
            yield row


def _row(number: int, values: Sequence[object]) -> Row | None:
    cells = [cell_text(value) for value in values]
    return Row(number, cells) if any(cell.strip() for cell in cells) else None


def cell_text(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
