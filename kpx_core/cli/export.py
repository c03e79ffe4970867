"""``kpx export``: write a project's terms to a file."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from kpx_core.cli.console import Console
from kpx_core.export import SUFFIXES, format_of
from kpx_core.project.actions.exporting import changed_since_export, export_project
from kpx_core.project.store import Project
from kpx_core.project.suggesting import load_suggester


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("project", type=Path, metavar="PROJECT")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help=f"one of {' '.join(SUFFIXES.values())}")
    add(
        "--include",
        choices=["accepted", "suggested"],
        default="accepted",
        help="suggested adds what nobody has reviewed",
    )
    add("--changed", action="store_true", help="only the documents whose review has changed since the last export")
    add("--records", type=Path, metavar="FILE", help="your own MARC records or table, to add the terms to")


def run(arguments: Namespace, console: Console) -> None:
    format = format_of(arguments.output, arguments.records)
    suggested = arguments.include == "suggested"
    with closing(Project(arguments.project, read_only=True)) as project:
        suggester = load_suggester(project, project.options(), console.progress)
        summary = export_project(
            project,
            suggester,
            arguments.output,
            console.progress,
            suggested=suggested,
            format=format,
            records=arguments.records,
            among=set(changed_since_export(project)) if arguments.changed else None,
        )
    for problem in summary.problems:
        console.problem(problem)
    console.note(f"Wrote {summary.terms} terms for {summary.documents} documents.")
    if not (summary.documents or suggested or arguments.changed or summary.problems):
        console.note("Nothing has been accepted yet. Use --include suggested for the suggestions.")
