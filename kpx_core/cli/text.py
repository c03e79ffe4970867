"""``kpx text``: the text as it is read, whose code points the offsets of other commands count."""

import sys
from argparse import ArgumentParser, Namespace

from kpx_core.cli.arguments import add_reading_arguments, read
from kpx_core.cli.console import Console

BETWEEN_DOCUMENTS = "\f\n"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a document, or - for standard input; a form feed parts a table's rows"
    )
    add_reading_arguments(parser)


def run(arguments: Namespace, console: Console) -> None:
    """Nothing is added to a single document's text, except a last line feed on a terminal."""
    ending = None
    for document in read([arguments.file], arguments, console):
        console.clear_progress()
        if ending is not None:
            sys.stdout.write(ending + BETWEEN_DOCUMENTS)
        sys.stdout.write(document.text)
        ending = "" if document.text.endswith("\n") else "\n"
    if ending and sys.stdout.isatty():
        sys.stdout.write(ending)
