"""How a classifier did on documents that it had not seen: the matrix, the figures, and the documents of each cell."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from kpx_core.base.metrics import ClassFigures
from kpx_core.charts.evaluation import FigureName
from kpx_core.charts.general import ChartText, confusion_matrix
from kpx_core.classify import Check
from kpx_gui.i18n import isolated, listed, say, tr, word
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import tell
from kpx_gui.widgets.chart import Chart
from kpx_gui.widgets.controls import EmptyState, column, holder, label, split
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

Source = tuple[int | str, str]
"""A document's id in the project, or else its text, and its title."""
PREVIEW_CHARS = 1500
MAX_NOTES = 3


class Case(NamedTuple):
    source: Source
    truth: str
    predicted: str


def _figure(name: FigureName) -> Column[ClassFigures]:
    return Column(word(name), lambda each: getattr(each, name.name.lower()), "{:.2f}")


class CategoryCheck(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.check: Check | None = None
        self._cases: list[Case] = []
        self.chart = Chart(workspace, tr("Confusion matrix"))
        self.figures, self._notes, self._cell = (
            label(role="heading", wrap=True),
            label(role="muted", wrap=True),
            label(role="muted", wrap=True),
        )
        columns = [
            Column[ClassFigures](tr("Category"), lambda each: each.label),
            Column[ClassFigures](tr("Documents"), lambda each: each.support, "{}"),
        ]
        self.classes = Table(tr("Results by category"), [*columns, *map(_figure, FigureName)])
        self.cases = Table[Case](
            tr("Documents of the cell"),
            [
                Column(tr("Document"), lambda each: each.source[1]),
                Column(word(ChartText.TRUTH), lambda each: each.truth),
                Column(word(ChartText.PREDICTED), lambda each: each.predicted),
            ],
        )
        side = split(
            {
                holder(column(self.figures, self._notes, (self.classes, 1))): 6,
                holder(column(self._cell, (self.cases, 1))): 4,
            },
            Qt.Orientation.Vertical,
        )
        advice = tr(
            "Check scores a model on this project's labelled documents, always on those that it did not train "
            "on. Test scores the trained model on other files, in any language."
        )
        self.addWidget(EmptyState("grid", advice))
        self.addWidget(split({self.chart: 46, side: 54}))
        self.chart.clicked.connect(self.show_cell)
        self.classes.moved.connect(self._show_class)
        self.cases.entered_row.connect(self._open)
        workspace.project_changed.connect(self._clear)

    def _clear(self) -> None:
        self.check, self._cases = None, []
        self.chart.show_drawing(None)
        self.setCurrentIndex(0)

    def show_check(self, check: Check, sources: Sequence[Source]) -> None:
        self.check, confusion = check, check.confusion
        self._cases = [
            Case(sources[place], *labels)
            for place, *labels in zip(check.places, check.truth, check.predicted, strict=True)
        ]
        means = {
            FigureName.PRECISION: confusion.precision,
            FigureName.RECALL: confusion.recall,
            FigureName.F1: confusion.f1,
        }
        overall = {
            FigureName.ACCURACY: confusion.accuracy,
            **{name: each.mean() for name, each in means.items()},
            FigureName.MCC: confusion.mcc,
        }
        self.figures.setText(listed(f"{word(name)} {value:.3f}" for name, value in overall.items()))
        self._notes.setText(
            " ".join(
                [tr("Precision, recall and F1 are means over the categories."), *map(say, check.notes[:MAX_NOTES])]
            )
        )
        self.classes.table.set_rows(confusion.by_class())
        self.chart.show_drawing(confusion_matrix(confusion))
        self._list(
            tr("The mistakes. Click a cell or a category for its documents."),
            [each for each in self._cases if each.truth != each.predicted],
        )
        self.setCurrentIndex(1)

    def show_cell(self, x: int, y: int) -> None:
        labels = self.check.confusion.labels if self.check else ()
        if 0 <= x < len(labels) and 0 <= y < len(labels):
            title = tr("Filed as {truth}, suggested as {predicted}").format(
                truth=isolated(labels[y]), predicted=isolated(labels[x])
            )
            self._list(title, [each for each in self._cases if (each.truth, each.predicted) == (labels[y], labels[x])])

    def _show_class(self) -> None:
        if chosen := self.classes.current():
            self._list(
                tr("Filed as {truth}").format(truth=isolated(chosen.label)),
                [each for each in self._cases if each.truth == chosen.label],
            )

    def _list(self, title: str, cases: list[Case]) -> None:
        self._cell.setText(title)
        self.cases.table.set_rows(cases)

    def _open(self) -> None:
        if case := self.cases.current():
            source, title = case.source
            if isinstance(source, int):
                self._workspace.show_document(source, "")
            else:
                tell(self, title, source[:PREVIEW_CHARS])
