"""What features are computed from: a batch of texts, and some of its candidates. Shared steps are done once."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Flags, Floats, Ints, bounds_of, largest, owners_of
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.background.usage import Setting, settings_of
from kpx_core.extraction.ranking.learned.features.registry import FEATURES, Column, Compute, Level
from kpx_core.extraction.ranking.learned.memory import Memory
from kpx_core.extraction.ranking.learned.network import Matrix, rounded
from kpx_core.text.letters import NEWLINE
from kpx_core.text.structure import HEADING_WORDS


def log(values: Column) -> Matrix:
    return np.log(values, dtype=np.float32)


class _Remembering:
    def __init__(self) -> None:
        self._results: dict[object, Any] = {}

    def once(self, step: Compute) -> Column:
        """The result of a step that several features share."""
        if step not in self._results:
            self._results[step] = step(self)
        return self._results[step]


class Texts(_Remembering):
    def __init__(self, analysis: Analysis, idf: Floats, memory: Memory) -> None:
        super().__init__()
        self.analysis, self.idf, self.memory = analysis, idf, memory
        self.tokens = tokens = analysis.tokens
        self.words, self.terms, self.term_ids = tokens.words, tokens.terms, tokens.term_ids
        self.lengths = np.diff(tokens.words.bounds)
        self.settings = settings_of(analysis)
        self.folding = analysis.folded[0]

    @cached_property
    def stem_forms(self) -> Ints:
        """A folded form of each stem."""
        return self.tokens.stems.forms

    @cached_property
    def stem_keys(self) -> Ints:
        return self.folding.keys.take(self.stem_forms)

    @cached_property
    def term_places(self) -> Ints:
        """How far into its text each term first stands."""
        return self.terms.first - self.words.bounds.take(self.terms.owners)

    @cached_property
    def line_starts(self) -> Ints:
        """Their first words, and then the number of words."""
        return (self.words.gaps == NEWLINE).nonzero()[0]

    @cached_property
    def lines(self) -> Ints:
        """The line of each word."""
        return owners_of(self.line_starts)

    @cached_property
    def line_lengths(self) -> Ints:
        return np.diff(self.line_starts)

    @cached_property
    def line_bounds(self) -> Ints:
        return self.line_starts.searchsorted(self.words.bounds)

    @cached_property
    def is_heading(self) -> Flags:
        """For each line."""
        return self.line_lengths <= HEADING_WORDS

    @cached_property
    def is_topic(self) -> Flags:
        """For each term: whether it is its text's main word."""
        weights = self.terms.counts * self.idf * ~self.terms.is_stop
        return weights == largest(weights, self.terms.bounds).take(self.terms.owners)

    def terms_at(self, marked: Flags) -> Flags:
        """For each term: whether any of its occurrences is among the marked words."""
        found = np.zeros(len(self.terms.keys), np.bool_)
        found[self.term_ids.compress(marked)] = True
        return found


class Phrases(_Remembering):
    """Some candidates, text after text."""

    def __init__(self, texts: Texts, chosen: Ints, broad_odds: Matrix | None = None) -> None:
        """A shortlist has `broad_odds`, which fall along each text's part of it."""
        super().__init__()
        self.texts, self.chosen, self.analysis = texts, chosen, texts.analysis
        self.broad_odds = np.zeros(0, np.float32) if broad_odds is None else broad_odds
        candidates = self.candidates = texts.analysis.candidates
        self.first, self.sizes = candidates.first.take(chosen), candidates.sizes.take(chosen)
        self.counts, self.owners = candidates.counts.take(chosen), candidates.owners.take(chosen)
        self.last = self.first + (self.sizes - 1)
        self.origins = texts.words.bounds.take(self.owners)
        self.lengths = texts.lengths.take(self.owners)
        self.edges = texts.term_ids.take(self.first), texts.term_ids.take(self.last)
        self.edge_stems = texts.tokens.stem_ids.take(self.first), texts.tokens.stem_ids.take(self.last)

    def matrix(self, names: Sequence[str]) -> Matrix:
        """A row for each feature and a column for each phrase, rounded as networks need."""
        matrix = np.empty((len(names), len(self.chosen)), np.float32)
        for row, name in zip(matrix, names, strict=True):
            compute, _, level, _, edge = FEATURES[name]
            if level == Level.PHRASE:
                row[:] = self.once(compute)
            else:
                row[:] = self.texts.once(compute).take((self.edges if level == Level.TERM else self.edge_stems)[edge])
        return rounded(matrix)

    @cached_property
    def bounds(self) -> Ints:
        return bounds_of(self.owners, self.texts.words.texts)

    @cached_property
    def keys(self) -> Ints:
        return self.candidates.keys.take(self.chosen)

    @cached_property
    def starts(self) -> Ints:
        """The first word of every occurrence, phrase after phrase."""
        return self.candidates.places_of(self.chosen)

    @cached_property
    def rows(self) -> Ints:
        """The phrase of every occurrence."""
        return np.arange(len(self.chosen)).repeat(self.counts)

    @cached_property
    def ends(self) -> Ints:
        """The last word of every occurrence."""
        return self.starts + (self.sizes - 1).take(self.rows)

    @cached_property
    def offsets(self) -> Ints:
        return self.counts.cumsum() - self.counts

    @cached_property
    def places(self) -> Ints:
        """How far into its text every occurrence stands."""
        return self.starts - self.origins.take(self.rows)

    @cached_property
    def lines(self) -> Ints:
        return self.texts.lines.take(self.starts)

    @cached_property
    def opens(self) -> Flags:
        return self.texts.settings[Setting.OPENS].take(self.starts)

    @cached_property
    def closes(self) -> Flags:
        return self.texts.settings[Setting.CLOSES].take(self.ends)

    def total(self, values: Column) -> Column:
        """From an entry for each occurrence, the sum for each phrase."""
        if values.dtype == np.bool_:
            return np.bincount(self.rows.compress(values), minlength=len(self.chosen))
        return np.bincount(self.rows, values, len(self.chosen))

    def share(self, values: Column) -> Column:
        return self.total(values) / self.counts

    def most(self, values: Column) -> Column:
        """The values must not be negative."""
        most = np.zeros(len(self.chosen), values.dtype)
        np.maximum.at(most, self.rows, values)
        return most

    @cached_property
    def _content(self) -> tuple[Ints, Ints]:
        rows = np.arange(len(self.chosen)).repeat(self.sizes)
        places = np.arange(len(rows)) + (self.first - (self.sizes.cumsum() - self.sizes)).take(rows)
        kept = ~self.analysis.rules.is_stop.take(places)
        return places.compress(kept), rows.compress(kept)

    @property
    def word_places(self) -> Ints:
        """The words of substance of each phrase as it is first written, phrase after phrase."""
        return self._content[0]

    @property
    def word_rows(self) -> Ints:
        return self._content[1]

    @cached_property
    def word_terms(self) -> Ints:
        return self.texts.term_ids.take(self.word_places)

    @cached_property
    def word_counts(self) -> Ints:
        return np.bincount(self.word_rows, minlength=len(self.chosen))

    def over_words(self, of_terms: Column) -> NDArray[np.floating[Any]]:
        """From an entry for each term, the sum over each phrase's words of substance."""
        return np.bincount(self.word_rows, of_terms.take(self.word_terms), len(self.chosen)).astype(np.float64)

    def most_of_words(self, of_terms: Column) -> Column:
        values = of_terms.take(self.word_terms)
        most = np.full(len(self.chosen), values.min(initial=0), values.dtype)
        np.maximum.at(most, self.word_rows, values)
        return most
