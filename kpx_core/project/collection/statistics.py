"""How surely, and by how much, a phrase is commoner in one group of documents than in another."""

import numpy as np
import scipy

from kpx_core.base.arrays import Floats, Ints

SIGNIFICANT = 3.84
"""The log-likelihood that chance passes one time in twenty."""


def log_likelihood(here: Ints, size: int, there: Ints, other_size: int) -> Floats:
    """Dunning's G² over documents with and without the phrase. It is negative where the phrase is rarer here."""
    total, holding = max(size + other_size, 1), here + there
    cells = ((here, size, holding), (there, other_size, holding))
    cells += tuple((group - count, group, total - holding) for count, group, _ in cells)  # type: ignore[assignment]
    value = 2 * sum(
        scipy.special.xlogy(count, count * float(total) / np.maximum(group * 1.0 * kind, 1))
        for count, group, kind in cells
    )
    return np.sign(here * float(other_size) - there * float(size)) * np.maximum(value, 0)


def log_ratio(here: Ints, size: int, there: Ints, other_size: int) -> Floats:
    """The binary logarithm of the ratio of the shares: each 1 is a doubling. A count of none is taken as a half."""
    return np.log2((np.maximum(here, 0.5) / max(size, 1)) / (np.maximum(there, 0.5) / max(other_size, 1)))
