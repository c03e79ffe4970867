"""``kpx evaluate``: the methods against gold phrases."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kpx_core.base.files import FileFault
from kpx_core.charts.canvas import FORMATS, Look, save
from kpx_core.charts.evaluation import evaluation_charts
from kpx_core.cli.arguments import add_extraction_arguments, options_from, read
from kpx_core.cli.console import Console
from kpx_core.errors import KpxError
from kpx_core.evaluation.figures import as_csv, as_json
from kpx_core.evaluation.matching import Match
from kpx_core.evaluation.outcomes import Scenario
from kpx_core.evaluation.sweep import ALPHAS, TOPS, Evaluation, Plan, evaluate
from kpx_core.model.options import Method
from kpx_core.readers import find_orphan_gold


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Without --method, --alpha or --top, all their usual values are run."
    add = parser.add_argument
    add("paths", nargs="+", metavar="DATASET", help="documents with gold phrases")
    add("--method", dest="methods", choices=[*map(str, Method)], action="append", help="can be given several times")
    add_extraction_arguments(parser)
    add("--scenario", choices=[*map(str, Scenario)], action="append", help="who gives IDF; can be given twice (all)")
    add("--match", choices=[*map(str, Match)], default=Match.STEMS, help="how a phrase matches a gold one (stems)")
    add("--format", choices=["table", "json", "csv"], default="table")
    add("--charts", type=Path, metavar="DIR", help="also save the charts there")
    add("--chart-format", choices=[suffix[1:] for suffix in FORMATS], default="png")


def run(arguments: Namespace, console: Console) -> None:
    options = options_from(arguments)
    plan = Plan(
        tuple(dict.fromkeys(map(Method, arguments.methods or Method))),
        (options.alpha,) if arguments.alpha else ALPHAS,
        (options.length,) if arguments.top else TOPS,
        tuple(dict.fromkeys(map(Scenario, arguments.scenario or [Scenario.ALL]))),
        Match(arguments.match),
    )
    if arguments.charts:
        _make_folder(arguments.charts)
    evaluation = evaluate(read(arguments.paths, arguments, console), options, plan, console.progress)
    console.write({"table": _as_table, "json": as_json, "csv": as_csv}[arguments.format](evaluation).rstrip())
    console.note(
        f"Documents with gold phrases: {len(evaluation.documents)}. Without: {evaluation.without_gold}. "
        f"Gold lists without a document: {len(find_orphan_gold(arguments.paths))}."
    )
    if set(plan.scenarios) - {setting.scenario for setting in evaluation.outcomes}:
        console.note("In scenario 25-75, every document with gold phrases gave IDF, so none is left to score.")
    if evaluation.trained_on:
        console.note(
            f"The learned method was trained on {evaluation.trained_on} of these documents, so it scores too high."
        )
    if arguments.charts:
        for scenario in plan.scenarios:
            for best in evaluation.best_of_each(scenario, options.length)[:1]:
                for name, drawing in evaluation_charts(evaluation, best).items():
                    save(drawing, Look(), arguments.charts / f"{name}-{scenario}.{arguments.chart_format}")


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KpxError(FileFault.CANNOT_WRITE, path=str(path), reason=error.strerror) from error


def _as_table(evaluation: Evaluation) -> str:
    lines = ["method   scenario    α  top  precision  recall     F1   95% interval    MCC  accuracy"]
    for (method, scenario, alpha, top), outcome in sorted(
        evaluation.outcomes.items(), key=lambda each: (each[0].scenario != Scenario.ALL, each[0].top)
    ):
        figures, (low, high) = outcome.figures, outcome.intervals["f1"]
        lines.append(
            f"{method:8} {scenario:8} {alpha or '':>4} {top:4} {figures['precision']:10.3f} {figures['recall']:7.3f} "
            f"{figures['f1']:6.3f}    {low:.3f}–{high:.3f} {figures['mcc']:6.3f} {figures['accuracy']:9.3f}"
        )
    return "\n".join([*lines, "Accuracy says little: nearly all candidates are rightly left out. Read F1 and MCC."])
