"""Features of where a phrase and its words occur: in the text, and in its sentences and lines."""

import numpy as np

from kpx_core.base.arrays import Ints
from kpx_core.extraction.background.usage import LEAD_WORDS
from kpx_core.extraction.ranking.learned.features.registry import Aspect, Column, feature
from kpx_core.extraction.ranking.learned.features.views import Phrases, log

OPENING_WORDS = 200
NEAR_WORDS = 40


@feature(Aspect.POSITION)
def place(phrases: Phrases) -> Column:
    return log(phrases.first - phrases.origins + 2)


@feature(Aspect.POSITION)
def relative_place(phrases: Phrases) -> Column:
    return (phrases.first - phrases.origins) / phrases.lengths


@feature(Aspect.POSITION)
def final_place(phrases: Phrases) -> Column:
    return phrases.places.take(phrases.offsets + phrases.counts - 1) / phrases.lengths


@feature(Aspect.POSITION)
def second_place(phrases: Phrases) -> Column:
    return log(np.where(phrases.counts > 1, phrases.places.take(phrases.offsets + 1, mode="clip"), phrases.lengths) + 2)


@feature(Aspect.POSITION)
def centre(phrases: Phrases) -> Column:
    return phrases.places.take(phrases.offsets + (phrases.counts >> 1)) / phrases.lengths


@feature(Aspect.POSITION)
def early_count(phrases: Phrases) -> Column:
    return np.log1p(phrases.total(5 * phrases.places < phrases.lengths.take(phrases.rows)))


@feature(Aspect.POSITION)
def opening_count(phrases: Phrases) -> Column:
    return np.log1p(phrases.total(phrases.places < OPENING_WORDS))


@feature(Aspect.POSITION)
def sentence(phrases: Phrases) -> Column:
    return log(
        phrases.analysis.sentences.take(phrases.first) - phrases.analysis.sentence_bounds.take(phrases.owners) + 1
    )


@feature(Aspect.POSITION)
def into_sentence(phrases: Phrases) -> Column:
    starts = phrases.analysis.sentence_starts.take(phrases.analysis.sentences.take(phrases.starts))
    return phrases.share(log(phrases.starts + 1 - starts))


@feature(Aspect.POSITION)
def beside_topic(phrases: Phrases) -> Column:
    sentences = phrases.analysis.sentences
    has_topic = np.zeros(len(phrases.analysis.sentence_starts), np.bool_)
    has_topic[sentences.compress(phrases.texts.is_topic.take(phrases.texts.term_ids))] = True
    return phrases.share(has_topic.take(sentences.take(phrases.starts)))


@feature(Aspect.POSITION)
def line(phrases: Phrases) -> Column:
    return log(phrases.texts.lines.take(phrases.first) - phrases.texts.line_bounds.take(phrases.owners) + 1)


@feature(Aspect.POSITION)
def line_length(phrases: Phrases) -> Column:
    return log(phrases.texts.line_lengths.take(phrases.texts.lines.take(phrases.first)))


@feature(Aspect.POSITION)
def into_line(phrases: Phrases) -> Column:
    return log(np.minimum.reduceat(phrases.starts - phrases.texts.line_starts.take(phrases.lines), phrases.offsets) + 1)


def changes(phrases: Phrases, values: Ints) -> Column:
    """How many different values each phrase's occurrences have, where the values never fall."""
    is_new = np.diff(values, prepend=0) != 0
    is_new[phrases.offsets] = True
    return phrases.total(is_new)


@feature(Aspect.POSITION)
def line_count(phrases: Phrases) -> Column:
    return np.log1p(changes(phrases, phrases.lines))


@feature(Aspect.FREQUENCY)
def tenths(phrases: Phrases) -> Column:
    """Through how many tenths of the text it runs."""
    return changes(phrases, 10 * phrases.places // phrases.lengths.take(phrases.rows)) / 5


@feature(Aspect.FREQUENCY)
def near_share(phrases: Phrases) -> Column:
    is_near = np.diff(phrases.starts, prepend=0) < NEAR_WORDS
    is_near[phrases.offsets] = False
    return phrases.share(is_near)


@feature(Aspect.POSITION)
def latest_word_place(phrases: Phrases) -> Column:
    return log(phrases.most_of_words(phrases.texts.term_places) + 2)


@feature(Aspect.POSITION)
def lead_words(phrases: Phrases) -> Column:
    return phrases.over_words(phrases.texts.term_places < LEAD_WORDS) / phrases.word_counts
