"""The Method tab: the open text, taken through the paper one step at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from kpx_core.evaluation.walkthrough import Walkthrough, walk_through
from kpx_core.model.options import PAPER
from kpx_gui.i18n import isolated, tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.tabs.documents.method_bar import AlphaSlider
from kpx_gui.tabs.method.steps import steps
from kpx_gui.widgets.controls import GAP, Elided, action, button, card, column, holder, named, row, split, tool
from kpx_gui.widgets.explanation import Explanation
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.reader import Marking, Reader
from kpx_gui.widgets.table import Table


class MethodTab(LazyPane):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self._opened, self._workspace = opened, opened.workspace
        self._steps = steps()
        self.walk: Walkthrough | None = None
        self.bar = named(QTabBar(expanding=False, usesScrollButtons=False, drawBase=False), tr("Steps"))
        self.bar.setElideMode(Qt.TextElideMode.ElideRight)
        self.tables, self._pages = [Table(step.name, step.columns) for step in self._steps], QStackedWidget()
        for number, (step, table) in enumerate(zip(self._steps, self.tables, strict=True), 1):
            self.bar.addTab(f"{number}  {step.name}")
            self._pages.addWidget(table)
            table.moved.connect(self._explain)
        forward, back = ("chevron-left", "chevron-right") if self.isRightToLeft() else ("chevron-right", "chevron-left")
        self.next = action(self, tr("Next step"), lambda: self._step(1), forward, "PgDown")
        self.previous = action(self, tr("Previous step"), lambda: self._step(-1), back, "PgUp")
        self.alpha = AlphaSlider(self._workspace, always=True)
        self.as_paper = button(tr("Use the paper's settings"), lambda: self._workspace.change_options(**PAPER))
        self._about = Elided(role="muted")
        self.reader, self.explanation = Reader(self._workspace.settings), Explanation(tr("Equations"), "large")
        top = holder(row((self.alpha, 1), self.as_paper, tool(self.previous), tool(self.next), margin=GAP - 2), "card")
        side = split({card(self.explanation): 52, card(self._pages): 48}, Qt.Orientation.Vertical)
        self.setLayout(column(top, self.bar, (split({card((self.reader, 1), self._about): 40, side: 60}), 1)))

        self.bar.currentChanged.connect(self._show_step)
        self.reader.word_clicked.connect(self._choose_at)
        opened.rows_changed.connect(self.invalidate)

    def refresh(self) -> None:
        review_list, document, options = self._opened.review_list, self._opened.document, self._workspace.options
        self.as_paper.setEnabled(any(getattr(options, name) != value for name, value in PAPER.items()))
        if (text := document.text if document else "") != self.reader.text:
            self.reader.set_text(text)
        if not (review_list and document):
            self._workspace.tasks.drop(Job.METHOD)
            self._take(None)
            return
        self._about.setText(isolated(document.shown_title))
        extraction = review_list.extraction
        self._workspace.tasks.start(
            Job.METHOD, lambda _: walk_through(extraction, options.alpha, options.length), self._take, shown=False
        )

    def _take(self, walk: Walkthrough | None) -> None:
        self.walk = walk
        self._show_step()

    def _step(self, step: int) -> None:
        self.bar.setCurrentIndex(self.bar.currentIndex() + step)

    def _show_step(self) -> None:
        """The chosen word or phrase stays chosen from step to step."""
        place, before = self.bar.currentIndex(), self.tables[self._pages.currentIndex()].current()
        table = self.tables[place]
        self._pages.setCurrentIndex(place)
        table.table.set_rows(self._steps[place].rows(self.walk) if self.walk else [])
        table.go_to(next((at for at, each in enumerate(table.table.rows) if before and each.text == before.text), 0))
        self._explain()

    def _explain(self) -> None:
        place = self.bar.currentIndex()
        chosen = self.tables[place].current()
        self.explanation.show_blocks(self._steps[place].explain(self.walk, chosen) if self.walk and chosen else [])
        self.reader.set_markings([Marking("", chosen.spans, 0, stressed=True)] if chosen else [])
        top, bottom = self.reader.visible_span()
        is_seen = not chosen or any(top <= start <= bottom for start, _ in chosen.spans)
        self.reader.reveal(None if is_seen or not chosen else chosen.spans[0])

    def _choose_at(self, offset: int) -> None:
        table = self.tables[self.bar.currentIndex()]
        for place, each in enumerate(table.table.rows):
            if any(start <= offset <= end for start, end in each.spans):
                table.go_to(place)
                return
