"""Asks for a subject heading or a class number, completing it from the catalogue."""

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from kpx_core.model.concept import SUBDIVISION_MARK, Concept
from kpx_core.project.actions.headings import concept_for
from kpx_core.subjects.model import SubjectModel
from kpx_gui.i18n import tr
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, button, label, named, row


class HeadingDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, model: SubjectModel | None, start: Concept | None) -> None:
        super().__init__(parent, title, tr("Accept"))
        self._model, self._start = model, start
        self.box = named(QLineEdit(start.label if start else ""), tr("Heading"))
        self._labels = QStringListModel(self)
        completer = QCompleter(self._labels, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.box.setCompleter(completer)
        self.box.textEdited.connect(self._offer)
        self.box.textChanged.connect(self._check)
        self.add = button(tr("Add a subdivision"), self._add, "plus")
        self.drop = button(tr("Drop the last"), self._drop, "minus")
        advice = label(
            tr("Type a heading, with -- before each subdivision, or a Dewey or LCC number."), "muted", wrap=True
        )
        self.fill(self.box, row(self.add, self.drop, STRETCH), advice)
        self.setMinimumWidth(540)
        self._check()
        self.box.setFocus()

    def ask(self) -> Concept | None:
        return concept_for(self.box.text(), self._model, self._start) if self.run() else None

    def _parts(self) -> list[str]:
        return Concept(self.box.text()).parts

    def _check(self) -> None:
        self.main.setEnabled(bool(self._parts()))
        self.drop.setEnabled(len(self._parts()) > 1)

    def _offer(self, typed: str) -> None:
        self._labels.setStringList(self._model.complete(typed) if self._model else [])

    def _add(self) -> None:
        self.box.setText(SUBDIVISION_MARK.join([*self._parts(), ""]))
        self.box.setFocus()
        self._offer(self.box.text())
        self.box.completer().complete()

    def _drop(self) -> None:
        self.box.setText(SUBDIVISION_MARK.join(self._parts()[:-1]))
