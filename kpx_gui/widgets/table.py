"""The table that every list of rows is shown in."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from kpx_core.export.tables.sheets import as_tab_separated
from kpx_gui import theme
from kpx_gui.i18n import tr
from kpx_gui.keyboard import letter_keys
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.choosers import save_rows
from kpx_gui.widgets.table_model import Column, Index, TableModel

R = TypeVar("R")

NUMBER_PADDING, NARROWEST_COLUMN = 20, 56
LEAST_HEIGHT = 36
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


def _sample(pattern: str) -> str:
    """As wide as a usual number written in this way."""
    if "[" in pattern:
        return ""
    return pattern.format(88.0 if "f" in pattern else 1 if "%" in pattern else 8888)


class Table(QTableView, Generic[R]):
    moved = Signal()
    """The current row has changed."""
    entered_row = Signal()
    """A double click, or Enter."""

    def __init__(self, name: str, columns: Sequence[Column[R]], *, headed: bool = True, multiple: bool = False) -> None:
        super().__init__(showGrid=False, wordWrap=False, cornerButtonEnabled=False)
        self._points = self.font().pointSizeF()
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setMinimumHeight(LEAST_HEIGHT)
        self.table: TableModel[R] = TableModel(columns, self)
        self.hint = ""
        """Shown in place of rows when there are none."""
        self.pressed_at = QPoint()
        self.saved_columns: Sequence[Column[R]] = ()
        """For copies and files, where they differ from those shown."""
        self.setModel(self.table)
        self.setItemDelegate(_Cells(self.table))
        self.setIconSize(QSize(18, 18))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection if multiple else self.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setVisible(headed)
        header.setHighlightSections(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setMinimumSectionSize(NARROWEST_COLUMN)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(headed)
        for place, column in enumerate(columns):
            if not column.pattern:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self._fit_to_font()
        self.selectionModel().currentRowChanged.connect(self.moved)
        self.doubleClicked.connect(self.entered_row)

    def _fit_to_font(self) -> None:
        metrics = self.fontMetrics()
        self.verticalHeader().setDefaultSectionSize(max(30, metrics.height() + 10))
        for place, column in enumerate(self.table.columns):
            if column.pattern:
                width = max(metrics.horizontalAdvance(each) for each in (column.title, _sample(column.pattern)))
                self.horizontalHeader().resizeSection(place, width + NUMBER_PADDING)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.font().pointSizeF() != self._points:
            self._points = self.font().pointSizeF()
            self._fit_to_font()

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

    def cells(self, rows: Sequence[R]) -> list[list[Any]]:
        """Plain values under the names of the columns."""
        columns = self.saved_columns or self.table.columns
        return [[column.title for column in columns], *([column.plain(row) for column in columns] for row in rows)]

    def copy(self, *, only_selected: bool = False) -> None:
        cells = self.cells(self.selected() if only_selected else self.table.rows)
        QApplication.clipboard().setText(as_tab_separated(cells[only_selected:]))

    def keyboardSearch(self, search: str) -> None:
        """Letters are shortcuts here, and a search through 100,000 rows would stall."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy(only_selected=len(self.selected()) > 1 or not self.horizontalHeader().isVisibleTo(self))
        elif letter_keys(event) and not any(map(event.matches, OWN_KEYS)):
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_row.emit()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The menu belongs to the window, since the table may run the other way."""
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        menu.addSeparator()
        menu.addAction(tr("Copy the table"), self.copy)
        menu.addAction(tr("Save the table…"), self.ask_save)
        menu.popup(event.globalPos())

    def ask_save(self) -> None:
        owner: QObject | None = self
        while owner and not (
            workspace := owner.findChild(Workspace, options=Qt.FindChildOption.FindDirectChildrenOnly)
        ):
            owner = owner.parent()
        if owner and workspace:
            save_rows(self, workspace, tr("Save the table"), "table", self.cells(self.table.rows))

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
