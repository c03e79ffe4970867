"""What a score is made of, and the interface that every method has."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from kpx_core.base.arrays import Floats, Ints
from kpx_core.errors import Message
from kpx_core.extraction.analysis import Analysis


@dataclass(frozen=True)
class WordParts:
    word: str
    count: int
    weights: Mapping[str, float]
    """By their names in the formulas: W_rel, W_freq, W_spread, W_pos, W_case, IDF and S."""


@dataclass(frozen=True)
class StopWord:
    word: str
    count: int
    place: int
    """How many of the other words come before it."""
    chance_after_first: float
    """P(t₂|t₁)."""
    chance_before_last: float
    """P(t₃|t₂)."""


@dataclass(frozen=True)
class Parts:
    words: tuple[WordParts, ...]
    """Those that are not stop words."""
    stop_score: float | None
    """S₂, where a stop word lies inside."""
    reasons: tuple[tuple[Message, float], ...] = ()
    """The learned method's, strongest first, each with what it adds to the log-odds."""
    stop_word: StopWord | None = None


class Order(Protocol):
    def best(self, counts: Ints) -> tuple[Ints, Floats]:
        """So many of each text's best candidates, text after text, with the method's own scores."""


class Ranking(Protocol):
    """One method's view of many texts. Making it does all the work that is free of α."""

    def order(self, alpha: float) -> Order: ...

    def explain(self, candidate: int, alpha: float) -> Parts: ...


def parts_of(analysis: Analysis, candidate: int, weights: Mapping[str, Floats]) -> Parts:
    """Pick one candidate's values from arrays that have an entry a term."""
    tokens, first = analysis.tokens, analysis.candidates.first[candidate]
    places = range(first, first + analysis.candidates.sizes[candidate])
    words = tuple(
        WordParts(
            tokens.words.text[tokens.words.starts[place] : tokens.words.ends[place]],
            int(tokens.terms.counts[term]),
            {name: float(values[term]) for name, values in weights.items()},
        )
        for place in places
        for term in [tokens.term_ids[place]]
        if not tokens.is_stop[place]
    )
    inside = [place for place in places[1:-1] if tokens.is_stop[place]]
    if not inside:
        return Parts(words, None)
    stop_score = float(analysis.shapes_of(np.array([candidate])).stop_scores[0])
    place, counts = inside[-1], tokens.terms.counts
    chances = [float(analysis.pair_counts[at] / counts[tokens.term_ids[at]]) for at in (place - 1, place)]
    written = tokens.words.text[tokens.words.starts[place] : tokens.words.ends[place]]
    stop_word = StopWord(written, int(counts[tokens.term_ids[place]]), sum(~tokens.is_stop[first:place]), *chances)
    return Parts(words, stop_score, stop_word=stop_word)
