"""CSV and TSV."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import TableFault
from kpx_core.readers.tables.rows import HEADER_ROWS, Record, Row, find_header, records_from_rows

_DELIMITERS = ",\t;|؛،"
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 60, 2000


def read_records(lines: Iterable[str], chosen: Mapping[str, str], name: str) -> Iterator[Record | KpxError]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_CHARACTERS))
    lines = iter(lines)
    start = list(islice(lines, _SAMPLE_LINES))
    if start and (declared := re.match(r'"?sep=([^\w"\n])"?\W*$', start[0])):  # Excel's own convention.
        delimiter, start[0] = declared[1], "\n"
    else:
        delimiter = _delimiter(start, chosen, "\t" if name.lower().endswith(".tsv") else ",")
    return records_from_rows(_rows(chain(start, lines), delimiter, name), chosen, name)


def _delimiter(lines: list[str], chosen: Mapping[str, str], usual: str) -> str:
    """The one that makes the best header. csv.Sniffer is misled by the punctuation of long texts."""
    sample = [line[:_SAMPLE_CHARACTERS] for line in lines if line.strip()][:HEADER_ROWS]

    def merit(delimiter: str) -> tuple[int, int, bool]:
        rows = [Row(0, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for line in sample]
        score, index = find_header(rows, chosen)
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
