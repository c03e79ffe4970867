"""Applies a project's options, index, ranker and vocabulary to its documents."""

import io
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from kpx_core.base.progress import Counted, Progress
from kpx_core.export import Format, Summary, export
from kpx_core.extraction.batch import BatchStage, extractor_for
from kpx_core.extraction.index import IndexMessage, Rarity
from kpx_core.extraction.pipeline import Extractor
from kpx_core.extraction.ranking.learned.model import Ranker, read_ranker, write_ranker
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Grouping
from kpx_core.model.review import Review, State, TaggedDocument, Verdict
from kpx_core.project.categories import categorised
from kpx_core.project.indexing import refresh_index, stored_index
from kpx_core.project.review_list import ReviewList, terms_of
from kpx_core.project.store import Project
from kpx_core.vocabulary import Vocabulary

RANKER, VOCABULARY, LIMITED = "ranker", "vocabulary", "limit_to_vocabulary"


@dataclass(frozen=True)
class Suggester:
    extractor: Extractor
    vocabulary: Vocabulary | None
    limited: bool

    def review_list(self, text: str) -> ReviewList:
        return ReviewList(self.extractor.analyse(text), self.vocabulary, self.limited)

    def with_options(self, options: ExtractionOptions) -> "Suggester":
        """For options that leave the index as it is."""
        return replace(self, extractor=replace(self.extractor, options=options))


def load_suggester(
    project: Project, options: ExtractionOptions, progress: Progress, *, refresh: bool = True
) -> Suggester:
    """Without `refresh`, the index is taken as far as it has got, which is quick."""
    ranker = read_ranker(io.BytesIO(data)) if (data := project.file(RANKER)) else None
    vocabulary = Vocabulary.from_bytes(data) if (data := project.file(VOCABULARY)) else None
    if vocabulary:
        vocabulary.prepare(options.language or "ar", progress)
    index = refresh_index(project, options, progress) if refresh else stored_index(project, options.matching)
    rarity = Rarity.choose(options, index)
    if refresh and options.group_by != Grouping.DOCUMENT:
        documents = progress.track(IndexMessage.INDEXING, (each for _, each in project.documents()), index.documents)
        rarity = extractor_for(documents, options).rarity
    extractor = Extractor(options, rarity, ranker)
    extractor.warm_up()
    return Suggester(extractor, vocabulary, bool(project.setting(LIMITED, 0)))


def store_ranker(project: Project, ranker: Ranker | None) -> None:
    buffer = io.BytesIO()
    if ranker:
        write_ranker(buffer, ranker)
    project.set_file(RANKER, buffer.getvalue() or None)


def accept_top(
    project: Project, suggester: Suggester, ids: list[int], progress: Progress
) -> tuple[dict[int, Review], dict[int, Review]]:
    """Accept the open suggestions of unfinished documents, in one transaction. Gives the reviews before and after."""
    before, after = {}, {}
    for id, document in progress.track(BatchStage.RANKING, project.documents(ids), len(ids)):
        review = project.review(id)
        accepted = (
            review
            if review.done
            else suggester.review_list(document.text).accepting_top(suggester.extractor.options, review)
        )
        if accepted != review:
            before[id], after[id] = review, accepted
    # A document that the user has reviewed meanwhile keeps that review.
    after = {id: review for id, review in after.items() if project.review(id) == before[id]}
    project.set_reviews(after)
    return {id: before[id] for id in after}, after


def tagged_documents(
    project: Project, suggester: Suggester, ids: Iterable[int], *, suggested: bool
) -> Iterator[TaggedDocument]:
    for id, document in project.documents(ids):
        review = project.review(id)
        rows = suggester.review_list(document.text).rows(suggester.extractor.options, review)
        # In a finished document, a suggestion left open was seen and not wanted.
        terms = terms_of(rows, suggested=suggested and not review.done)
        for row in categorised(project, id):
            yield TaggedDocument(replace(document, category=row.label), terms, row.term(suggested=suggested))


def exportable(project: Project, *, suggested: bool, among: Container[int] | None = None) -> list[int]:
    reviewed = (id for id, _, state in project.entries() if suggested or state != State.NEW)
    return [id for id in reviewed if among is None or id in among]


def export_project(
    project: Project,
    suggester: Suggester,
    path: Path,
    progress: Progress,
    *,
    suggested: bool,
    format: Format | None = None,
    records: Path | None = None,
    among: Container[int] | None = None,
) -> Summary:
    ids = exportable(project, suggested=suggested, among=among)
    documents = Counted(tagged_documents(project, suggester, ids, suggested=suggested), len(ids))
    inputs = chain([project.path], project.inputs())
    return export(documents, path, format=format, records=records, inputs=inputs, progress=progress)


def gold_counts(project: Project, *, files: bool, finished: bool) -> tuple[int, int]:
    """How many documents `with_gold` would give gold phrases, and how many there are."""
    query = """SELECT total(has_gold AND ?1 OR ?2 AND state = ?3 AND EXISTS (
                   SELECT 1 FROM decisions WHERE document_id = id AND place >= 0 AND verdict = ?4)),
               count(*) FROM documents"""
    [(labelled, total)] = project.rows(query, files, finished, State.DONE, Verdict.ACCEPTED)
    return int(labelled), total


def with_gold(project: Project, ids: list[int], *, files: bool = True, finished: bool = True) -> Iterator[Document]:
    """Every document, with the accepted phrases of a finished one as its gold, or else those of its files.

    `ids` is filled with theirs as they are given.
    """
    done = {id for id, _, state in project.entries() if state == State.DONE and finished}
    for id, document in project.documents():
        accepted = tuple(each.phrase for each in project.review(id).accepted) if id in done else ()
        ids.append(id)
        yield replace(document, gold=accepted or (document.gold if files else None))
