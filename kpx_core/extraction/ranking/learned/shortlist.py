"""The first, cheap judgement of all candidates, which picks those that are worth a closer look."""

import numpy as np

from kpx_core.base.arrays import Ints
from kpx_core.extraction.background.usage import Setting
from kpx_core.extraction.ranking.learned.features import FEATURES, Level, Phrases, Texts
from kpx_core.extraction.ranking.learned.network import Matrix, Network, rounded
from kpx_core.extraction.ranking.selection import lowest

SHORTEST, LONGEST, WORDS_PER_PLACE = 32, 90, 6
OPENING_WORDS = 400
"""Past these, a phrase that occurs once, and in no heading, is not judged at all."""
UNJUDGED_ODDS = -30

_OF_WORDS = """usually_article usually_after_preposition usually_after_verb_cue usually_opens usually_closes
    usually_before_article usually_alone background_count repeated_share word_seen word_repeated word_chosen
    head_chosen tail_chosen count place idf"""
_OF_PHRASES = """count repeats place two_words three_words stop_inside length first_opens first_closes first_in_heading
    in_title first_has_article last_has_article first_before_article"""
BROAD_FEATURES = (*(f"{edge}_{name}" for edge in ("first", "last") for name in _OF_WORDS.split()), *_OF_PHRASES.split())
"""Those that are cheap enough for every candidate, which a new ranker's broad network reads."""


def worth_judging(texts: Texts) -> Ints:
    candidates = texts.analysis.candidates
    first = candidates.first
    is_early = first - texts.words.bounds.take(candidates.owners) < OPENING_WORDS
    return (is_early | (candidates.counts > 1) | texts.settings[Setting.IN_HEADING].take(first)).nonzero()[0]


def broad_odds(phrases: Phrases, network: Network) -> Matrix:
    """The same as the network on the phrases' matrix, but a word's part is worked out once and not for each phrase."""
    texts, kinds = phrases.texts, [FEATURES[name] for name in network.features]
    own = [row for row, kind in enumerate(kinds) if kind.level == Level.PHRASE]
    sums = phrases.matrix([network.features[row] for row in own]).T @ network.weights[own]
    for level, edges in ((Level.STEM, phrases.edge_stems), (Level.TERM, phrases.edges)):
        for edge, places in enumerate(edges):
            if rows := [row for row, kind in enumerate(kinds) if (kind.level, kind.edge) == (level, edge)]:
                matrix = rounded(np.array([texts.once(kinds[row].compute) for row in rows], np.float32))
                sums += (matrix.T @ network.weights[rows]).take(places, axis=0)
    return network.from_sums(sums)


def shortlist(texts: Texts, network: Network) -> tuple[Phrases, Matrix]:
    """Each text's best candidates in order, and the log-odds of every candidate."""
    candidates = texts.analysis.candidates
    judged = Phrases(texts, worth_judging(texts))
    odds = broad_odds(judged, network)
    counts = np.clip(texts.lengths // WORDS_PER_PLACE, SHORTEST, LONGEST)
    best = lowest(-odds, counts, judged.bounds, candidates, judged.chosen)
    of_all = np.full(len(candidates), UNJUDGED_ODDS, np.float32)
    of_all[judged.chosen] = odds
    return Phrases(texts, judged.chosen.take(best), odds.take(best)), of_all
