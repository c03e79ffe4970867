"""``kpx index``: word statistics to use with ``--idf``."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from kpx_core.base.files import refuse_input, refuse_project, replacing
from kpx_core.cli.arguments import add_counting_arguments, options_from, read
from kpx_core.cli.console import Console
from kpx_core.errors import KpxError
from kpx_core.extraction.index import Index, IndexBuilder, IndexMessage, group_of, write_index
from kpx_core.extraction.usage import BackgroundBuilder
from kpx_core.model.options import Matching
from kpx_core.readers.datasets import gold_files
from kpx_core.text.tokens import tokenize


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    parser.add_argument(
        "--background", action="store_true", help="also count how words are used, as the bundled one does"
    )
    add_counting_arguments(parser)


def run(arguments: Namespace, console: Console) -> None:
    options = replace(options_from(arguments), matching=Matching.FOLDED)
    builders = {matching: IndexBuilder() for matching in Matching}
    background = BackgroundBuilder() if arguments.background else None
    refuse_input(arguments.output, map(Path, arguments.paths))
    refuse_project(arguments.output)
    labelled = set()
    with replacing(arguments.output) as file:
        for document in read(arguments.paths, arguments, console):
            refuse_input(arguments.output, [Path(document.path)])
            if document.gold is not None:
                labelled.add(document.path)
            tokens, group = tokenize(document.text, options), group_of(document, options.group_by)
            builders[Matching.EXACT].add(tokens.words.keys, group)
            builders[Matching.FOLDED].add(tokens.terms.keys, group)
            if background and tokens.folding:
                background.add(tokens, tokens.folding)
        refuse_input(arguments.output, gold_files(map(Path, labelled)))
        indexes = {matching: builder.build() for matching, builder in builders.items()}
        if not indexes[Matching.EXACT].documents:
            raise KpxError(IndexMessage.NO_DOCUMENTS)
        if background:  # A word found in one document weighs the same as one that is missing.
            indexes = {m: Index(i.documents, i.table.where(i.table.rows[:, 0] > 1)) for m, i in indexes.items()}
        write_index(file, indexes, background.arrays() if background else None)
