"""The learned method: a shortlist from all candidates, a finer score for each on it, and a choice of them as a set."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from kpx_core.base.arrays import Flags, Floats, Ints, largest
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.ranking.hybrid import HybridRanking
from kpx_core.extraction.ranking.learned.crowding import Crowding
from kpx_core.extraction.ranking.learned.features import Texts
from kpx_core.extraction.ranking.learned.grammar import fault_costs, is_capitalised
from kpx_core.extraction.ranking.learned.model import Ranker
from kpx_core.extraction.ranking.learned.network import Matrix
from kpx_core.extraction.ranking.learned.reasons import NOTABLE, Reason, reasons_for
from kpx_core.extraction.ranking.learned.shortlist import shortlist
from kpx_core.extraction.ranking.parts import Parts
from kpx_core.extraction.ranking.selection import lowest
from kpx_core.extraction.standing import IN_KEYWORDS
from kpx_core.model.options import DEFAULT_ALPHA, USUAL_WORDS

TILT = 1.5
"""How strongly α moves the log-odds."""
WELL_WORDED, WORDING_WEIGHT = -2.0, 0.08
"""Wording below this log-odds counts against a phrase, and wording above it earns nothing."""
PRINTED = 2.0
"""What a phrase gains that is one of the keywords printed in its text."""
LONG_NAME = 2.5
"""What a recurring name of many words gains, since the gold phrases of training have almost none."""
RECURRENCE, LONG_RECURRENCE, LONG_WORDS = 0.4, 1.8, 5000
CAPITALS = 0.7
"""What a name gains in a script that has capitals, which Arabic cannot teach."""


class LearnedRanking:
    """The score lies between 0 and 1, and higher is better."""

    def __init__(self, analysis: Analysis, idf: Floats, ranker: Ranker) -> None:
        self._analysis, self._idf = analysis, idf
        self._scorer = ranker.scorer(analysis.tokens.language)
        self.phrases, self.broad_odds = shortlist(Texts(analysis, idf, ranker.memory), self._scorer.broad)
        self._matrix = self.phrases.matrix(self._scorer.fine.features)
        self._faults = fault_costs(self.phrases)
        self._printed = self._is_printed()
        self._odds = self._judge(self._matrix) - self._faults + PRINTED * self._printed
        self._odds += LONG_NAME * self._is_long_name()
        if analysis.tokens.language != "ar":
            self._odds += CAPITALS * is_capitalised(self.phrases) + self._recurrence()
        self._crowding = Crowding(self.phrases)

    def order(self, alpha: float) -> "LearnedOrder":
        return LearnedOrder(self, self._crowding.after_losses(self._odds + self._tilt(alpha)))

    def explain(self, candidate: int, alpha: float) -> Parts:
        parts = HybridRanking(self._analysis, self._idf).explain(candidate, alpha)
        start, end = self.phrases.bounds[self._analysis.candidates.owners[candidate] :][:2]
        if not len(found := (self.phrases.chosen[start:end] == candidate).nonzero()[0]):
            return parts
        row = start + int(found[0])
        tilted = self._odds + self._tilt(alpha)
        tilt = float(tilted[row] - self._odds[row])
        reasons = reasons_for(row - start, self._matrix[:, start:end], self._scorer.fine.features, self._judge)
        if self._faults[row]:
            reasons = [each for each in reasons if each[0] not in (Reason.TERM, Reason.LESS_USUAL)]
        reasons += [
            (Reason.ALPHA_FOR if tilt > 0 else Reason.ALPHA_AGAINST, tilt),
            (Reason.CROWDED, float(self._crowding.after_losses(tilted)[row] - tilted[row])),
            (Reason.NOT_TERM, -float(self._faults[row])),
            (Reason.PRINTED, PRINTED * float(self._printed[row])),
        ]
        notable = sorted((each for each in reasons if abs(each[1]) >= NOTABLE), key=lambda each: -abs(each[1]))
        return replace(parts, reasons=tuple(notable))

    def _judge(self, matrix: Matrix) -> Floats:
        _, fine, wording = self._scorer
        odds = fine(matrix).astype(np.float64)
        return odds + WORDING_WEIGHT * np.minimum(wording(matrix) - WELL_WORDED, 0) if wording else odds

    def _is_printed(self) -> Floats:
        phrases = self.phrases
        in_keywords = self._analysis.parts.take(phrases.starts) == IN_KEYWORDS
        return np.sign(phrases.total(in_keywords & phrases.opens & phrases.closes))

    def _recurrence(self) -> Floats:
        """With no knowledge of its words, a long text is best judged by what it keeps saying."""
        phrases = self.phrases
        return np.log(phrases.counts) * (RECURRENCE + LONG_RECURRENCE * np.minimum(phrases.lengths / LONG_WORDS, 1))

    def _is_long_name(self) -> Flags:
        phrases = self.phrases
        loose = np.append(0, np.logical_not(np.asarray(self._analysis.rules.tight)).cumsum())
        is_one_name = loose.take(phrases.last, mode="clip") == loose.take(phrases.first, mode="clip")
        return is_one_name & (phrases.sizes > USUAL_WORDS) & (phrases.counts > 1)

    def _tilt(self, alpha: float) -> Floats | float:
        """How the hybrid blend of local weight and IDF, taken over the whole phrase, moves from the default α."""
        if alpha == DEFAULT_ALPHA:
            return 0.0
        phrases, weights = self.phrases, self._analysis.weights
        local = phrases.counts * phrases.over_words((weights.frequency + weights.spread) / phrases.texts.terms.counts)
        idf = phrases.over_words(self._idf)
        moved = np.log((alpha * local + (1 - alpha) * idf) / (DEFAULT_ALPHA * local + (1 - DEFAULT_ALPHA) * idf))
        odds, owners = np.exp(self._odds), phrases.owners
        return TILT * (moved - np.bincount(owners, odds * moved).take(owners) / np.bincount(owners, odds).take(owners))


class LearnedOrder:
    def __init__(self, ranking: LearnedRanking, odds: Floats) -> None:
        self._ranking, self._phrases, self._odds = ranking, ranking.phrases, odds

    def best(self, counts: Ints) -> tuple[Ints, Floats]:
        phrases, candidates = self._phrases, self._phrases.candidates
        if (np.minimum(counts, np.diff(candidates.bounds)) <= np.diff(phrases.bounds)).all():
            rows = lowest(-self._odds, counts, phrases.bounds, candidates, phrases.chosen)
            chosen, odds = phrases.chosen.take(rows), self._odds.take(rows)
        else:
            chosen = lowest(-self._of_all, counts, candidates.bounds, candidates)
            odds = self._of_all.take(chosen)
        return chosen, 1 / (1 + np.exp(-odds))

    @cached_property
    def _of_all(self) -> Floats:
        """A very long list, or one limited to a vocabulary, goes on in the order that made the shortlist."""
        phrases = self._phrases
        drops = largest(-self._odds, phrases.bounds) - largest(-phrases.broad_odds, phrases.bounds) + 0.01
        odds = self._ranking.broad_odds - drops.take(phrases.candidates.owners)
        odds[phrases.chosen] = self._odds
        return odds
