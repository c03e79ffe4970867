"""``kpx index``: word statistics to use with ``--idf``."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from kpx_core.base.files import refuse_input, refuse_project, replacing
from kpx_core.cli.arguments import add_counting_arguments, options_from, read
from kpx_core.cli.console import Console
from kpx_core.errors import KpxError
from kpx_core.extraction.background.building import BackgroundBuilder
from kpx_core.extraction.index import Index, IndexBuilder, IndexMessage, counted, write_index
from kpx_core.extraction.prepared import batches, prepare
from kpx_core.model.document import Document
from kpx_core.model.options import Matching, Method
from kpx_core.readers.datasets import gold_files
from kpx_core.text.decoding import decode
from kpx_core.text.forms.lexicon import BACKGROUND_LANGUAGE
from kpx_core.text.tokens import match_words
from kpx_core.vocabulary import read_vocabulary


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    add("-o", "--output", type=Path, required=True, metavar="FILE")
    add("--background", action="store_true", help="also count how words are used, as the bundled one does")
    add("--plurals", type=Path, metavar="FILE", help="for a background: a singular, a tab and its plural on each line")
    add("--terms", type=Path, metavar="FILE", help="for a background: a vocabulary, whose labels count as titles")
    add_counting_arguments(parser)


def run(arguments: Namespace, console: Console) -> None:
    options = replace(options_from(arguments), matching=Matching.FOLDED, method=Method.HYBRID)
    exact = replace(options, matching=Matching.EXACT)
    builders = {matching: IndexBuilder() for matching in Matching}
    background = BackgroundBuilder() if arguments.background else None
    refuse_input(arguments.output, map(Path, filter(None, [*arguments.paths, arguments.plurals, arguments.terms])))
    refuse_project(arguments.output)
    with replacing(arguments.output) as file:
        for batch in batches(_counted(read(arguments.paths, arguments, console), arguments.output, background)):
            for prepared in prepare(batch, options):
                tokens = prepared.tokens
                as_written = match_words(tokens.words, tokens.language, exact)
                builders[Matching.EXACT].add(counted(as_written, prepared.documents, options.group_by))
                builders[Matching.FOLDED].add(prepared.counted(options))
                if background and tokens.language == BACKGROUND_LANGUAGE:
                    background.add(tokens)
        indexes = {matching: builder.build() for matching, builder in builders.items()}
        if not indexes[Matching.EXACT].documents:
            raise KpxError(IndexMessage.NO_DOCUMENTS)
        if not background:
            write_index(file, indexes)
            return
        # A word found in one document weighs the same as one that is missing.
        indexes = {m: Index(i.documents, i.table.where(i.table.rows[:, 0] > 1)) for m, i in indexes.items()}
        if arguments.terms:
            background.add_titles(read_vocabulary(arguments.terms).labels(BACKGROUND_LANGUAGE))
        lines = decode(arguments.plurals.read_bytes()).splitlines() if arguments.plurals else []
        write_index(file, indexes, background.arrays([line.partition("\t")[::2] for line in lines]))


def _counted(documents: Iterable[Document], output: Path, background: BackgroundBuilder | None) -> Iterator[Document]:
    """A catalogue record gives a background its headings and names, and no text."""
    labelled = set()
    for document in documents:
        refuse_input(output, [Path(document.path)])
        if document.gold is not None:
            labelled.add(document.path)
        if background:
            background.add_details(replace(document.metadata, title="") if document.is_record else document.metadata)
        if not (background and document.is_record):
            yield document
    refuse_input(output, gold_files(map(Path, labelled)))
