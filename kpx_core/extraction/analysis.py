"""Everything about one text that depends neither on α nor on other documents. All methods rank from it."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from kpx_core.base.arrays import Floats, Groups, Ints, distinct, group
from kpx_core.extraction.candidates import Candidates, find_candidates
from kpx_core.model.options import ExtractionOptions
from kpx_core.text.letters import END, SPACE
from kpx_core.text.tokens import Tokens


@dataclass(frozen=True, eq=False)
class WordWeights:
    """YAKE's local statistics, one entry a term."""

    frequency: Floats
    relatedness: Floats
    spread: Floats


@dataclass(frozen=True, eq=False)
class PhraseShapes:
    """What the phrase formula needs of some candidates, besides the scores of their words."""

    terms: Ints
    """As `Candidates.content_terms` gives them."""
    counts: Ints
    stop_scores: Floats
    """S₂ of the stop word inside, or 0 without one."""

    def scores(self, word_scores: Floats) -> Floats:
        """``∏S × (1 + S₂) / (freq × (1 + ΣS − S₂))``. The paper prints ``1 − S₂`` above, against its own prose."""
        parts = np.concatenate([[0.0], word_scores])
        factors = parts.copy()
        factors[0] = 1
        slots = self.terms + 1  # `take` is several times as slow where some places are negative.
        product, total = factors.take(slots).prod(axis=0), parts.take(slots).sum(axis=0)
        return product * (1 + self.stop_scores) / (self.counts * (1 - self.stop_scores + total))


class Analysis:
    """Each part is worked out when a method first asks for it."""

    def __init__(self, tokens: Tokens, options: ExtractionOptions) -> None:
        self.tokens = tokens
        self.candidates: Candidates = find_candidates(tokens, options)
        self.surface = cache(self.candidates.surface)

    @cached_property
    def sentences(self) -> Ints:
        """The sentence of each word, from 0."""
        return (self.tokens.words.gaps[:-1] >= END).cumsum() - 1

    @cached_property
    def term_sentences(self) -> tuple[Ints, Ints]:
        """The sentences that hold each term, term after term, and how many each term has."""
        bits, size = int(self.sentences[-1]).bit_length(), len(self.tokens.terms.keys)
        pairs = distinct(self.tokens.term_ids << bits | self.sentences, size << bits)
        return pairs & ((1 << bits) - 1), np.bincount(pairs >> bits, minlength=size)

    @cached_property
    def _pairs(self) -> tuple[Ints, Groups]:
        """Where two words are neighbours, and those places grouped by the two terms."""
        term_ids, size = self.tokens.term_ids, len(self.tokens.terms.keys)
        places = (self.tokens.words.gaps[1:-1] == SPACE).nonzero()[0]
        return places, group((term_ids[:-1] * size + term_ids[1:]).take(places), size * size)

    @cached_property
    def pair_counts(self) -> Ints:
        """For each word, how often its term is followed by the next word's; 0 before punctuation."""
        places, pairs = self._pairs
        counts = np.zeros(len(self.tokens.term_ids), np.int64)
        counts[places.take(pairs.order)] = pairs.counts.repeat(pairs.counts)
        return counts

    @cached_property
    def weights(self) -> WordWeights:
        terms, term_ids = self.tokens.terms, self.tokens.term_ids
        places, pairs = self._pairs
        once, size = places.take(pairs.first), len(terms.keys)
        # Each side of a term has as many neighbours as the term has occurrences, less those beside punctuation.
        parted = (self.tokens.words.gaps != SPACE).nonzero()[0]
        variety = np.zeros(size)
        for side, unpaired in ((term_ids.take(once), parted[1:] - 1), (term_ids[1:].take(once), parted[:-1])):
            neighbours = terms.counts - np.bincount(term_ids[unpaired], minlength=size)
            variety += np.bincount(side, minlength=size) / np.maximum(neighbours, 1)
        content = terms.counts.compress(~terms.is_stop)
        mean = content.sum() / len(content)
        deviation = np.sqrt(np.square(content - mean).sum() / len(content))
        return WordWeights(
            frequency=terms.counts / (mean + deviation),
            relatedness=1 + variety * terms.counts / terms.counts.max(),
            spread=self.term_sentences[1] / (self.sentences[-1] + 1),
        )

    @cached_property
    def shapes(self) -> PhraseShapes:
        return self.shapes_of(slice(None))

    def shapes_of(self, chosen: Ints | slice) -> PhraseShapes:
        candidates, counts, term_ids = self.candidates, self.tokens.terms.counts, self.tokens.term_ids
        terms, first, sizes = candidates.content_terms(chosen), candidates.first[chosen], candidates.sizes[chosen]
        stop_scores = np.zeros(len(first))
        for step in range(1, len(terms) - 1):
            holders = ((terms[step] < 0) & (sizes > step + 1)).nonzero()[0]
            at = first[holders] + np.array([[step - 1], [step]])
            chances = self.pair_counts[at] / counts[term_ids[at]]
            stop_scores[holders] = 1 - chances[0] * chances[1]
        return PhraseShapes(terms, candidates.counts[chosen], stop_scores)
