"""Figures from a confusion matrix of any number of classes. Rows are the truth and columns the prediction."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


def ratio(part: NDArray[np.number], whole: NDArray[np.number]) -> NDArray[np.float64]:
    """Divide, giving 0 where `whole` is 0."""
    return np.divide(part, whole, out=np.zeros(np.broadcast(part, whole).shape), where=whole != 0)


class ClassFigures(NamedTuple):
    """One class against all others."""

    label: str
    support: int
    precision: float
    recall: float
    f1: float
    mcc: float
    accuracy: float


@dataclass(frozen=True, eq=False)
class Confusion:
    """Precision, recall and F1 have one value a class; their mean is the macro figure."""

    labels: tuple[str, ...]
    counts: NDArray[np.int64]

    @classmethod
    def of(cls, truth: Sequence[str], predicted: Sequence[str]) -> "Confusion":
        """Count the pairs, over the sorted labels that occur on either side."""
        labels = tuple(sorted({*truth, *predicted}))
        place = {label: i for i, label in enumerate(labels)}
        counts = np.zeros((len(labels), len(labels)), np.int64)
        for actual, guess in zip(truth, predicted, strict=True):
            counts[place[actual], place[guess]] += 1
        return cls(labels, counts)

    @classmethod
    def binary(cls, tp: int, fp: int, fn: int, tn: int) -> "Confusion":
        return cls(("yes", "no"), np.array([[tp, fn], [fp, tn]], np.int64))

    def against_rest(self, place: int) -> "Confusion":
        """The two-class matrix of one class against all others."""
        tp = self.counts[place, place]
        fp, fn = self.counts[:, place].sum() - tp, self.counts[place].sum() - tp
        return self.binary(tp, fp, fn, self.counts.sum() - tp - fp - fn)

    def by_class(self) -> list[ClassFigures]:
        pairs = [self.against_rest(place) for place in range(len(self.labels))]
        return [
            ClassFigures(label, int(two.support[0]), two.precision[0], two.recall[0], two.f1[0], two.mcc, two.accuracy)
            for label, two in zip(self.labels, pairs, strict=True)
        ]

    @property
    def support(self) -> NDArray[np.int64]:
        return self.counts.sum(axis=1)

    @property
    def accuracy(self) -> float:
        return float(ratio(self.counts.trace(), self.counts.sum()))

    @property
    def precision(self) -> NDArray[np.float64]:
        return ratio(self.counts.diagonal(), self.counts.sum(axis=0))

    @property
    def recall(self) -> NDArray[np.float64]:
        return ratio(self.counts.diagonal(), self.support)

    @property
    def f1(self) -> NDArray[np.float64]:
        return ratio(2 * self.counts.diagonal(), self.support + self.counts.sum(axis=0))

    @property
    def mcc(self) -> float:
        """Matthews' coefficient in Gorodkin's many-class form, or 0 where it is undefined."""
        # Python's integers, because the product overflows 64 bits.
        actual, predicted = self.support.astype(object), self.counts.sum(axis=0).astype(object)
        total = int(self.counts.sum())
        root = sqrt((total**2 - sum(predicted**2)) * (total**2 - sum(actual**2)))
        return (int(self.counts.trace()) * total - sum(actual * predicted)) / root if root else 0.0
