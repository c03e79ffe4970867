"""How Arabic words and phrases are used at large. This tells nouns from verbs, and terms from chance neighbours."""

from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Keys, Table, Tally
from kpx_core.base.files import Arrays
from kpx_core.extraction.candidates import find_candidates
from kpx_core.model.options import ExtractionOptions, Matching
from kpx_core.text.clitics import LETTER_BITS, Folding
from kpx_core.text.letters import NEWLINE, SPACE
from kpx_core.text.lexicon import DEFINITE, lexicon_rows
from kpx_core.text.spelling import spell
from kpx_core.text.tokens import Tokens, term_keys
from kpx_core.text.words import split_words

HEADING_WORDS = 6
"""A line of at most this many words is taken for a heading."""
LEAD_WORDS = 30
STEPS_PER_DOUBLING = 4
"""Counts are stored as rounded logarithms, one byte each."""
MIN_WORD_COUNT = 2
MIN_PHRASE_DOCUMENTS = 3

PREPOSITIONS = "في من إلى على عن مع بين عند خلال ضد حول"
VERB_CUES = "أن قد لم لن التي الذي الذين حيث كما ثم لا ما عندما"


class Setting(IntEnum):
    """What can be true of one word in its place."""

    ARTICLE = 0
    CONJUNCTION = 1
    AFTER_PREPOSITION = 2
    AFTER_VERB_CUE = 3
    AFTER_PUNCTUATION = 4
    OPENS = 5
    """Nothing before it could be part of its phrase."""
    OPENS_LINE = 6
    IN_HEADING = 7
    CLOSES = 8
    BEFORE_PUNCTUATION = 9
    BEFORE_ARTICLE = 10
    CLOSES_LINE = 11


class Use(IntEnum):
    """The columns of a term that follow its count in each `Setting`."""

    COUNT = len(Setting)
    DOCUMENTS = COUNT + 1
    REPEATED = COUNT + 2
    """Documents that use it three times or more."""
    IN_LEAD = COUNT + 3
    ALONE = COUNT + 4
    """Times that it both opens and closes a phrase."""


class PhraseUse(IntEnum):
    COUNT = 0
    DOCUMENTS = 1
    ALONE = 2
    IN_HEADING = 3


@cache
def _cue_keys() -> tuple[Keys, ...]:
    return tuple(term_keys(split_words(words), "ar", Matching.FOLDED) for words in (PREPOSITIONS, VERB_CUES))


def settings_of(tokens: Tokens, folding: Folding) -> NDArray[np.bool_]:
    """A row for each `Setting`, and a column for each word of the text."""
    ids, gaps = tokens.words.ids, tokens.words.gaps
    table = np.zeros((len(Setting), len(ids)), np.bool_)
    clitics, is_stop = folding.clitics[ids], tokens.terms.is_stop[tokens.term_ids]
    table[Setting.ARTICLE] = folding.has_article[ids]
    table[Setting.CONJUNCTION] = clitics >> LETTER_BITS
    parted = gaps != SPACE
    table[Setting.AFTER_PUNCTUATION], table[Setting.BEFORE_PUNCTUATION] = parted[:-1], parted[1:]
    follows = ~parted[1:-1] & (clitics[1:] == 0)
    folded_keys = folding.keys[tokens.terms.words] if tokens.folding is None else tokens.terms.keys
    sorter = folded_keys.argsort() if tokens.folding is None else None
    for setting, cues in zip((Setting.AFTER_PREPOSITION, Setting.AFTER_VERB_CUE), _cue_keys(), strict=True):
        found = folded_keys.searchsorted(cues, sorter=sorter)
        found = np.minimum(found, len(folded_keys) - 1) if sorter is None else sorter.take(found, mode="clip")
        is_cue = np.zeros(len(folded_keys), np.bool_)
        is_cue[found[folded_keys[found] == cues]] = True
        table[setting, 1:] = is_cue[tokens.term_ids[:-1]] & follows
    table[Setting.AFTER_PREPOSITION] |= (clitics & ((1 << LETTER_BITS) - 1)) > 0
    table[Setting.OPENS] = table[Setting.CLOSES] = True
    table[Setting.OPENS, 1:] = ~follows | is_stop[:-1]
    table[Setting.CLOSES, :-1] = ~follows | is_stop[1:]
    table[Setting.BEFORE_ARTICLE, :-1] = follows & table[Setting.ARTICLE, 1:]
    lines = gaps == NEWLINE
    table[Setting.OPENS_LINE], table[Setting.CLOSES_LINE] = lines[:-1], lines[1:]
    edges = lines.nonzero()[0]
    lengths = edges[1:] - edges[:-1]
    table[Setting.IN_HEADING] = (lengths <= HEADING_WORDS).repeat(lengths)
    return table


def as_steps(counts: NDArray[np.integer]) -> NDArray[np.uint8]:
    return np.rint(STEPS_PER_DOUBLING * np.log2(1 + counts)).astype(np.uint8)


class BackgroundBuilder:
    """Gathers the tables that a background has beyond an ordinary index."""

    def __init__(self) -> None:
        self._spellings, self._terms, self._phrases = Tally(3), Tally(max(Use) + 1), Tally(len(PhraseUse))

    def add(self, tokens: Tokens, folding: Folding) -> None:
        if not len(tokens.term_ids):
            return
        self._spellings.add(*lexicon_rows(spell(tokens.words), tokens.words.counts))
        settings, counts, size = settings_of(tokens, folding), tokens.terms.counts, len(tokens.terms.keys)
        columns = [np.bincount(tokens.term_ids[row], minlength=size) for row in settings]
        in_lead = np.bincount(tokens.term_ids[:LEAD_WORDS], minlength=size) > 0
        alone = np.bincount(tokens.term_ids[settings[Setting.OPENS] & settings[Setting.CLOSES]], minlength=size)
        self._terms.add(tokens.terms.keys, np.column_stack([*columns, counts, counts > 0, counts > 2, in_lead, alone]))

        phrases = find_candidates(tokens, ExtractionOptions())
        lasts = phrases.places + phrases.sizes.repeat(phrases.counts) - 1
        is_alone = settings[Setting.OPENS, phrases.places] & settings[Setting.CLOSES, lasts]
        marks = np.column_stack([is_alone, is_alone & settings[Setting.IN_HEADING, lasts]])
        sums = np.add.reduceat(marks, phrases.offsets, dtype=np.int64)
        longer = phrases.sizes > 1
        self._phrases.add(phrases.keys[longer], np.column_stack([phrases.counts, phrases.counts > 0, sums])[longer])

    def arrays(self) -> Arrays:
        spellings, terms, phrases = self._spellings.table(), self._terms.table(), self._phrases.table()
        spellings = spellings.where(spellings.rows[:, : DEFINITE + 1].sum(axis=1) >= MIN_WORD_COUNT)
        terms = terms.where(terms.rows[:, Use.COUNT] >= MIN_WORD_COUNT)
        common = phrases.rows[:, PhraseUse.DOCUMENTS] >= MIN_PHRASE_DOCUMENTS
        phrases = phrases.where(common | (phrases.rows[:, PhraseUse.IN_HEADING] > 0))
        return {
            **spellings.packed("spellings"),
            **Table(terms.keys, as_steps(terms.rows)).packed("terms"),
            **Table(phrases.keys, as_steps(phrases.rows)).packed("phrases"),
        }
