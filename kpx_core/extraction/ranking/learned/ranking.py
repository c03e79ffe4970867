"""The learned method: a shortlist from all candidates, a finer score for each on it, and a choice of them as a set."""

from collections.abc import Iterator
from dataclasses import replace
from math import exp

import numpy as np

from kpx_core.base.arrays import Floats
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.ranking.hybrid import HybridRanking
from kpx_core.extraction.ranking.learned.boilerplate import is_boilerplate
from kpx_core.extraction.ranking.learned.crowding import Crowding
from kpx_core.extraction.ranking.learned.features import Features
from kpx_core.extraction.ranking.learned.grammar import FAULT_COST, faults
from kpx_core.extraction.ranking.learned.model import Ranker
from kpx_core.extraction.ranking.learned.network import Matrix
from kpx_core.extraction.ranking.learned.reasons import NOTABLE, Reason, reasons_for
from kpx_core.extraction.ranking.parts import Parts
from kpx_core.extraction.ranking.selection import in_order
from kpx_core.model.options import DEFAULT_ALPHA

TILT = 1.5
"""How strongly α moves the log-odds."""
WELL_WORDED, WORDING_WEIGHT = -2.0, 0.08
"""Wording below this log-odds counts against a phrase, and wording above it earns nothing."""


def _chance(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 700)))


class LearnedRanking:
    """The score is the estimated chance that a cataloguer would choose the phrase. Higher is better."""

    def __init__(self, analysis: Analysis, idf: Floats, ranker: Ranker) -> None:
        self._analysis, self._idf, self._ranker = analysis, idf, ranker
        features = Features(analysis, idf)
        self._shortlist, self._features, self._broad_odds = features.shortlist(ranker.broad)
        self._terms = analysis.candidates.content_terms(self._shortlist)
        self._faults = faults(
            analysis.tokens, features.folding, analysis.candidates.first[self._shortlist], self._terms
        )
        self._odds = self._judge(self._features) - FAULT_COST * self._faults
        self._crowding = Crowding(analysis.candidates, features.folding, self._shortlist, self._terms)

    def best_first(self, alpha: float) -> Iterator[tuple[int, float]]:
        shortlist, odds = self._shortlist.tolist(), 0.0
        for row, odds in self._crowding.order(self._odds + self._tilt(alpha)):
            if not is_boilerplate(self._analysis, shortlist[row]):
                yield shortlist[row], _chance(odds)
        # A very long list, or one limited to a vocabulary, goes on in the order that made the shortlist.
        listed, edge = set(shortlist), float(self._broad_odds[shortlist[-1]])
        for candidate, broad in in_order(self._broad_odds, self._analysis.candidates, higher_is_better=True):
            if candidate not in listed:
                yield candidate, _chance(odds + broad - edge)

    def explain(self, candidate: int, alpha: float) -> Parts:
        parts = HybridRanking(self._analysis, self._idf).explain(candidate, alpha)
        if candidate not in self._shortlist:
            return parts
        row = self._shortlist.tolist().index(candidate)
        tilted = self._odds + self._tilt(alpha)
        tilt = float(tilted[row] - self._odds[row])
        final = next(odds for each, odds in self._crowding.order(tilted) if each == row)
        reasons = reasons_for(row, self._features, self._judge)
        reasons += [
            (Reason.ALPHA_FOR if tilt > 0 else Reason.ALPHA_AGAINST, tilt),
            (Reason.CROWDED, final - float(tilted[row])),
        ]
        if self._faults[row]:
            reasons = [each for each in reasons if each[0] not in (Reason.TERM, Reason.NOT_TERM)]
            reasons.append((Reason.NOT_TERM, -FAULT_COST))
        elif self._ranker.wording(self._features[[row]])[0] > WELL_WORDED:  # Less usual is not yet ill worded.
            reasons = [each for each in reasons if each[0] != Reason.NOT_TERM]
        notable = sorted((each for each in reasons if abs(each[1]) >= NOTABLE), key=lambda each: -abs(each[1]))
        return replace(parts, reasons=tuple(notable))

    def _judge(self, features: Matrix) -> Matrix:
        return self._ranker.fine(features) + WORDING_WEIGHT * np.minimum(
            self._ranker.wording(features) - WELL_WORDED, 0
        )

    def _tilt(self, alpha: float) -> Floats | float:
        """How the hybrid blend of local weight and IDF, taken over the whole phrase, moves from the default α."""
        if alpha == DEFAULT_ALPHA:
            return 0.0
        analysis, present = self._analysis, self._terms >= 0
        each_time = (analysis.weights.frequency + analysis.weights.spread) / analysis.tokens.terms.counts
        local = analysis.candidates.counts[self._shortlist] * (each_time[self._terms] * present).sum(axis=0)
        idf = (self._idf[self._terms] * present).sum(axis=0)
        moved = np.log((alpha * local + (1 - alpha) * idf) / (DEFAULT_ALPHA * local + (1 - DEFAULT_ALPHA) * idf))
        return TILT * (moved - np.average(moved, weights=np.exp(self._odds - self._odds.max())))
