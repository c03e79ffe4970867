"""The Collection tab: a list of phrases, and one view at a time beside it."""

from PySide6.QtWidgets import QCheckBox

from kpx_core.project.collection.collection import Counted
from kpx_gui.dialogs.excluding import exclude
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.collection.comparison import Comparison
from kpx_gui.tabs.collection.trends import Trends
from kpx_gui.tabs.collection.view import Question, save_tool
from kpx_gui.tabs.collection.views import Company, Contexts, Holders, Overview
from kpx_gui.tabs.filter_bar import FilterBar
from kpx_gui.widgets.controls import Elided, action, button, card, column, named, row, search_box, split, tabs
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column


class CollectionTab(LazyPane):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._browsing = workspace, workspace.browsing
        question = self.question = Question(workspace, self)
        self.filter_bar = FilterBar(workspace)
        self.search_box = search_box(tr("Find or type a phrase"))
        self.accepted_only = named(QCheckBox(tr("Accepted only")), tr("Accepted only"))
        columns = [
            Column[Counted](tr("Phrase"), lambda each: each.phrase),
            Column[Counted](tr("Tagged"), self._tagged, "{:,}"),
            Column[Counted](tr("Documents"), lambda each: each.documents, "{:,}"),
            Column[Counted](tr("Occurrences"), lambda each: each.occurrences, "{:,}"),
        ]
        self.phrases = Table(tr("Phrases of the collection"), columns, multiple=True)
        self.phrases.horizontalHeader().setToolTip(
            tr("Tagged: documents where it is suggested or accepted. The other columns count in the texts.")
        )
        action(self.phrases, tr("E&xclude everywhere"), self._exclude, "cancel", "X", "Shift+Del", local=True)
        action(self, tr("Find or type a phrase"), self.search_box.setFocus, "", "Ctrl+F")
        self.state, self.resume = Elided(role="muted"), button(tr("Count them"), self.refresh)
        self.overview, self.trends, self.comparison = Overview(question), Trends(question), Comparison(question)
        self.company, self.contexts, self.holders = Company(question), Contexts(question), Holders(question)
        pages = {
            tr("Overview"): self.overview,
            tr("Over time"): self.trends,
            tr("Compare"): self.comparison,
            tr("Goes with"): self.company,
            tr("In context"): self.contexts,
            tr("Documents"): self.holders,
        }
        self.views = tabs(tr("Views"), pages)
        listing = card(
            self.filter_bar,
            row((self.search_box, 1), self.accepted_only),
            (self.phrases, 1),
            row((self.state, 1), self.resume, save_tool(self.phrases)),
        )
        self.views.setProperty("role", "dense")
        self.setLayout(column(split({listing: 45, card(self.views): 55})))
        self.resume.hide()

        self.search_box.textChanged.connect(self._list)
        self.accepted_only.toggled.connect(self._list)
        self.phrases.selectionModel().selectionChanged.connect(self._follow_choice)
        self.phrases.entered_row.connect(lambda: self.views.setCurrentWidget(self.holders))
        question.documents_wanted.connect(self._show_documents)
        workspace.project_changed.connect(self.search_box.clear)
        self._browsing.outdated.connect(self.invalidate)
        self._browsing.counted.connect(self._list)
        self._browsing.filter_changed.connect(self._list)

    def refresh(self) -> None:
        self._browsing.count()
        if not self._browsing.is_counted:
            self.phrases.hint = tr("Finding phrases…")
            self.state.setText(tr("Finding phrases…"))
            self.resume.hide()

    def _tagged(self, counted: Counted) -> int:
        return counted.accepted if self.accepted_only.isChecked() else counted.tagged

    def _list(self) -> None:
        collection, chosen = self._browsing.collection, self._browsing.filter
        typed, accepted = self.search_box.text().strip(), self.accepted_only.isChecked()

        def work(_: object) -> tuple[list[Counted], int]:
            if not collection:
                return [], 0
            part = collection.documents.part(chosen)
            found = collection.counts(part, containing=typed, accepted_only=accepted)
            # What is nobody's keyphrase is still counted in the texts.
            own = collection.count(typed, part) if typed and not accepted else None
            is_new = own and own.documents and not own.tagged
            return [own, *found] if own and is_new else found, int(part.sum())

        self._workspace.tasks.start(Job.SHARED_PHRASES, work, lambda result: self._show(*result), shown=False)

    def _show(self, listed: list[Counted], documents: int) -> None:
        is_stale = not (self._browsing.is_counted or self._workspace.tasks.is_running(Job.COLLECTION))
        self.state.setText(tr("These counts are not up to date.") if is_stale else tr("%n document(s)", documents))
        self.resume.setVisible(is_stale)
        before = self.phrases.current()
        self.phrases.hint = tr("No keyphrase matches.") if self._browsing.is_counted else ""
        self.question.listed = listed
        self.phrases.table.set_rows(listed)
        phrases = [each.phrase for each in self.phrases.table.rows]
        self.phrases.go_to(phrases.index(before.phrase) if before and before.phrase in phrases else 0)
        self._follow_choice()

    def _follow_choice(self) -> None:
        self.question.phrases = [each.phrase for each in self.phrases.selected()[:20]]
        self.question.changed.emit()

    def _show_documents(self, phrase: str, more: tuple[tuple[str, str], ...]) -> None:
        phrases = [each.phrase for each in self.phrases.table.rows]
        if phrase:
            self.phrases.go_to(phrases.index(phrase) if phrase in phrases else -1)
            self.question.phrases = [phrase]
            self.question.changed.emit()
        self.holders.narrow(more)
        self.views.setCurrentWidget(self.holders)

    def _exclude(self) -> None:
        exclude(self, self._workspace, [each.phrase for each in self.phrases.selected()])
