"""Small networks of one hidden layer, as plain arrays.

Features and weights are rounded so that every sum is exact. So a phrase gets the same score in any batch, in whatever
order the processor adds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.files import Arrays

Matrix = NDArray[np.float32]

FEATURE_STEPS, WEIGHT_STEPS, UNIT_STEPS, OUTPUT_STEPS = 32, 1024, 64, 2048
_PARTS = ("hidden", "bias", "output", "offset")


def rounded(values: Matrix, steps: int = FEATURE_STEPS) -> Matrix:
    """In place."""
    values *= steps
    np.rint(values, out=values)
    values *= 1 / steps
    return values


@dataclass(frozen=True, eq=False)
class Network:
    """``relu(features @ hidden + bias) @ output + offset`` is the log-odds that a candidate is a keyphrase."""

    features: tuple[str, ...]
    """The name of each row of `hidden`."""
    hidden: Matrix
    bias: Matrix
    output: Matrix
    offset: Matrix

    def __call__(self, matrix: Matrix) -> Matrix:
        """The matrix has a row for each of `features`, and a column for each candidate."""
        return self.from_sums(matrix.T @ self.weights)

    @cached_property
    def weights(self) -> Matrix:
        return rounded(self.hidden.copy(), WEIGHT_STEPS) * UNIT_STEPS

    def from_sums(self, sums: Matrix) -> Matrix:
        """From the features times `weights`, which are overwritten."""
        sums += np.rint(self.bias * UNIT_STEPS)
        np.rint(np.maximum(sums, 0, out=sums), out=sums)
        return sums @ (rounded(self.output.copy(), OUTPUT_STEPS) * np.float32(1 / UNIT_STEPS)) + self.offset

    @classmethod
    def summing(cls, parts: Sequence[tuple["Network", float]]) -> "Network":
        """One wide network that gives the weighted sum of several over the same features."""
        return cls(
            parts[0][0].features,
            np.hstack([each.hidden for each, _ in parts]),
            np.hstack([each.bias for each, _ in parts]),
            np.hstack([each.output * np.float32(weight) for each, weight in parts]),
            np.sum([each.offset * np.float32(weight) for each, weight in parts], axis=0),
        )

    @classmethod
    def linear(cls, features: tuple[str, ...], slopes: Matrix, offset: float) -> "Network":
        """``features @ slopes + offset``, as a unit for each sign."""
        signs = np.array([1, -1], np.float32)
        hidden = slopes.astype(np.float32)[:, None] * signs
        return cls(features, hidden, np.zeros(2, np.float32), signs, np.full(1, offset, np.float32))

    def packed(self, name: str) -> Arrays:
        return {f"{name}_{part}": getattr(self, part) for part in _PARTS}

    @classmethod
    def unpacked(cls, arrays: Arrays, name: str, features: Sequence[str]) -> "Network":
        network = cls(tuple(features), *(arrays[f"{name}_{part}"].astype(np.float32) for part in _PARTS))
        network(np.zeros((len(features), 1), np.float32))  # Ill-fitting arrays fail here, as a damaged file.
        return network
