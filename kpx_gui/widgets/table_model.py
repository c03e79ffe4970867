"""A table model over prepared rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon

from kpx_core.text.direction import is_right_to_left
from kpx_gui.i18n import direction, isolated
from kpx_gui.widgets.controls import plain_tip

R = TypeVar("R")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

# Looked up once: PySide6 takes microseconds over each enum attribute, and views ask for every role of every cell.
DISPLAY, DECORATION = int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.DecorationRole)
TOOLTIP, ALIGNMENT = int(Qt.ItemDataRole.ToolTipRole), int(Qt.ItemDataRole.TextAlignmentRole)
LEADING = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
CENTRED = Qt.AlignmentFlag.AlignCenter
SIDES = {
    direction(right_to_left): side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
    for right_to_left, side in ((True, Qt.AlignmentFlag.AlignRight), (False, Qt.AlignmentFlag.AlignLeft))
}
SAMPLED_ROWS = 20


@dataclass(frozen=True)
class Column(Generic[R]):
    title: str
    value: Callable[[R], Any]
    """Also what the column sorts by."""
    pattern: str = ""
    """How a number is written. A column without one holds text, and takes the spare width."""
    picture: Callable[[R], QIcon | None] | None = None
    blank: object = ""
    """A value that is shown as an empty cell."""
    own_direction: bool = True
    """False for the interface's own sentences, which run as the interface does."""

    def plain(self, row: R) -> str | float:
        """For a copy or a file, where a number stays a number."""
        value = self.value(row)
        return value if isinstance(value, str | int | float) else self.pattern.format(value)


class TableModel(QAbstractTableModel, Generic[R]):
    def __init__(self, columns: Sequence[Column[R]], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: list[R] = []
        self.directions: dict[int, Qt.LayoutDirection] = {}
        """Which way each column of users' text runs, so that its lines start at one edge."""
        self._order: tuple[int, Qt.SortOrder] = (-1, Qt.SortOrder.AscendingOrder)

    def set_rows(self, rows: Sequence[R]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        column, order = self._order
        if column >= 0:
            self.rows.sort(key=self.columns[column].value, reverse=order == Qt.SortOrder.DescendingOrder)
        self._find_directions()
        self.endResetModel()

    def append(self, rows: Sequence[R]) -> None:
        if rows:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()
            self._find_directions()

    def update(self, rows: Sequence[R]) -> None:
        """The same rows in the same places, with new values."""
        self.rows = list(rows)
        self._find_directions()
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(self.columns) - 1))

    def _find_directions(self) -> None:
        samples = {
            place: "".join(column.value(row)[:40] for row in self.rows[:SAMPLED_ROWS])
            for place, column in enumerate(self.columns)
            if column.own_direction and not column.pattern
        }
        whole = "".join(samples.values())  # An empty column follows the others.
        found = {place: direction(is_right_to_left(text or whole)) for place, text in samples.items() if whole}
        if found != self.directions:
            self.directions = found
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.columns) - 1)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self.set_rows(self.rows)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role not in (DISPLAY, TOOLTIP, ALIGNMENT, DECORATION) or not index.isValid():
            return None
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role == DISPLAY:
            value = column.value(row)
            text = "" if value == column.blank else column.pattern.format(value) if column.pattern else value
            return isolated(text) if text and column.own_direction else text
        if role == ALIGNMENT:
            return CENTRED if column.pattern else LEADING
        if role == DECORATION:
            return column.picture(row) if column.picture else None
        return None if column.pattern else plain_tip(column.value(row))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role not in (DISPLAY, ALIGNMENT) or orientation != Qt.Orientation.Horizontal:
            return None
        column = self.columns[section]
        if role == DISPLAY:
            return column.title
        return CENTRED if column.pattern else SIDES[self.directions[section]] if section in self.directions else LEADING
