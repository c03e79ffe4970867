"""Small networks of one hidden layer, as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.files import Arrays

Matrix = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Network:
    """``relu(features @ hidden + bias) @ output + offset`` is the log-odds that a candidate is a keyphrase."""

    hidden: Matrix
    bias: Matrix
    output: Matrix
    offset: Matrix

    def __call__(self, features: Matrix) -> Matrix:
        units = features @ self.hidden
        units += self.bias
        return self.from_units(units)

    def from_units(self, units: Matrix) -> Matrix:
        return units.clip(0, np.inf, out=units) @ self.output + self.offset

    @classmethod
    def summing(cls, parts: Sequence[tuple["Network", float]]) -> "Network":
        """One wide network that gives the weighted sum of several."""
        return cls(
            np.hstack([each.hidden for each, _ in parts]),
            np.hstack([each.bias for each, _ in parts]),
            np.hstack([each.output * np.float32(weight) for each, weight in parts]),
            np.sum([each.offset * np.float32(weight) for each, weight in parts], axis=0),
        )

    @classmethod
    def linear(cls, slopes: Matrix, offset: float) -> "Network":
        """``features @ slopes + offset``, as a unit for each sign."""
        signs = np.array([1, -1], np.float32)
        return cls(slopes[:, None] * signs, np.zeros(2, np.float32), signs, np.full(1, offset, np.float32))

    def widened(self, columns: NDArray[np.bool_]) -> "Network":
        """The same network over more features, of which it reads only the marked ones."""
        hidden = np.zeros((len(columns), len(self.bias)), np.float32)
        hidden[columns] = self.hidden
        return Network(hidden, self.bias, self.output, self.offset)

    def packed(self, name: str) -> Arrays:
        return {f"{name}_{part}": values for part, values in vars(self).items()}

    @classmethod
    def unpacked(cls, arrays: Arrays, name: str) -> "Network":
        return cls(*(arrays[f"{name}_{part}"].astype(np.float32) for part in ("hidden", "bias", "output", "offset")))
