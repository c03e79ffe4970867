"""Chooses the phrases as a set, so that one phrase's parts, plurals and overlaps do not crowd the list."""

import heapq
import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from kpx_core.base.arrays import Floats, Ints
from kpx_core.extraction.candidates import Candidates
from kpx_core.text.clitics import Folding

# What a phrase loses, in log-odds, to a better one that shares words with it.
SAME_WORDS = 4.0
PART, PART_IF_NEVER_APART = 0.05, 1.5
EXTENSION, EXTENSION_IF_NEVER_APART = 0.15, 0.5
SHARED_WORD, SHARED_TEXT = 0.05, 1.25

ENDING = re.compile("(?<=...)(?:ي?(?:ات|ون|ين|ان|ها|هم|ه|ا)|ت(?:ها|هم|ه)|ي)$")


@lru_cache(maxsize=1 << 16)
def _family(stem: str) -> str:
    """What a word shares with its genders, its sound plurals, its forms with a pronoun and many broken plurals."""
    stem = ENDING.sub("", stem, count=1)
    bare = stem.replace("ا", "").replace("و", "")
    return bare if len(bare) > 2 else stem


class Crowding:
    def __init__(self, candidates: Candidates, folding: Folding, shortlist: Ints, terms: Ints) -> None:
        self._candidates, self._folding, self._shortlist, self._terms = candidates, folding, shortlist, terms.T.tolist()
        self._stems: dict[int, str] = {}
        self._counts = candidates.counts[shortlist].tolist()
        self._families: dict[int, frozenset[str]] = {}

    def order(self, odds: Floats) -> Iterator[tuple[int, float]]:
        """Rows of the shortlist with their log-odds less the loss, which never rise along the list."""
        own = odds.tolist()
        waiting = [(-value, row, 0) for row, value in enumerate(own)]
        heapq.heapify(waiting)
        taken: list[tuple[int, frozenset[str]]] = []
        while waiting:
            cost, row, compared = heapq.heappop(waiting)
            words, worse = self._words(row), cost
            for better, others in taken[compared:]:
                if not words.isdisjoint(others):
                    worse = max(worse, self._loss(row, words, better, others) - own[row])
            if worse > cost:
                heapq.heappush(waiting, (worse, row, len(taken)))
            else:
                taken.append((row, words))
                yield row, -cost

    def _loss(self, row: int, words: frozenset[str], better: int, others: frozenset[str]) -> float:
        if words == others:
            return SAME_WORDS
        shared = self._overlap(row, better)
        counts = self._counts[row], self._counts[better]
        together = min(counts) / max(counts) if shared else 0
        if words < others:
            return PART + PART_IF_NEVER_APART * together
        if words > others:
            return EXTENSION + EXTENSION_IF_NEVER_APART * together
        return SHARED_WORD + SHARED_TEXT * shared

    def _words(self, row: int) -> frozenset[str]:
        if row not in self._families:
            self._families[row] = frozenset([self._family(term) for term in self._terms[row] if term >= 0])
        return self._families[row]

    def _family(self, term: int) -> str:
        if term not in self._stems:
            self._stems[term] = _family(self._folding.stem(self._candidates.tokens.terms.words[term]))
        return self._stems[term]

    def _overlap(self, row: int, other: int) -> float:
        """The share of the row's occurrences that have a word in common with one of the other's."""
        candidates, own, theirs = self._candidates, self._shortlist[row], self._shortlist[other]
        places, others = candidates.places_of(own), candidates.places_of(theirs)
        before = others.searchsorted(places - candidates.sizes[theirs], "right")
        return np.count_nonzero(others.searchsorted(places + candidates.sizes[own]) > before) / len(places)
