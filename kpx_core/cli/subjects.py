"""``kpx subjects``: headings and class numbers, learned from a catalogue."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from kpx_core.base.files import refuse_input, refuse_project, replacing
from kpx_core.cli.arguments import add_reading_arguments, positive, read
from kpx_core.cli.console import Console
from kpx_core.cli.tables import add_format, print_rows
from kpx_core.errors import KpxError, WrongCall
from kpx_core.model.concept import CLASS_SCHEMES
from kpx_core.model.document import Document
from kpx_core.subjects.labels import Kind
from kpx_core.subjects.learning import check, learn, works_of
from kpx_core.subjects.model import FAIR_CHANCE, STARTER, SubjectModel, Suggestion, read_model, write_model

USUAL_TOP = 5


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    train = actions.add_parser("train", help="learn from MARC records or a table")
    suggest = actions.add_parser("suggest", help="suggest headings and class numbers")
    evaluate = actions.add_parser("evaluate", help="check a model on records that it did not learn from")
    for action in (suggest, evaluate):
        action.add_argument("model", metavar="MODEL", help="a file from train, or the word starter")
    for action in (train, suggest, evaluate):
        action.add_argument("paths", nargs="+", metavar="PATH" if action is suggest else "RECORDS")
        add_reading_arguments(action)
    train.add_argument("-o", "--output", type=Path, required=True, metavar="MODEL")
    suggest.add_argument("--top", type=positive, metavar="N", help="of each kind (default: those with a fair chance)")
    add_format(suggest)
    evaluate.add_argument("--format", choices=["table", "json"], default="table")


def run(arguments: Namespace, console: Console) -> None:
    {"train": _train, "suggest": _suggest, "evaluate": _evaluate}[arguments.action](arguments, console)


def _model(name: str) -> SubjectModel:
    try:
        return read_model(STARTER if name == "starter" and not Path(name).exists() else Path(name))
    except KpxError as error:
        raise WrongCall(error.cause, **error.fields) from error


def _train(arguments: Namespace, console: Console) -> None:
    def documents() -> Iterator[Document]:
        paths = set()
        for document in read(arguments.paths, arguments, console):
            paths.add(document.path)
            yield document
        refuse_input(arguments.output, map(Path, paths))

    refuse_input(arguments.output, map(Path, arguments.paths))
    refuse_project(arguments.output)
    with replacing(arguments.output) as file:
        model = learn(works_of(documents()), console.progress)
        write_model(file, model)
    console.note(f"Learned {len(model.labels.concepts)} headings and classes from {len(model.titles)} records.")


def _suggest(arguments: Namespace, console: Console) -> None:
    model, least = _model(arguments.model), 0 if arguments.top else FAIR_CHANCE
    results = (
        (
            work.name,
            [
                s
                for s in model.suggest(work.description, arguments.top or USUAL_TOP, work.headings)
                if s.chance >= least
            ],
        )
        for work in works_of(read(arguments.paths, arguments, console))
    )
    if arguments.format == "jsonl":
        print_rows((_as_line(*result) for result in results), "jsonl", console)
        return
    rows = (
        {"document": name, "field": each.concept.tag, "heading": each.concept.label, "score": each.chance}
        for name, suggestions in results
        for each in suggestions
    )
    print_rows(rows, arguments.format, console)


def _as_line(name: str, suggestions: list[Suggestion]) -> dict[str, object]:
    def headings(*kinds: Kind) -> list[dict[str, object]]:
        return [{"heading": each.concept.label, "score": each.chance} for each in suggestions if each.kind in kinds]

    classes = [
        {"scheme": CLASS_SCHEMES[concept.tag], "number": concept.label, "score": chance}
        for concept, chance, _ in suggestions
        if concept.is_class
    ]
    return {
        "document": name,
        "subjects": headings(Kind.ARABIC, Kind.LATIN),
        "names": headings(Kind.NAME),
        "classes": classes,
    }


def _evaluate(arguments: Namespace, console: Console) -> None:
    model = _model(arguments.model)
    figures, learned = check(model, works_of(read(arguments.paths, arguments, console)), console.progress)
    rows = [{"kind": kind.name.lower(), **figure._asdict()} for kind, figure in figures.items()]
    if arguments.format == "json":
        console.write(json.dumps({"learned_from": learned, "results": rows}, indent=1))
    else:
        print_rows(rows, "table", console)
    if learned:
        console.note(f"Passed over {learned} records that the model learned from.")
