"""The chosen phrase in its contexts, in this document or in all."""

from itertools import islice

from PySide6.QtCore import Signal

from kpx_core.project.collection.concordance import MAX_LINES, lines_of
from kpx_core.project.collection.query import quoted
from kpx_gui.i18n import tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.widgets.concordance import Concordance
from kpx_gui.widgets.controls import STRETCH, choice, column, row
from kpx_gui.widgets.lazy import LazyPane


class ContextPane(LazyPane):
    line_chosen = Signal(object)

    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self._opened = opened
        self._searched = ""
        self.scope = choice(
            tr("Where to look"), {False: tr("This document"), True: tr("All documents")}, self.invalidate
        )
        self.lines = Concordance(opened.workspace)
        self.setLayout(column(row(self.scope, self.lines.sorting, STRETCH), (self.lines, 1), self.lines.count))
        self.lines.moved.connect(self._preview)
        self.lines.entered_row.connect(lambda: self.line_chosen.emit(self.lines.current()))
        opened.rows_changed.connect(self.invalidate)
        opened.choice_changed.connect(self.invalidate)
        opened.workspace.suggester_changed.connect(self._forget)

    def refresh(self) -> None:
        chosen, document = self._opened.chosen, self._opened.document
        if chosen and self.scope.currentData():
            if chosen.key != self._searched:
                self._searched = chosen.key
                self.lines.search(quoted(chosen.phrase))
            return
        self._searched = ""
        found = lines_of(self._opened.id, document, chosen.occurrences) if chosen and document else ()
        self.lines.show_lines(
            list(islice(found, MAX_LINES)),
            tr("Not found") if chosen else tr("Choose a phrase to see it in context."),
            len(chosen.occurrences) if chosen else 0,
        )

    def _forget(self) -> None:
        self._searched = ""

    def _preview(self) -> None:
        if (line := self.lines.current()) and line.document_id == self._opened.id:
            self.line_chosen.emit(line)
