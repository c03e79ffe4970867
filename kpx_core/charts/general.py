"""Charts that several tabs share: a confusion matrix of any size, and bars."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from kpx_core.base.metrics import Confusion
from kpx_core.charts.canvas import Drawing, Look, label
from kpx_core.errors import Message

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_WRITTEN_CLASSES = 40


class ChartText(Message):
    TRUTH = "True category"
    PREDICTED = "Suggested category"


def draw_matrix(
    axes: "Axes",
    look: Look,
    shades: np.ndarray,
    texts: Sequence[Sequence[str]],
    rows: Sequence[str],
    columns: Sequence[str],
) -> None:
    """Cells shaded from 0 to 1. Column x and row y of the chart's coordinates are those of the matrix."""
    from matplotlib.colors import LinearSegmentedColormap

    colours = LinearSegmentedColormap.from_list("", [look.background, "#0072b2"])
    edges = np.arange(len(rows) + 1) - 0.5
    axes.pcolormesh(edges, edges, shades, cmap=colours, vmin=0, vmax=1, edgecolors=look.grid, linewidth=0.5)
    size = 12 if len(rows) < 5 else 9 if len(rows) < 20 else 7
    for y, line in enumerate(texts):
        for x, text in enumerate(line):
            if text:
                ink = "#ffffff" if shades[y, x] > 0.6 else look.ink
                axes.text(x, y, text, ha="center", va="center", color=ink, size=size, in_layout=False)
    axes.set_yticks(range(len(rows)), rows)
    axes.set_xticks(range(len(columns)), columns)
    if len(columns) > 5:
        axes.set_xticks(
            range(len(columns)),
            columns,
            rotation=40,
            ha="left" if look.right_to_left else "right",
            rotation_mode="anchor",
        )
        axes.tick_params(axis="x", labelrotation=-40 if look.right_to_left else 40)
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    _mirror(axes, look)


def confusion_matrix(confusion: Confusion) -> Drawing:
    """Shaded by the share of each true class, so that a large class does not wash out the rest."""

    def draw(axes: "Axes", look: Look) -> None:
        shades = confusion.counts / np.maximum(confusion.support, 1)[:, None]
        written = confusion.counts.tolist() if len(confusion.labels) <= MAX_WRITTEN_CLASSES else []
        names = [label(name) for name in confusion.labels]
        draw_matrix(axes, look, shades, [[str(count or "") for count in row] for row in written], names, names)
        axes.set(xlabel=look.say(ChartText.PREDICTED), ylabel=look.say(ChartText.TRUTH))

    return draw


def draw_bars(
    axes: "Axes", look: Look, values: Mapping[str, float], pattern: str, intervals: Sequence[tuple[float, float]] = ()
) -> None:
    """Lying bars, the first on top. Row y of the chart's coordinates is bar y."""
    lengths, places = np.array(list(values.values())), np.arange(len(values))
    errors = np.abs(np.array(intervals).T - lengths) if intervals else None
    bars = axes.barh(places, lengths, 0.68, xerr=errors, color=look.series[0], ecolor=look.ink, error_kw={"lw": 0.9})
    axes.set_yticks(places, [label(name) for name in values])
    axes.set_ylim(max(len(values), 4) - 0.4, -0.6)
    axes.margins(x=0.1)
    axes.grid(axis="x")
    axes.tick_params(axis="y", length=0)
    _mirror(axes, look)
    axes.bar_label(bars, [pattern.format(length) for length in lengths], padding=4, size=8.5)


def _mirror(axes: "Axes", look: Look) -> None:
    if look.right_to_left:
        axes.invert_xaxis()
        axes.yaxis.set_label_position("right")
        axes.tick_params(axis="y", left=False, labelleft=False, labelright=True)
        axes.spines["left"].set_visible(False)


def set_title(axes: "Axes", title: str, note: str) -> None:
    """The note, in smaller type below the title, says what the figures are of."""
    axes.figure.suptitle(title, size=11, wrap=True)
    axes.set_title(note, size=8.5, pad=6, wrap=True)
