"""The table that every list of rows is shown in."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from kpx_gui import theme
from kpx_gui.keyboard import letter_keys
from kpx_gui.widgets.table_model import Column, Index, TableModel

R = TypeVar("R")

NUMBER_PADDING, NARROWEST_COLUMN = 26, 56
OWN_KEYS = (QKeySequence.StandardKey.SelectAll, QKeySequence.StandardKey.Copy)


class _Cells(QStyledItemDelegate):
    """Lays a cell out, icon and all, in the direction of its column."""

    def __init__(self, table: TableModel[R]) -> None:
        super().__init__(table)
        self._table = table

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if (direction := self._table.directions.get(index.column())) is not None:
            option.direction = direction


class Table(QTableView, Generic[R]):
    moved = Signal()
    """The current row has changed."""
    entered_row = Signal()
    """A double click, or Enter."""

    def __init__(self, name: str, columns: Sequence[Column[R]], *, headed: bool = True, multiple: bool = False) -> None:
        super().__init__(showGrid=False, wordWrap=False, cornerButtonEnabled=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.table: TableModel[R] = TableModel(columns, self)
        self.hint = ""
        """Shown in place of rows when there are none."""
        self.pressed_at = QPoint()
        self.setModel(self.table)
        self.setItemDelegate(_Cells(self.table))
        self.setIconSize(QSize(18, 18))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection if multiple else self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(max(30, self.fontMetrics().height() + 10))
        header = self.horizontalHeader()
        header.setVisible(headed)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(NARROWEST_COLUMN)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(headed)
        for place, column in enumerate(columns):
            if column.pattern:
                header.resizeSection(place, self.fontMetrics().horizontalAdvance(column.title) + NUMBER_PADDING)
            else:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self.moved)
        self.doubleClicked.connect(self.entered_row)

    def current(self) -> R | None:
        index = self.currentIndex()
        return self.table.rows[index.row()] if index.isValid() else None

    def selected(self) -> list[R]:
        ranges = self.selectionModel().selection().toList()
        places = sorted({place for each in ranges for place in range(each.top(), each.bottom() + 1)})
        return [self.table.rows[place] for place in places]

    def go_to(self, place: int) -> None:
        flags = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
        index = self.table.index(place, 0) if 0 <= place < len(self.table.rows) else QModelIndex()
        self.selectionModel().setCurrentIndex(index, flags)

    def keyboardSearch(self, search: str) -> None:
        """Letters are shortcuts here, and a search through 100,000 rows would stall."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if letter_keys(event) and not any(map(event.matches, OWN_KEYS)):
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_row.emit()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The menu belongs to the window, since the table may run the other way."""
        if self.actions():
            menu = QMenu(self.window())
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions(self.actions())
            menu.popup(event.globalPos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hint and not self.table.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.colours().muted)
                area = self.viewport().rect().adjusted(16, 0, -16, 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)
