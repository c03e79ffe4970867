"""The distinct words of a text, spelt one way and laid end to end for work on all of them at once."""

import unicodedata
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Ints, Keys, spread
from kpx_core.text import letters
from kpx_core.text.hashing import Hasher
from kpx_core.text.words import Words

DIVIDER = ord("\n")
DAGGER_ALEF = 0x670
FATHA, DAMMA, KASRA, SHADDA = 1, 2, 4, 8
_FIRST_VOWEL = 0x64E
_VOWEL_BITS = np.array([0, FATHA, DAMMA, KASRA, SHADDA, 0], np.uint8)
"""By code point, from the one before `_FIRST_VOWEL`."""
LOOKAHEAD = 6
"""Rules may read this many letters from a word's start without checking its length."""


@dataclass(frozen=True, eq=False)
class Spellings:
    """Word w is ``letters[starts[w]:ends[w]]``, followed by a divider."""

    letters: NDArray[np.uint64]
    written: Ints
    """The same letters before variants were merged."""
    vowels: NDArray[np.uint8]
    """The marks on each letter, as the bits `FATHA`, `DAMMA`, `KASRA` and `SHADDA`."""
    starts: Ints
    ends: Ints
    hasher: Hasher

    def keys(self) -> Keys:
        return self.hasher.keys(self.starts, self.ends)


def spell_lines(points: Ints) -> Spellings:
    """Spell the words of a text in which a line feed follows each."""
    if letters.COMPOSES.take(points).any():
        points = letters.code_points(unicodedata.normalize("NFKC", letters.as_text(points)).replace(" ", ""))
        letters.kinds_of(points)
    if (points == DAGGER_ALEF).any():
        points = letters.code_points(letters.in_modern_spelling(letters.as_text(points)))
        letters.kinds_of(points)
    folded = letters.FOLDED.take(points)
    is_kept = folded > 0
    # A letter that is typed three times or more, as in حلوووة, counts once.
    is_third = (points[2:] == points[1:-1]) & (points[2:] == points[:-2])
    if len(thirds := is_third.nonzero()[0]):
        thirds = thirds[(points[thirds] >= ord("ء")) & (points[thirds] <= ord("ي")) & (points[thirds] != ord("ل"))]
        is_kept[thirds + 1] = is_kept[thirds + 2] = False
    vowels = np.zeros(len(points) + LOOKAHEAD, np.uint8)
    if not is_kept.all():
        kept, dropped = is_kept.nonzero()[0], (~is_kept).nonzero()[0]
        bearers = dropped - np.arange(1, len(dropped) + 1)
        np.bitwise_or.at(vowels, bearers, _VOWEL_BITS.take(points.take(dropped) - _FIRST_VOWEL + 1, mode="clip"))
        folded, points = folded.take(kept), points.take(kept)
    ends = (points == DIVIDER).nonzero()[0]
    starts = np.zeros_like(ends)
    starts[1:] = ends[:-1] + 1
    folded = np.concatenate([folded, np.zeros(LOOKAHEAD, np.uint64)])
    return Spellings(folded, points, vowels, starts, ends, Hasher(letters.FOLDED, points))


def spell(words: Words) -> Spellings:
    starts, ends = words.examples
    lengths = ends - starts + 1
    points = np.array([words.text + "\n"]).view(np.uint32).take(spread(starts, lengths)).astype(np.int64)
    points[lengths.cumsum() - 1] = DIVIDER
    return spell_lines(points)


def spell_list(words: list[str]) -> Spellings:
    points = letters.code_points("".join(word.replace("\n", "") + "\n" for word in words))
    letters.kinds_of(points)
    return spell_lines(points)
