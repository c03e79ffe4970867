"""A concordance: each occurrence of a phrase in the middle of its line."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kpx_core.project.collection.concordance import Line, Sorting, concordance, sorted_lines
from kpx_core.project.collection.selection import NO_FILTER, Filter
from kpx_core.text.direction import is_right_to_left
from kpx_gui import theme
from kpx_gui.i18n import direction, isolated, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.controls import choice, label
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import LEADING, Column, Index

SPACE = 5
NEAR_CHARS = 8
MAX_SOURCE_WIDTH, PAGE_WIDTH = 180, 48
PUNCTUATION = tuple(".,:;!?)»،؛؟")


class Concordance(Table[Line]):
    def __init__(self, workspace: Workspace) -> None:
        whole = Column[Line](tr("In context"), lambda line: f"{line.title}\n{line.before} {line.phrase} {line.after}")
        super().__init__(tr("In context"), [whole], headed=False)
        self._workspace = workspace
        self.names_sources = self.has_pages = False
        self._task = (Job.CONCORDANCE, id(self))
        self.setItemDelegate(_Lines(self))
        self.saved_columns = [
            Column(tr("Document"), lambda line: line.title),
            Column(tr("Page"), lambda line: line.page or ""),
            Column(tr("Before"), lambda line: line.before),
            Column(tr("Phrase"), lambda line: line.phrase),
            Column(tr("After"), lambda line: line.after),
        ]
        self._lines: list[Line] = []
        self.count = label(role="muted")
        self.count.setMinimumWidth(1)
        orders = {
            Sorting.PLACE: tr("In order"),
            Sorting.BEFORE: tr("By the word before"),
            Sorting.AFTER: tr("By the word after"),
        }
        self.sorting = choice(tr("Order of the lines"), orders, self._sort)

    def show_lines(self, lines: list[Line], hint: str = "", total: int = 0) -> None:
        self._workspace.tasks.drop(self._task)
        self.hint, self._lines = hint, lines
        self.names_sources = len({line.document_id for line in lines}) > 1
        self.has_pages = any(line.page for line in lines)
        count = tr("%n occurrence(s)", max(total, len(lines)))
        shown = tr("{count}, of which {shown} are shown").format(count=count, shown=f"{len(lines):,}")
        self.count.setText(shown if total > len(lines) else count if lines else "")
        self._sort()

    def _sort(self) -> None:
        self.table.set_rows(sorted_lines(self._lines, Sorting(self.sorting.currentData())))

    def search(self, query: str, chosen: Filter = NO_FILTER) -> None:
        """Show what a search finds in a part of the collection."""
        if project := self._workspace.project:
            self.show_lines([], tr("Searching…"))
            self._workspace.browsing.ask(
                self._task,
                lambda documents, progress: concordance(project, documents, query, documents.part(chosen), progress),
                lambda found: self.show_lines(found.lines, tr("Not found"), found.occurrences),
            )


class _Lines(QStyledItemDelegate):
    def __init__(self, view: Concordance) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area, colours = self._view.table.rows[index.row()], option.rect, theme.colours()
        # Inside a Latin name in an Arabic text, the words on either side must keep their order.
        right_to_left = is_right_to_left(line.before[-NEAR_CHARS:] + line.phrase * 3 + line.after[:NEAR_CHARS])
        mark, bold = "\u200f" if right_to_left else "\u200e", QFont(option.font)
        bold.setBold(True)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours.selected))
        if self._view.names_sources:
            area = self._name_source(painter, line.title, area, min(area.width() // 5, MAX_SOURCE_WIDTH))
        if line.page or self._view.names_sources:
            page = tr("p. {page}").format(page=line.page) if line.page else ""
            area = self._name_source(painter, page, area, PAGE_WIDTH if self._view.has_pages else 0)
        painter.setLayoutDirection(direction(right_to_left))
        painter.setFont(bold)
        width = min(painter.fontMetrics().horizontalAdvance(line.phrase), area.width())
        side = (area.width() - width) // 2

        def cell(start: int, length: int) -> QRect:
            return QStyle.visualRect(
                direction(right_to_left), area, QRect(area.left() + start, area.top(), length, area.height())
            )

        painter.setPen(colours.accent)
        painter.drawText(cell(side, width + 1), LEADING, mark + line.phrase)
        painter.setFont(option.font)
        painter.setPen(colours.ink)
        room = side - 2 * SPACE
        before, after = (
            self._fitted(painter, line.before.split()[::-1], room),
            self._fitted(painter, line.after.split(), room),
        )
        painter.drawText(
            cell(SPACE, room),
            Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter,
            mark + " ".join(before[::-1]) + mark,
        )
        gap = 0 if line.after.startswith(PUNCTUATION) else SPACE
        painter.drawText(cell(side + width + gap, room), LEADING, mark + " ".join(after) + mark)
        painter.restore()

    def _name_source(self, painter: QPainter, title: str, area: QRect, width: int) -> QRect:
        """Gives the room that is left."""
        way = self._view.layoutDirection()
        shown = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, width - SPACE)
        rest = area.adjusted(width, 0, 0, 0)
        painter.setLayoutDirection(way)
        painter.setPen(theme.colours().muted)
        painter.drawText(area.adjusted(SPACE, 0, -SPACE, 0), LEADING, isolated(shown))
        return QStyle.visualRect(way, area, rest)

    @staticmethod
    def _fitted(painter: QPainter, words: list[str], room: int) -> list[str]:
        """As many whole words as there is room for, since a cut Arabic word changes shape."""
        metrics = painter.fontMetrics()
        for count, each in enumerate(words):
            room -= metrics.horizontalAdvance(each + " ")
            if room < 0:
                return words[:count]
        return words
