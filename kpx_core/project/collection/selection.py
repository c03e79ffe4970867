"""Picks a part of the collection by its fields and by a search."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kpx_core.base.arrays import Flags, Ints
from kpx_core.base.progress import Progress
from kpx_core.model.options import ExtractionOptions
from kpx_core.project.collection.corpus import Corpus, load_corpus
from kpx_core.project.collection.fields import Fields
from kpx_core.project.collection.query import parse_query
from kpx_core.project.store import Project
from kpx_core.text.letters import plain


@dataclass(frozen=True)
class Filter:
    conditions: tuple[tuple[str, str], ...] = ()
    """Fields with their values."""
    query: str = ""

    def __bool__(self) -> bool:
        return bool(self.conditions or self.query.strip())


NO_FILTER = Filter()


class Found(NamedTuple):
    id: int
    name: str
    title: str
    occurrences: int


@dataclass(frozen=True, eq=False)
class Documents:
    corpus: Corpus
    fields: Fields

    @classmethod
    def load(
        cls, project: Project, options: ExtractionOptions, progress: Progress, known: Corpus | None = None
    ) -> "Documents":
        corpus = load_corpus(project, options, progress, known)
        return cls(corpus, Fields(project, corpus.ids, progress))

    def part(self, chosen: Filter) -> Flags:
        return self.fields.matching(chosen.conditions) & self._search(chosen.query)[0]

    def ids(self, chosen: Filter) -> list[int]:
        return self.corpus.ids[self.part(chosen)].tolist()

    def search(self, typed: str, part: Flags) -> list[Found]:
        """Those with most occurrences first."""
        matches, counts = self._search(typed)
        places = (matches & part).nonzero()[0]
        places = places[np.argsort(-counts[places], kind="stable")]
        rows = zip(places.tolist(), self.corpus.ids[places].tolist(), counts[places].tolist(), strict=True)
        return [Found(id, self.fields.names[place], self.fields.titles[place], count) for place, id, count in rows]

    def _search(self, typed: str) -> tuple[Flags, Ints]:
        query, size = parse_query(typed), len(self.corpus.ids)
        counts = {phrase: self.corpus.occurrences(phrase) for phrase in (*query.phrases, *query.excluded)}
        matches = np.full(size, bool(counts) or not typed.strip())
        for choices in query.needed:
            matches &= np.logical_or.reduce([(counts[phrase] > 0) | self._named(phrase) for phrase in choices])
        for phrase in query.excluded:
            matches &= counts[phrase] == 0
        return matches, sum((counts[phrase] for phrase in query.phrases), np.zeros(size, np.int64))

    def _named(self, phrase: str) -> Flags:
        """The files whose names have it as whole words."""
        wanted, found = plain(phrase).strip().removeprefix("ال"), np.zeros(len(self.corpus.ids), np.bool_)
        pattern = re.compile(rf"(?<![^\W_])(?:ال)?{re.escape(wanted)}(?![^\W_])")
        found[
            [place for place, title in self.fields.file_titles.items() if wanted in title and pattern.search(title)]
        ] = True
        return found
