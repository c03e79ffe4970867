"""Asks for a phrase, or a pasted list of them, completing it from the terms in use and from the vocabularies."""

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QCheckBox, QCompleter, QLineEdit, QWidget

from kpx_core.model.concept import Concept
from kpx_core.model.review import Decision, Verdict
from kpx_core.project.actions.reviewing import UsedTerm, complete_used, used_terms
from kpx_core.readers.datasets import split_list
from kpx_core.text.direction import is_right_to_left
from kpx_core.vocabulary import Shelf
from kpx_gui.dialogs.concept import about
from kpx_gui.i18n import direction, isolated, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, label, named


class PhraseDialog(Dialog):
    @classmethod
    def ask(
        cls,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        text: str,
        language: str,
        concept: Concept | None = None,
        *,
        several: bool = False,
    ) -> list[Decision]:
        """What was typed, as accepted terms. With `several`, line breaks and semicolons part a list."""
        dialog = cls(parent, workspace, title, text, language, concept)
        is_accepted = dialog.run()
        workspace.tasks.drop(Job.TERMS)
        return dialog.terms(several) if is_accepted else []

    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, text: str, language: str, concept: Concept | None
    ) -> None:
        super().__init__(parent, title, tr("Accept"))
        self._shelf = workspace.suggester.shelf if workspace.suggester else Shelf()
        self._language = language
        self._used: list[UsedTerm] = []
        self._offered: list[tuple[str, Concept | None]] = []
        self._picked = concept
        self.use_term = named(QCheckBox(name := tr("Use the vocabulary's term in place of this wording")), name)
        self.box = named(QLineEdit(text), tr("Phrase"))
        self.box.selectAll()
        self._match = label(role="muted", wrap=True)
        self._match.setMinimumHeight(3 * self.fontMetrics().lineSpacing() + 4)
        self._labels = QStringListModel(self)
        completer = QCompleter(self._labels, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.activated[QModelIndex].connect(self._pick)  # type: ignore[index]
        completer.setWidget(self.box)
        self.completer = completer
        self.box.textEdited.connect(self._offer)
        self.box.textChanged.connect(self._show_match)
        self.fill(label(tr("Phrase")), self.box, self._match, self.use_term, STRETCH)
        for part in (self._match, self.use_term):
            part.setVisible(bool(self._shelf or concept))
        self.box.setFocus()
        self._show_match()
        self.resize(520, self.heightForWidth(520))
        if project := workspace.project:
            workspace.tasks.start(
                Job.TERMS, lambda progress: used_terms(project, progress), self._used.extend, shown=False
            )

    def terms(self, several: bool) -> list[Decision]:
        phrases = split_list(self.box.text()) if several else []
        if len(phrases) < 2:
            concept = self._concept() if self.use_term.isChecked() else None
            return [Decision(self._phrase(), Verdict.ACCEPTED, concept=concept)]
        matches = self._shelf.matches(phrases, self._language)
        same = [
            each[0] if len(each) == 1 and each[0].label == phrase else None
            for phrase, each in zip(phrases, matches, strict=True)
        ]
        return [Decision(phrase, Verdict.ACCEPTED, concept=each) for phrase, each in zip(phrases, same, strict=True)]

    def _phrase(self) -> str:
        return " ".join(self.box.text().split())

    def _fitting(self) -> tuple[Concept, ...]:
        """The one that was picked, since several can share a label, or else those that match."""
        if self._picked and self._picked.label == self._phrase():
            return (self._picked,)
        return self._shelf.matches([self._phrase()], self._language)[0]

    def _concept(self) -> Concept | None:
        fitting = self._fitting()
        return fitting[0] if len(fitting) == 1 else None

    def _offer(self, typed: str) -> None:
        used = complete_used(self._used, typed)
        concepts = self._shelf.complete(typed, self._language) if typed.strip() else []
        concepts = [each for each in concepts if each not in [term.concept for term in used]]
        self._offered = [(term.label, term.concept) for term in used] + [(each.label, each) for each in concepts]
        lines = [f"{term.label}  ({len(term.documents):,})" for term in used]
        self._labels.setStringList(lines + [f"{each.label}  ◆ {each.source}" for each in concepts])
        if popup := self.completer.popup():
            popup.setLayoutDirection(direction(is_right_to_left(typed)))
        self.completer.complete()

    def _pick(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self._offered):
            wording, self._picked = self._offered[index.row()]
            self.box.setText(wording)
            self._show_match()

    def _show_match(self) -> None:
        concept, fitting = self._concept(), self._fitting()
        self.main.setEnabled(bool(self._phrase()))
        self.use_term.setEnabled(bool(concept))
        self.use_term.setChecked(bool(concept and concept.label == self._phrase()))
        if concept:
            found = tr("In the vocabulary: {label}").format(label=isolated(concept.label))
            self._match.setText(f"{found}\n{about(concept, self._shelf, self._language)}")
        elif fitting:
            self._match.setText(tr("Several concepts fit. Accept the phrase, and press V to choose one."))
        else:
            self._match.setText(tr("Not in the vocabulary.") if self._shelf and self._phrase() else "")
