"""Chooses among a vocabulary's concepts, with what is needed to tell them apart, and moves to those around one."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from kpx_core.model.concept import Concept
from kpx_core.vocabulary import Shelf
from kpx_gui.i18n import isolated, listed, tr
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import card, label
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

MAX_NAMES = 6

Listed = tuple[Concept, str]
"""A concept, and how it stands to the phrase."""


def about(concept: Concept, shelf: Shelf, language: str) -> str:
    """Its vocabulary, its names in other languages, its scope note and its broader terms, a line each."""
    entry = shelf.entry(concept, language)
    lines = [listed(filter(None, [entry.vocabulary if entry else "", concept.source, concept.uri]))]
    if entry:
        lines += [listed(entry.other_names[:MAX_NAMES])] if entry.other_names else []
        lines += [isolated(entry.note)] if entry.note else []
        if entry.broader:
            lines.append(tr("Broader: {terms}").format(terms=listed(each.label for each in entry.broader)))
    return "\n".join(lines)


class ConceptDialog(Dialog):
    @classmethod
    def ask(
        cls, parent: QWidget, phrase: str, concepts: Sequence[Concept], shelf: Shelf, language: str
    ) -> Concept | None:
        dialog = cls(parent, phrase, concepts, shelf, language)
        chosen = dialog.list.current() if dialog.run() else None
        return chosen[0] if chosen else None

    def __init__(self, parent: QWidget, phrase: str, concepts: Sequence[Concept], shelf: Shelf, language: str) -> None:
        super().__init__(parent, tr("Choose a vocabulary term"), tr("Accept"))
        self._shelf, self._language = shelf, language
        self.list = Table[Listed](
            tr("Vocabulary terms"),
            [
                Column(tr("Term"), lambda each: each[0].label),
                Column(tr("Relation"), lambda each: each[1], own_direction=False),
            ],
        )
        self.list.setSortingEnabled(False)
        self._about = label(role="muted", wrap=True)
        self._about.setMinimumHeight(5 * self.fontMetrics().lineSpacing())
        rows = [(concept, tr("Fits the phrase")) for concept in concepts]
        for concept in concepts:
            if entry := shelf.entry(concept, language):
                name = isolated(concept.label)
                rows += [(each, tr("Broader than {term}").format(term=name)) for each in entry.broader]
                rows += [(each, tr("Narrower than {term}").format(term=name)) for each in entry.narrower]
                rows += [(each, tr("Related to {term}").format(term=name)) for each in entry.related]
        sentence = (
            tr("Several concepts fit {phrase}. Which is meant?") if len(concepts) > 1 else tr("In place of {phrase}:")
        )
        self.fill(label(sentence.format(phrase=isolated(phrase)), wrap=True), (card(self.list), 1), self._about)
        self.list.moved.connect(self._describe)
        self.list.entered_row.connect(self.accept)
        self.list.table.set_rows(rows)
        self.list.go_to(0)
        self.list.setFocus()
        self.fit(620, 460)

    def _describe(self) -> None:
        if current := self.list.current():
            self._about.setText(about(current[0], self._shelf, self._language))
