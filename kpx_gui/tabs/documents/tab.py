"""The Documents tab: lays out its parts and joins them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from kpx_core.model.review import Verdict
from kpx_core.project.collection.concordance import Line
from kpx_gui.i18n import isolated, tr
from kpx_gui.keyboard import letter_keys
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.documents.about.compare import ComparePane
from kpx_gui.tabs.documents.about.context import ContextPane
from kpx_gui.tabs.documents.about.similar import SimilarPane
from kpx_gui.tabs.documents.about.why import WhyPane
from kpx_gui.tabs.documents.document_list import DocumentList
from kpx_gui.tabs.documents.method_bar import MethodBar
from kpx_gui.tabs.documents.phrases.details import DetailsPane
from kpx_gui.tabs.documents.phrases.headings import HeadingsPane
from kpx_gui.tabs.documents.phrases.phrase_list import PhraseList
from kpx_gui.tabs.documents.reading.outline import OutlinePane
from kpx_gui.tabs.documents.reading.pane import ReadingPane
from kpx_gui.widgets.controls import action, card, column, split, tabs
from kpx_gui.widgets.explanation import Explanation


class DocumentsTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        opened = self.opened = OpenDocument(workspace, self)
        self.bar, self.documents, self.reading = MethodBar(opened), DocumentList(opened), ReadingPane(opened)
        self.phrases = PhraseList(opened, self.reading.reader.selected_text, self._finish)
        self.why, self.context, self.compare = WhyPane(opened), ContextPane(opened), ComparePane(opened)
        self.headings, self.fields = HeadingsPane(opened, self._finish), DetailsPane(opened)
        self.outline, self.similar = OutlinePane(opened), SimilarPane(opened)
        self.precedents = Explanation(tr("Why"))
        self._whys = QStackedWidget()
        self._whys.addWidget(self.why)
        self._whys.addWidget(self.precedents)
        reviewed = {tr("Phrases"): self.phrases, tr("Headings"): self.headings, tr("Details"): self.fields}
        self.lists = tabs(tr("What to review"), reviewed | {tr("Outline"): self.outline})
        about = {tr("Why"): self._whys, tr("In context"): self.context, tr("Compare"): self.compare}
        self.details = tabs(tr("About the phrase"), about | {tr("Similar"): self.similar})
        for pages in (self.lists, self.details):
            pages.setProperty("role", "dense")
        self.switch = action(self, tr("Phrases or headings"), self._switch, "swap-horizontal", "Ctrl+H")
        side = split({card(self.lists): 62, card(self.details): 38}, Qt.Orientation.Vertical)
        self.panes = split({self.documents: 19, self.reading: 46, side: 35})
        self.panes.restoreState(workspace.settings.panes)
        self.setLayout(column(self.bar, (self.panes, 1)))

        self.reading.reader.addAction(self.phrases.add)
        self.documents.list.entered_row.connect(self._focus_list)
        self.documents.searched.connect(self.reading.find_box.setText)
        self.context.line_chosen.connect(self.show_line)
        self.outline.chapter_chosen.connect(self.reading.reader.reveal)
        self.headings.choice_changed.connect(self._show_why)
        self.lists.currentChanged.connect(self._show_why)

    def _in_headings(self) -> bool:
        return self.lists.currentWidget() is self.headings

    def _switch(self) -> None:
        self.lists.setCurrentWidget(self.phrases if self._in_headings() else self.headings)
        self._focus_list()

    def _focus_list(self) -> None:
        (self.headings.list if self._in_headings() else self.phrases.list).setFocus()

    def _show_why(self) -> None:
        self._whys.setCurrentWidget(self.precedents if self._in_headings() else self.why)
        if self._in_headings():
            self.precedents.show_blocks(self.headings.why())

    def show_document(self, id: int, phrase: str = "") -> None:
        self.documents.go_to(id)
        if self.opened.id == id:
            self.opened.show(id, phrase)

    def show_line(self, line: Line | None) -> None:
        if line:
            if line.document_id != self.opened.id:
                self.show_document(line.document_id, line.phrase)
            if line.document_id == self.opened.id and line.span[1] <= len(self.reading.reader.text):
                self.reading.reader.reveal(line.span)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The review's letters act on the chosen phrase from anywhere in the tab that does not take text."""
        keys = letter_keys(event)
        view = self.headings.list if self._in_headings() else self.phrases.list
        if view.isVisible() and (wanted := next((each for each in view.actions() if keys in each.shortcuts()), None)):
            view.setFocus()
            wanted.trigger()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        self.opened.leaving.emit()
        document, review = self.opened.document, self.opened.review
        accepted = any(each.verdict == Verdict.ACCEPTED for each in (*review.decisions, *review.headings))
        if document and self.opened.set_done(True):
            notes = [] if accepted else [tr("{title} is done, with no phrase accepted, so it will export no terms.")]
            if not self.documents.go_to_unfinished():
                notes.append(
                    tr("Every document in the list is done. Choose File > Export to take the terms to your catalogue.")
                )
            if notes:
                self._workspace.note(" ".join(notes).format(title=isolated(document.shown_title)))
        self._focus_list()
