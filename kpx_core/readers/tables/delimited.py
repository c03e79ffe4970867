"""CSV and TSV."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, islice

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import limits
from kpx_core.readers.faults import TableFault
from kpx_core.readers.tables.lines import read_lines
from kpx_core.readers.tables.rows import HEADER_ROWS, Row, documents_from_rows, find_header

_DELIMITERS = ",\t;|؛،"
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 60, 2000
DECLARED_DELIMITER = re.compile(r'"?sep=([^\w"\n])"?[^\w\n]*$', re.MULTILINE)
"""Excel's own convention."""

HeaderFinder = Callable[[list[Row]], tuple[int, int]]
"""Gives the score and the index of the likeliest header."""


def read_delimited(path: str, name: str, chosen: Mapping[str, str]) -> Iterator[Document | KpxError]:
    _, rows = split_rows(read_lines(path, name), name, partial(find_header, chosen=chosen))
    return documents_from_rows(rows, chosen, name)


def split_rows(lines: Iterable[str], name: str, header_in: HeaderFinder) -> tuple[str, Iterator[Row | KpxError]]:
    """The delimiter, and the rows."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    lines = iter(lines)
    start = list(islice(lines, _SAMPLE_LINES))
    if start and (declared := DECLARED_DELIMITER.match(start[0])):
        delimiter, start[0] = declared[1], "\n"
    else:
        delimiter = _delimiter(start, header_in, "\t" if name.lower().endswith(".tsv") else ",")
    return delimiter, _rows(chain(start, lines), delimiter, name)


def _delimiter(lines: list[str], header_in: HeaderFinder, usual: str) -> str:
    """The one that makes the best header. csv.Sniffer is misled by the punctuation of long texts."""
    sample = [line[:_SAMPLE_CHARACTERS] for line in lines if line.strip()][:HEADER_ROWS]

    def merit(delimiter: str) -> tuple[int, int, bool]:
        rows = [Row(0, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for line in sample]
        score, index = header_in(rows)
        names = rows[index].cells if rows and (score or index < 3) else []
        return score, len(names) if all(len(name) < 50 for name in names) else 0, delimiter == usual

    return max(_DELIMITERS, key=merit)


def _rows(lines: Iterator[str], delimiter: str, name: str) -> Iterator[Row | KpxError]:
    """Parse strictly, so that a stray quotation mark costs its own row and does not swallow those below."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(lines, None)) is not None:
            taken.append(line)
            yield line

    number, faults = 1, 0
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True):
                # Two stray marks close each other. Whole rows between them give that away.
                if (
                    delimiter == "\t"
                    and len(taken) > 1
                    and all(line.count("\t") == len(cells) - 1 > 0 for line in taken)
                ):
                    raise csv.Error
                yield Row(number, cells)
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            line = taken[0]
            again.extendleft(reversed(taken[1:]))
            taken.clear()
        if delimiter == "\t":  # Many programs write TSV with no quoting at all.
            for offset, each in enumerate(chain([line], again, lines)):
                yield Row(number + offset, each.rstrip("\n").split("\t"))
            return
        fault = KpxError(TableFault.OPEN_QUOTE, path=name, line=number)
        if line.count('"') % 2 == 0:
            yield Row(number, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        elif (faults := faults + 1) > limits.REPORTED_ROWS:
            raise fault
        else:
            yield fault
        number += 1
