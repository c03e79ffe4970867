"""Colours, fonts and wording of charts, and turning a drawing into pixels or a file."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kpx_core.base.assets import asset
from kpx_core.base.files import replacing
from kpx_core.errors import Message, WrongCall
from kpx_core.text.direction import is_right_to_left

if TYPE_CHECKING:
    from matplotlib.axes import Axes

DPI = 96
FORMATS = (".png", ".svg", ".pdf")
FILE_INCHES = (8.0, 5.5)
LABEL_CHARS = 32
SERIES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")
"""From Okabe and Ito's palette, which colour-blind readers can tell apart."""

_LOCK = threading.Lock()  # matplotlib's settings and font cache are global.


class ChartFault(Message):
    FORMAT = "{path} must end in .png, .svg or .pdf."


def _english(message: Message) -> str:
    return str(message.value)


@dataclass(frozen=True)
class Look:
    background: str = "#ffffff"
    ink: str = "#1d2530"
    grid: str = "#dde2e8"
    series: tuple[str, ...] = SERIES
    right_to_left: bool = False
    word: Callable[[Message], str] = _english

    def say(self, message: Message, **fields: object) -> str:
        return directed(self.word(message).format(**fields))


Drawing = Callable[["Axes", Look], None]
Locator = Callable[[float, float], tuple[float, float]]
"""From a point in pixels, measured from the top left, to the chart's own coordinates."""


def directed(text: str) -> str:
    """matplotlib shapes Arabic itself, but takes the direction from the first letter."""
    return "\u200f" + text if is_right_to_left(text) else text


def label(text: str) -> str:
    """A user's text, on one line and of a length that leaves room for the chart."""
    text = " ".join(text.split())
    return directed(text if len(text) <= LABEL_CHARS else text[: LABEL_CHARS - 1] + "…")


@cache
def _families() -> list[str]:
    from matplotlib import font_manager

    arabic = asset("fonts/NotoSansArabicUI-Regular.ttf")
    font_manager.fontManager.addfont(arabic)
    return [font_manager.FontProperties(fname=arabic).get_name(), "DejaVu Sans"]


@contextmanager
def _drawn(drawing: Drawing, look: Look, inches: tuple[float, float], dpi: float) -> Iterator["Axes"]:
    import matplotlib
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    style: dict[Any, Any] = {
        "font.size": 9.5,
        "text.parse_math": False,  # A dollar sign in a category's name is a dollar sign.
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "axes.titlepad": 12,
        "legend.frameon": False,
        **dict.fromkeys(("figure.facecolor", "axes.facecolor"), look.background),
        **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"), look.ink),
        **dict.fromkeys(("axes.edgecolor", "grid.color", "xtick.color", "ytick.color"), look.grid),
    }
    with _LOCK, matplotlib.rc_context(style | {"font.family": _families()}):
        figure = Figure(inches, dpi, layout="constrained")
        FigureCanvasAgg(figure)
        axes = figure.add_subplot()
        drawing(axes, look)
        yield axes


def render(drawing: Drawing, look: Look, width: int, height: int, scale: float) -> tuple[memoryview, Locator]:
    """RGBA pixels for an area of this size on a screen of this scale."""
    with _drawn(drawing, look, (width / DPI, height / DPI), DPI * scale) as axes:
        canvas: Any = axes.figure.canvas
        canvas.draw()
        to_data: Any = axes.transData.inverted().frozen()
        return canvas.buffer_rgba(), lambda x, y: tuple(to_data.transform((x * scale, (height - y) * scale)))


def save(drawing: Drawing, look: Look, path: Path, inches: tuple[float, float] = FILE_INCHES) -> None:
    if path.suffix.lower() not in FORMATS:
        raise WrongCall(ChartFault.FORMAT, path=str(path))
    with _drawn(drawing, look, inches, 2 * DPI) as axes, replacing(path) as file:
        axes.figure.canvas.print_figure(file, format=path.suffix[1:].lower())
