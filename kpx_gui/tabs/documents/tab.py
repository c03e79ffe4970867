"""The Documents tab: lays out its parts and joins them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from kpx_core.project.search import Line
from kpx_gui.i18n import isolated, tr
from kpx_gui.keyboard import letter_keys
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.documents.compare import ComparePane
from kpx_gui.tabs.documents.context import ContextPane
from kpx_gui.tabs.documents.document_list import DocumentList
from kpx_gui.tabs.documents.method_bar import MethodBar
from kpx_gui.tabs.documents.phrase_list import PhraseList
from kpx_gui.tabs.documents.reading_pane import ReadingPane
from kpx_gui.tabs.documents.why import WhyPane
from kpx_gui.widgets.controls import card, column, split, tabs


class DocumentsTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        opened = self.opened = OpenDocument(workspace, self)
        self.bar, self.documents, self.reading = MethodBar(opened), DocumentList(opened), ReadingPane(opened)
        self.phrases = PhraseList(opened, self.reading.reader.selected_text, self._finish)
        self.why, self.context, self.compare = WhyPane(opened), ContextPane(opened), ComparePane(opened)
        self.details = tabs(
            tr("About the phrase"), {tr("Why"): self.why, tr("In context"): self.context, tr("Compare"): self.compare}
        )
        side = split({self.phrases: 59, card(self.details): 41}, Qt.Orientation.Vertical)
        self.panes = split({self.documents: 18, self.reading: 48, side: 34})
        self.panes.restoreState(workspace.settings.panes)
        self.setLayout(column(self.bar, (self.panes, 1)))

        self.reading.reader.addAction(self.phrases.add)
        self.documents.list.entered_row.connect(self.phrases.list.setFocus)
        self.documents.searched.connect(self.reading.find_box.setText)
        self.context.line_chosen.connect(self.show_line)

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
        if wanted := next((each for each in self.phrases.list.actions() if keys in each.shortcuts()), None):
            self.phrases.list.setFocus()
            wanted.trigger()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        document, accepted = self.opened.document, self.opened.review.accepted
        if document and self.opened.set_done(True):
            notes = [] if accepted else [tr("{title} is done, with no phrase accepted, so it will export no terms.")]
            if not self.documents.go_to_unfinished():
                notes.append(
                    tr("Every document in the list is done. Choose File > Export to take the terms to your catalogue.")
                )
            if notes:
                self._workspace.noted.emit(" ".join(notes).format(title=isolated(document.title)))
        self.phrases.list.setFocus()
