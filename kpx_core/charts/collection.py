"""The charts of a collection. Each is given `scope`, which says in words which documents were counted."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from kpx_core.charts.canvas import Drawing, Look, directed, label
from kpx_core.charts.general import draw_bars, set_title
from kpx_core.errors import Message
from kpx_core.project.collection.collection import Contrast, Trend

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_TICKS, MOST_MARKERS = 7, 60
MARKERS = "osD^"
FEW_DOCUMENTS = 5


class CollectionText(Message):
    DOCUMENTS = "Documents"
    HOLDERS = "Documents that hold each phrase"
    TREND = "Share of each period's documents that hold the phrase"
    FEW = "A hollow point rests on fewer than {count} documents."
    CONTRAST = "Phrases that set {first} apart from {second}"
    EFFECT = "Log ratio: each step of 1 doubles the share of documents"


def phrase_counts(counts: Mapping[str, int], scope: str) -> Drawing:
    def draw(axes: "Axes", look: Look) -> None:
        draw_bars(axes, look, counts, "{:,}")
        axes.locator_params(axis="x", integer=True)
        axes.set_xlabel(look.say(CollectionText.DOCUMENTS))
        set_title(axes, look.say(CollectionText.HOLDERS), directed(scope))

    return draw


def trend_lines(trend: Trend, scope: str) -> Drawing:
    """Period x of the chart's coordinates is the trend's. A period without documents is a gap in each line."""

    def draw(axes: "Axes", look: Look) -> None:
        from matplotlib.ticker import PercentFormatter

        size = 5 if len(trend.labels) <= MOST_MARKERS else 2
        for phrase, colour, marker in zip(trend.documents, look.series, MARKERS, strict=False):
            axes.plot(trend.shares(phrase), marker=marker, ms=size, lw=1.8, color=colour, label=" " + label(phrase))
            thin = np.where(trend.totals < FEW_DOCUMENTS, trend.shares(phrase), np.nan)
            axes.plot(thin, marker=marker, ms=size + 2, lw=0, color=colour, mfc=look.background)
        if ((trend.totals > 0) & (trend.totals < FEW_DOCUMENTS)).any():
            axes.set_xlabel(look.say(CollectionText.FEW, count=FEW_DOCUMENTS), size=8.5)
        step = -(-len(trend.labels) // MOST_TICKS)
        axes.set_xticks(range(0, len(trend.labels), step), trend.labels[::step])
        axes.set_ylim(bottom=0)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y")
        axes.figure.legend(loc="outside lower center", ncols=2)
        set_title(axes, look.say(CollectionText.TREND), directed(scope))

    return draw


def contrast_bars(contrasts: Sequence[Contrast], first: str, second: str, scope: str) -> Drawing:
    def draw(axes: "Axes", look: Look) -> None:
        draw_bars(axes, look, {each.phrase: each.log_ratio for each in contrasts}, "\u200e{:+.1f}")
        for bar, ratio in zip(axes.patches, np.array([each.log_ratio for each in contrasts]), strict=False):
            bar.set_facecolor(look.series[int(ratio < 0)])
        axes.set_xlabel(look.say(CollectionText.EFFECT))
        set_title(axes, look.say(CollectionText.CONTRAST, first=label(first), second=label(second)), directed(scope))

    return draw
