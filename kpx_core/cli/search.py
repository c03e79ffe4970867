"""``kpx search``: a project's documents by their words."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from kpx_core.cli.console import Console
from kpx_core.cli.tables import add_format, add_where, print_rows
from kpx_core.project.collection.selection import Documents, Filter
from kpx_core.project.store import Project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("query", metavar="QUERY", help='whole words, "a phrase", this OR that, -without')
    add_where(parser)
    add_format(parser)


def run(arguments: Namespace, console: Console) -> None:
    with closing(Project(arguments.project, read_only=True)) as project:
        documents = Documents.load(project, project.options(), console.progress)
    found = documents.search(arguments.query, documents.part(Filter(tuple(arguments.where))))
    rows = ({"document": each.name, "title": each.title, "occurrences": each.occurrences} for each in found)
    print_rows(rows, arguments.format, console)
    console.note(f"Documents: {len(found)}. Occurrences: {sum(each.occurrences for each in found)}.")
