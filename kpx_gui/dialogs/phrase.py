"""Asks for a phrase, completing it from the vocabulary."""

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QCheckBox, QCompleter, QLineEdit, QWidget

from kpx_core.model.concept import NO_CONCEPT, Concept
from kpx_core.model.review import Decision
from kpx_core.project.review_list import ReviewList
from kpx_core.text.direction import is_right_to_left
from kpx_gui.dialogs.asking import Dialog
from kpx_gui.i18n import direction, isolated, tr
from kpx_gui.widgets.controls import STRETCH, label, named


class PhraseDialog(Dialog):
    @classmethod
    def ask(
        cls, parent: QWidget, title: str, text: str, review_list: ReviewList, decision: Decision | None = None
    ) -> tuple[str, Concept | None] | None:
        dialog = cls(parent, title, text, review_list, decision.concept if decision else None)
        if not dialog.run():
            return None
        concept = dialog.concept()
        return dialog.phrase(), NO_CONCEPT if concept and not dialog.use_term.isChecked() else concept

    def __init__(
        self, parent: QWidget, title: str, text: str, review_list: ReviewList, decided: Concept | None
    ) -> None:
        super().__init__(parent, title, tr("Accept"))
        self._vocabulary, self._language = review_list.vocabulary, review_list.language
        self._offered: list[Concept] = []
        self._picked = text, None if decided == NO_CONCEPT else decided
        """A wording, and the concept that the user chose for it."""
        self.use_term = named(QCheckBox(name := tr("Use the vocabulary's term in place of this wording")), name)
        self.use_term.setChecked(decided != NO_CONCEPT)
        self.box = named(QLineEdit(text), tr("Phrase"))
        self.box.selectAll()
        self._match = label(role="muted", wrap=True)
        self._match.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self._labels = QStringListModel(self)
        completer = QCompleter(self._labels, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.activated[QModelIndex].connect(self._pick)  # type: ignore[index]
        self.box.setCompleter(completer)
        self.box.textEdited.connect(self._offer)
        self.box.textChanged.connect(self._show_match)
        self.fill(label(tr("Phrase")), self.box, self._match, self.use_term, STRETCH)
        for part in (self._match, self.use_term):
            part.setVisible(bool(self._vocabulary or self._picked[1]))
        self.box.setFocus()
        self._show_match()
        self.resize(520, self.heightForWidth(520))

    def phrase(self) -> str:
        return " ".join(self.box.text().split())

    def concept(self) -> Concept | None:
        """The one that was picked, since several can share a label, or else the one that matches."""
        wording, picked = self._picked
        if picked and wording == self.phrase():
            return picked
        return self._vocabulary.match([self.phrase()], self._language)[0] if self._vocabulary else None

    def _offer(self, typed: str) -> None:
        self._offered = self._vocabulary.complete(typed, self._language) if self._vocabulary and typed.strip() else []
        self._labels.setStringList([concept.label for concept in self._offered])
        if popup := self.box.completer().popup():
            popup.setLayoutDirection(direction(is_right_to_left(typed)))

    def _pick(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._offered):
            self._picked = self._offered[index.row()].label, self._offered[index.row()]
            self.use_term.setChecked(True)
        self._show_match()

    def _show_match(self) -> None:
        self.main.setEnabled(bool(self.phrase()))
        self.use_term.setEnabled(bool(concept := self.concept()))
        if concept:
            found = tr("In the vocabulary: {label}").format(label=isolated(concept.label))
            self._match.setText(f"{found}\n{isolated(concept.uri)}")
        else:
            self._match.setText(tr("Not in the vocabulary.") if self._vocabulary and self.phrase() else "")
