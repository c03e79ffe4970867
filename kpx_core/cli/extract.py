"""``kpx extract``: the keyphrases of documents."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable

import orjson

from kpx_core.cli.arguments import add_extraction_arguments, options_from, positive, read
from kpx_core.cli.console import Console
from kpx_core.extraction.batch import Result, extract_all
from kpx_core.model.options import Method


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    parser.add_argument("--method", choices=[*map(str, Method)], help="default: learned")
    add_extraction_arguments(parser)
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes (1 for ranking, and every core for PDFs)")
    parser.add_argument("--format", choices=["table", "jsonl", "csv"], default="table")
    parser.add_argument("--shape", action="store_true", help="join and reorder Arabic, for a terminal that does not")


def run(arguments: Namespace, console: Console) -> None:
    options = options_from(arguments)
    gc.freeze()  # Spares the collector the modules' objects, now and at exit.
    gc.set_threshold(50_000)
    results = extract_all(
        read(arguments.paths, arguments, console, gold_files=False), options, console.progress, arguments.jobs or 1
    )
    if arguments.format == "table":
        _print_table(results, _shaped if arguments.shape else str, console)
    else:
        (_print_jsonl if arguments.format == "jsonl" else _print_csv)(results, console)


def _shaped(text: str) -> str:
    from arabic_reshaper import reshape
    from bidi import get_display

    return str(get_display(reshape(text)))


def _print_table(results: Iterable[Result], shown: Callable[[str], str], console: Console) -> None:
    for result in results:
        console.write(shown(result.name))
        console.write(f"  {result.no_phrases.value}" if result.no_phrases else "  rank     score  count  phrase")
        for rank, (_, phrase, score, spans) in enumerate(result.keyphrases, 1):
            console.write(f"  {rank:4}  {score:#8.3g}  {len(spans):5}  {shown(phrase)}")
        console.write("")


def _print_jsonl(results: Iterable[Result], console: Console) -> None:
    for result in results:
        phrases = [
            {"phrase": phrase, "score": score, "occurrences": spans} for _, phrase, score, spans in result.keyphrases
        ]
        reason = {"reason": result.no_phrases.value} if result.no_phrases else {}
        row = {"document": result.name, "keyphrases": phrases, **reason}
        console.write(orjson.dumps(row, option=orjson.OPT_SERIALIZE_NUMPY).decode())
        _note_if_empty(result, console)


def _print_csv(results: Iterable[Result], console: Console) -> None:
    import csv

    from kpx_core.export.tables.cells import as_text

    console.write("\ufeffdocument,rank,phrase,score,count")  # Excel needs the byte order mark to see UTF-8.
    writer = csv.writer(sys.stdout, lineterminator="\n")
    for result in results:
        console.clear_progress()
        for rank, (_, phrase, score, spans) in enumerate(result.keyphrases, 1):
            writer.writerow([as_text(result.name), rank, as_text(phrase), score, len(spans)])
        _note_if_empty(result, console)


def _note_if_empty(result: Result, console: Console) -> None:
    if result.no_phrases:
        console.note(f"{result.name}: {result.no_phrases.value}")
