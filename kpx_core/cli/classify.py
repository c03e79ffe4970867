"""``kpx classify``: train a subject classifier, score it, and suggest categories with it."""

import csv
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from kpx_core import classify
from kpx_core.base.files import refuse_input
from kpx_core.base.metrics import Confusion
from kpx_core.classify.hub import MEGABYTE
from kpx_core.classify.model import KINDS
from kpx_core.cli.arguments import add_reading_arguments, read
from kpx_core.cli.console import Console
from kpx_core.errors import KpxError, Message, WrongCall
from kpx_core.export.tables.cells import as_text

DATA_HELP = "a folder with one folder for each category, or a table with a category column"


class ClassifyCommand(Message):
    NOTHING_TO_DO = "Give -o MODEL to save a model, --check to cross-validate, or both."
    ENCODER_NEEDS_XLMR = "--encoder goes with --model xlmr."
    ONLY_WITH_CHECK = "--format and --all-folds go with --check."
    DOWNLOAD = "Downloading {encoder} ({megabytes:,} MB). This happens once, and no document leaves this computer."
    DOWNLOAD_OF_UNKNOWN_SIZE = "{encoder} is not on this computer, and its size is unknown. Trying to download it."
    SAVED = "Saved {path}, trained on {count} documents in {categories} categories."


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    train = actions.add_parser("train", help="learn the categories of labelled documents")
    train.add_argument("data", nargs="+", metavar="DATA", help=DATA_HELP)
    train.add_argument("-o", "--output", type=Path, metavar="MODEL", help="the model file to write")
    train.add_argument("--model", choices=KINDS, default="tfidf", help="xlmr works across languages (tfidf)")
    train.add_argument("--encoder", metavar="NAME|FOLDER", help=f"what xlmr starts from ({classify.DEFAULT_ENCODER})")
    train.add_argument("--seed", type=int, default=0, metavar="N", help="for the folds and the order of training (0)")
    train.add_argument("--check", action="store_true", help="cross-validate, and print the figures")
    train.add_argument("--all-folds", action="store_true", help="check xlmr on all five folds, and not on one")
    train.add_argument("--format", choices=("table", "json"), help="of the figures of --check (table)")
    train.set_defaults(action=_train)

    evaluate = actions.add_parser("evaluate", help="score a model on labelled documents that it did not train on")
    evaluate.add_argument("model", type=Path, metavar="MODEL")
    evaluate.add_argument("data", nargs="+", metavar="DATA", help=DATA_HELP)
    evaluate.add_argument("--format", choices=("table", "json"), default="table")
    evaluate.set_defaults(action=_evaluate)

    predict = actions.add_parser("predict", help="suggest a category for each document")
    predict.add_argument("model", type=Path, metavar="MODEL")
    predict.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    predict.add_argument("--format", choices=("table", "jsonl", "csv"), default="table")
    predict.set_defaults(action=_predict)

    for action in (train, evaluate, predict):
        add_reading_arguments(action)


def run(arguments: Namespace, console: Console) -> None:
    arguments.action(arguments, console)


def _train(arguments: Namespace, console: Console) -> None:
    if not (arguments.output or arguments.check):
        raise WrongCall(ClassifyCommand.NOTHING_TO_DO)
    if arguments.encoder and arguments.model != "xlmr":
        raise WrongCall(ClassifyCommand.ENCODER_NEEDS_XLMR)
    if (arguments.format or arguments.all_folds) and not arguments.check:
        raise WrongCall(ClassifyCommand.ONLY_WITH_CHECK)
    choice = classify.ModelChoice(arguments.model, arguments.encoder or classify.DEFAULT_ENCODER, arguments.seed)
    if arguments.output:
        refuse_input(arguments.output, map(Path, arguments.data))
    _announce(choice, console)
    documents = list(read(arguments.data, arguments, console))
    told: list[str] = []
    if arguments.output:
        training = classify.train(documents, choice, arguments.output, console.progress)
        told = _tell(training.notes, console)
        count, categories = sum(training.counts), len(training.labels)
        console.note(ClassifyCommand.SAVED.value.format(path=arguments.output, count=count, categories=categories))
        for label, size in zip(training.labels, training.counts, strict=True):
            console.note(f"{size:7}  {_printable(label)}")
    if arguments.check:
        check = classify.cross_validate(documents, choice, console.progress, all_folds=arguments.all_folds)
        _tell((note for note in check.notes if str(note) not in told), console)
        _print_check(check, arguments.format, console)


