"""The open document: its rows, the chosen phrase, and the decisions made on it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.options import Method
from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.review_list import ReviewList, Row
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace

INSTANT_CHARS = 150_000
"""A shorter text is analysed at once, so that a quick typist's next key meets the new document."""


class OpenDocument(QObject):
    leaving = Signal()
    document_changed = Signal()
    rows_changed = Signal()
    choice_changed = Signal()
    passages_changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.id = 0
        self.document: Document | None = None
        self.review_list: ReviewList | None = None
        self.review = Review()
        self.rows: list[Row] = []
        self.colours: dict[str, int] = {}
        """A phrase keeps its colour while it stays in the list."""
        self.chosen: Row | None = None
        self._wanted = ""
        workspace.suggester_changed.connect(self._analyse)
        workspace.options_changed.connect(self._rank)
        workspace.reviews_changed.connect(self._follow_reviews)
        workspace.documents_changed.connect(self._read_again)

    def show(self, id: int, phrase: str = "") -> None:
        """Open a document, or none for 0, and choose a phrase in it."""
        self._wanted = phrase
        if id == self.id:
            self._rank()
            return
        self.leaving.emit()
        self.id, self.chosen, self.colours = id, None, {}
        self._read_again()

    def choose(self, key: str | None) -> None:
        chosen = next((row for row in self.rows if row.key == key), None)
        if chosen is not self.chosen:
            self.chosen = chosen
            self.choice_changed.emit()

    def judge(self, rows: list[Row], verdict: Verdict) -> bool:
        text = tr("Accept") if verdict == Verdict.ACCEPTED else tr("Reject")
        return self._decide(text, [row.decided(verdict) for row in rows])

    def withdraw(self, rows: list[Row]) -> None:
        self._decide(tr("Clear decision"), [], [row.phrase for row in rows])

    def reword(self, row: Row, wording: str, concept: Concept | None) -> None:
        self._decide(
            tr("Edit phrase"), [Decision(row.decided(Verdict.ACCEPTED).phrase, Verdict.ACCEPTED, wording, concept)]
        )

    def add(self, terms: list[Decision]) -> None:
        if self._decide(tr("Add phrase"), terms):
            self.choose(next((row.key for row in self.rows if row.decision == terms[0]), None))

    def change_review(self, text: str, **changes: Any) -> bool:
        return bool(self.document) and self.workspace.history.set_reviews(
            text, {self.id: replace(self.review, **changes)}
        )

    def set_done(self, done: bool) -> bool:
        text = tr("Mark done") if done else tr("Mark not done")
        return self.change_review(text, done=done)

    def _decide(self, text: str, decisions: list[Decision], withdrawn: Iterable[str] = ()) -> bool:
        review_list = self.review_list
        return review_list is not None and self.workspace.history.set_reviews(
            text, {self.id: review_list.deciding(self.review, decisions, withdrawn)}
        )

    def _read_again(self) -> None:
        project, document, self.review = self.workspace.project, None, Review()
        try:
            if project and self.id:
                document = next((each for _, each in project.documents([self.id])), None)
                self.review = project.review(self.id)
        except KpxError as error:
            self.workspace.fail(error)
        if document != self.document or not self.colours:
            self.document, self.review_list, self.rows = document, None, []
            self.document_changed.emit()
            self._analyse()

    def _analyse(self) -> None:
        suggester, document = self.workspace.suggester, self.document
        review = self.review
        self.workspace.tasks.drop(Job.ANALYSE)
        if not (suggester and document):
            self._take(None)
        elif len(document.text) <= INSTANT_CHARS:
            self._take(suggester.review_list(document, review))
        else:

            def work(progress: Progress) -> ReviewList:
                review_list = suggester.review_list(document, review)
                for method in Method:
                    progress.step(0)
                    review_list.rows(replace(suggester.extractor.options, method=method), Review())
                return review_list

            # Out of Cancel's reach, which would leave the list empty or stale.
            self.workspace.tasks.start(Job.ANALYSE, work, self._take, shown=False)
            self._rank()

    def _take(self, review_list: ReviewList | None) -> None:
        self.review_list = review_list
        self._rank()

    def _rank(self) -> None:
        key = self.chosen.key if self.chosen else None
        place = next((place for place, row in enumerate(self.rows) if row.key == key), 0)
        self.rows = self.review_list.rows(self.workspace.options, self.review) if self.review_list else []
        if self.review_list and self._wanted:
            key, self._wanted = self.review_list.keys([self._wanted])[0], ""
        kept = {row.key: self.colours[row.key] for row in self.rows if row.key in self.colours}
        free = iter(sorted(set(range(len(self.rows))) - set(kept.values())))
        self.colours = {row.key: kept[row.key] if row.key in kept else next(free) for row in self.rows}
        nearest = self.rows[min(place, len(self.rows) - 1)] if self.rows else None
        self.chosen = next((row for row in self.rows if row.key == key), nearest)
        self.rows_changed.emit()

    def _follow_reviews(self, reviews: dict[int, Review]) -> None:
        if self.id not in reviews:
            return
        old, self.review = self.review, reviews[self.id]
        if old.details != self.review.details:
            self._read_again()
        elif old.passages != self.review.passages:
            self._analyse()
            self.passages_changed.emit()
        else:
            self._rank()
