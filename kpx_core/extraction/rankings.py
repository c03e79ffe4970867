"""Each method's ranking of a batch, made for all its documents when the first of them asks."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kpx_core.base.arrays import Floats, Ints, bounds_of
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.index import Rarity
from kpx_core.extraction.phrasing.surfaces import Surfaces
from kpx_core.extraction.prepared import Prepared
from kpx_core.extraction.ranking.hybrid import HybridRanking
from kpx_core.extraction.ranking.learned.model import Ranker
from kpx_core.extraction.ranking.parts import Order, Ranking
from kpx_core.extraction.ranking.tfidf import TfidfRanking
from kpx_core.extraction.ranking.yake import YakeRanking
from kpx_core.extraction.standing import IN_APPARATUS, IN_BODY, LEFT_OUT, in_boilerplate
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.text.runs import Run, run_of
from kpx_core.text.tokens import Tokens

SPARE_PHRASES = 3
"""So many more than the list needs are made ready at first, since some will be near-duplicates."""
MAX_FIRST_PHRASES = 50
KEPT_LISTINGS = 22


class _Page(NamedTuple):
    candidates: list[int]
    scores: list[float]
    surfaces: Surfaces
    bounds: list[int]


class Listing:
    """The lists of all the texts, for one method and α."""

    def __init__(self, order: Order, analysis: Analysis, length: int) -> None:
        self._order = order
        self._analysis = analysis
        self._length = length
        self._first = self._page(np.full(analysis.tokens.words.texts, length))

    def _page(self, counts: Ints) -> _Page:
        chosen, scores = self._order.best(counts)
        bounds = bounds_of(self._analysis.candidates.owners.take(chosen), len(counts))
        return _Page(chosen.tolist(), scores.tolist(), Surfaces(self._analysis, chosen), bounds.tolist())

    def rows(self, text: int) -> Iterator[tuple[int, float, Surfaces, int]]:
        """Each candidate with its score, and where its surface is. A text that needs more gets a longer page alone."""
        page, length, done = self._first, self._length, 0
        while True:
            candidates, scores, surfaces, bounds = page
            for row in range(bounds[text] + done, bounds[text + 1]):
                yield candidates[row], scores[row], surfaces, row
            if bounds[text + 1] - bounds[text] < length:
                return
            done, length = length, 4 * length
            counts = np.zeros(len(bounds) - 1, np.int64)
            counts[text] = length
            page = self._page(counts)


class Rankings:
    def __init__(
        self, prepared: Prepared, options: ExtractionOptions, rarity: Rarity, ranker: Callable[[], Ranker]
    ) -> None:
        self.prepared = prepared
        self.options = options
        self.rarity = rarity
        self._ranker = ranker
        self._rankings: dict[Method, Ranking] = {}
        self._listings: dict[tuple[Method, float], Listing] = {}
        self._counts: dict[Method, list[int]] = {}
        words = prepared.tokens.words
        self.needs_segmenter: list[bool] = (words.unspaced > 5 * np.diff(words.bounds)).tolist()

    @cached_property
    def _numbered(self) -> Tokens:
        return self.prepared.tokens_for(self.options, with_numbers=True)

    @cached_property
    def searched(self) -> tuple[Tokens, Run]:
        """All the words, to find a phrase in."""
        return self._numbered, run_of(self._numbered)

    @cached_property
    def _plain(self) -> Analysis:
        tokens = self.prepared.tokens_for(self.options, with_numbers=False)
        return Analysis(self.prepared.without_left_out(tokens), self.options)

    @cached_property
    def _whole(self) -> Analysis:
        """Of the works themselves, without what stands around them. A text that is nothing else keeps it."""
        tokens, index = self._numbered, self.rarity.index
        parts, owners = self.prepared.parts(tokens), tokens.words.owners
        if (boilerplate := in_boilerplate(tokens, index.table, index.documents)) is not None:
            parts[boilerplate & (parts == IN_BODY)] = IN_APPARATUS
        kept = parts < IN_APPARATUS
        if not kept.all():
            has_work = np.bincount(owners, kept & ~tokens.is_stop, tokens.words.texts) > 0
            kept |= ~has_work.take(owners) & (parts != LEFT_OUT)
        return Analysis(tokens.keeping(kept), self.options, parts[kept])

    def analysis(self, method: Method) -> Analysis:
        return self._whole if method == Method.LEARNED else self._plain

    def candidate_counts(self, method: Method) -> list[int]:
        if method not in self._counts:
            self._counts[method] = np.diff(self.analysis(method).candidates.bounds).tolist()
        return self._counts[method]

    def idf(self, method: Method) -> Floats:
        """For each term of the method's analysis."""
        tokens = self.analysis(method).tokens
        return self.rarity.idf(tokens.stems.keys, tokens.language).take(tokens.terms.stems)

    def ranking(self, method: Method) -> Ranking:
        if method not in self._rankings:
            self._rankings[method] = self._new_ranking(method)
        return self._rankings[method]

    def _new_ranking(self, method: Method) -> Ranking:
        analysis = self.analysis(method)
        if method == Method.LEARNED:
            from kpx_core.extraction.ranking.learned.ranking import LearnedRanking

            return LearnedRanking(analysis, self.idf(method), self._ranker())
        if method == Method.YAKE:
            return YakeRanking(analysis)
        return (HybridRanking if method == Method.HYBRID else TfidfRanking)(analysis, self.idf(method))

    def listing(self, method: Method, alpha: float) -> Listing:
        listings = self._listings
        if (listing := listings.get((method, alpha))) is None:
            length = min(self.options.length, MAX_FIRST_PHRASES) + SPARE_PHRASES
            listing = Listing(self.ranking(method).order(alpha), self.analysis(method), length)
            self._listings = {**(listings if len(listings) < KEPT_LISTINGS else {}), (method, alpha): listing}
        return listing
