"""The table of terms as an Excel workbook."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml.etree import LxmlError
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from kpx_core.export.tables.table import COLUMNS, Cell, rows_of
from kpx_core.model.review import TaggedDocument

MAX_ROWS = 1_048_576
"""Excel's limit for a sheet. Further rows go to another sheet."""

_WIDTHS = (32, 32, 16, 8, 30, 30, 30, 12, 11, 14)
# Excel reads _x0041_ as the letter A unless the first underscore is itself written that way.
_ESCAPE_LIKE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def write(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    return _write(partial(_fill, documents=documents), file)


def write_rows(rows: Sequence[Sequence[str | float | None]], file: BinaryIO) -> None:
    def fill(book: Workbook) -> int:
        sheet = book.create_sheet("KPX")
        sheet.freeze_panes = "A2"
        for column, cell in enumerate(rows[-1], 1):
            sheet.column_dimensions[get_column_letter(column)].width = 36 if isinstance(cell, str) else 14
        for row in rows:
            sheet.append([_cell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", v)) if isinstance(v, str) else v for v in row])
        return len(rows)

    _write(fill, file)


def _write(fill: Callable[[Workbook], int], file: BinaryIO) -> int:
    book = Workbook(write_only=True)
    book.properties.creator = "KPX"
    try:
        terms = fill(book)
        # Workbook.save would leave the archive open after a failed write.
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(book, archive).write_data()
    except LxmlError as error:
        # Sheets are drafted in temporary files by lxml, which reports a full disk as "IO_ENOSPC".
        code = getattr(errno, str(error).removeprefix("IO_"), errno.EIO)
        raise OSError(code, os.strerror(code)) from error
    finally:
        for sheet in book.worksheets:
            _discard_draft(sheet)
    return terms


def _fill(book: Workbook, documents: Iterable[TaggedDocument]) -> int:
    sheet, rows, terms = _add_sheet(book), 1, 0
    for tagged in documents:
        for row in rows_of(tagged):
            if rows == MAX_ROWS:
                sheet, rows = _add_sheet(book), 1
            sheet.append([_cell(sheet, value) for value in row])
            rows += 1
            sheet.auto_filter.ref = f"A1:{get_column_letter(len(COLUMNS))}{rows}"
        terms += len(tagged.terms)
    return terms


def _add_sheet(book: Workbook) -> Any:
    sheet = book.create_sheet(f"KPX {len(book.worksheets) + 1}" if book.worksheets else "KPX")
    sheet.freeze_panes = "A2"
    for column, width in enumerate(_WIDTHS, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    header = [WriteOnlyCell(sheet, name) for name in COLUMNS]
    for cell in header:
        cell.font = Font(name="Calibri", size=11, bold=True)
    sheet.append(header)
    return sheet


def _cell(sheet: Any, value: Cell) -> Any:
    if not isinstance(value, str):
        return value
    text = _ESCAPE_LIKE.sub("_x005F_", value)
    if not text.startswith(("=", "#")):
        return text or None
    # openpyxl would store these as a formula or an error value.
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    return cell


def _discard_draft(sheet: Any) -> None:
    """Remove an unsaved sheet's temporary file, which openpyxl 3.1 keeps until the program ends."""
    if sheet._writer is None:
        return
    for step in (sheet._rows and sheet._rows.close, sheet._writer.close, sheet._writer.cleanup):
        with suppress(OSError, LxmlError, ValueError):
            if step:
                step()
