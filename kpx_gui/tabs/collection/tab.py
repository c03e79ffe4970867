"""The Collection tab: phrases across all documents, leading to their documents and concordance."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox

from kpx_core.base.progress import Progress
from kpx_core.charts.general import phrase_counts
from kpx_core.project.collection import Shared, documents_with, refresh_phrases, shared_phrases, uncounted
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester
from kpx_gui.i18n import tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.chart import Chart
from kpx_gui.widgets.concordance import Concordance
from kpx_gui.widgets.controls import action, button, card, column, label, named, row, search_box, split
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

CHARTED = 12
RELIST_MS = 5000
"""How often the list is brought up to date while a large collection is being counted."""
Holder = tuple[int, str, int]


class CollectionTab(LazyPane):
    line_chosen = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._charted: list[Shared] = []
        self.search_box = search_box(tr("Search phrases and texts"))
        self.accepted_only = named(QCheckBox(tr("Accepted only")), tr("Accepted only"))
        self.phrases = Table[Shared](
            tr("Phrases of the collection"),
            [
                Column(tr("Phrase"), lambda each: each.phrase),
                Column(tr("Documents"), lambda each: each.documents, "{:,}"),
                Column(tr("Accepted"), lambda each: each.accepted, "{:,}"),
                Column(tr("Occurrences"), lambda each: each.occurrences, "{:,}"),
            ],
        )
        action(self.phrases, tr("E&xclude everywhere"), self._exclude, "cancel", "X", "Shift+Del", local=True)
        action(self, tr("Search phrases and texts"), self.search_box.setFocus, "", "Ctrl+F")
        self.chart = Chart(workspace, tr("Chart of the commonest phrases"))
        holders = [
            Column[Holder](tr("Document"), lambda each: each[1]),
            Column[Holder](tr("Occurrences"), lambda each: each[2], "{:,}"),
        ]
        self.documents = Table(tr("Documents with the phrase"), holders)
        self.documents.hint = tr("Choose a phrase to see its documents.")
        self.lines = Concordance(workspace)
        top = split({card(self.chart): 6, card(self.documents): 4})
        side = split({top: 58, card(label(tr("In context"), "heading"), self.lines): 42}, Qt.Orientation.Vertical)
        self.caution, self.resume = label(role="warning", wrap=True), button(tr("Count them"), self.invalidate)
        listing = card(
            row((self.search_box, 1), self.accepted_only), (self.phrases, 1), row((self.caution, 1), self.resume)
        )
        self.setLayout(column(split({listing: 38, side: 62})))
        self._show([])
        self._relisting = QTimer(self, interval=RELIST_MS)
        self._relisting.timeout.connect(self._list_so_far)

        self.search_box.textChanged.connect(self._list)
        self.accepted_only.toggled.connect(self._list)
        self.phrases.moved.connect(self._show_phrase)
        self.chart.clicked.connect(self._choose_bar)
        self.documents.entered_row.connect(self._open_document)
        self.lines.entered_row.connect(lambda: self.line_chosen.emit(self.lines.current()))
        workspace.project_changed.connect(self._clear)
        for signal in (
            workspace.suggester_changed,
            workspace.options_changed,
            workspace.reviews_changed,
            workspace.documents_changed,
        ):
            signal.connect(self.invalidate)

    def refresh(self) -> None:
        self._workspace.tasks.drop("collection")
        self.phrases.hint = tr("Finding phrases…")
        self._workspace.when_indexed(self._rank)

    def _clear(self) -> None:
        self.search_box.clear()
        self._show([])

    def _rank(self, project: Project, suggester: Suggester) -> None:
        def ended() -> None:
            self._relisting.stop()
            self._list()

        self._relisting.start()
        self._workspace.tasks.start(
            "collection", lambda progress: refresh_phrases(project, suggester, progress), lambda _: None, ended=ended
        )

    def _list_so_far(self) -> None:
        tasks = self._workspace.tasks
        if not tasks.is_running("collection"):
            self._relisting.stop()
        elif self.isVisible() and not tasks.is_running("shared phrases"):
            self._list()

    def _list(self) -> None:
        project, suggester = self._workspace.project, self._workspace.suggester
        typed, accepted = self.search_box.text(), self.accepted_only.isChecked()

        def work(_: Progress) -> tuple[list[Shared], int]:
            if not (project and suggester):
                return [], 0
            return shared_phrases(project, accepted_only=accepted, containing=typed), len(uncounted(project, suggester))

        self._workspace.tasks.start("shared phrases", work, lambda result: self._show(*result), shown=False)

    def _show(self, phrases: list[Shared], missing: int = 0) -> None:
        self.caution.setText(tr("Still to be counted with these settings: %n document(s)", missing))
        self.caution.setVisible(missing > 0)
        self.resume.setVisible(missing > 0 and not self._workspace.tasks.is_running("collection"))
        before = self.phrases.current()
        self.phrases.hint = tr("No keyphrase matches.")
        self.phrases.table.set_rows(phrases)
        self._charted = phrases[:CHARTED]
        self.chart.show_drawing(
            phrase_counts({each.phrase: each.documents for each in self._charted}) if phrases else None
        )
        keys = [each.key for each in self.phrases.table.rows]
        self.phrases.go_to(keys.index(before.key) if before and before.key in keys else 0)
        if not phrases:
            self._show_phrase()

    def _show_phrase(self) -> None:
        project, chosen, typed = self._workspace.project, self.phrases.current(), self.search_box.text().strip()
        accepted = self.accepted_only.isChecked()
        self.documents.table.set_rows(
            documents_with(project, chosen.key, accepted_only=accepted) if project and chosen else []
        )
        if chosen or typed:  # What is nobody's keyphrase is still looked for in the texts.
            self.lines.search(chosen.phrase if chosen else typed)
        else:
            self.lines.show_lines([])

    def _choose_bar(self, _x: int, y: int) -> None:
        if 0 <= y < len(self._charted):
            self.phrases.go_to(self.phrases.table.rows.index(self._charted[y]))

    def _open_document(self) -> None:
        if (holder := self.documents.current()) and (chosen := self.phrases.current()):
            self._workspace.document_wanted.emit(holder[0], chosen.phrase)

    def _exclude(self) -> None:
        if chosen := self.phrases.current():
            self._workspace.exclude([chosen.phrase])
