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
LOOKAHEAD = 6
"""Rules may read this many letters from a word's start without checking its length."""


@dataclass(frozen=True, eq=False)
class Spellings:
    """Word w is ``letters[starts[w]:ends[w]]``, followed by a divider."""

    letters: NDArray[np.uint64]
    written: Ints
    """The same letters before variants were merged."""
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
    folded = letters.FOLDED.take(points)
    if not folded.all():
        kept = (folded > 0).nonzero()[0]
        folded, points = folded.take(kept), points.take(kept)
    ends = (points == DIVIDER).nonzero()[0]
    starts = np.zeros_like(ends)
    starts[1:] = ends[:-1] + 1
    folded = np.concatenate([folded, np.zeros(LOOKAHEAD, np.uint64)])
    return Spellings(folded, points, starts, ends, Hasher(letters.FOLDED, points))


def spell(words: Words) -> Spellings:
    starts = words.starts[words.first]
    lengths = words.ends[words.first] - starts + 1
    points = letters.code_points(words.text + "\n").take(spread(starts, lengths))
    points[lengths.cumsum() - 1] = DIVIDER
    return spell_lines(points)


def spell_list(words: list[str]) -> Spellings:
    points = letters.code_points("".join(word.replace("\n", "") + "\n" for word in words))
    letters.kinds_of(points)
    return spell_lines(points)
