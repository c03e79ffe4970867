"""The simpler views of the Collection tab: the commonest phrases, a phrase's company, documents and contexts."""

from PySide6.QtCore import Signal

from kpx_core.charts.collection import phrase_counts
from kpx_core.project.collection.collection import Contrast
from kpx_core.project.collection.selection import Found
from kpx_gui.i18n import isolated, listed, tr
from kpx_gui.tabs.collection.view import Question, View, contrast_table, save_tool
from kpx_gui.widgets.chart import Chart
from kpx_gui.widgets.concordance import Concordance
from kpx_gui.widgets.controls import Elided, column, row, scrolling
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

CHARTED = 15


class Overview(View):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.chart = Chart(self.workspace, tr("Chart of the commonest phrases"))
        self._counts: dict[str, int] = {}
        self.chart.setMinimumHeight(360)
        self.setLayout(column(scrolling(self.chart, tr("Overview"))))
        self.chart.clicked.connect(self._choose_bar)

    def refresh(self) -> None:
        leading = sorted(self.question.listed[:CHARTED], key=lambda each: -each.documents)
        counts = self._counts = {each.phrase: each.documents for each in leading}
        self.ask(
            lambda *_: None, lambda _, scope: self.chart.show_drawing(phrase_counts(counts, scope) if counts else None)
        )

    def clear(self) -> None:
        self.chart.show_drawing(None)

    def _choose_bar(self, _x: int, y: int) -> None:
        if 0 <= y < len(self._counts):
            self.question.documents_wanted.emit(list(self._counts)[y], ())


class Company(View):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.table = contrast_table(tr("Goes with"), tr("With it"), tr("Without it"))
        self.table.hint = tr("Nothing goes with it more than chance would have it.")
        self._about = Elided(role="muted")
        self.setLayout(column(row((self._about, 1), save_tool(self.table)), (self.table, 1)))
        self.table.entered_row.connect(self._choose)

    def refresh(self) -> None:
        def show(found: list[Contrast], scope: str) -> None:
            self.table.table.set_rows(found)
            self._about.setText(
                listed([tr("Phrases that share documents with {phrase}").format(phrase=isolated(phrase)), scope])
            )

        if phrase := next(iter(self.question.phrases), ""):
            self.ask(lambda collection, part: collection.related(phrase, part), show)
        else:
            self.clear()

    def clear(self) -> None:
        self.table.table.set_rows([])
        self._about.clear()

    def _choose(self) -> None:
        if chosen := self.table.current():
            self.question.documents_wanted.emit(chosen.phrase, ())


class Holders(View):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._more: tuple[tuple[str, str], ...] = ()
        columns = [
            Column[Found](tr("Document"), lambda each: each.title),
            Column[Found](tr("Occurrences"), lambda each: each.occurrences, "{:,}"),
        ]
        self.table = Table(tr("Documents with the phrase"), columns)
        self.table.hint = tr("Choose a phrase to see its documents.")
        self._about = Elided(role="muted")
        self.setLayout(column(row((self._about, 1), save_tool(self.table)), (self.table, 1)))
        self.table.entered_row.connect(self._open)
        question.changed.connect(lambda: self.narrow(()))

    def narrow(self, more: tuple[tuple[str, str], ...]) -> None:
        """To the documents of one bar or point."""
        self._more = more
        self.invalidate()

    def refresh(self) -> None:
        def show(found: list[Found], scope: str) -> None:
            self.table.table.set_rows(found)
            self._about.setText(tr("{count} of {scope}").format(count=f"{len(found):,}", scope=scope))

        if query := self.question.query:
            self.ask(
                lambda collection, part: [e for e in collection.documents.search(query, part) if e.occurrences],
                show,
                self._more,
            )
        else:
            self.clear()

    def clear(self) -> None:
        self.table.table.set_rows([])
        self._about.clear()

    def _open(self) -> None:
        if found := self.table.current():
            self.workspace.show_document(found.id, next(iter(self.question.phrases), ""))


class Contexts(View):
    line_chosen = Signal(object)

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        lines = self.lines = Concordance(self.workspace)
        self.setLayout(column(row(lines.sorting, (lines.count, 1), save_tool(lines)), (lines, 1)))
        lines.entered_row.connect(lambda: self.line_chosen.emit(lines.current()))

    def refresh(self) -> None:
        chosen = self.workspace.browsing.filter
        if query := self.question.query or chosen.query:
            self.lines.search(query, chosen)
        else:
            self.clear()

    def clear(self) -> None:
        self.lines.show_lines([], tr("Choose a phrase to see it in context."))
