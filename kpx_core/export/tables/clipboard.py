"""Terms as text to paste into a catalogue form or a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from kpx_core.export.tables.cells import as_text
from kpx_core.export.values import labels_of, one_line
from kpx_core.model.review import TaggedDocument


def clipboard_text(documents: Iterable[TaggedDocument]) -> str:
    """One document gives a term a line. Several give a line each: name, category and terms, between tabs."""
    rows = [(one_line(tagged.document.name), one_line(tagged.category_name), labels_of(tagged)) for tagged in documents]
    if len(rows) == 1:
        return "\n".join(map(as_text, rows[0][2]))
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(
        map(as_text, (name, category, "; ".join(labels))) for name, category, labels in rows
    )
    return text.getvalue().removesuffix("\n")
