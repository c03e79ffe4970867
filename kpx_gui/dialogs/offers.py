"""The changes that the vocabularies offer for accepted terms. Only those that the reviewer ticks are made."""

from PySide6.QtWidgets import QWidget

from kpx_core.model.concept import Concept
from kpx_core.project.actions.vocabularies import Offer
from kpx_core.vocabulary import Shelf
from kpx_gui.dialogs.concept import ConceptDialog, about
from kpx_gui.i18n import tr
from kpx_gui.theme import icon
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, action, button, card, label, row
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column


class OffersDialog(Dialog):
    def __init__(self, parent: QWidget, offers: list[Offer], shelf: Shelf, language: str) -> None:
        super().__init__(parent, tr("Match accepted terms to the vocabulary"), tr("Make the ticked changes"))
        self._shelf, self._language = shelf, language
        # Linking a term to a concept with the very same wording changes no word, so those start ticked.
        self._ticked = {
            id(offer): offer.concepts[0]
            for offer in offers
            if len(offer.concepts) == 1 and offer.concepts[0].label == offer.wording
        }
        self.list = Table[Offer](
            tr("Changes offered"),
            [
                Column(
                    tr("Accepted wording"),
                    lambda offer: offer.wording,
                    picture=lambda offer: (
                        icon("checkbox-marked", "accent")
                        if id(offer) in self._ticked
                        else icon("checkbox-blank-outline", "muted")
                    ),
                ),
                Column(tr("Vocabulary term"), self._offered),
                Column(tr("Documents"), lambda offer: len(offer.documents), "{:,}"),
            ],
        )
        self._about = label(role="muted", wrap=True)
        self._about.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        action(self.list, tr("Tick or untick"), self._toggle, "", "Space", local=True)
        self.tick_all = button(tr("Tick all that have one concept"), self._tick_all)
        advice = label(
            tr("Nothing has been changed. Tick the terms that should take the vocabulary's wording."), wrap=True
        )
        self.fill(advice, (card(self.list), 1), self._about, row(self.tick_all, STRETCH))
        self.list.clicked.connect(self._toggle)
        self.list.moved.connect(self._describe)
        self.list.table.set_rows(offers)
        self.list.go_to(0)
        self.list.setFocus()
        self.fit(720, 560)

    def approved(self) -> list[tuple[Offer, Concept]]:
        return [(offer, self._ticked[id(offer)]) for offer in self.list.table.rows if id(offer) in self._ticked]

    def _offered(self, offer: Offer) -> str:
        if id(offer) in self._ticked or len(offer.concepts) == 1:
            return self._ticked.get(id(offer), offer.concepts[0]).label
        return tr("%n concept(s) fit", len(offer.concepts))

    def _toggle(self) -> None:
        offer = self.list.current()
        if offer and not self._ticked.pop(id(offer), None):
            concept: Concept | None = offer.concepts[0]
            if len(offer.concepts) > 1:
                concept = ConceptDialog.ask(self, offer.wording, offer.concepts, self._shelf, self._language)
            if concept:
                self._ticked[id(offer)] = concept
        self.list.viewport().update()

    def _tick_all(self) -> None:
        self._ticked |= {id(offer): offer.concepts[0] for offer in self.list.table.rows if len(offer.concepts) == 1}
        self.list.viewport().update()

    def _describe(self) -> None:
        offer = self.list.current()
        is_plain = offer and len(offer.concepts) == 1
        self._about.setText(about(offer.concepts[0], self._shelf, self._language) if offer and is_plain else "")