def _evaluate(arguments: Namespace, console: Console) -> None:
    _announce(classify.saved_choice(arguments.model), console)
    check = classify.evaluate(arguments.model, list(read(arguments.data, arguments, console)), console.progress)
    _tell(check.notes, console)
    _print_check(check, arguments.format, console)


def _predict(arguments: Namespace, console: Console) -> None:
    _announce(classify.saved_choice(arguments.model), console)
    rows = csv.writer(sys.stdout)
    if arguments.format == "csv":
        rows.writerow(("document", "category", "confidence"))
    for each in classify.predict(arguments.model, read(arguments.paths, arguments, console), console.progress):
        if each.note:
            console.note(f"kpx: {each.name}: {each.note}")
        confidence = round(each.confidence, 4) if each.category else None
        if arguments.format == "jsonl":
            fields = {"document": each.name, "category": each.category or None, "confidence": confidence}
            console.write(json.dumps(fields | ({"note": str(each.note)} if each.note else {}), ensure_ascii=False))
        elif arguments.format == "csv":
            console.clear_progress()
            rows.writerow((as_text(each.name), as_text(each.category), confidence))
        else:
            answer = f"{each.confidence:.2f}  {_printable(each.category)}" if each.category else "   -"
            console.write(f"{_printable(each.name)}\t{answer}")


def _announce(choice: classify.ModelChoice, console: Console) -> None:
    if error := classify.missing_extra(choice):
        raise error
    size = classify.download_size(choice)
    if size is None:
        console.note(ClassifyCommand.DOWNLOAD_OF_UNKNOWN_SIZE.value.format(encoder=choice.encoder))
    elif size:
        console.note(ClassifyCommand.DOWNLOAD.value.format(encoder=choice.encoder, megabytes=-(-size // MEGABYTE)))


def _tell(notes: Iterable[KpxError], console: Console) -> list[str]:
    lines = [str(note) for note in notes]
    for line in lines:
        console.note(f"kpx: {line}")
    return lines


def _print_check(check: classify.Check, form: str | None, console: Console) -> None:
    matrix = check.confusion
    overall = {
        "accuracy": matrix.accuracy,
        "precision": float(matrix.precision.mean()),
        "recall": float(matrix.recall.mean()),
        "f1": float(matrix.f1.mean()),
        "mcc": matrix.mcc,
    }
    classes = [_class_figures(matrix, place) for place in range(len(matrix.labels))]
    if form == "json":
        by_class = [
            {"label": label, "documents": count, **figures}
            for label, count, figures in zip(matrix.labels, matrix.support.tolist(), classes, strict=True)
        ]
        tables = {"labels": matrix.labels, "confusion": matrix.counts.tolist(), "classes": by_class}
        console.write(json.dumps({**overall, **tables, "notes": [*map(str, check.notes)]}, ensure_ascii=False))
        return
    # Labels come last, where Arabic ones cannot disturb the columns.
    names = [f"{number:>2} {_printable(label)}" for number, label in enumerate(matrix.labels, 1)]
    console.write(_row(("Documents", "Accuracy", "Precision", "Recall", "F1", "MCC"), 9, "Category"))
    for count, figures, name in zip(
        (*matrix.support, len(check.places)), (*classes, overall), (*names, "Overall"), strict=True
    ):
        console.write(_row((count, *(f"{value:.3f}" for value in figures.values())), 9, name))
    console.write("\nConfusion matrix: rows are the true categories, and columns the suggested ones.")
    width = len(str(max(matrix.counts.max(), len(names)))) + 1
    console.write(_row(range(1, len(names) + 1), width, ""))
    for counts, name in zip(matrix.counts.tolist(), names, strict=True):
        console.write(_row([count or "." for count in counts], width, name))


def _class_figures(matrix: Confusion, place: int) -> dict[str, float]:
    pair = matrix.against_rest(place)
    return {
        "accuracy": pair.accuracy,
        "precision": float(pair.precision[0]),
        "recall": float(pair.recall[0]),
        "f1": float(pair.f1[0]),
        "mcc": pair.mcc,
    }


def _row(cells: Sequence[object], width: int, label: str) -> str:
    return (" ".join(f"{cell!s:>{width}}" for cell in cells) + f"  {label}").rstrip()


def _printable(text: str) -> str:
    """A name or label on one line, without the control characters that a terminal would obey."""
    return "".join(" " if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)
