"""The rules for the candidates of the formulas, and for those of the learned method, which keeps names whole."""

from typing import TYPE_CHECKING

import numpy as np

from kpx_core.base.arrays import Flags, Ints, Keys, covered, group
from kpx_core.extraction.candidates import Rules
from kpx_core.extraction.phrasing.lists import formula_pairs, listed_pairs, word_class
from kpx_core.extraction.phrasing.names import Names
from kpx_core.model.options import MAX_WORDS, USUAL_WORDS, ExtractionOptions
from kpx_core.text.hashing import combine
from kpx_core.text.letters import BREAK, SPACE, code_points
from kpx_core.text.runs import GAP_BITS, KEY_SHIFT
from kpx_core.text.tokens import Tokens

if TYPE_CHECKING:
    from kpx_core.extraction.analysis import Analysis

CHAIN_STEP = 9
"""A narrator's name has fewer words than this."""
LAST_NAME_WORDS = 5


def plain_rules(tokens: Tokens, options: ExtractionOptions) -> Rules:
    keys = linked = tokens.stems.keys.take(tokens.stem_ids)
    is_stop, joined = tokens.is_stop, tokens.words.gaps[1:-1] == SPACE
    may_start = may_end = ~is_stop
    longest = options.max_words or USUAL_WORDS
    if tokens.folding and tokens.language == "ar":
        clitics = tokens.folding.clitics.take(tokens.forms)
        linked = keys + clitics
        listed = listed_pairs(options.stop_words, options.added_stop_words)
        pairs = (listed.holds(combine(keys[:-1], linked[1:])) & joined & (longest > 1)).nonzero()[0]
        is_part = (word_class("name parts").holds(tokens.folding.keys) & ~tokens.folding.has_article).take(tokens.forms)
        parts = (is_part[:-1] & joined & ~is_stop[1:] & (clitics[1:] == 0)).nonzero()[0]
        may_start, may_end, is_stop = ~is_stop, ~is_stop, is_stop.copy()
        may_start[pairs] |= may_start[pairs + 1]
        may_end[pairs + 1] = True
        for first in (parts, pairs):
            may_start[first + 1] = may_end[first] = False
        is_stop[pairs] = is_stop[pairs + 1] = False
    return Rules(keys, linked, may_start, may_end, joined, is_stop, longest)


def whole_rules(analysis: "Analysis", options: ExtractionOptions) -> Rules:
    """Plurals are one term, a name is not cut, and formulas and chains of narrators give no phrase."""
    tokens, longest = analysis.tokens, options.max_words or MAX_WORDS
    run = analysis.run
    senses = _other_senses(tokens)
    first_keys, linked = (run >> KEY_SHIFT) ^ senses, (run >> GAP_BITS) ^ senses
    joined, repeated = tokens.words.gaps[1:-1] == SPACE, analysis.pair_counts[:-1] > 1
    tight = Names(analysis, options).joints() if longest > 1 and len(joined) else np.zeros_like(joined)
    if longest > 1 and tokens.language != "ar":
        hyphens = _hyphens(tokens)
        tight[hyphens] = joined[hyphens] = True
    tight = _within(tight, longest)
    in_name = np.append(tight, False) | np.append(False, tight)
    is_number = tokens.stems.is_number.take(tokens.stem_ids)
    is_stop = tokens.is_stop & ~in_name[: len(run)]
    is_barred = is_number & is_stop
    if tokens.language == "ar":
        is_barred |= _in_formula(analysis) | _in_chain(analysis)
    joined &= ~(is_barred[:-1] | is_barred[1:])
    may_start, may_end = ~(is_stop | is_barred), ~(is_stop | is_barred)
    may_start[1:] &= ~tight
    may_end[:-1] &= ~tight
    may_start[:-1] &= ~(tight & tokens.is_stop[:-1] & tokens.is_stop[1:] & ~np.append(tight[1:], False)[: len(tight)])
    return Rules(first_keys, linked, may_start, may_end, joined, is_stop, longest, tight, repeated & joined)


def _hyphens(tokens: Tokens) -> Ints:
    """The joints inside compounds such as États-Unis."""
    words = tokens.words
    joints = ((words.starts[1:] - words.ends[:-1] == 1) & ~tokens.is_stop[:-1] & ~tokens.is_stop[1:]).nonzero()[0]
    return joints[code_points(words.text).take(words.ends.take(joints)) == ord("-")]


def _within(tight: Flags, longest: int) -> Flags:
    """A name that is longer than a phrase may be, such as a line of descent, is not held together."""
    places = tight.nonzero()[0]
    if len(places):
        names = (np.diff(places, prepend=-2) > 1).cumsum()
        tight[places[np.bincount(names).take(names) >= longest]] = False
    return tight


def _other_senses(tokens: Tokens) -> Keys | int:
    """For each word: 0, or its vowels where those tell it from the commonest vowelled word of its term."""
    if not (tokens.folding and tokens.folding.senses.any()):
        return 0
    senses = tokens.folding.senses.take(tokens.forms)
    places = senses.nonzero()[0]
    terms = tokens.term_ids.take(places)
    groups = group(senses.take(places), 1 << 8, terms)
    merits = np.zeros(len(tokens.terms.keys), np.int64)
    np.maximum.at(merits, terms.take(groups.first), groups.counts << 8 | senses.take(places.take(groups.first)))
    senses[places[merits.take(terms) & 0xFF == senses.take(places)]] = 0
    return senses << 20


def _in_formula(analysis: "Analysis") -> Flags:
    keys, gaps = analysis.folded_keys, analysis.tokens.words.gaps
    starts = (formula_pairs().holds(combine(keys[:-1], keys[1:])) & (gaps[1:-1] == SPACE)).nonzero()[0]
    return covered(starts, starts + 2, len(keys))


def _in_chain(analysis: "Analysis") -> Flags:
    """From a verb such as حدثنا, or the first of three عن close together, to the name after the last."""
    words = analysis.tokens.words
    links = analysis.places_in("narrating", "relaying")
    chains = (
        (np.diff(links, prepend=-CHAIN_STEP) >= CHAIN_STEP) | (np.diff(words.owners.take(links), prepend=-1) > 0)
    ).cumsum()
    is_verb = word_class("narrating").holds(analysis.folded_keys.take(links))
    sizes, verbs = np.bincount(chains).take(chains), np.bincount(chains, is_verb).take(chains)
    is_chain = (verbs > 0) | (sizes > 3)
    links, chains = links[is_chain], chains[is_chain]
    if not len(links):
        return np.zeros(len(words.ids), np.bool_)
    is_last = np.append(chains[1:] != chains[:-1], True)
    ends: Ints = np.append(links[1:], 0)
    stops = np.append(((words.gaps[:-1] >= BREAK) | analysis.tokens.is_stop).nonzero()[0], len(words.ids))
    after = stops.take(stops.searchsorted(links[is_last], "right"))
    ends[is_last] = np.minimum(after, links[is_last] + LAST_NAME_WORDS + 1)
    return covered(links, ends, len(words.ids))
