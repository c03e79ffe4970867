"""An evaluation by document: a table, and the chosen text with its hits, false alarms and missed phrases marked."""

from typing import NamedTuple

from PySide6.QtGui import QIcon, QPixmap

from kpx_core.base.progress import Progress
from kpx_core.evaluation.marking import Mark, Marked, mark
from kpx_core.evaluation.outcomes import Outcome
from kpx_core.evaluation.sweep import Evaluation
from kpx_core.model.options import DEFAULT_ALPHA
from kpx_gui import theme
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.controls import column, split
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.reader import Marking, Reader
from kpx_gui.widgets.table import NUMBER_PADDING, Table
from kpx_gui.widgets.table_model import Column

COLOURS = {Mark.HIT: 1, Mark.FALSE_ALARM: 2, Mark.MISSED: 0}


class Scored(NamedTuple):
    id: int
    place: int
    title: str
    f1: float
    hits: int
    missed: int


def _swatch(marked: Marked) -> QIcon:
    swatch = QPixmap(14, 14)
    swatch.fill(theme.highlight(COLOURS[marked.mark], solid=True))
    return QIcon(swatch)


class MarkedDocuments(LazyPane):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: tuple[Evaluation, Outcome] | None = None
        self.table = Table[Scored](
            tr("Results by document"),
            [
                Column(tr("Document"), lambda each: each.title),
                Column("F1", lambda each: each.f1, "{:.2f}"),
                Column(tr("Hits"), lambda each: each.hits, "{}"),
                Column(tr("Missed"), lambda each: each.missed, "{}"),
            ],
        )
        self.reader = Reader(workspace.settings)
        names = {Mark.HIT: tr("Hit"), Mark.FALSE_ALARM: tr("False alarm"), Mark.MISSED: tr("Missed")}
        self.marks = Table[Marked](
            tr("Keyphrases"),
            [
                Column(tr("Phrase"), lambda each: each.phrase, picture=_swatch),
                Column(tr("How it fared"), lambda each: names[each.mark], "{}"),
            ],
        )
        widest = max(map(self.fontMetrics().horizontalAdvance, names.values())) + NUMBER_PADDING
        self.marks.setColumnWidth(1, max(widest, self.marks.columnWidth(1)))
        self.setLayout(column(split({self.table: 31, self.reader: 43, self.marks: 26})))
        self.table.moved.connect(self.invalidate)
        self.table.entered_row.connect(self._open)
        self.marks.moved.connect(self._mark)

    def show_outcome(self, evaluation: Evaluation | None, outcome: Outcome | None, ids: list[int]) -> None:
        before, rows = self.table.current(), []
        self._shown = (evaluation, outcome) if evaluation and outcome else None
        if evaluation and outcome:
            scores = zip(
                outcome.places.tolist(), outcome.by_document["f1"].tolist(), outcome.counts.tolist(), strict=True
            )
            rows = [
                Scored(ids[place], place, evaluation.documents[place].title, f1, tp, fn)
                for place, f1, (tp, _, fn, _) in scores
            ]
        self.table.table.set_rows(rows)
        self.table.go_to(
            next((at for at, each in enumerate(self.table.table.rows) if before and each.id == before.id), 0)
        )
        self.invalidate()

    def refresh(self) -> None:
        project, scored, shown = self._workspace.project, self.table.current(), self._shown

        def work(_: Progress) -> tuple[str, list[Marked]]:
            if project and scored and shown:
                evaluation, (method, scenario, alpha, top) = shown[0], shown[1].setting
                for _id, document in project.documents([scored.id]):
                    extraction, gold = (
                        evaluation.extractors[scenario].analyse(document),
                        evaluation.documents[scored.place].gold,
                    )
                    return document.text, mark(
                        extraction, gold or (), method, alpha or DEFAULT_ALPHA, top, evaluation.plan.match
                    )
            return "", []

        self._workspace.tasks.start(Job.MARKING, work, self._show, shown=False)

    def _show(self, result: tuple[str, list[Marked]]) -> None:
        self.reader.set_text(result[0])
        self.marks.table.set_rows(result[1])
        self._mark()

    def _mark(self) -> None:
        chosen, marks = (
            self.marks.current(),
            sorted(self.marks.table.rows, key=lambda each: each.mark == Mark.FALSE_ALARM),
        )
        self.reader.set_markings(
            [Marking(each.phrase, each.occurrences, COLOURS[each.mark], each is chosen) for each in marks]
        )
        self.reader.reveal(chosen.occurrences[0] if chosen and chosen.occurrences else None)

    def _open(self) -> None:
        if scored := self.table.current():
            self._workspace.show_document(scored.id, "")
