"""Features of how a phrase stands among the other words and phrases of its text."""

import numpy as np

from kpx_core.base.arrays import Ints
from kpx_core.extraction.ranking.hybrid import HybridRanking
from kpx_core.extraction.ranking.learned.features.registry import Aspect, Column, feature
from kpx_core.extraction.ranking.learned.features.views import Phrases, log
from kpx_core.model.options import DEFAULT_ALPHA


@feature(Aspect.FREQUENCY)
def holds_topic(phrases: Phrases) -> Column:
    return phrases.over_words(phrases.texts.is_topic) > 0


@feature(Aspect.FREQUENCY)
def rarest_word_count(phrases: Phrases) -> Column:
    return log(-phrases.most_of_words(-phrases.texts.terms.counts))


@feature(Aspect.FREQUENCY)
def hybrid(phrases: Phrases) -> Column:
    word_scores = HybridRanking(phrases.analysis, phrases.texts.idf).word_scores(DEFAULT_ALPHA)
    return log(phrases.analysis.shapes_of(phrases.chosen).scores(word_scores))


@feature(Aspect.FREQUENCY)
def tfidf(phrases: Phrases) -> Column:
    return np.log1p(phrases.counts * phrases.over_words(phrases.texts.idf))


@feature(Aspect.FREQUENCY)
def word_frequency(phrases: Phrases) -> Column:
    return phrases.over_words(log(phrases.texts.terms.counts)) / phrases.word_counts


@feature(Aspect.OTHER)
def broad(phrases: Phrases) -> Column:
    return phrases.broad_odds


@feature(Aspect.OTHER)
def broad_gap(phrases: Phrases) -> Column:
    return phrases.broad_odds - phrases.broad_odds.take(phrases.bounds.take(phrases.owners))


@feature(Aspect.OTHER)
def broad_rank(phrases: Phrases) -> Column:
    return log(np.arange(1, len(phrases.chosen) + 1) - phrases.bounds.take(phrases.owners))


def _best_odds(phrases: Phrases) -> Column:
    """For each term: the odds of the best phrase that holds it."""
    best = np.full(len(phrases.texts.terms.keys), phrases.broad_odds.min(initial=0), np.float32)
    np.maximum.at(best, phrases.word_terms, phrases.broad_odds.take(phrases.word_rows))
    return best


def _support(phrases: Phrases) -> Column:
    """For each term: the summed odds of the phrases that hold it, against the text's best."""
    odds = np.exp(phrases.once(broad_gap)).take(phrases.word_rows)
    return np.bincount(phrases.word_terms, odds, len(phrases.texts.terms.keys))


@feature(Aspect.OTHER)
def first_rival(phrases: Phrases) -> Column:
    return phrases.once(_best_odds).take(phrases.edges[0]) - phrases.broad_odds


@feature(Aspect.OTHER)
def last_rival(phrases: Phrases) -> Column:
    return phrases.once(_best_odds).take(phrases.edges[1]) - phrases.broad_odds


@feature(Aspect.OTHER)
def first_support(phrases: Phrases) -> Column:
    return log(phrases.once(_support).take(phrases.edges[0]) + 1e-6)


@feature(Aspect.OTHER)
def last_support(phrases: Phrases) -> Column:
    return log(phrases.once(_support).take(phrases.edges[1]) + 1e-6)


def _odds_at(phrases: Phrases, places: Ints, size: int) -> Column:
    """For each phrase: the lead of the one with `size` more words that has the same place, or -3 without one."""
    keys = places * 8 + phrases.sizes
    order = keys.argsort()
    found = order.take(keys.take(order).searchsorted(keys + size), mode="clip")
    gaps = np.clip(phrases.broad_odds.take(found) - phrases.broad_odds, -3, 3)
    return np.where(keys.take(found) == keys + size, gaps, -3)


@feature(Aspect.OTHER)
def longer_right(phrases: Phrases) -> Column:
    return _odds_at(phrases, phrases.first, 1)


@feature(Aspect.OTHER)
def longer_left(phrases: Phrases) -> Column:
    return _odds_at(phrases, phrases.last, 1)


@feature(Aspect.OTHER)
def shorter_right(phrases: Phrases) -> Column:
    return _odds_at(phrases, phrases.first, -1)


@feature(Aspect.OTHER)
def shorter_left(phrases: Phrases) -> Column:
    return _odds_at(phrases, phrases.last, -1)
