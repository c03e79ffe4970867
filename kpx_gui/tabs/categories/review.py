"""Each document's category: as it was filed, as the model suggests, and as the user decides."""

from dataclasses import replace

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox

from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.actions.reviewing import change_reviews
from kpx_core.project.categories import Categorised, categorised
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.theme import icon
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, action, button, column, holder, label, named, row, split
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.reader import Reader
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column
from kpx_gui.widgets.verdicts import verdict_actions

PREVIEW_CHARS = 8000


def _verdict_icon(verdict: str | None) -> QIcon | None:
    return (
        {Verdict.ACCEPTED: icon("check", "good"), Verdict.REJECTED: icon("close", "bad")}[Verdict(verdict)]
        if verdict
        else None
    )


class CategoryReview(LazyPane):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        view = self.table = Table[Categorised](
            tr("Categories of the documents"),
            [
                Column(tr("Document"), lambda each: each.title),
                Column(
                    tr("Category"),
                    lambda each: each.label,
                    picture=lambda each: _verdict_icon(each.verdict if each.verdict == Verdict.ACCEPTED else None),
                ),
                Column(
                    tr("Suggested"),
                    lambda each: each.suggested or "",
                    picture=lambda each: _verdict_icon(each.suggestion_verdict),
                ),
                Column(tr("Confidence"), lambda each: each.confidence or 0, "{:.0%}", blank=0),
            ],
            multiple=True,
        )
        self.accept, self.reject, self.clear = verdict_actions(
            view, self._judge, lambda: self._decide(tr("Clear decision"), dict.fromkeys(view.selected()))
        )
        self.choose = action(view, tr("&Set category…"), self._ask_category, "pencil-outline", "E", "F2", local=True)
        buttons = [button(each.iconText(), each.trigger) for each in view.actions()]
        for each, source in zip(buttons, view.actions(), strict=True):
            each.setIcon(source.icon())
            each.setToolTip(source.toolTip())
        self.reader = Reader(workspace.settings)
        self.setLayout(column(split({holder(column(view, row(*buttons, STRETCH))): 6, self.reader: 4})))
        view.moved.connect(self._preview)
        view.entered_row.connect(self._ask_category)
        workspace.project_changed.connect(self._clear)
        for signal in (workspace.documents_changed, workspace.reviews_changed):
            signal.connect(self.invalidate)

    def _clear(self) -> None:
        self._show([])
        self.invalidate()

    def refresh(self) -> None:
        project = self._workspace.project
        self._workspace.tasks.start(
            Job.CATEGORIES, lambda _: categorised(project) if project else [], self._show, shown=False
        )

    def _show(self, rows: list[Categorised]) -> None:
        table, by_id = self.table.table, {each.id: each for each in rows}
        if len(rows) == len(table.rows) and all(each.id in by_id for each in table.rows):
            table.update([by_id[each.id] for each in table.rows])
        else:
            table.set_rows(rows)
            self.table.go_to(0)
        if not rows:
            self._preview()

    def _preview(self) -> None:
        project, current = self._workspace.project, self.table.current()
        found = project.documents([current.id]) if project and current else ()
        self.reader.set_text(next((document.text[:PREVIEW_CHARS] for _, document in found), ""))

    def _judge(self, verdict: Verdict) -> None:
        rows = self.table.selected()
        decisions: dict[Categorised, Decision | None] = {
            each: made for each in rows if (made := each.decision(verdict))
        }
        self._decide(tr("Accept") if verdict == Verdict.ACCEPTED else tr("Reject"), decisions)
        if len(rows) == 1:
            self.table.go_to(min(self.table.currentIndex().row() + 1, len(self.table.table.rows) - 1))

    def _ask_category(self) -> None:
        if not (rows := self.table.selected()):
            return
        dialog, box = Dialog(self, tr("Set category"), tr("Accept")), named(QComboBox(editable=True), tr("Category"))
        box.addItems(sorted({name for each in self.table.table.rows for name in (each.label, each.suggested) if name}))
        box.setCurrentText(rows[0].label or rows[0].suggested or "")
        dialog.fill(label(tr("Category")), box)
        box.setFocus()
        if dialog.run() and (name := " ".join(box.currentText().split())):
            self._decide(tr("Set category"), dict.fromkeys(rows, Decision(name, Verdict.ACCEPTED)))

    def _decide(self, text: str, decisions: dict[Categorised, Decision | None]) -> None:
        made = {each.id: decision for each, decision in decisions.items()}

        def change(id: int, review: Review) -> Review:
            return replace(review, category=made[id])

        self._workspace.history.change_many(
            text, lambda project, progress: change_reviews(project, made, change, progress)
        )
