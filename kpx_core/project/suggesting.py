"""Applies a project's options, index, ranker and vocabularies to its documents."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import tee

from kpx_core.base.progress import Progress
from kpx_core.extraction.batch import extractor_for
from kpx_core.extraction.index import IndexMessage, Rarity
from kpx_core.extraction.pipeline import Extractor
from kpx_core.extraction.ranking.learned.model import read_ranker
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Grouping
from kpx_core.model.review import Review
from kpx_core.project.indexing import refresh_index, stored_index
from kpx_core.project.review_list import ReviewList
from kpx_core.project.store import Project
from kpx_core.text.structure import authors_keywords, with_passages
from kpx_core.vocabulary import Shelf, Vocabulary

FEW_DOCUMENTS = 100
RANKER, VOCABULARY, LIMITED = "ranker", "vocabulary", "limit_to_vocabulary"


@dataclass(frozen=True)
class Suggester:
    extractor: Extractor
    shelf: Shelf
    limited: bool

    def review_list(self, document: Document, review: Review = Review()) -> ReviewList:
        return next(self.review_lists([(document, review)]))

    def review_lists(self, reviewed: Iterable[tuple[Document, Review]]) -> Iterator[ReviewList]:
        """Many documents go through the extractor together."""
        documents, again = tee(with_passages(document, review.passages) for document, review in reviewed)
        for document, extraction in zip(again, self.extractor.analyse_all(documents), strict=True):
            yield ReviewList(
                extraction, self.shelf, self.limited, authors_keywords(document), document.metadata.headings
            )

    def with_options(self, options: ExtractionOptions) -> "Suggester":
        """For options that leave the index as it is."""
        return replace(self, extractor=replace(self.extractor, options=options))


def load_suggester(
    project: Project, options: ExtractionOptions, progress: Progress, *, refresh: bool = True
) -> Suggester:
    """Without `refresh`, the index is taken as far as it has got, which is quick."""
    ranker = read_ranker(io.BytesIO(data)) if (data := project.file(RANKER)) else None
    shelf = load_shelf(project, options.language or "ar", progress)
    index = refresh_index(project, options, progress) if refresh else stored_index(project, options.matching)
    rarity = Rarity.choose(options, index)
    if refresh and options.group_by != Grouping.DOCUMENT:
        documents = progress.track(IndexMessage.INDEXING, (each for _, each in project.documents()), index.documents)
        rarity = extractor_for(documents, options).rarity
    extractor = Extractor(options, rarity, ranker)
    extractor.warm_up()
    return Suggester(extractor, shelf, bool(project.setting(LIMITED, 0)))


def vocabulary_files(project: Project) -> list[str]:
    """In the order in which they were loaded."""
    names = [name for name in project.file_tokens() if name.startswith(VOCABULARY)]
    return sorted(names, key=lambda name: (len(name), name))


def load_shelf(project: Project, language: str, progress: Progress) -> Shelf:
    vocabularies = [Vocabulary.from_bytes(data) for name in vocabulary_files(project) if (data := project.file(name))]
    for vocabulary in vocabularies:
        vocabulary.prepare(language, progress)
    return Shelf(tuple(vocabularies))


def under_review(
    project: Project, suggester: Suggester, ids: Iterable[int]
) -> Iterator[tuple[int, Document, Review, ReviewList]]:
    ids = list(ids)
    started = set(project.ids("state > 0")) if len(ids) > FEW_DOCUMENTS else set(ids)
    found, again = tee(
        (id, each, project.review(id) if id in started else Review()) for id, each in project.documents(ids)
    )
    lists = suggester.review_lists((document, review) for _, document, review in found)
    for review_list, (id, document, review) in zip(lists, again, strict=True):
        yield id, document, review, review_list
