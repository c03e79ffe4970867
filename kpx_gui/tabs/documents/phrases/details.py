"""The open document's title, authors, date, type and abstract, as records will carry them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QTextEdit

from kpx_core.model.document import NO_METADATA, Metadata
from kpx_core.project.actions.exporting import described
from kpx_gui.i18n import isolated, tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.widgets.controls import choice, column, holder, label, named, scrolling, select
from kpx_gui.widgets.lazy import LazyPane

SHOWN_COLUMNS = 20


class _Paragraphs(QTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class DetailsPane(LazyPane):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self._opened, self._id = opened, 0
        self._shown: dict[str, str] = {}
        names = {"title": tr("Title"), "authors": tr("Authors"), "date": tr("Date")}
        self.boxes = {field: named(QLineEdit(), name) for field, name in names.items()}
        self.boxes["authors"].setPlaceholderText(tr("Names, with semicolons between"))
        self._types = {
            "": tr("Not given"),
            "book": tr("Book"),
            "article": tr("Article"),
            "thesis": tr("Thesis"),
            "report": tr("Report"),
            "journal": tr("Journal"),
            "manuscript": tr("Manuscript"),
            "news": tr("News"),
        }
        self.type = choice(tr("Type"), self._types, lambda: self._save("type", self.type.currentData()))
        self.type.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.abstract = named(_Paragraphs(acceptRichText=False, tabChangesFocus=True), tr("Abstract"))
        self.abstract.setProperty("role", "field")
        self._others = label(role="muted", wrap=True)
        self._others.setMinimumWidth(1)
        form = QFormLayout()
        for box in (*self.boxes.values(), self.type, self.abstract):
            form.addRow(box.accessibleName(), box)
        form.addRow(self._others)
        self.setLayout(column(scrolling(holder(form), tr("Details"))))
        for field, box in self.boxes.items():
            box.editingFinished.connect(partial(self._save_box, field))
        self.abstract.left.connect(self._save_all)
        opened.leaving.connect(self._save_all)
        opened.workspace.closing.connect(self._save_all)
        opened.document_changed.connect(self.invalidate)

    def refresh(self) -> None:
        document, self._id = self._opened.document, self._opened.id
        known: Metadata = described(document, self._opened.review).metadata if document else NO_METADATA
        self._shown = {"title": known.title, "authors": "; ".join(known.authors), "date": known.date}
        for field, box in self.boxes.items():
            box.setText(self._shown[field])
            box.setCursorPosition(0)
        self.abstract.setPlainText(known.abstract)
        self._shown |= {"abstract": self.abstract.toPlainText().strip(), "type": known.type}
        if self.type.findData(known.type) < 0:
            self.type.addItem(known.type, known.type)
        select(self.type, known.type)
        lines = (f"{isolated(name)}: {isolated(value[:200])}" for name, value in known.columns[:SHOWN_COLUMNS])
        self._others.setText("\n".join(lines))
        self.setEnabled(document is not None)

    def _save_box(self, field: str) -> None:
        if self.boxes[field].isModified():
            self._save(field, self.boxes[field].text())

    def _save_all(self) -> None:
        for field in self.boxes:
            self._save_box(field)
        self._save("abstract", self.abstract.toPlainText())

    def _save(self, field: str, value: str) -> None:
        if self._id and self._id == self._opened.id and value.strip() != self._shown[field]:
            self._shown[field] = value.strip()
            details = dict(self._opened.review.details) | {field: value.strip()}
            self._opened.change_review(tr("Edit details"), details=tuple(details.items()))
