"""Features from outside the text: what the background knows of a phrase, and what was chosen in training."""

import numpy as np

from kpx_core.base.arrays import Flags, Ints
from kpx_core.extraction.background.usage import (
    CLASS_SIZE,
    LOG_STEP,
    TOPIC_SIZE,
    Listed,
    PhraseUse,
    Setting,
)
from kpx_core.extraction.ranking.learned.features.registry import Aspect, Column, Compute, Level, feature
from kpx_core.extraction.ranking.learned.features.views import Phrases, Texts, log
from kpx_core.extraction.ranking.learned.memory import Met, Part
from kpx_core.text.forms.lexicon import background_table

PRIOR_CHANCE, PRIOR_WEIGHT = 0.03, 3
"""A phrase that training seldom met is taken to be chosen about this often."""


def _known(phrases: Phrases) -> Column:
    return background_table("phrases")[phrases.keys].T * LOG_STEP


def _listed(phrases: Phrases) -> Column:
    return background_table("titles")[phrases.keys].T * LOG_STEP


def _column(step: Compute, row: int) -> Compute:
    return lambda view: view.once(step)[row]


for _use in PhraseUse:
    _name = f"known_{_use.name.lower().removeprefix('in_')}"
    feature(Aspect.FAMILIARITY, arabic=True, name=_name)(_column(_known, _use))
for _kind in Listed:
    feature(Aspect.FAMILIARITY, arabic=True, name=f"listed_{_kind.name.lower()}")(_column(_listed, _kind))


def _known_pairs(phrases: Phrases, places: Ints, is_joined: Flags) -> Column:
    """How established the pair of words is that starts at each place."""
    pairs = phrases.analysis.pair_keys(np.clip(places, 0, len(phrases.texts.term_ids) - 2))
    return background_table("phrases")[pairs][:, PhraseUse.DOCUMENTS] * LOG_STEP * is_joined


@feature(Aspect.WHOLENESS, arabic=True)
def known_to_left(phrases: Phrases) -> Column:
    return _known_pairs(phrases, phrases.first - 1, ~phrases.texts.settings[Setting.OPENS].take(phrases.first))


@feature(Aspect.WHOLENESS, arabic=True)
def known_to_right(phrases: Phrases) -> Column:
    return _known_pairs(phrases, phrases.last, ~phrases.texts.settings[Setting.CLOSES].take(phrases.last))


def _vectors(texts: Texts) -> Column:
    return background_table("vectors")[texts.stem_keys].astype(np.float32) / 16


def _direction(row: int) -> Compute:
    return lambda texts: texts.once(_vectors)[:, row]


for _row in range(CLASS_SIZE + TOPIC_SIZE // 3):
    feature(Aspect.WORDING, Level.STEM, arabic=True, name=f"vector_{_row}")(_direction(_row))


def _likeness(phrases: Phrases) -> Column:
    """For each term of the shortlist: the cosine between its topic and that of its text's whole shortlist."""
    terms = phrases.texts.terms
    listed = np.bincount(phrases.word_terms).nonzero()[0]
    topics = phrases.texts.once(_vectors)[:, CLASS_SIZE:].take(terms.stems.take(listed), axis=0)
    is_first = np.diff(terms.owners.take(listed), prepend=-1) > 0
    weights = np.minimum(terms.counts.take(listed), 4).astype(np.float32)
    centres = np.add.reduceat(topics * weights[:, None], is_first.nonzero()[0])
    owners = is_first.cumsum() - 1
    lengths = np.sqrt(np.square(centres, dtype=np.float64).sum(axis=1)) + 1
    likeness = np.zeros(len(terms.keys))
    likeness[listed] = np.einsum("ij,ij->i", topics, centres.take(owners, axis=0)) / lengths.take(owners)
    return likeness


@feature(Aspect.FREQUENCY, arabic=True)
def first_likeness(phrases: Phrases) -> Column:
    return phrases.once(_likeness).take(phrases.edges[0])


@feature(Aspect.FREQUENCY, arabic=True)
def last_likeness(phrases: Phrases) -> Column:
    return phrases.once(_likeness).take(phrases.edges[1])


def _as_rates(counts: Column) -> Column:
    """From a row of `Met` counts for each thing, rows of how often it was met, and its shares of the rest."""
    met, repeated, chosen = counts.T.astype(np.float32)
    prior, weight = np.float32(PRIOR_WEIGHT * PRIOR_CHANCE), met + PRIOR_WEIGHT
    return np.array([np.log1p(met), log((repeated + 0.5) / weight), log((chosen + prior) / weight)])


def _met_phrases(phrases: Phrases) -> Column:
    return _as_rates(phrases.texts.memory.recall(Part.PHRASE, phrases.keys))


def _met_words(part: Part) -> Compute:
    return lambda texts: _as_rates(texts.memory.recall(part, texts.stem_keys))


_AS_PART: dict[Part, Compute] = {part: _met_words(part) for part in Part if part != Part.PHRASE}
for _met in Met:
    _name = _met.name.lower()
    feature(Aspect.FAMILIARITY, arabic=True, name=f"phrase_{_name}")(_column(_met_phrases, _met))
    feature(Aspect.WORDING, Level.STEM, arabic=True, name=f"word_{_name}")(_column(_AS_PART[Part.WORD], _met))
for _part in (Part.HEAD, Part.TAIL):
    _name = f"{_part.name.lower()}_chosen"
    feature(Aspect.WORDING, Level.STEM, arabic=True, name=_name)(_column(_AS_PART[_part], Met.CHOSEN))


def _cue(phrases: Phrases, part: Part, places: Ints, is_parted: Flags) -> Column:
    """How often a phrase was chosen that had this word beside it, as one after موضوع often is."""
    stems = phrases.texts.tokens.stem_ids.take(places, mode="clip")
    rates = phrases.texts.once(_AS_PART[part])[Met.CHOSEN].take(stems) - np.float32(np.log(PRIOR_CHANCE))
    return phrases.share(rates * ~is_parted)


@feature(Aspect.WHOLENESS, arabic=True)
def cue_before(phrases: Phrases) -> Column:
    is_parted = phrases.texts.settings[Setting.AFTER_PUNCTUATION].take(phrases.starts)
    return _cue(phrases, Part.BEFORE, phrases.starts - 1, is_parted)


@feature(Aspect.WHOLENESS, arabic=True)
def cue_after(phrases: Phrases) -> Column:
    is_parted = phrases.texts.settings[Setting.BEFORE_PUNCTUATION].take(phrases.ends)
    return _cue(phrases, Part.AFTER, phrases.ends + 1, is_parted)


@feature(Aspect.WHOLENESS, arabic=True)
def cue_two_before(phrases: Phrases) -> Column:
    is_parted = (phrases.places < 2) | phrases.texts.settings[Setting.AFTER_PUNCTUATION].take(phrases.starts)
    return _cue(phrases, Part.TWO_BEFORE, phrases.starts - 2, is_parted)
