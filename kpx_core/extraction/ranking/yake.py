"""The YAKE baseline, from Campos et al. 2020, over the same words and candidates as the other methods."""

import numpy as np

from kpx_core.base.arrays import Floats
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.ranking.parts import Parts, parts_of
from kpx_core.extraction.ranking.selection import ByScore
from kpx_core.text.letters import END, LOWER, code_points


class YakeRanking:
    """``S(word) = W_rel × W_pos / (W_case + W_freq / W_rel + W_spread / W_rel)``. Lower is better."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        local, position, case = analysis.weights, _position(analysis), _case(analysis)
        scores = local.relatedness * position / (case + (local.frequency + local.spread) / local.relatedness)
        self._weights = {"W_rel": local.relatedness, "W_freq": local.frequency, "W_spread": local.spread}
        self._weights |= {"W_pos": position, "W_case": case, "S": scores}
        self._scores = analysis.shapes.scores(scores)

    def order(self, alpha: float) -> ByScore:
        return ByScore(self._scores, self._analysis.candidates)

    def explain(self, candidate: int, alpha: float) -> Parts:
        return parts_of(self._analysis, candidate, self._weights)


def _position(analysis: Analysis) -> Floats:
    """``ln ln(3 + median index of the sentences that hold the word)``."""
    sentences, counts = analysis.term_sentences
    offsets = counts.cumsum() - counts
    middles = sentences[offsets + (counts - 1) // 2] + sentences[offsets + counts // 2]
    return np.log(np.log(3 + middles / 2 - analysis.sentence_bounds.take(analysis.tokens.terms.owners)))


def _case(analysis: Analysis) -> Floats:
    """``max(times all in capitals, times capitalised inside a sentence) / (1 + ln freq)``."""
    tokens, words = analysis.tokens, analysis.tokens.words
    initials = code_points(words.text).take(words.starts)
    places = (LOWER[initials].view(np.int64) != initials).nonzero()[0]
    spans = zip(words.starts[places].tolist(), words.ends[places].tolist(), strict=True)
    all_capitals = np.array([words.text[start:end].isupper() for start, end in spans], np.bool_)
    size = len(tokens.terms.keys)
    acronyms = np.bincount(tokens.term_ids[places[all_capitals]], minlength=size)
    capitalised = np.bincount(tokens.term_ids[places[words.gaps[places] < END]], minlength=size)
    return np.maximum(acronyms, capitalised) / (1 + np.log(tokens.terms.counts))
