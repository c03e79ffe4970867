"""Keys for any stretches of a text at once. Saved indexes and models depend on these exact values."""

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import KEY_BITS, Ints, Keys

MULTIPLIER = 0x9E3779B97F4A7C15
_MULTIPLIER, _SHIFT = np.uint64(MULTIPLIER), np.uint64(64 - KEY_BITS)


def _powers(count: int) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """The multiplier's powers from 1, and their inverses from 0, modulo 2⁶⁴."""
    inverses = np.full(count, pow(MULTIPLIER, -1, 1 << 64), np.uint64)
    inverses[0] = 1
    powers = np.full(count, MULTIPLIER, np.uint64)
    return powers.cumprod(out=powers), inverses.cumprod(out=inverses)


_kept_powers = [_powers(1 << 10)]
_MOST_KEPT = 1 << 20


class Hasher:
    """Running sums of ``letter × multiplier ** place``, from which any stretch's polynomial hash is one subtraction."""

    def __init__(self, table: NDArray[np.uint64], points: Ints) -> None:
        """The letters are ``table[points]``."""
        count = len(points)
        powers, self._inverses = _kept_powers[0]
        if count >= len(powers):
            powers, self._inverses = _powers(count + count // 4 * (count < _MOST_KEPT) + 1)
            if count < _MOST_KEPT:
                _kept_powers[0] = powers, self._inverses
        self._sums = np.empty(count + 1, np.uint64)
        self._sums[0] = 0
        terms = table.take(points, out=self._sums[1:], mode="wrap")
        terms *= powers[:count]
        terms.cumsum(out=terms)

    def keys(self, starts: Ints, ends: Ints) -> Keys:
        sums = self._sums.take(ends)
        sums -= self._sums.take(starts)
        sums *= self._inverses.take(starts)
        sums >>= _SHIFT
        return sums.view(np.int64)


def combine(first: Keys, second: NDArray[np.integer]) -> Keys:
    """The keys of ordered pairs."""
    mixed = first * 0x2545F4914F6CDD1D
    mixed += second
    unsigned = mixed.view(np.uint64)
    unsigned *= _MULTIPLIER
    unsigned >>= _SHIFT
    return mixed
