"""``kpx import``: add documents to a project."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from kpx_core.cli.arguments import add_reading_arguments, read
from kpx_core.cli.console import Console
from kpx_core.project.importing import Change, import_documents
from kpx_core.project.indexing import refresh_index
from kpx_core.project.store import Project


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT", help="a .kpx file, which is made if it is missing")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    add_reading_arguments(parser)


def run(arguments: Namespace, console: Console) -> None:
    with closing(Project(arguments.project, create=True)) as project:
        changes, _ = import_documents(project, read(arguments.paths, arguments, console))
        refresh_index(project, project.options(), console.progress)
    console.write(", ".join(f"{changes[change]} {change.name.lower()}" for change in Change))
