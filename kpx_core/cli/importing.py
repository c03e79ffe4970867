"""``kpx import``: add documents to a project."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from kpx_core.cli.arguments import add_reading_arguments, report
from kpx_core.cli.console import Console
from kpx_core.errors import Message, WrongCall
from kpx_core.project.actions.adding import add_files
from kpx_core.project.actions.vocabularies import load_vocabulary, offers_for
from kpx_core.project.importing import Change
from kpx_core.project.indexing import refresh_index
from kpx_core.project.store import Project


class ImportFault(Message):
    NOTHING_TO_DO = "Give documents to import, a vocabulary, or both."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT", help="a .kpx file, which is made if it is missing")
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a file, a folder, or - for standard input")
    parser.add_argument("--vocabulary", type=Path, metavar="FILE", help="SKOS, MARC authorities or records, or a list")
    parser.add_argument("--source", default="", metavar="CODE", help="the vocabulary's code for MARC $2")
    add_reading_arguments(parser)


def run(arguments: Namespace, console: Console) -> None:
    if not (arguments.paths or arguments.vocabulary):
        raise WrongCall(ImportFault.NOTHING_TO_DO)
    with closing(Project(arguments.project, create=True)) as project:
        if arguments.paths:
            columns, on_problem = dict(arguments.column), partial(report, console)
            changes, _ = add_files(project, arguments.paths, columns, console.progress, on_problem)
            refresh_index(project, project.options(), console.progress)
            console.write(", ".join(f"{changes[change]} {change.name.lower()}" for change in Change))
        if arguments.vocabulary:
            vocabulary = load_vocabulary(project, arguments.vocabulary, console.progress, arguments.source)
            console.write(f"{len(vocabulary)} concepts loaded from {vocabulary.name}")
            if offers := offers_for(project, console.progress):
                console.note(
                    f"Accepted terms stay as they are. The window offers its concepts for {len(offers)} of them."
                )
