"""The accepted terms of the whole project, to rename, merge, remove or reject everywhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from kpx_core.base.progress import Progress
from kpx_core.project.actions import reviewing
from kpx_core.project.actions.reviewing import Changed, UsedTerm
from kpx_core.project.store import Project
from kpx_gui.dialogs.phrase import PhraseDialog
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, button, card, row, search_box
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column


class TermsDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Accepted terms"))
        self._workspace = workspace
        self._language = workspace.options.language or "ar"
        self._terms: list[UsedTerm] = []
        self._others: dict[str, UsedTerm] = {}
        self.search_box = search_box(tr("Search the terms"))
        self.list = Table[UsedTerm](
            tr("Accepted terms"),
            [
                Column(tr("Term"), lambda term: term.label),
                Column(tr("Another form of"), lambda term: self._others.get(term.label, UsedTerm("", None, [])).label),
                Column(tr("Documents"), lambda term: len(term.documents), "{:,}"),
            ],
            multiple=True,
        )
        self.rename = button(tr("Rename or merge…"), self._rename, "pencil-outline")
        self.remove = button(
            tr("Remove"), partial(self._edit, tr("Remove everywhere"), reviewing.remove_terms), "eraser"
        )
        self.refuse = button(
            tr("Reject"), partial(self._edit, tr("Reject everywhere"), reviewing.reject_terms), "close"
        )
        self.unify = button(tr("Use one spelling for each"), self._unify)
        self.fill(
            self.search_box, (card(self.list), 1), row(self.rename, self.remove, self.refuse, STRETCH, self.unify)
        )
        self.search_box.textChanged.connect(self._show)
        self.list.entered_row.connect(self._rename)
        workspace.reviews_changed.connect(self._load)
        self._load()
        self._show()
        self.fit(720, 560)

    def done(self, result: int) -> None:
        self._workspace.tasks.drop((Job.TERMS, id(self)))
        self._workspace.reviews_changed.disconnect(self._load)
        super().done(result)

    def _load(self) -> None:
        project = self._workspace.project

        def work(progress: Progress) -> tuple[list[UsedTerm], dict[str, UsedTerm]]:
            terms = reviewing.used_terms(project, progress) if project else []
            return terms, reviewing.other_spellings(terms, self._language)

        def take(result: tuple[list[UsedTerm], dict[str, UsedTerm]]) -> None:
            self._terms, self._others = result
            self.list.hint = tr("No accepted term matches.")
            self._show()

        self._workspace.tasks.start((Job.TERMS, id(self)), work, take, shown=False)

    def _show(self) -> None:
        typed = self.search_box.text().strip()
        self.list.table.set_rows(
            reviewing.complete_used(self._terms, typed, len(self._terms)) if typed else self._terms
        )
        self.list.go_to(0)
        self.unify.setEnabled(bool(self._others))
        for each in (self.rename, self.remove, self.refuse):
            each.setEnabled(bool(self.list.table.rows))

    def _edit(self, text: str, edit: Callable[[Project, list[str], Progress], Changed]) -> None:
        labels = [term.label for term in self.list.selected()]
        self._workspace.history.change_many(text, lambda project, progress: edit(project, labels, progress))

    def _rename(self) -> None:
        chosen, text = self.list.selected(), tr("Rename everywhere")
        for term in chosen[:1]:
            for typed in PhraseDialog.ask(self, self._workspace, text, term.label, self._language, term.concept):
                self._reword(text, {each.label: UsedTerm(typed.label, typed.concept, []) for each in chosen})

    def _unify(self) -> None:
        self._reword(tr("Use one spelling for each"), self._others)

    def _reword(self, text: str, usual: dict[str, UsedTerm]) -> None:
        new = {label: (term.label, term.concept) for label, term in usual.items()}
        self._workspace.history.change_many(
            text, lambda project, progress: reviewing.reword_terms(project, new, progress)
        )
