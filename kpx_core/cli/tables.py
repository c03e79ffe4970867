"""Rows of results as a table for people, as JSON Lines or as CSV."""

import csv
import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Mapping
from itertools import chain

from kpx_core.cli.console import Console
from kpx_core.export.tables.cells import as_text


def add_format(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=["table", "jsonl", "csv"], default="table")


def condition(typed: str) -> tuple[str, str]:
    field, has_sign, value = typed.partition("=")
    if not has_sign:
        raise ArgumentTypeError("write FIELD=VALUE, such as category=economy or date=2022-03")
    return field, value


def add_where(parser: ArgumentParser) -> None:
    help = "only these documents: a column, category, folder, state, or date=FROM..TO; can be given several times"
    parser.add_argument("--where", type=condition, action="append", default=[], metavar="FIELD=VALUE", help=help)


def print_rows(rows: Iterable[Mapping[str, object]], format: str, console: Console) -> None:
    rows = iter(rows)
    if (first := next(rows, None)) is None:
        return
    console.clear_progress()
    if format == "jsonl":
        for row in chain([first], rows):
            console.write(json.dumps(row, ensure_ascii=False))
    elif format == "csv":
        console.write("\ufeff" + ",".join(map(as_text, first)))  # Excel needs the byte order mark to see UTF-8.
        cells = ([as_text(v) if isinstance(v, str) else v for v in row.values()] for row in chain([first], rows))
        csv.writer(sys.stdout, lineterminator="\n").writerows(cells)
    else:
        # Text goes last, where its direction and width cannot disturb the figures.
        names = sorted(first, key=lambda name: isinstance(first[name], str))
        console.write("  ".join(name if isinstance(first[name], str) else f"{name:>11}" for name in names))
        for row in chain([first], rows):
            console.write("  ".join(_cell(row[name], max(len(name), 11)) for name in names))


def _cell(value: object, width: int) -> str:
    if isinstance(value, float):
        return f"{value:{width}.3f}"
    return value if isinstance(value, str) else f"{'' if value is None else value:>{width}}"
