"""A project's documents and phrases, counted. The window, `kpx phrases` and `kpx search` all ask it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import scipy  # Its parts load at first use, which spares the window at its start.

from kpx_core.base.arrays import Flags, Floats, Ints
from kpx_core.base.progress import Progress
from kpx_core.project.collection.corpus import Corpus
from kpx_core.project.collection.selection import Documents
from kpx_core.project.collection.statistics import SIGNIFICANT, log_likelihood, log_ratio
from kpx_core.project.collection.tagging import load_tags, refresh_tags
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester
from kpx_core.text.keys import phrase_keys

NEAR_COPY = 0.7
"""The share of their runs of three words that two documents must have in common."""


class Counted(NamedTuple):
    phrase: str
    documents: int
    occurrences: int
    tagged: int
    accepted: int


class Contrast(NamedTuple):
    phrase: str
    documents: int
    other_documents: int
    log_likelihood: float
    log_ratio: float


class Similar(NamedTuple):
    id: int
    title: str
    likeness: float
    is_near_copy: bool


@dataclass(frozen=True, eq=False)
class Trend:
    labels: list[str]
    totals: Ints
    """The documents of each group."""
    documents: dict[str, Ints]
    occurrences: dict[str, Ints]
    tagged: dict[str, Ints]

    def shares(self, phrase: str) -> Floats:
        """NaN where a group has no document."""
        return self.documents[phrase] / np.where(self.totals, self.totals, np.nan)


class Collection:
    """A `part` marks some of the documents."""

    def __init__(self, project: Project, suggester: Suggester, progress: Progress, known: Corpus | None = None) -> None:
        tags = load_tags(project, refresh_tags(project, suggester, progress), progress)
        self.documents = Documents.load(project, suggester.extractor.options, progress, known)
        corpus = self.corpus = self.documents.corpus
        self.documents.fields.fitting_period  # noqa: B018  # Reads the dates now, in the worker.
        self.phrases = tags.phrases
        self._keys = phrase_keys(tags.phrases, "ar")
        self._occurrences = counts = corpus.count(tags.phrases, progress)
        self._held = scipy.sparse.csr_array(
            (np.ones_like(counts.data), counts.indices, counts.indptr), shape=counts.shape
        )
        is_present = np.isin(tags.ids, corpus.ids)
        self._tagged = corpus.ids.searchsorted(tags.ids[is_present])
        self._tag_numbers, self._is_accepted = tags.numbers[is_present], tags.is_accepted[is_present]

    def counts(self, part: Flags, *, containing: str = "", accepted_only: bool = False) -> list[Counted]:
        """Of the phrases that tag any of its documents, those that tag most first."""
        tagged, accepted = self._tags(part), self._tags(part, accepted_only=True)
        documents, occurrences = self._holders(part), part.astype(np.int32) @ self._occurrences
        first = accepted if accepted_only else tagged
        order = np.lexsort((-occurrences, -documents, -first))[: np.count_nonzero(first)].tolist()
        if containing.strip():
            [wanted] = phrase_keys([containing], "ar")
            order = [each for each in order if wanted in self._keys[each] or containing.strip() in self.phrases[each]]
        table = np.column_stack([documents, occurrences, tagged, accepted])[order].tolist()
        return [Counted(self.phrases[number], *row) for number, row in zip(order, table, strict=True)]

    def count(self, phrase: str, part: Flags) -> Counted:
        """Any phrase, whether or not it tags a document."""
        found, numbers = self.corpus.occurrences(phrase)[part], self._numbers_of(phrase)
        tagged, accepted = (int(self._tags(part, accepted_only=only)[numbers].sum()) for only in (False, True))
        return Counted(phrase, int(np.count_nonzero(found)), int(found.sum()), tagged, accepted)

    def trend(self, phrases: Sequence[str], by: str, part: Flags) -> Trend:
        """From the first to the last group that has any of the part."""
        division = self.documents.fields.divided(by)
        is_kept = part.take(division.documents)
        kept, codes = division.documents[is_kept], division.codes[is_kept]
        first = int(codes.min()) if len(codes) else 0
        totals = np.bincount(codes - first)

        def summed(of_documents: Ints | Flags) -> Ints:
            return np.bincount(codes - first, of_documents[kept], len(totals)).astype(np.int64)

        found = {phrase: self.corpus.occurrences(phrase) for phrase in phrases}
        return Trend(
            division.labels[first : first + len(totals)],
            totals,
            {phrase: summed(counts > 0) for phrase, counts in found.items()},
            {phrase: summed(counts) for phrase, counts in found.items()},
            {phrase: summed(self._tagged_with(phrase)) for phrase in phrases},
        )

    def compare(self, part: Flags, other: Flags, phrases: Sequence[str] = ()) -> list[Contrast]:
        """What sets the part apart first, and what sets the other apart last.

        Unless `phrases` are named, they are those that tag a document on their side and differ by more than chance.
        """
        if not (part.any() and other.any()):
            return []
        if phrases:
            holds = np.array([self.corpus.occurrences(phrase) > 0 for phrase in phrases])
            here, there = holds[:, part].sum(axis=1), holds[:, other].sum(axis=1)
        else:
            here, there = self._holders(part), self._holders(other)
        counts = here, int(part.sum()), there, int(other.sum())
        scores, ratios = log_likelihood(*counts), log_ratio(*counts)
        order = np.argsort(-scores, kind="stable")
        if not phrases:
            is_theme = np.where(scores > 0, self._tags(part), self._tags(other)) > 0
            order = order[((np.abs(scores) >= SIGNIFICANT) & is_theme)[order]]
        rows = zip(order.tolist(), *(column[order].tolist() for column in (here, there, scores, ratios)), strict=True)
        return [Contrast((phrases or self.phrases)[number], *row) for number, *row in rows]

    def halves(self, part: Flags) -> tuple[Flags, Flags]:
        """Its later and its earlier dated documents. Comparing them shows what rises and what falls."""
        year, month, day = self.documents.fields.days
        moments, dated = year * 10_000 + month * 100 + day, part & (year > 0)
        middle = np.median(moments[dated]) if dated.any() else 0
        is_later = moments > middle if (moments[dated] > middle).any() else moments >= middle
        return dated & is_later, dated & ~is_later

    def related(self, phrase: str, part: Flags) -> list[Contrast]:
        """Those that share its documents more than chance would have it, less its own parts and extensions."""
        holds = self.corpus.occurrences(phrase) > 0
        found = [each for each in self.compare(part & holds, part & ~holds) if each.log_likelihood > 0]
        own, *keys = (
            {word.rpartition(".")[2] for word in key.split()}
            for key in phrase_keys([phrase, *(each.phrase for each in found)], "ar")
        )
        return [each for each, key in zip(found, keys, strict=True) if not (key <= own or own <= key)]

    def similar(self, id: int, count: int = 20) -> list[Similar]:
        """By the cosine of the phrases that they hold, each weighted by its rarity."""
        ids = self.corpus.ids
        if id not in ids:
            return []
        place = int(ids.searchsorted(id))
        squares, lengths = self._weights
        likeness = self._held @ (self._held[[place]].toarray()[0] * squares) / (lengths * lengths[place])
        likeness[place] = 0
        best = np.argsort(-likeness, kind="stable")[: min(count, np.count_nonzero(likeness))].tolist()
        titles = self.documents.fields.titles
        return [
            Similar(int(ids[each]), titles[each], float(likeness[each]), self._is_copy(place, each)) for each in best
        ]

    @cached_property
    def _weights(self) -> tuple[Floats, Floats]:
        holders = self._holders(np.ones(len(self.corpus.ids), np.bool_))
        squares = np.square(np.log((len(self.corpus.ids) + 1) / np.maximum(holders, 1)))
        return squares, np.sqrt(self._held @ squares) + 1e-9

    def _is_copy(self, one: int, other: int) -> bool:
        first, second = self.corpus.triples(one), self.corpus.triples(other)
        return len(np.intersect1d(first, second, assume_unique=True)) >= NEAR_COPY * max(len(first), len(second), 1)

    def _numbers_of(self, phrase: str) -> list[int]:
        [wanted] = phrase_keys([phrase], "ar")
        return [number for number, key in enumerate(self._keys) if key == wanted]

    def _tagged_with(self, phrase: str) -> Ints:
        return np.bincount(
            self._tagged[np.isin(self._tag_numbers, self._numbers_of(phrase))], minlength=len(self.corpus.ids)
        )

    def _holders(self, part: Flags) -> Ints:
        return part.astype(np.int32) @ self._held

    def _tags(self, part: Flags, *, accepted_only: bool = False) -> Ints:
        kept = part.take(self._tagged) & (self._is_accepted | (not accepted_only))
        return np.bincount(self._tag_numbers[kept], minlength=len(self.phrases))
