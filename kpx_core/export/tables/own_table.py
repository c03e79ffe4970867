"""Gives a user's own table back with every row and column as it was, and the terms added."""

import codecs
import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.export.messages import ExportProblem, ExportStage
from kpx_core.export.summary import Summary
from kpx_core.export.tables.cells import as_text
from kpx_core.export.values import classes_of, file_of, labels_of, one_line
from kpx_core.model.review import TaggedDocument
from kpx_core.readers import formats
from kpx_core.readers.building import label
from kpx_core.readers.faults import ReadFault, cannot_open
from kpx_core.readers.tables.delimited import split_rows
from kpx_core.readers.tables.rows import HEADER_ROWS, Row, find_header
from kpx_core.text.decoding import encoding_of

TERMS_COLUMN = "KPX terms"


class _Waiting(NamedTuple):
    number: int
    name: str
    lines: frozenset[int]
    """A hash of each line of its text, all of which its row must have."""
    clues: frozenset[str]
    """Its id, authors and date, which tell rows with one text apart."""
    terms: list[str]


class _Matcher:
    """A row is known by its text, or by the name of a file that it gives, so the table may have been sorted since."""

    def __init__(self, documents: Iterable[TaggedDocument]) -> None:
        self.all: list[_Waiting] = []
        self.matched: set[int] = set()
        self.terms = 0
        self._by_line: defaultdict[int, list[_Waiting]] = defaultdict(list)
        for number, tagged in enumerate(documents):
            document = tagged.document
            lines = _lines(document.body if document.body.strip() else document.text) if document.row else []
            lines = lines or [file_of(document).name]
            terms = labels_of(tagged, with_category=True) + [f"{scheme}:{each}" for scheme, each in classes_of(tagged)]
            clues = frozenset([document.record_id, document.title, document.metadata.date, *document.metadata.authors])
            self.all.append(_Waiting(number, document.name, frozenset(map(hash, lines)), clues, terms))
            self._by_line[hash(max(lines, key=len))].append(self.all[-1])

    def terms_for(self, cells: list[str]) -> list[str]:
        lines = {line for cell in cells for line in _lines(cell)}
        hashes = set(map(hash, lines))
        fitting = [each for line in hashes for each in self._by_line.get(line, ()) if each.lines <= hashes]
        if not fitting:
            return []
        best = max(fitting, key=lambda each: (len(each.clues & lines), len(each.lines), -each.number))
        self.matched.add(best.number)
        return best.terms


def _lines(text: str) -> list[str]:
    return [line for line in map(label, text.splitlines()) if line]


def add_to_table(documents: Iterable[TaggedDocument], table: Path, file: BinaryIO, progress: Progress) -> Summary:
    matcher = _Matcher(documents)
    formats.check_file(str(table), str(table), formats.FORMATS[table.suffix.lower()])
    progress.begin(ExportStage.ADDING)
    (_add_to_workbook if table.suffix.lower() == ".xlsx" else _add_to_delimited)(matcher, table, file, progress)
    unmatched = (each for each in matcher.all if each.number not in matcher.matched)
    problems = tuple(KpxError(ExportProblem.NO_ROW, document=each.name, path=str(table)) for each in unmatched)
    return Summary(len(matcher.matched), matcher.terms, problems, frozenset(matcher.matched))


def _changes(matcher: _Matcher, rows: list[Row], progress: Progress) -> Iterator[tuple[Row, int, str]]:
    """Each row that gets a new cell, with the cell's place and its text. DSpace's terms join its subject column."""
    rows = [row for row in rows if any(cell.strip() for cell in row.cells)]
    if not rows:
        return
    header = rows[find_header(rows[:HEADER_ROWS], {})[1]]
    names = [cell.strip() for cell in header.cells]
    is_dspace = any(name.startswith("dc.") for name in names)
    wanted = ("dc.subject[ar]", "dc.subject", "dc.subject[]") if is_dspace else (TERMS_COLUMN,)
    place = next((names.index(name) for name in wanted if name in names), max(len(row.cells) for row in rows))
    separator = "||" if is_dspace else "; "
    found = [(row, matcher.terms_for(row.cells)) for row in progress.checked(rows) if row.line > header.line]
    if place >= len(names) and any(terms for _, terms in found):
        yield header, place, wanted[0]
    for row, terms in found:
        present = "".join(row.cells[place : place + 1])
        known = {one_line(each) for each in present.removeprefix("'").split(separator.strip())}
        added = [term for term in terms if term not in known]
        matcher.terms += len(added)
        if added or len(row.cells) <= place:
            yield row, place, separator.join(filter(None, [present, *added]))


def _add_to_delimited(matcher: _Matcher, table: Path, file: BinaryIO, progress: Progress) -> None:
    try:
        data = table.read_bytes()
    except OSError as error:
        raise cannot_open(str(table), error) from error
    encoding = encoding_of(data)
    text = data.decode(encoding, "surrogateescape" if encoding == "utf_8" else "replace")
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="").readlines()
    delimiter, found = split_rows(lines, str(table), partial(find_header, chosen={}))
    found_rows = list(found)
    starts = [each.line if isinstance(each, Row) else int(str(each.fields["line"])) for each in found_rows]
    ends = dict(zip(starts, [*starts[1:], len(lines) + 1], strict=False))
    for row, place, cell in list(_changes(matcher, [each for each in found_rows if isinstance(each, Row)], progress)):
        first, last = row.line - 1, ends[row.line] - 1
        written = "".join(lines[first:last])
        body = written.rstrip("\r\n")
        if place >= len(row.cells):  # The row's own bytes stay, and the cell goes after them.
            new = (
                body + delimiter * (place - len(row.cells) + 1) + (_joined([as_text(cell)], delimiter) if cell else "")
            )
        else:
            new = _joined(
                [*row.cells[:place], cell if row.cells[place] else as_text(cell), *row.cells[place + 1 :]], delimiter
            )
        lines[first:last] = [new + written[len(body) :]] + [""] * (last - first - 1)
    result = "\ufeff" * text.startswith("\ufeff") + "".join(lines)
    try:
        file.write(result.encode(encoding, "surrogateescape"))
    except UnicodeEncodeError:  # The table's code page lacks a letter of the terms.
        file.write(codecs.BOM_UTF8 + result.encode(errors="replace"))


def _joined(cells: list[str], delimiter: str) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=delimiter).writerow(cells)
    return line.getvalue().removesuffix("\r\n")


def _add_to_workbook(matcher: _Matcher, table: Path, file: BinaryIO, progress: Progress) -> None:
    from openpyxl import load_workbook

    from kpx_core.readers.tables.workbook import cell_text

    try:
        book: Any = load_workbook(table, rich_text=True)
    except Exception as error:  # openpyxl raises anything at all on a damaged file.
        raise KpxError(ReadFault.DAMAGED, path=str(table)) from error
    for sheet in book.worksheets:
        rows = [
            Row(line, list(map(cell_text, cells))) for line, cells in enumerate(sheet.iter_rows(values_only=True), 1)
        ]
        for row, place, text in list(_changes(matcher, rows, progress)):
            if text:
                sheet.cell(row.line, place + 1, text).data_type = "s"  # Never a formula.
    book.save(file)
