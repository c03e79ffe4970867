"""Small builders that give every control its accessible name and keep users' text plain."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QSplitter,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kpx_gui.theme import icon

W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QBoxLayout)

GAP = 8
STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, one with its share of spare room, or `STRETCH`."""


def named(widget: W, name: str) -> W:
    widget.setAccessibleName(name)
    return widget


def plain_tip(text: str) -> str:
    """Tooltips guess at rich text, so a user's text is always given as escaped rich text."""
    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>"


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    if wrap:
        widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


class Elided(QLabel):
    """One line of plain text, which ends in an ellipsis where it does not fit."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            shown = self.text()
            if area.width() < self.sizeHint().width():
                shown = self.fontMetrics().elidedText(shown, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, self.alignment(), shown)


def action(
    parent: QWidget, text: str, slot: Callable[[], object], picture: str = "", *keys: str, local: bool = False
) -> QAction:
    """With `local`, its keys work only while `parent` has the focus."""
    made = QAction(text, parent)
    if picture:
        made.setIcon(icon(picture))
    made.setShortcuts([QKeySequence(key) for key in keys])
    if keys:
        made.setToolTip(f"{made.iconText()} ({keys_text(made)})")
    if local:
        made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    made.triggered.connect(lambda: slot())
    parent.addAction(made)
    return made


def keys_text(shown: QAction) -> str:
    """The marks keep Ctrl++ from being turned round among Arabic words."""
    return f"\u200e{shown.shortcut().toString(QKeySequence.SequenceFormat.NativeText)}\u200e"


def button(text: str, slot: Callable[[], object] | None, picture: str = "", *, primary: bool = False) -> QPushButton:
    made = named(QPushButton(text.replace("&", "&&")), text)
    if picture:
        made.setIcon(icon(picture, "on_accent" if primary else "ink"))
        made.setIconSize(QSize(18, 18))
    made.setProperty("role", "primary" if primary else "")
    if slot:
        made.clicked.connect(lambda: slot())
    return made


def tool(shown: QAction) -> QToolButton:
    made = named(QToolButton(), shown.iconText())
    made.setDefaultAction(shown)
    made.setIconSize(QSize(20, 20))
    return made


def choice(name: str, items: Mapping[Any, str], slot: Callable[[], object] | None = None) -> QComboBox:
    """`slot` is called when the user chooses, and not when the program does."""
    made = named(QComboBox(), name)
    made.setToolTip(name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for value, text in items.items():
        made.addItem(text, value)
    if slot:
        made.activated.connect(lambda _: slot())
    return made


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(next((place for place in range(box.count()) if box.itemData(place) == value), -1))


def number(name: str, low: int, high: int) -> QSpinBox:
    box = named(QSpinBox(minimum=low, maximum=high), name)
    box.setKeyboardTracking(False)
    return box


def search_box(hint: str) -> QLineEdit:
    box = named(QLineEdit(placeholderText=hint, clearButtonEnabled=True), hint)
    box.addAction(icon("magnify", "muted"), QLineEdit.ActionPosition.LeadingPosition)
    return box


def _filled(layout: L, items: tuple[Item, ...], margin: int) -> L:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(GAP)
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, share)
        else:
            layout.addLayout(part, share)
    return layout


def row(*items: Item, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, margin)


def column(*items: Item, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, margin)


def holder(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(*items: Item) -> QFrame:
    return holder(column(*items, margin=GAP), "card")


def scrolling(content: QWidget, name: str) -> QScrollArea:
    """For what may be taller than the room that it gets."""
    area = named(QScrollArea(widgetResizable=True), name)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setProperty("role", "clear")
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def split(panes: Mapping[QWidget, int], orientation: Qt.Orientation = Qt.Orientation.Horizontal) -> QSplitter:
    """Panes with their shares of the room."""
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=GAP)
    for pane in panes:
        splitter.addWidget(pane)
    splitter.setSizes([1000 * share for share in panes.values()])
    return splitter


def tabs(name: str, pages: Mapping[str, QWidget]) -> QTabWidget:
    made = named(QTabWidget(), name)
    made.tabBar().setAccessibleName(name)
    made.setUsesScrollButtons(False)
    made.setElideMode(Qt.TextElideMode.ElideRight)
    for title, page in pages.items():
        made.addTab(page, title)
    return made


class EmptyState(QWidget):
    """Says why there is nothing to show, and what to do."""

    def __init__(self, picture: str, text: str, *buttons: QWidget) -> None:
        super().__init__()
        sign = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        sign.setPixmap(icon(picture, "muted").pixmap(QSize(44, 44), self.devicePixelRatio()))
        self.message = label(text, "muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        middle = row(STRETCH, (self.message, 4), STRETCH)
        self.setLayout(column(STRETCH, sign, middle, row(STRETCH, *buttons, STRETCH), STRETCH, margin=GAP))
