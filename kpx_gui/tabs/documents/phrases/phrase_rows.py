"""Paints a row of the phrase list: rank and colour, phrase, movement, strength, count and the two verdicts."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from kpx_core.model.review import Verdict
from kpx_core.project.review_list import Row
from kpx_gui import theme
from kpx_gui.i18n import isolated, tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.widgets.table_model import CENTRED, LEADING, Index

CHIP, BUTTON, COUNT, BAR, MOVEMENT, LABEL_GAP = 22, 25, 34, 40, 34, 8
VERDICTS = ((Verdict.ACCEPTED, "check", "good"), (Verdict.REJECTED, "close", "bad"))


class PhraseRows(QStyledItemDelegate):
    def __init__(self, opened: OpenDocument, view: QWidget) -> None:
        super().__init__(view)
        self._opened, self._view = opened, view
        self.ranks_before: dict[str, int] | None = None
        """While α moves: each key's rank when it began to."""

    def verdict_at(self, area: QRect, point: QPoint) -> Verdict | None:
        return next(
            (verdict for place, (verdict, _, _) in enumerate(VERDICTS) if self._button(area, place).contains(point)),
            None,
        )

    def _cell(self, area: QRect, start: int, width: int, height: int = 0) -> QRect:
        """A part of the row, measured from where reading starts."""
        height = height or area.height()
        cell = QRect(area.left() + start, area.top() + (area.height() - height) // 2, width, height)
        return QStyle.visualRect(self._view.layoutDirection(), area, cell)

    def _button(self, area: QRect, place: int) -> QRect:
        return self._cell(area, area.width() - (2 - place) * BUTTON - 2, BUTTON - 2, BUTTON - 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.row() >= len(self._opened.rows):
            return
        row, area, colours = self._opened.rows[index.row()], option.rect, theme.colours()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(self._view.layoutDirection())
        if option.state & QStyle.StateFlag.State_Selected:
            _fill(painter, area.adjusted(0, 1, 0, -1), QColor(colours.selected))
        chip = self._cell(area, 4, CHIP, CHIP)
        is_rejected = row.verdict == Verdict.REJECTED
        _fill(
            painter,
            chip,
            QColor(colours.line) if is_rejected else theme.highlight(self._opened.colours[row.key], solid=True),
        )
        painter.setPen(colours.muted if is_rejected else theme.ON_HIGHLIGHT)
        painter.drawText(chip, CENTRED, "✎" if row.is_authors else str(row.rank or "+"))

        end = area.width() - 2 * BUTTON - COUNT - 2
        painter.setPen(colours.muted)
        painter.drawText(self._cell(area, end, COUNT), CENTRED, str(len(row.occurrences)))
        if row.score is not None and not _remark(row):  # The remark needs the room more.
            end -= BAR
            strength = max(3, round(BAR * self._strength(row.score)))
            _fill(painter, self._cell(area, end, BAR, 5), QColor(colours.line), 2)
            _fill(painter, self._cell(area, end, strength, 5), QColor(colours.accent), 2)
        if movement := self._movement(row):
            end -= MOVEMENT
            painter.setPen(colours.bad if movement.startswith("▼") else colours.good)
            painter.drawText(self._cell(area, end, MOVEMENT), CENTRED, "\u200e" + movement)
        for place, (verdict, picture, role) in enumerate(VERDICTS):
            button = self._button(area, place)
            painter.setOpacity(1 if row.verdict == verdict else 0.6)
            if row.verdict == verdict:
                _fill(painter, button, QColor(getattr(colours, role)))
            picture_of = theme.icon(picture, "on_accent" if row.verdict == verdict else "muted")
            picture_of.paint(painter, button.adjusted(3, 3, -3, -3))
        painter.setOpacity(1)
        self._write(painter, row, self._cell(area, CHIP + 12, end - CHIP - 16))
        painter.restore()

    def _write(self, painter: QPainter, row: Row, area: QRect) -> None:
        """The wording, and after it the remark, which gets up to half of the room if it needs it."""
        colours, small = theme.colours(), self._view.font()
        font = theme.reading_font(small.pointSizeF() + 2)
        font.setStrikeOut(row.verdict == Verdict.REJECTED)
        label = _remark(row)
        reserved = min(QFontMetrics(small).horizontalAdvance(label) + 2 * LABEL_GAP, area.width() // 2) if label else 0
        start = 0
        for text, its_font, colour, spared in (
            (row.wording, font, colours.muted if font.strikeOut() else colours.ink, reserved),
            (label, small, colours.accent, 0),
        ):
            painter.setFont(its_font)
            painter.setPen(colour)
            room = area.width() - start - spared
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
            painter.drawText(self._cell(area, start, room), LEADING | Qt.TextFlag.TextDontClip, isolated(shown))
            start += painter.fontMetrics().horizontalAdvance(shown) + LABEL_GAP

    def _strength(self, score: float) -> float:
        """Against the first phrase's score, whichever way the method's scores run."""
        best = next((row.score for row in self._opened.rows if row.rank == 1), None) or score
        return min(best, score) / max(best, score) if best and score else 0

    def _movement(self, row: Row) -> str:
        if self.ranks_before is None or row.rank is None:
            return ""
        if row.key not in self.ranks_before:
            return tr("new")
        rise = self.ranks_before[row.key] - row.rank
        return f"▲{rise}" if rise > 0 else f"▼{-rise}" if rise else ""


def _remark(row: Row) -> str:
    """◆ marks a controlled term, and ◇ one that the reviewer may take in place of the wording."""
    if row.concept:
        return "◆"
    if len(row.offers) > 1:
        return "◇ " + tr("%n concept(s) fit", len(row.offers))
    if row.offers:
        return f"◇ {row.offers[0].label}"
    return tr("the author's") if row.is_authors else ""


def _fill(painter: QPainter, area: QRect, colour: QColor, radius: int = 5) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(QRectF(area), radius, radius)
