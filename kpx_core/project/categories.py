"""A project's subject categories: those that came with the files, those suggested, and those decided."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from kpx_core.model.document import Document
from kpx_core.model.review import Decision, Term, Verdict
from kpx_core.project.store import CATEGORY_PLACE, SHOWN_TITLE, Project

ROWS_PER_TRANSACTION = 1000


class Categorised(NamedTuple):
    id: int
    title: str
    filed: str
    """From its folder or table."""
    suggested: str | None
    confidence: float | None
    decided: str | None
    verdict: str | None

    @property
    def label(self) -> str:
        """What a person says it is: their accepted choice, or else how it was filed, unless they rejected that."""
        if self.verdict == Verdict.ACCEPTED:
            return self.decided or ""
        return "" if self.decided == self.filed else self.filed

    @property
    def suggestion_verdict(self) -> str | None:
        return self.verdict if self.suggested and self.decided == self.suggested else None

    def term(self, *, suggested: bool) -> Term | None:
        """The accepted category or, with `suggested`, the model's open suggestion for a document filed nowhere."""
        if self.verdict == Verdict.ACCEPTED:
            return Term(self.label, reviewed=True)
        if suggested and not self.filed and self.suggested and not self.suggestion_verdict:
            return Term(self.suggested, reviewed=False, score=self.confidence)
        return None

    def decision(self, verdict: Verdict) -> Decision | None:
        """Accepting or rejecting the suggestion. Rejecting it leaves another accepted category standing."""
        keeps_choice = (
            verdict == Verdict.REJECTED and self.verdict == Verdict.ACCEPTED and self.decided != self.suggested
        )
        return Decision(self.suggested, verdict) if self.suggested and not keeps_choice else None


_QUERY = f"""
    SELECT id, {SHOWN_TITLE}, documents.category, suggested.category, confidence, phrase, verdict FROM documents
    LEFT JOIN suggested_categories AS suggested ON suggested.document_id = id
    LEFT JOIN decisions ON decisions.document_id = id AND place = {CATEGORY_PLACE}
"""


def categorised(project: Project, id: int | None = None) -> list[Categorised]:
    rows = project.paged(f"{_QUERY} WHERE id > ?") if id is None else project.rows(f"{_QUERY} WHERE id = ?", id)
    return list(map(Categorised._make, rows))


def labelled_documents(project: Project) -> tuple[list[int], list[Document]]:
    labels = {row.id: row.label for row in categorised(project) if row.label}
    found = {id: replace(document, category=labels[id]) for id, document in project.documents(labels)}
    return list(found), list(found.values())


def store_suggestions(project: Project, suggestions: Iterable[tuple[int, str, float]]) -> None:
    """Document ids with a category, or an empty one for none, and a confidence."""
    rows = list(suggestions)
    insert = "REPLACE INTO suggested_categories SELECT id, ?2, ?3 FROM documents WHERE id = ?1"
    for start in range(0, len(rows), ROWS_PER_TRANSACTION):
        with project.writing() as db:
            db.executemany(insert, rows[start : start + ROWS_PER_TRANSACTION])
