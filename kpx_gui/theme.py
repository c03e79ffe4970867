"""Fonts, colours and icons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from kpx_core.base.assets import asset
from kpx_core.charts.canvas import Look
from kpx_gui.i18n import word

READING_FONT, INTERFACE_FONT = "Noto Naskh Arabic", "Noto Sans Arabic UI"

HIGHLIGHTS = (
    "#eedd88",
    "#77aadd",
    "#ee8866",
    "#44bb99",
    "#ffaabb",
    "#99ddff",
    "#bbcc33",
    "#c0a6e0",
    "#aaaa00",
    "#c8c8c8",
)
"""Paul Tol's light scheme for colour-blind readers, and a violet. The list's numbers and the stress are second cues."""
DARK_HIGHLIGHTS = (
    "#6b5c10",
    "#1f4a86",
    "#86381c",
    "#0c5f48",
    "#842c52",
    "#14657c",
    "#3f6412",
    "#563596",
    "#4d3a22",
    "#505560",
)
"""The same hues, deep enough to carry light text. Thinning the light ones would make them all grey."""
ON_HIGHLIGHT = "#14181f"


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    ink: str
    muted: str
    line: str
    accent: str
    on_accent: str
    selected: str
    good: str
    bad: str
    warning: str
    highlight_opacity: int
    series: tuple[str, ...]


LIGHT = Colours(
    "#f1f3f6",
    "#ffffff",
    "#1d2530",
    "#5d6876",
    "#d9dee5",
    "#0b66a8",
    "#ffffff",
    "#dcebf8",
    "#0a7a5a",
    "#b8430f",
    "#fdf0d0",
    125,
    Look().series,
)
DARK = Colours(
    "#171b21",
    "#21262e",
    "#e6eaf0",
    "#9ba6b4",
    "#39414d",
    "#62b0ee",
    "#0d1620",
    "#2b4158",
    "#4cc9a0",
    "#f5925e",
    "#4a3d1c",
    80,
    ("#56b4e9", "#e69f00", "#2ec39a", "#e08fbd"),
)

_current = [LIGHT]
_zoom = [1.0]
_ICON_COLOURS = {role: QColor() for role in ("ink", "muted", "accent", "on_accent", "good", "bad")}
"""Icons keep these very objects, so they follow the theme without being made again."""


def colours() -> Colours:
    return _current[0]


def highlight(number: int, *, solid: bool = False) -> QColor:
    """Mixed with the panel's colour and not translucent, because overlapping phrases would blend into mud."""
    if colours() is DARK and not solid:
        return QColor(DARK_HIGHLIGHTS[number % len(DARK_HIGHLIGHTS)])
    colour, panel = QColor(HIGHLIGHTS[number % len(HIGHLIGHTS)]), QColor(colours().panel)
    share = 1 if solid else colours().highlight_opacity / 255

    def mixed(part: Callable[[QColor], int]) -> int:
        return round(share * part(colour) + (1 - share) * part(panel))

    return QColor(mixed(QColor.red), mixed(QColor.green), mixed(QColor.blue))


@cache
def icon(name: str, role: str = "ink") -> QIcon:
    """One of the Material Design icons."""
    import qtawesome

    return qtawesome.icon(f"mdi6.{name}", color=_ICON_COLOURS[role], color_disabled=QColor(128, 134, 142, 130))


def chart_look() -> Look:
    now = colours()
    return Look(now.panel, now.ink, now.line, now.series, QApplication.isRightToLeft(), word)


def zoom() -> float:
    return _zoom[0]


def set_zoom(factor: float) -> None:
    """Make all type larger, as for a projector."""
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() / _zoom[0] * factor)
    _zoom[0] = factor
    QApplication.setFont(font)


def reading_font(size: float) -> QFont:
    font = QFont([READING_FONT, *QApplication.font().families()])
    font.setPointSizeF(size * zoom())
    return font


@cache
def _prepare() -> QFont:
    """Gives the system's font."""
    for path in sorted(asset("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    QApplication.setStyle("Fusion")
    return QApplication.font()


def apply(name: str, *, arabic: bool | None = None) -> None:
    """Use the light or dark theme, or with no name the system's."""
    system, app = _prepare(), QApplication.instance()
    assert isinstance(app, QApplication)
    if arabic is not None:
        font = QFont([INTERFACE_FONT, system.family()])
        font.setPointSizeF(max(system.pointSizeF(), 10))
        _zoom[0] = 1
        app.setFont(font)
    dark = name == "dark" if name else app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    now = _current[0] = DARK if dark else LIGHT
    for role, colour in _ICON_COLOURS.items():
        colour.setRgb(QColor(getattr(now, role)).rgb())
    palette, roles = QPalette(QColor(now.panel), QColor(now.window)), QPalette.ColorRole
    for value, painted in (
        (now.ink, (roles.WindowText, roles.Text, roles.ButtonText, roles.HighlightedText, roles.ToolTipText)),
        (now.panel, (roles.Base, roles.ToolTipBase)),
        (now.window, (roles.AlternateBase,)),
        (now.selected, (roles.Highlight,)),
        (now.accent, (roles.Link, roles.Accent)),
        (now.muted, (roles.PlaceholderText,)),
    ):
        for each in painted:
            palette.setColor(each, QColor(value))
    for each in (roles.WindowText, roles.Text, roles.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8a919b"))
    app.setPalette(palette)
    pictures = asset("pictures").as_posix()
    app.setStyleSheet(Template(asset("style.qss").read_text("utf-8")).substitute(vars(now), pictures=pictures))
