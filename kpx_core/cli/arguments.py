"""Options that several commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from kpx_core.cli.console import Console
from kpx_core.errors import KpxError, WrongCall
from kpx_core.model.document import Document
from kpx_core.model.options import MAX_WORDS, ExtractionOptions, Grouping, Matching
from kpx_core.readers import AmbiguousColumns, Reading, read_documents, read_text
from kpx_core.readers.faults import NOTICES

COLUMN_ROLES = ("text", "title", "id", "category", "keyphrases", "authors", "date")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def _column(text: str) -> tuple[str, str]:
    role, _, name = text.partition("=")
    if role not in COLUMN_ROLES or not name:
        raise ArgumentTypeError(f"write ROLE=NAME, with one of the roles {', '.join(COLUMN_ROLES)}")
    return role, name


def add_reading_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        default=[],
        metavar="ROLE=NAME",
        help=f"the table column that holds one of: {', '.join(COLUMN_ROLES)}",
    )


def read(
    paths: Iterable[str | Path], arguments: Namespace, console: Console, *, gold_files: bool = True
) -> Iterator[Document]:
    reading = Reading(columns=dict(arguments.column), gold_files=gold_files)
    jobs = getattr(arguments, "jobs", None)

    return read_documents(paths, reading, progress=console.progress, on_problem=partial(report, console), jobs=jobs)


def report(console: Console, problem: KpxError) -> None:
    if problem.cause in NOTICES:
        console.note(f"kpx: {problem}")
    else:
        console.problem(problem)
    if isinstance(problem, AmbiguousColumns):
        console.note(f"kpx: Name it with --column {problem.role}=NAME.")


def add_counting_arguments(parser: ArgumentParser) -> None:
    add_reading_arguments(parser)
    parser.add_argument("--language", metavar="CODE", help="such as ar or en (default: recognised for each document)")
    parser.add_argument(
        "--group-by",
        choices=[*map(str, Grouping)],
        help="count a word's categories (ICF) or folders (IBF) in place of its documents",
    )


def add_extraction_arguments(parser: ArgumentParser) -> None:
    """All but ``--method``. Options left out are None, so that `options_from` can tell them from those given."""
    add = parser.add_argument
    add(
        "--alpha",
        type=float,
        metavar="A",
        help="lower favours phrases rare elsewhere, higher those frequent here (0.6)",
    )
    add("--top", type=positive, metavar="N", help="phrases for each document (10, or fewer for a very short text)")
    add(
        "--max-words",
        type=positive,
        metavar="N",
        help=f"the longest phrase, up to {MAX_WORDS} words (3, but the learned method keeps names whole)",
    )
    add(
        "--matching", choices=[*map(str, Matching)], help="folded groups spellings and clitics; exact does not (folded)"
    )
    add("--idf", metavar="auto|collection|background|FILE", help="where word rarity comes from (auto: both, pooled)")
    add("--stop-words", type=Path, metavar="FILE", help="replaces the stop list; one word a line")
    add("--exclude", type=Path, metavar="FILE", help="phrases never to suggest; one a line")
    add("--similarity", type=float, metavar="RATIO", help="drop a phrase more like a better one than this (0.9)")
    add("--ranker", metavar="FILE", help="a ranker made by kpx train")
    add_counting_arguments(parser)


def options_from(arguments: Namespace) -> ExtractionOptions:
    given = vars(arguments)
    names = ("method", "alpha", "top", "max_words", "matching", "idf", "similarity", "ranker", "language", "group_by")
    values = {name: given[name] for name in names if given.get(name) is not None}
    for name, argument in (("stop_words", "stop_words"), ("excluded", "exclude")):
        if given.get(argument):
            try:
                values[name] = {each.strip() for each in re.split("[\n,،;؛\t]", read_text(given[argument]))} - {""}
            except KpxError as error:
                raise WrongCall(error.cause, **error.fields) from error
    return ExtractionOptions(**values)
