"""A table model over prepared rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon

from kpx_gui.i18n import isolated
from kpx_gui.widgets import plain_tip

R = TypeVar("R")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()

# Looked up once: PySide6 takes microseconds over each enum attribute, and views ask for every role of every cell.
DISPLAY, DECORATION = int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.DecorationRole)
TOOLTIP, ALIGNMENT = int(Qt.ItemDataRole.ToolTipRole), int(Qt.ItemDataRole.TextAlignmentRole)
LEADING = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
CENTRED = Qt.AlignmentFlag.AlignCenter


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


class TableModel(QAbstractTableModel, Generic[R]):
    def __init__(self, columns: Sequence[Column[R]], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: list[R] = []
        self._order: tuple[int, Qt.SortOrder] = (-1, Qt.SortOrder.AscendingOrder)

    def set_rows(self, rows: Sequence[R]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        column, order = self._order
        if column >= 0:
            self.rows.sort(key=self.columns[column].value, reverse=order == Qt.SortOrder.DescendingOrder)
        self.endResetModel()

    def append(self, rows: Sequence[R]) -> None:
        if rows:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()

    def update(self, rows: Sequence[R]) -> None:
        """The same rows in the same places, with new values."""
        self.rows = list(rows)
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(self.columns) - 1))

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
        return column.title if role == DISPLAY else CENTRED if column.pattern else LEADING
