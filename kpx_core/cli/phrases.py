"""``kpx phrases``: which phrases run through a project, how they change, and what goes with what."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from kpx_core.base.arrays import Flags
from kpx_core.cli.arguments import positive
from kpx_core.cli.console import Console
from kpx_core.cli.tables import add_format, add_where, condition, print_rows
from kpx_core.errors import KpxError, WrongCall
from kpx_core.project.collection.collection import Collection, Counted
from kpx_core.project.collection.fields import FieldFault
from kpx_core.project.collection.selection import Filter
from kpx_core.project.storage.access import ProjectFault
from kpx_core.project.store import Project
from kpx_core.project.suggesting import load_suggester

REST = "rest"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("project", type=Path, metavar="PROJECT")
    add_where(parser)
    add("--top", type=positive, default=20, metavar="N", help="default: 20")
    add("--phrase", action="append", default=[], help="count this one; can be given several times")
    view = parser.add_mutually_exclusive_group().add_argument
    view("--by", metavar="FIELD", help="year, month, day or any field")
    view("--against", type=_side, metavar="FIELD=VALUE", help=f"what sets --where apart from these, or from the {REST}")
    view("--with", dest="company", metavar="PHRASE", help="what goes with this phrase")
    add_format(parser)


def _side(typed: str) -> tuple[str, str] | str:
    return typed if typed == REST else condition(typed)


def _open(path: Path) -> Project:
    """To write if it can, so that the ranking is kept for the next question."""
    try:
        with closing(Project(path, read_only=True)) as project:
            is_current = project.is_current
        return Project(path, read_only=not is_current)
    except KpxError as error:
        if error.cause != ProjectFault.IN_USE:
            raise
        return Project(path, read_only=True)


def run(arguments: Namespace, console: Console) -> None:
    with closing(_open(arguments.project)) as project:
        collection = Collection(project, load_suggester(project, project.options(), console.progress), console.progress)
    part = collection.documents.part(Filter(tuple(arguments.where)))
    print_rows(_rows(collection, part, arguments), arguments.format, console)
    console.note(f"Counted in {part.sum()} of {len(part)} documents.")
    if arguments.by and (unread := collection.documents.fields.unread_dates):
        console.note(f"{unread} documents have a date that gives no Gregorian year.")


def _rows(collection: Collection, part: Flags, arguments: Namespace) -> Iterator[dict[str, object]]:
    chosen = [collection.count(phrase, part) for phrase in arguments.phrase]
    if arguments.by:
        yield from _by_group(collection, chosen or collection.counts(part)[: arguments.top], part, arguments.by)
    elif arguments.company or arguments.against:
        if arguments.company:
            contrasts = collection.related(arguments.company, part)
        else:
            other = ~part if arguments.against == REST else collection.documents.part(Filter((arguments.against,)))
            part = part if arguments.where else ~other
            if not (part.any() and (other & ~part).any()):
                raise WrongCall(FieldFault.EMPTY_SIDE)
            contrasts = collection.compare(part, other & ~part, arguments.phrase)
        counts = {each.phrase: each for each in collection.counts(part) + chosen}
        for each in [each for each in contrasts if each.phrase in counts][: arguments.top]:
            figures = {
                "other_documents": each.other_documents,
                "log_likelihood": each.log_likelihood,
                "log_ratio": each.log_ratio,
            }
            yield counts[each.phrase]._asdict() | ({"together": each.documents} if arguments.company else {}) | figures
    else:
        yield from (each._asdict() for each in chosen or collection.counts(part)[: arguments.top])


def _by_group(collection: Collection, counts: list[Counted], part: Flags, by: str) -> Iterator[dict[str, object]]:
    trend = collection.trend([each.phrase for each in counts], by, part)
    for phrase in trend.documents:
        columns = (trend.documents[phrase], trend.occurrences[phrase], trend.tagged[phrase], trend.totals)
        for label, (documents, occurrences, tagged, total) in zip(
            trend.labels, zip(*(c.tolist() for c in columns), strict=True), strict=True
        ):
            if total:
                counted = {"documents": documents, "occurrences": occurrences, "tagged": tagged}
                yield {"phrase": phrase, by: label, **counted, "share": documents / total}
