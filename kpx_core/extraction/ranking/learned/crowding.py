"""Chooses the phrases as a set, so that one phrase's parts, relatives and overlaps do not crowd the list."""

import numpy as np

from kpx_core.base.arrays import Floats, Ints, distinct, group, spread
from kpx_core.extraction.ranking.learned.features import Phrases
from kpx_core.text.forms.morphology import kin_of

# What a phrase loses, in log-odds, to a better one that shares words with it.
SAME_WORDS = 4.0
PART, PART_IF_NEVER_APART = 0.0, 1.5
EXTENSION, EXTENSION_IF_NEVER_APART = 0.1, 0.5
SHARED_WORD, SHARED_TEXT = 0.0, 1.5
ROUNDS = 2
"""A phrase that has itself been pushed down no longer pushes others, which takes a further round to show."""


class Crowding:
    def __init__(self, phrases: Phrases) -> None:
        size, kins = len(phrases.chosen), _kins(phrases)
        bits = size.bit_length()
        held = distinct(kins << bits | phrases.word_rows, int(kins.max(initial=0) + 1) << bits)
        kins, rows = held >> bits, held & ((1 << bits) - 1)
        sizes = np.bincount(rows, minlength=size)
        # Rows lie text after text, so those of one text that share a word are neighbours here.
        changes = (np.diff(kins * phrases.texts.words.texts + phrases.owners.take(rows), append=-1) != 0).nonzero()[0]
        later = changes.repeat(np.diff(changes, prepend=-1)) - np.arange(len(rows))
        pairs = rows.repeat(later) << bits | rows.take(spread(np.arange(1, len(rows) + 1), later))
        pairs.sort()
        firsts = (np.diff(pairs, prepend=-1) > 0).nonzero()[0]
        shared, pairs = np.diff(firsts, append=len(pairs)), pairs.take(firsts)
        one, other = self._pairs = pairs >> bits, pairs & ((1 << bits) - 1)

        counts = phrases.counts.take(one), phrases.counts.take(other)
        together = (np.minimum(*counts) / np.maximum(*counts)).astype(np.float32) * _overlap(phrases, one, other)
        part, extension = PART + PART_IF_NEVER_APART * together, EXTENSION + EXTENSION_IF_NEVER_APART * together
        inside = shared == sizes.take(one), shared == sizes.take(other)
        self._losses = [
            np.where(
                is_part,
                np.where(is_extension, SAME_WORDS, part),
                np.where(is_extension, extension, SHARED_WORD + SHARED_TEXT * together),
            )
            for is_part, is_extension in (inside, inside[::-1])
        ]

    def after_losses(self, odds: Floats) -> Floats:
        one, other = self._pairs
        is_worse = odds.take(one) < odds.take(other)
        worse, better = np.where(is_worse, one, other), np.where(is_worse, other, one)
        losses, own = np.where(is_worse, *self._losses), odds.take(worse)
        final = odds
        for _ in range(ROUNDS):
            lost = np.zeros(len(odds), losses.dtype)
            np.maximum.at(lost, worse, losses * (final.take(better) >= own))
            final = odds - lost
        return final


def _kins(phrases: Phrases) -> Ints:
    """A number for each word of the phrases, the same for related words."""
    folding, forms = phrases.analysis.folded
    forms = forms.take(phrases.word_places)
    groups = group(forms, len(folding.keys))
    forms = forms.take(groups.first)
    spans = zip(folding.starts.take(forms).tolist(), folding.ends.take(forms).tolist(), strict=True)
    numbers: dict[str, int] = {}
    letters = folding.letters
    found = [numbers.setdefault(kin_of(letters[start:end]), len(numbers)) for start, end in spans]
    return np.array(found, np.int64).take(groups.ids())


def _overlap(phrases: Phrases, one: Ints, other: Ints) -> Floats:
    """Whether the first or the final occurrence of one has a word in common with that of the other."""
    sizes = phrases.sizes.take(one), phrases.sizes.take(other)
    found = np.zeros(len(one), np.bool_)
    for starts in (phrases.first, phrases.starts.take(phrases.offsets + phrases.counts - 1)):
        ahead = starts.take(other) - starts.take(one)
        found |= (ahead < sizes[0]) & (-ahead < sizes[1])
    return found.astype(np.float32)
