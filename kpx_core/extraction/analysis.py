"""Everything about a text that depends neither on α nor on other documents. All methods rank from it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from kpx_core.base.arrays import Flags, Floats, Groups, Ints, Keys, distinct, group, largest, owners_of
from kpx_core.extraction.candidates import Candidates, Rules, find_candidates
from kpx_core.extraction.phrasing.lists import word_class
from kpx_core.extraction.phrasing.rules import plain_rules, whole_rules
from kpx_core.extraction.standing import IN_TITLE, Parts
from kpx_core.model.options import ExtractionOptions
from kpx_core.text.forms.clitics import Folding
from kpx_core.text.forms.folding import fold
from kpx_core.text.forms.lexicon import DEFINITE, lexicon
from kpx_core.text.hashing import combine
from kpx_core.text.letters import END, SPACE
from kpx_core.text.runs import GAP_BITS, KEY_SHIFT, Run, run_of
from kpx_core.text.tokens import Tokens


@dataclass(frozen=True, eq=False)
class WordWeights:
    """YAKE's local statistics, one entry a term."""

    frequency: Floats
    relatedness: Floats
    spread: Floats
    variety: Floats
    """D_left + D_right, from which the relatedness follows."""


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
    """Of many texts. Each part is worked out when a method first asks for it."""

    def __init__(self, tokens: Tokens, options: ExtractionOptions, parts: Parts | None = None) -> None:
        """With `parts`, which says where each word stands, the candidates are those of the learned method."""
        self.tokens = tokens
        self.options = options
        self.keeps_names_whole = parts is not None
        self.parts = np.zeros(len(tokens.forms), np.uint8) if parts is None else parts

    @cached_property
    def rules(self) -> Rules:
        return whole_rules(self, self.options) if self.keeps_names_whole else plain_rules(self.tokens, self.options)

    @cached_property
    def candidates(self) -> Candidates:
        return find_candidates(self.tokens, self.rules, self.options)

    @cached_property
    def run(self) -> Run:
        return run_of(self.tokens)

    @cached_property
    def folded(self) -> tuple[Folding, Ints]:
        """The folded forms and the form of each word, which the learned method needs under exact matching too."""
        tokens = self.tokens
        return (tokens.folding, tokens.forms) if tokens.folding else fold(tokens.words, tokens.language)

    @cached_property
    def folded_keys(self) -> Keys:
        return self.folded[0].keys.take(self.folded[1])

    @cached_property
    def clitics(self) -> Ints:
        return self.folded[0].clitics.astype(np.int32).take(self.folded[1])

    @cached_property
    def has_article(self) -> Flags:
        return self.folded[0].has_article.take(self.folded[1])

    @cached_property
    def in_title(self) -> Flags:
        return self.parts == IN_TITLE

    def is_in(self, *classes: str) -> Flags:
        """Whether each word is of one of these closed classes."""
        return word_class(*classes).holds(self.folded[0].keys).take(self.folded[1])

    def places_in(self, *classes: str) -> Ints:
        return self.is_in(*classes).nonzero()[0]

    def takes_article(self, places: Ints) -> Flags:
        """Whether the background has each of these words with the article, as it has nouns and adjectives."""
        return lexicon()[self.folded_keys.take(places)][:, DEFINITE] > 2

    def pair_keys(self, places: Ints) -> Keys:
        """The keys of the phrases of two words that start there."""
        return combine(self.run.take(places) >> KEY_SHIFT, self.run.take(places + 1) >> GAP_BITS)

    def is_homograph(self, place: int) -> bool:
        """Whether its text has the word with other vowels too."""
        tokens = self.tokens
        if not (tokens.folding and tokens.folding.senses[tokens.forms[place]]):
            return False
        return bool(self._has_senses[tokens.term_ids[place]])

    @cached_property
    def _has_senses(self) -> Flags:
        has_other_sense = self.rules.first_keys != self.run >> KEY_SHIFT
        return np.bincount(self.tokens.term_ids.compress(has_other_sense), minlength=len(self.tokens.terms.keys)) > 0

    @cached_property
    def sentences(self) -> Ints:
        """The sentence of each word, from 0 and counted on through all the texts."""
        return owners_of(self.sentence_starts)

    @cached_property
    def sentence_starts(self) -> Ints:
        """Their first words, and then the number of words."""
        return (self.tokens.words.gaps >= END).nonzero()[0]

    @cached_property
    def sentence_bounds(self) -> Ints:
        """The first sentence of each text, and then the number of sentences."""
        return self.sentence_starts.searchsorted(self.tokens.words.bounds)

    @cached_property
    def term_sentences(self) -> tuple[Ints, Ints]:
        """The sentences that hold each term, term after term, and how many each term has."""
        bits, size = len(self.sentence_starts).bit_length(), len(self.tokens.terms.keys)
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
        return WordWeights(
            frequency=terms.counts / self.usual_counts.sum(axis=0).take(terms.owners),
            relatedness=1 + variety * terms.counts / largest(terms.counts, terms.bounds).take(terms.owners),
            spread=self.term_sentences[1] / np.diff(self.sentence_bounds).take(terms.owners),
            variety=variety,
        )

    @cached_property
    def usual_counts(self) -> Floats:
        """Two rows, with a column for each text: the mean and the σ of the counts of its words of substance."""
        terms = self.tokens.terms
        content = (~terms.is_stop).nonzero()[0]
        counts, owners, bounds = (
            terms.counts.take(content),
            terms.owners.take(content),
            content.searchsorted(terms.bounds),
        )
        sizes = np.maximum(np.diff(bounds), 1)
        means = np.maximum(np.bincount(owners, counts, len(sizes)), 1) / sizes
        squares = np.square(counts - means.take(owners))
        sums = [np.add.reduce(squares[start:end]) for start, end in pairwise(bounds.tolist())]
        return np.array([means, np.sqrt(sums / sizes)])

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
