"""Chosen phrases over time, and the phrases that rise and fall most."""

from PySide6.QtCore import Qt

from kpx_core.base.arrays import Flags
from kpx_core.charts.collection import MARKERS, trend_lines
from kpx_core.project.collection.collection import Collection, Contrast, Trend
from kpx_core.project.collection.fields import DATE, DAY, MONTH, YEAR
from kpx_gui.i18n import tr
from kpx_gui.tabs.collection.view import Question, View, contrast_table, save_tool
from kpx_gui.widgets.chart import Chart
from kpx_gui.widgets.choosers import save_rows
from kpx_gui.widgets.controls import Elided, action, choice, column, holder, row, select, split, tool


class Trends(View):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.trend: Trend | None = None
        self.period = choice(
            tr("Period"), {YEAR: tr("By year"), MONTH: tr("By month"), DAY: tr("By day")}, self.invalidate
        )
        self._is_period_chosen = False
        self.period.activated.connect(self._keep_period)
        self._advice = Elided(role="muted")
        self.chart = Chart(self.workspace, tr("Over time"))
        self.movers = contrast_table(tr("Rising and falling"), tr("Later half"), tr("Earlier half"))
        self.save = action(self, tr("Save figures…"), self._ask_save, "table-arrow-down")
        upper = holder(column(row(self.period, (self._advice, 1), tool(self.save)), (self.chart, 1)))
        lower = holder(
            column(row((Elided(tr("Rising and falling"), "heading"), 1), save_tool(self.movers)), (self.movers, 1))
        )
        self.setLayout(column(split({upper: 62, lower: 38}, Qt.Orientation.Vertical)))
        self.chart.clicked.connect(self._choose_period)
        self.movers.entered_row.connect(self._choose_mover)

    def _keep_period(self) -> None:
        self._is_period_chosen = True

    def refresh(self) -> None:
        if (known := self.workspace.browsing.collection) and not self._is_period_chosen:
            select(self.period, known.documents.fields.fitting_period)
        phrases, period = self.question.phrases[: len(MARKERS)], self.period.currentData()

        def work(collection: Collection, part: Flags) -> tuple[Trend, list[Contrast]]:
            trend = collection.trend(phrases, period, part)
            movers = sorted(collection.compare(*collection.halves(part)), key=lambda each: -abs(each.log_likelihood))
            return trend if trend.labels else collection.trend(phrases, YEAR, part), movers

        def show(result: tuple[Trend, list[Contrast]], scope: str) -> None:
            trend = self.trend = result[0]
            self.chart.show_drawing(trend_lines(trend, scope) if trend.labels and phrases else None)
            self.movers.table.set_rows(result[1])
            self._advice.setText(
                tr("Hold Ctrl to choose up to four phrases.")
                if trend.labels
                else tr("These documents have no dates. Give a table a date column, or type them under Details.")
            )

        self.ask(work, show)

    def clear(self) -> None:
        self.trend = None
        self.chart.show_drawing(None)
        self.movers.table.set_rows([])

    def _choose_period(self, x: int, _y: int) -> None:
        if self.trend and 0 <= x < len(self.trend.labels):
            self.question.documents_wanted.emit("", ((DATE, self.trend.labels[x]),))

    def _choose_mover(self) -> None:
        if chosen := self.movers.current():
            self.question.phrases = [chosen.phrase]
            self.question.changed.emit()

    def _ask_save(self) -> None:
        if trend := self.trend:
            counts = [each.tolist() for each in (trend.totals, *trend.documents.values())]
            rows = [[tr("Period"), tr("All documents"), *trend.documents], *zip(trend.labels, *counts, strict=True)]
            save_rows(self, self.workspace, tr("Save figures"), "trend", rows)
