"""``kpx train``: a ranker to use with ``--ranker``."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from itertools import chain
from pathlib import Path
from statistics import mean

from kpx_core.base.files import refuse_input, refuse_project, replacing
from kpx_core.cli.arguments import add_reading_arguments, options_from, read
from kpx_core.cli.console import Console
from kpx_core.extraction.batch import extractor_for
from kpx_core.extraction.ranking.learned.model import write_ranker
from kpx_core.readers.datasets import gold_files
from kpx_core.training.training import cross_validate, f1_at_ten, learn_further, train, with_gold
from kpx_core.training.views import one_paragraph, without_headings


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="DATASET", help="documents with gold phrases")
    add("-o", "--output", type=Path, required=True, metavar="FILE")
    add("--language", metavar="CODE", help="such as ar or en (default: recognised for each document)")
    add("--check", action="store_true", help="also print F1@10 by five-fold cross-validation")
    start = parser.add_mutually_exclusive_group().add_argument
    start(
        "--further", action="store_true", help="carry on from the bundled ranker, which suits fewer than 200 documents"
    )
    start("--titles", metavar="PATH", help="encyclopaedia articles, whose titles show how terms are worded")
    add_reading_arguments(parser)


def run(arguments: Namespace, console: Console) -> None:
    options, progress = options_from(arguments), console.progress
    refuse_project(arguments.output)
    everything = list(read(arguments.paths, arguments, console))
    articles = list(read([arguments.titles], arguments, console)) if arguments.titles else []
    sources = [Path(path) for path in {document.path for document in everything + articles}]
    refuse_input(arguments.output, chain(map(Path, arguments.paths), sources, gold_files(sources)))
    documents, extractor = with_gold(everything), extractor_for(everything, options)
    with replacing(arguments.output) as file:
        if arguments.further:
            learned = learn_further(documents, extractor, progress)
            console.write(f"F1@10 by cross-validation: {learned.before:.3f} before, {learned.after:.3f} after")
        write_ranker(file, learned.ranker if arguments.further else train(documents, extractor, progress, articles))
    console.note(f"Trained on {learned.documents if arguments.further else len(documents)} documents.")
    if arguments.check and not arguments.further:
        pairs = cross_validate(documents, extractor, lambda chosen: train(chosen, extractor, progress))
        for name, view in (("whole", str), ("without headings", without_headings), ("one paragraph", one_paragraph)):
            f1 = mean(f1_at_ten(replace(each, text=view(each.text)), held_out) for each, held_out in pairs)
            console.write(f"F1@10 by cross-validation, {name}: {f1:.3f}")
