"""How Arabic words and phrases are used at large. This tells nouns from verbs, and terms from chance neighbours."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from kpx_core.extraction.analysis import Analysis
from kpx_core.text.forms.clitics import LETTER_BITS
from kpx_core.text.letters import NEWLINE, SPACE
from kpx_core.text.structure import HEADING_WORDS

LEAD_WORDS = 30
STEPS_PER_DOUBLING = 4
"""Counts are stored as rounded logarithms, one byte each."""
LOG_STEP = np.float32(np.log(2) / STEPS_PER_DOUBLING)
CLASS_SIZE, TOPIC_SIZE = 12, 24
"""A word's vector has these two parts: from its direct neighbours, and from the passages that it stands in."""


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


class Listed(IntEnum):
    """The columns of the table of titles."""

    TITLE = 0
    """Times that it is the whole title of a document, or a label in a vocabulary."""
    HEADING = 1
    """Records that have it as a subject heading or a subdivision of one."""


def settings_of(analysis: Analysis) -> NDArray[np.bool_]:
    """A row for each `Setting`, and a column for each word of the texts."""
    gaps, is_stop, clitics = analysis.tokens.words.gaps, analysis.tokens.is_stop, analysis.clitics
    table = np.zeros((len(Setting), len(is_stop)), np.bool_)
    table[Setting.ARTICLE] = analysis.has_article
    table[Setting.CONJUNCTION] = clitics >> LETTER_BITS
    parted = gaps != SPACE
    table[Setting.AFTER_PUNCTUATION], table[Setting.BEFORE_PUNCTUATION] = parted[:-1], parted[1:]
    follows = ~parted[1:-1] & (clitics[1:] == 0)
    table[Setting.AFTER_PREPOSITION, 1:] = analysis.is_in("prepositions")[:-1] & follows
    table[Setting.AFTER_PREPOSITION] |= (clitics & ((1 << LETTER_BITS) - 1)) > 0
    table[Setting.AFTER_VERB_CUE, 1:] = analysis.is_in("verb cues")[:-1] & follows
    table[Setting.OPENS] = table[Setting.CLOSES] = True
    table[Setting.OPENS, 1:] = ~follows | is_stop[:-1]
    table[Setting.CLOSES, :-1] = ~follows | is_stop[1:]
    table[Setting.BEFORE_ARTICLE, :-1] = follows & table[Setting.ARTICLE, 1:]
    lines = gaps == NEWLINE
    table[Setting.OPENS_LINE], table[Setting.CLOSES_LINE] = lines[:-1], lines[1:]
    lengths = np.diff(lines.nonzero()[0])
    table[Setting.IN_HEADING] = (lengths <= HEADING_WORDS).repeat(lengths)
    return table


def as_steps(counts: NDArray[np.integer]) -> NDArray[np.uint8]:
    return np.rint(STEPS_PER_DOUBLING * np.log2(1 + counts)).astype(np.uint8)
