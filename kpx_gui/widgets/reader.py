"""A document's text, each paragraph in its own direction, with phrases marked."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from kpx_core.model.document import Span
from kpx_core.text.direction import paragraph_directions
from kpx_core.text.wrapping import unwrap
from kpx_gui import theme
from kpx_gui.i18n import direction, tr
from kpx_gui.settings import Settings
from kpx_gui.widgets.offsets import Offsets

CHUNK_CHARS = 8000
"""Text is laid out this much at a time, so that a book never holds up the window."""
PARAGRAPH_CHARS = 4000
"""A longer paragraph is shown as several, since Qt lays out each in one go."""
HEADING_CHARS = 60
MARGIN_CHARS = 200
TICKS_WIDTH = 10
MAX_TICKS = 400
SIZES = range(8, 41)
DIMMED = "#8a919b"


@dataclass(frozen=True)
class Marking:
    key: str
    spans: Sequence[Span]
    colour: int
    stressed: bool = False


def _length(marking: Marking) -> int:
    return marking.spans[0][1] - marking.spans[0][0] if marking.spans else 0


def _paragraphs(text: str, cuts: list[int]) -> Iterator[str]:
    """Each stands for its text and the one character after it. Where that is not so, `cuts` gets the offset."""
    origin = 0
    for line in unwrap(text).split("\n"):
        start = 0
        while len(line) - start > PARAGRAPH_CHARS:
            space = line.find(" ", start + PARAGRAPH_CHARS // 2, start + PARAGRAPH_CHARS)
            yield line[start : space if space >= 0 else start + PARAGRAPH_CHARS // 2]
            start = space + 1 if space >= 0 else start + PARAGRAPH_CHARS // 2
            if space < 0:
                cuts.append(origin + start)
        yield line[start:].replace("\r", " ")
        origin += len(line) + 1


class Reader(QTextEdit):
    marking_clicked = Signal(str)
    word_clicked = Signal(int)

    def __init__(self, settings: Settings) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName(tr("Document text"))
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(16)
        self._settings = settings
        self.text = ""
        self.markings: Sequence[Marking] = ()
        self.dimmed: Sequence[Span] = ()
        self.focus_span: Span | None = None
        self._offsets = Offsets("")
        self._waiting: deque[str] = deque()
        self._laid_out = 0
        self._reveal_later = False
        self._right_to_left = True
        self._loading = QTimer(self, singleShot=True, interval=1)
        self._loading.timeout.connect(self._load_chunk)
        self._ticks = _Ticks(self)
        left = TICKS_WIDTH if self.isRightToLeft() else 0  # Qt mirrors the scroll bar, but not these margins.
        self.setViewportMargins(left, 0, TICKS_WIDTH - left, 0)
        self.verticalScrollBar().valueChanged.connect(self._paint_markings)
        self.document().setDefaultFont(theme.reading_font(settings.text_size))
        self.set_text("")

    def set_text(self, text: str) -> None:
        self.dimmed = self.dimmed if text is self.text else ()
        self.text, self.markings, self.focus_span = text, (), None
        cuts: list[int] = []
        self._waiting, self._laid_out, self._reveal_later = deque(_paragraphs(text, cuts)), 0, False
        self._offsets = Offsets(text, cuts)
        self._right_to_left = paragraph_directions(["", *text[:CHUNK_CHARS].split("\n")])[0]
        self.setExtraSelections([])
        self.clear()
        self._load_chunk()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def set_markings(self, markings: Sequence[Marking]) -> None:
        self.markings = markings
        self._paint_markings()
        self._ticks.update()

    def set_dimmed(self, spans: Sequence[Span]) -> None:
        """In order, and without overlaps."""
        self.dimmed = spans
        self._paint_markings()

    def reveal(self, span: Span | None) -> None:
        """Single out one occurrence, and scroll to it if it is off the screen."""
        self.focus_span, self._reveal_later = span, span is not None and not self._is_laid_out(span)
        if span and not self._reveal_later:
            area = self.cursorRect(self._cursor(span))
            if not self.viewport().rect().contains(area):
                bar = self.verticalScrollBar()
                bar.setValue(bar.value() + area.top() - self.viewport().height() // 3)
        self._paint_markings()

    def step_through(self, spans: Sequence[Span], step: int) -> int:
        """Reveal the next or the previous of these, or with 0 the first from the top of the screen. Gives its place."""
        if not spans:
            self.reveal(None)
            return -1
        place = bisect_left(spans, self.focus_span or (self.visible_span()[0], 0))
        on_it = place < len(spans) and spans[place] == self.focus_span
        place = (place + (step if on_it else min(step, 0))) % len(spans)
        self.reveal(spans[place])
        return place

    def selected_text(self) -> str:
        return self.text[slice(*self.selected_span())]

    def selected_span(self) -> Span:
        cursor = self.textCursor()
        return self._offsets.from_qt(cursor.selectionStart()), self._offsets.from_qt(cursor.selectionEnd())

    def _is_laid_out(self, span: Span) -> bool:
        return self._offsets.to_qt(span[1]) < self.document().characterCount()

    def visible_span(self) -> Span:
        width, height = self.viewport().width(), self.viewport().height()
        places = [self.offset_at(QPoint(x, y)) for x in (0, width) for y in (0, height)]
        return min(places), max(places)

    def zoom(self, step: int) -> None:
        if self._settings.text_size + step in SIZES:
            self._settings.text_size += step
            text, markings, dimmed, top = self.text, self.markings, self.dimmed, self.visible_span()[0]
            self.set_text("")  # Laying a whole book out again at once would stall.
            self.document().setDefaultFont(theme.reading_font(self._settings.text_size))
            self.set_text(text)
            self.dimmed = dimmed
            self.set_markings(markings)
            self.reveal((top, top))

    def _load_chunk(self) -> None:
        lines, size = [], 0
        while self._waiting and size < CHUNK_CHARS:
            lines.append(self._waiting.popleft())
            size += len(lines[-1]) + 1
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line, right_to_left in zip(lines, paragraph_directions(lines, self._right_to_left), strict=True):
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setLayoutDirection(direction(right_to_left))
            block.setBottomMargin(6 if line.strip() else 0)
            if not line.strip():
                block.setLineHeight(6, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
            elif not self._laid_out and len(lines) > 1 and len(line) <= HEADING_CHARS:
                letters.setFontWeight(QFont.Weight.Bold)
            if self._laid_out:
                cursor.insertBlock(block)
            else:
                cursor.setBlockFormat(block)
            cursor.insertText(line, letters)
            self._laid_out += len(line) + 1
        cursor.endEditBlock()
        self.document().documentLayout().blockBoundingRect(self.document().lastBlock())
        if self._waiting:
            self._loading.start()
        if self._reveal_later:
            self.reveal(self.focus_span)

    def offset_at(self, point: QPoint) -> int:
        return self._offsets.from_qt(self.cursorForPosition(point).position())

    def _cursor(self, span: Span) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._offsets.to_qt(span[0]))
        cursor.setPosition(self._offsets.to_qt(span[1]), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _paint_markings(self) -> None:
        """Only what is on the screen is marked, so the cost does not grow with the text."""
        top, bottom = self.visible_span()
        painted: list[tuple[Span, QTextCharFormat]] = []
        faint = QTextCharFormat()
        faint.setForeground(QColor(DIMMED))
        seen = ((max(start, top - MARGIN_CHARS), min(end, bottom)) for start, end in self.dimmed)
        painted += [(span, faint) for span in seen if span[0] < span[1]]
        # A longer phrase is painted over those inside it, so that it reads as one.
        for marking in sorted(self.markings, key=lambda each: (each.stressed, _length(each))):
            look = QTextCharFormat()
            look.setBackground(theme.highlight(marking.colour, solid=marking.stressed))
            if marking.stressed:
                look.setForeground(QColor(theme.ON_HIGHLIGHT))
            first, last = (
                bisect_left(marking.spans, (top - MARGIN_CHARS, 0)),
                bisect_left(marking.spans, (bottom + MARGIN_CHARS, 0)),
            )
            painted += [(span, look) for span in marking.spans[first:last]]
        if self.focus_span:
            look = QTextCharFormat()
            look.setBackground(QColor(theme.colours().accent))
            look.setForeground(QColor(theme.colours().on_accent))
            painted.append((self.focus_span, look))
        selections = []
        for span, look in painted:
            if self._is_laid_out(span):
                selection = QTextEdit.ExtraSelection()
                selection.cursor, selection.format = self._cursor(span), look
                selections.append(selection)
        self.setExtraSelections(selections)

    def _place_ticks(self) -> None:
        area = self.viewport().geometry()
        self._ticks.setGeometry(
            area.left() - TICKS_WIDTH if self.isRightToLeft() else area.right() + 1,
            area.top(),
            TICKS_WIDTH,
            area.height(),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_ticks()
        self._paint_markings()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and hasattr(self, "_ticks"):
            font = theme.reading_font(self._settings.text_size)
            if self.document().defaultFont() != font:
                self.document().setDefaultFont(font)
            self._paint_markings()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() != Qt.MouseButton.LeftButton or self.textCursor().hasSelection():
            return
        offset = self.offset_at(event.position().toPoint())
        self.word_clicked.emit(offset)
        for marking in sorted(self.markings, key=lambda each: -_length(each)):
            place = bisect_left(marking.spans, (offset + 1, 0)) - 1
            if place >= 0 and offset <= marking.spans[place][1]:
                self.focus_span = marking.spans[place]
                self.marking_clicked.emit(marking.key)
                return


class _Ticks(QWidget):
    """Shows beside the scroll bar where the marked phrases lie."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader)
        self._reader = reader

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = (self.height() - 3) / max(len(self._reader.text), 1)
        with QPainter(self) as painter:
            for marking in sorted(self._reader.markings, key=lambda each: each.stressed):
                colour = QColor(theme.colours().accent) if marking.stressed else theme.highlight(marking.colour)
                width = TICKS_WIDTH - 2 if marking.stressed else TICKS_WIDTH // 2
                for y in {int(start * scale) for start, _ in marking.spans[:: len(marking.spans) // MAX_TICKS + 1]}:
                    painter.fillRect((TICKS_WIDTH - width) // 2, y, width, 2, colour)
