"""Hybrid weighting, from Susanto et al., "Metode Pembobotan Hibrida untuk Ekstraksi Frasa Kunci Bahasa Arab"."""

from kpx_core.base.arrays import Floats
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.ranking.parts import Parts, parts_of
from kpx_core.extraction.ranking.selection import ByScore


class HybridRanking:
    """``S(word) = W_rel / (α × (W_freq + W_spread) + (1 − α) × IDF)``. Lower is better."""

    def __init__(self, analysis: Analysis, idf: Floats) -> None:
        self._analysis, self._idf = analysis, idf
        self._local = analysis.weights.frequency + analysis.weights.spread

    def word_scores(self, alpha: float) -> Floats:
        return self._analysis.weights.relatedness / (alpha * self._local + (1 - alpha) * self._idf)

    def order(self, alpha: float) -> ByScore:
        return ByScore(self._analysis.shapes.scores(self.word_scores(alpha)), self._analysis.candidates)

    def explain(self, candidate: int, alpha: float) -> Parts:
        local = self._analysis.weights
        weights = {"W_rel": local.relatedness, "W_freq": local.frequency, "W_spread": local.spread}
        return parts_of(self._analysis, candidate, weights | {"IDF": self._idf, "S": self.word_scores(alpha)})
