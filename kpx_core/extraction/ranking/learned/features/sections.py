"""Features of what a phrase heads, and of the sections that it runs through."""

import numpy as np

from kpx_core.base.arrays import owners_of
from kpx_core.extraction.background.usage import Setting
from kpx_core.extraction.ranking.learned.features.places import changes
from kpx_core.extraction.ranking.learned.features.registry import Aspect, Column, feature
from kpx_core.extraction.ranking.learned.features.views import Phrases, Texts, log

TITLE_WORDS = 11
"""A first line of at most this many words is taken for a title."""


def _line_owners(texts: Texts) -> Column:
    return owners_of(texts.line_bounds)


def _sections(texts: Texts) -> Column:
    """For each line: how many headings its text has had."""
    before = np.append(0, texts.is_heading.cumsum())
    return before[1:] - before.take(texts.line_bounds).take(texts.once(_line_owners))


def _is_lower_heading(texts: Texts) -> Column:
    """For each line: whether it is a heading, and not its text's first line."""
    return texts.is_heading & (np.diff(texts.once(_line_owners), prepend=-1) == 0)


def _headings(texts: Texts) -> Column:
    return np.bincount(texts.once(_line_owners), texts.is_heading, texts.words.texts)


def _words_below(texts: Texts) -> Column:
    """For each heading's line: the words before the next heading, or the end of its text."""
    stops = np.union1d(texts.is_heading.nonzero()[0], texts.line_bounds)
    following = stops.take(stops.searchsorted(np.arange(len(texts.is_heading)), "right"))
    return texts.line_starts.take(following) - texts.line_starts[1:]


def _as_heading(phrases: Phrases, of_lines: Column) -> Column:
    """The largest value among the headings that each phrase stands in."""
    return phrases.most((of_lines * phrases.texts.once(_is_lower_heading)).astype(np.float32).take(phrases.lines))


def _in_title(texts: Texts) -> Column:
    """For each word."""
    is_title = (np.diff(texts.once(_line_owners), prepend=-1) > 0) & (texts.line_lengths <= TITLE_WORDS)
    return is_title.take(texts.lines) | texts.analysis.in_title


@feature(Aspect.HEADING)
def first_in_heading(phrases: Phrases) -> Column:
    return phrases.texts.settings[Setting.IN_HEADING].take(phrases.first)


@feature(Aspect.HEADING)
def in_title(phrases: Phrases) -> Column:
    return phrases.texts.once(_in_title).take(phrases.first)


@feature(Aspect.OTHER)
def has_title(phrases: Phrases) -> Column:
    return phrases.texts.once(_in_title).take(phrases.origins)


@feature(Aspect.HEADING)
def whole_line(phrases: Phrases) -> Column:
    opens, closes = phrases.texts.settings[Setting.OPENS_LINE], phrases.texts.settings[Setting.CLOSES_LINE]
    return phrases.total(opens.take(phrases.starts) & closes.take(phrases.ends)) > 0


@feature(Aspect.HEADING)
def words_below(phrases: Phrases) -> Column:
    return _as_heading(phrases, np.log1p(phrases.texts.once(_words_below)))


@feature(Aspect.HEADING)
def has_subheading(phrases: Phrases) -> Column:
    return _as_heading(phrases, phrases.texts.once(_words_below) == 0)


@feature(Aspect.HEADING)
def share_of_heading(phrases: Phrases) -> Column:
    return _as_heading(phrases, 1 / phrases.texts.line_lengths) * phrases.sizes


@feature(Aspect.HEADING)
def is_subheading(phrases: Phrases) -> Column:
    return _as_heading(phrases, np.append(False, phrases.texts.is_heading[:-1]))


@feature(Aspect.HEADING)
def section(phrases: Phrases) -> Column:
    return _as_heading(phrases, np.log1p(phrases.texts.once(_sections)))


@feature(Aspect.HEADING)
def relative_section(phrases: Phrases) -> Column:
    return _as_heading(phrases, phrases.texts.once(_sections)) / (
        phrases.texts.once(_headings).take(phrases.owners) + 1
    )


@feature(Aspect.HEADING)
def heading_count(phrases: Phrases) -> Column:
    return np.log1p(phrases.total(phrases.texts.once(_is_lower_heading).take(phrases.lines)))


@feature(Aspect.OTHER)
def headings(phrases: Phrases) -> Column:
    return np.log1p(phrases.texts.once(_headings)).take(phrases.owners)


@feature(Aspect.FREQUENCY)
def sections(phrases: Phrases) -> Column:
    return log(changes(phrases, phrases.texts.once(_sections).take(phrases.lines)))


@feature(Aspect.HEADING)
def heading_words(phrases: Phrases) -> Column:
    return phrases.over_words(phrases.texts.terms_at(phrases.texts.settings[Setting.IN_HEADING])) / phrases.word_counts


@feature(Aspect.HEADING)
def title_words(phrases: Phrases) -> Column:
    return phrases.over_words(phrases.texts.terms_at(phrases.texts.once(_in_title))) / phrases.word_counts
