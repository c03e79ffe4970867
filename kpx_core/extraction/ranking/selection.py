"""Takes the best candidates without sorting them all, and drops near-duplicates."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from Levenshtein import ratio

from kpx_core.base.arrays import Floats, Ints
from kpx_core.extraction.candidates import Candidates

FIRST_BATCH = 24
COMPARED_BITS = 40
"""Scores that differ only by rounding error are a tie."""

Choice = tuple[int, str, float]
"""A candidate, its surface and its score."""


def lowest(costs: Floats, count: int, candidates: Candidates) -> Ints:
    """At least `count` candidates of lowest cost, in order, and with them all that tie with the last."""
    if count < len(costs):
        limit = np.partition(costs, count - 1)[count - 1]
        chosen = (costs <= limit + abs(limit) * 2.0**-COMPARED_BITS).nonzero()[0]
    else:
        chosen = np.arange(len(costs))
    fractions, exponents = np.frexp(costs[chosen])
    rounded = np.ldexp(np.rint(np.ldexp(fractions, COMPARED_BITS)), exponents)
    return chosen[np.lexsort((candidates.sizes[chosen], candidates.first[chosen], rounded))]


def in_order(scores: Floats, candidates: Candidates, *, higher_is_better: bool = False) -> Iterator[tuple[int, float]]:
    costs, done = -scores if higher_is_better else scores, 0
    while done < len(costs):
        batch = lowest(costs, max(FIRST_BATCH, 4 * done), candidates)[done:]
        done += len(batch)
        yield from zip(batch.tolist(), scores[batch].tolist(), strict=True)


def distinct(
    ranked: Iterable[tuple[int, float]],
    surface: Callable[[int], str],
    compared: Callable[[str], str],
    similarity: float,
) -> Iterator[Choice]:
    """Pass over a phrase whose `compared` form has a Levenshtein ratio above `similarity` to one already given."""
    kept: list[str] = []
    for candidate, score in ranked:
        phrase = surface(candidate)
        form = compared(phrase)
        for other in kept:
            if ratio(form, other) > similarity:
                break
        else:
            kept.append(form)
            yield candidate, phrase, score
