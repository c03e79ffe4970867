"""A concordance: each occurrence of a phrase in the middle of its line."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kpx_core.project.search import Line, concordance
from kpx_core.text.direction import is_right_to_left
from kpx_gui import theme
from kpx_gui.i18n import direction, isolated, tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import LEADING, Column, Index

SPACE = 5
NEAR_CHARS = 8
MAX_SOURCE_WIDTH = 180
PUNCTUATION = tuple(".,:;!?)»،؛؟")


class Concordance(Table[Line]):
    def __init__(self, workspace: Workspace) -> None:
        whole = Column[Line](tr("In context"), lambda line: f"{line.title}\n{line.before} {line.phrase} {line.after}")
        super().__init__(tr("In context"), [whole], headed=False)
        self._workspace = workspace
        self.names_sources = False
        self._task = f"concordance {id(self)}"
        self.setItemDelegate(_Lines(self))

    def show_lines(self, lines: list[Line], hint: str = "") -> None:
        self._workspace.tasks.drop(self._task)
        self.hint = hint
        self.names_sources = len({line.document_id for line in lines}) > 1
        self.table.set_rows(lines)

    def search(self, phrase: str) -> None:
        """Show the phrase throughout the collection."""
        if project := self._workspace.project:
            options = self._workspace.options
            self.show_lines([], tr("Searching…"))
            self._workspace.tasks.start(
                self._task,
                lambda progress: concordance(project, phrase, options, progress),
                lambda lines: self.show_lines(lines, tr("Not found")),
                shown=False,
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
            area = self._name_source(painter, line.title, area)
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

    def _name_source(self, painter: QPainter, title: str, area: QRect) -> QRect:
        """Gives the room that is left."""
        way, width = self._view.layoutDirection(), min(area.width() // 5, MAX_SOURCE_WIDTH)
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
