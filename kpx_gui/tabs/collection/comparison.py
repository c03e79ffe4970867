"""What sets one part of the collection apart from another, or from the rest."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from kpx_core.base.arrays import Flags
from kpx_core.charts.collection import contrast_bars
from kpx_core.project.collection.collection import Collection, Contrast
from kpx_core.project.collection.fields import CATEGORY, Fields
from kpx_gui.dialogs.filtering import ValueChooser, value_name
from kpx_gui.i18n import isolated, listed, tr
from kpx_gui.tabs.collection.view import Question, View, contrast_table, save_tool
from kpx_gui.widgets.chart import Chart
from kpx_gui.widgets.controls import column, label, scrolling, split

CHARTED = 6
"""On each side."""


class Comparison(View):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._offered: Fields | None = None
        self._charted: list[Contrast] = []
        self.first = ValueChooser(tr("Field"), tr("The filtered documents"))
        self.second = ValueChooser(tr("Field to compare with"), tr("The rest"))
        self.chart = Chart(self.workspace, tr("Compare"))
        self.table = contrast_table(tr("Compare"), tr("First"), tr("Second"))
        self.table.hint = tr("Choose two parts. Only differences beyond chance are listed.")
        sides = QGridLayout()
        for place, (name, chooser) in enumerate({tr("First"): self.first, tr("Second"): self.second}.items()):
            sides.addWidget(label(name), place, 0)
            sides.addWidget(chooser, place, 1)
            chooser.field.activated.connect(self.invalidate)
            chooser.value.activated.connect(self.invalidate)
        sides.addWidget(save_tool(self.table), 1, 2)
        sides.setColumnStretch(1, 1)
        self.chart.setMinimumHeight(300)
        self.table.setMinimumHeight(130)
        results = split({self.chart: 62, self.table: 38}, Qt.Orientation.Vertical)
        self.setLayout(column(sides, (scrolling(results, tr("Compare")), 1)))
        self.chart.clicked.connect(lambda _, y: self._choose(self._charted[y] if 0 <= y < len(self._charted) else None))
        self.table.entered_row.connect(lambda: self._choose(self.table.current()))

    def refresh(self) -> None:
        collection = self.workspace.browsing.collection
        if collection and (fields := collection.documents.fields) is not self._offered:
            usual = next(((CATEGORY, value) for value, _ in fields.values(CATEGORY).most_common(1)), None)
            self.first.offer(fields, self.first.condition() if self._offered else usual)
            self.second.offer(fields, self.second.condition() if self._offered else None)
            self._offered = fields
        first, second = self.first.condition(), self.second.condition()
        names = (
            value_name(*first) if first else tr("The filtered documents"),
            value_name(*second) if second else tr("the rest"),
        )

        def work(collection: Collection, part: Flags) -> tuple[list[Contrast], int, int]:
            fields = collection.documents.fields
            one = part & fields.matching([first] if first else [])
            other = ~one & fields.matching([second] if second else []) & (part | (not first))
            return collection.compare(one, other), int(one.sum()), int(other.sum())

        def show(result: tuple[list[Contrast], int, int], scope: str) -> None:
            found, *sizes = result
            self.table.table.set_rows(found)
            self._charted = [each for each in found[:CHARTED] if each.log_likelihood > 0]
            self._charted += [each for each in found[-CHARTED:] if each.log_likelihood < 0]
            counts = [f"{isolated(name)}: {size:,}" for name, size in zip(names, sizes, strict=True)]
            self.chart.show_drawing(contrast_bars(self._charted, *names, listed([*counts, scope])) if found else None)

        self.ask(work, show)

    def clear(self) -> None:
        self._offered = None
        self.chart.show_drawing(None)
        self.table.table.set_rows([])

    def _choose(self, contrast: Contrast | None) -> None:
        if contrast:
            side = (self.first if contrast.log_likelihood > 0 else self.second).condition()
            self.question.documents_wanted.emit(contrast.phrase, (side,) if side else ())
