"""Takes the best candidates of each text without sorting them all."""

from itertools import pairwise

import numpy as np

from kpx_core.base.arrays import Floats, Ints
from kpx_core.extraction.candidates import Candidates

COMPARED_BITS = 40
"""Scores that differ only by rounding error are a tie."""


def lowest(costs: Floats, counts: Ints, bounds: Ints, candidates: Candidates, among: Ints | None = None) -> Ints:
    """For each text in turn, the places of its `counts` lowest costs, in order.

    Ties go to the earlier candidate, and then to the shorter. `among` names the candidates, if the costs are not all's.
    """
    limits = np.full(len(counts), np.inf)
    for text, ((start, end), count) in enumerate(zip(pairwise(bounds.tolist()), counts.tolist(), strict=True)):
        if 0 < count < end - start:
            part = costs[start:end].copy()
            part.partition(count - 1)
            limits[text] = part[count - 1]
    limits += np.abs(limits) * 2.0**-COMPARED_BITS
    chosen = (costs <= np.where(counts > 0, limits, -np.inf).repeat(np.diff(bounds))).nonzero()[0]
    owners = bounds.searchsorted(chosen, "right") - 1
    named = chosen if among is None else among.take(chosen)
    fractions, exponents = np.frexp(costs.take(chosen))
    rounded = np.ldexp(np.rint(np.ldexp(fractions, COMPARED_BITS)), exponents)
    order = np.lexsort((candidates.first.take(named) * 8 + candidates.sizes.take(named), rounded, owners))
    ranks = np.arange(len(chosen)) - owners.searchsorted(owners)
    return chosen.take(order)[ranks < counts.take(owners)]


class ByScore:
    """The order of a method that gives each candidate one score."""

    def __init__(self, scores: Floats, candidates: Candidates, *, higher_is_better: bool = False) -> None:
        self._scores = scores
        self._costs = -scores if higher_is_better else scores
        self._candidates = candidates

    def best(self, counts: Ints) -> tuple[Ints, Floats]:
        chosen = lowest(self._costs, counts, self._candidates.bounds, self._candidates)
        return chosen, self._scores.take(chosen)
