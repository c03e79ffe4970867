"""The TF-IDF baseline."""

from dataclasses import replace

import numpy as np

from kpx_core.base.arrays import Floats
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.ranking.parts import Parts, parts_of
from kpx_core.extraction.ranking.selection import ByScore


class TfidfRanking:
    """``freq_phrase × ΣIDF`` over the words that are not stop words. Higher is better."""

    def __init__(self, analysis: Analysis, idf: Floats) -> None:
        self._analysis, self._idf = analysis, idf
        candidates = analysis.candidates
        self._scores = candidates.counts * np.append(idf, 0.0)[candidates.content_terms()].sum(axis=0)

    def order(self, alpha: float) -> ByScore:
        return ByScore(self._scores, self._analysis.candidates, higher_is_better=True)

    def explain(self, candidate: int, alpha: float) -> Parts:
        return replace(parts_of(self._analysis, candidate, {"IDF": self._idf}), stop_score=None)
