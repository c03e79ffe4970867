"""What a score is made of, and the interface that every method has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from kpx_core.base.arrays import Floats
from kpx_core.errors import Message
from kpx_core.extraction.analysis import Analysis


@dataclass(frozen=True)
class WordParts:
    word: str
    count: int
    weights: Mapping[str, float]
    """By their names in the formulas: W_rel, W_freq, W_spread, W_pos, W_case, IDF and S."""


@dataclass(frozen=True)
class Parts:
    words: tuple[WordParts, ...]
    """Those that are not stop words."""
    stop_score: float | None
    """S₂, where a stop word lies inside."""
    reasons: tuple[tuple[Message, float], ...] = ()
    """The learned method's, strongest first, each with what it adds to the log-odds."""


class Ranking(Protocol):
    """One method's view of one document. Making it does all the work that is free of α."""

    def best_first(self, alpha: float) -> Iterator[tuple[int, float]]:
        """Candidates with the method's own scores. Ties go to the earlier, and then the shorter."""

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
        if not tokens.terms.is_stop[term := tokens.term_ids[place]]
    )
    return Parts(
        words, float(analysis.shapes_of(np.array([candidate])).stop_scores[0]) if len(words) < len(places) else None
    )
