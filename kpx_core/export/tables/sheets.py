"""Any table of results, as tab-separated text, CSV or a workbook. The first row holds the names of the columns."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from kpx_core.base.files import replacing
from kpx_core.export.tables.cells import as_text

Rows = Sequence[Sequence[str | float | None]]


def _safe(rows: Rows) -> Rows:
    return [[as_text(" ".join(cell.split())) if isinstance(cell, str) else cell for cell in row] for row in rows]


def as_tab_separated(rows: Rows) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, csv.excel_tab, lineterminator="\n").writerows(_safe(rows))
    return buffer.getvalue()


def save_sheet(rows: Rows, path: Path) -> None:
    with replacing(path) as file:
        if path.suffix.lower() == ".xlsx":
            from kpx_core.export.tables.workbook import write_rows

            write_rows(rows, file)
        else:
            buffer = io.StringIO()
            csv.writer(buffer).writerows(_safe(rows))
            file.write(buffer.getvalue().encode("utf-8-sig", "replace"))
