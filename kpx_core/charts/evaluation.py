"""The charts of a keyphrase evaluation. Bands and whiskers are 95% bootstrap intervals."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from kpx_core.charts.canvas import Drawing, Look, directed
from kpx_core.charts.general import draw_bars, draw_matrix, set_title
from kpx_core.errors import Message
from kpx_core.evaluation.outcomes import Outcome, Scenario, mean_interval
from kpx_core.evaluation.sweep import Evaluation
from kpx_core.model.options import Idf, Method

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_CATEGORIES = 30
MARKERS, DASHES = "os", ("--", ":")


class MethodName(Message):
    LEARNED = "Learned"
    HYBRID = "Hybrid"
    YAKE = "YAKE"
    TFIDF = "TF-IDF"


class MatchingName(Message):
    EXACT = "Exact words"
    FOLDED = "Folded words"


class IdfName(Message):
    AUTO = "IDF with the background"
    COLLECTION = "IDF of the collection"
    BACKGROUND = "IDF of the background"
    SAVED = "IDF from a file"


class ScenarioName(Message):
    ALL = "all scored"
    QUARTER = "25% counted, 75% scored"


class FigureName(Message):
    PRECISION = "Precision"
    RECALL = "Recall"
    F1 = "F1"
    MCC = "MCC"
    ACCURACY = "Accuracy"


class EvaluationText(Message):
    AGAINST_ALPHA = "{figure} against α, top {top}"
    BY_METHOD = "Each method at its best α, top {top}"
    BY_CATEGORY = "F1 by category: {method}, top {top}"
    MATRIX = "Confusion matrix: {method}, top {top}"
    NO_CATEGORY = "No category"
    GOLD = "Gold"
    NOT_GOLD = "Not gold"
    RETURNED = "Returned"
    NOT_RETURNED = "Not returned"
    HITS = "Hits (TP)"
    MISSED = "Missed (FN)"
    FALSE_ALARMS = "False alarms (FP)"
    LEFT_OUT = "Rightly left out (TN)"
    SHADING = "Shades follow the logarithm of the count."


def evaluation_charts(evaluation: Evaluation, chosen: Outcome) -> dict[str, Drawing]:
    """By file name. The scenario and list length are those of `chosen`."""
    drawings = {
        "f1": partial(_against_alpha, evaluation, chosen, "f1"),
        "mcc": partial(_against_alpha, evaluation, chosen, "mcc"),
        "confusion": partial(_matrix, chosen),
        "methods": partial(_by_method, evaluation, chosen),
        "categories": partial(_by_category, evaluation, chosen),
    }
    return {name: partial(_with_conditions, drawing, evaluation, chosen) for name, drawing in drawings.items()}


def conditions_of(evaluation: Evaluation, scenario: Scenario, word: Callable[[Message], str]) -> str:
    matching, idf = evaluation.conditions(scenario)
    source = IdfName[idf.upper()] if idf in list(Idf) else IdfName.SAVED
    return " · ".join(map(word, (MatchingName[matching.name], source, ScenarioName[scenario.name])))


def _with_conditions(drawing: Drawing, evaluation: Evaluation, chosen: Outcome, axes: "Axes", look: Look) -> None:
    drawing(axes, look)
    set_title(axes, axes.get_title(), directed(conditions_of(evaluation, chosen.setting.scenario, look.word)))


def _name(outcome: Outcome, look: Look) -> str:
    method, alpha = look.word(MethodName[outcome.setting.method.name]), outcome.setting.alpha
    return f"{method} (α {alpha:g})" if alpha else method


def _legend(axes: "Axes") -> None:
    axes.figure.legend(loc="outside lower center", ncols=4 if axes.figure.bbox.width / axes.figure.dpi > 4.4 else 2)


def _against_alpha(evaluation: Evaluation, chosen: Outcome, figure: str, axes: "Axes", look: Look) -> None:
    _, scenario, _, top = chosen.setting
    for place, method in enumerate(Method):
        if not (curve := evaluation.over_alpha(method, scenario, top)):
            continue
        if method.uses_alpha:
            alphas, style = [each.setting.alpha or 0 for each in curve], MARKERS[place % 2] + "-"
        else:
            alphas, style, curve = [0.1, 0.9], DASHES[place % 2], curve * 2
        colour, name = look.series[place], look.say(MethodName[method.name])
        axes.plot(alphas, [each.figures[figure] for each in curve], style, color=colour, label=name, lw=2, ms=5)
        low, high = np.array([each.intervals[figure] for each in curve]).T
        axes.fill_between(alphas, low, high, color=colour, alpha=0.12, lw=0)
    name = look.word(FigureName[figure.upper()])
    axes.set(title=look.say(EvaluationText.AGAINST_ALPHA, figure=name, top=top), xlabel="α", ylabel=name)
    axes.grid(axis="y")
    if look.right_to_left:  # As the slider does.
        axes.invert_xaxis()
    _legend(axes)


def _matrix(outcome: Outcome, axes: "Axes", look: Look) -> None:
    text, counts = EvaluationText, outcome.confusion.counts
    names = ((text.HITS, text.MISSED), (text.FALSE_ALARMS, text.LEFT_OUT))
    cells = [[f"{look.say(names[y][x])}\n{counts[y, x]:,}" for x in (0, 1)] for y in (0, 1)]
    rows, columns = (
        [look.say(text.GOLD), look.say(text.NOT_GOLD)],
        [look.say(text.RETURNED), look.say(text.NOT_RETURNED)],
    )
    draw_matrix(axes, look, (np.log1p(counts) / np.log1p(max(counts.max(), 1))) ** 2, cells, rows, columns)
    axes.set(
        title=look.say(text.MATRIX, method=_name(outcome, look), top=outcome.setting.top), xlabel=look.say(text.SHADING)
    )


def _by_method(evaluation: Evaluation, chosen: Outcome, axes: "Axes", look: Look) -> None:
    figures = ("precision", "recall", "f1", "mcc")
    outcomes = evaluation.best_of_each(chosen.setting.scenario, chosen.setting.top)
    width = 0.8 / len(outcomes)
    for step, outcome in enumerate(outcomes):
        heights = np.array([outcome.figures[name] for name in figures])
        errors = np.abs(np.array([outcome.intervals[name] for name in figures]).T - heights)
        colour = look.series[list(Method).index(outcome.setting.method)]
        places = np.arange(len(figures)) - 0.4 + (step + 0.5) * width
        bars = axes.bar(places, heights, width * 0.92, yerr=errors, color=colour, ecolor=look.ink, error_kw={"lw": 0.9})
        bars.set_label(_name(outcome, look))
        axes.bar_label(bars, fmt=lambda value: f"{value:.2f}".removeprefix("0"), padding=2, size=7.5)
    axes.set_xticks(range(len(figures)), [look.say(FigureName[name.upper()]) for name in figures])
    axes.set_title(look.say(EvaluationText.BY_METHOD, top=chosen.setting.top))
    axes.grid(axis="y")
    _legend(axes)


def _by_category(evaluation: Evaluation, outcome: Outcome, axes: "Axes", look: Look) -> None:
    largest = sorted(evaluation.by_category(outcome).items(), key=lambda each: -len(each[1]))[:MAX_CATEGORIES]
    ordered = sorted(largest, key=lambda each: -each[1].mean())
    means = {name or look.word(EvaluationText.NO_CATEGORY): float(scores.mean()) for name, scores in ordered}
    draw_bars(axes, look, means, "{:.2f}", [mean_interval(scores) for _, scores in ordered])
    axes.set_title(look.say(EvaluationText.BY_CATEGORY, method=_name(outcome, look), top=outcome.setting.top))
