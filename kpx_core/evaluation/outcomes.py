"""What one setting scored, with bootstrap intervals."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Floats, Ints
from kpx_core.base.metrics import Confusion, ratio
from kpx_core.model.options import Method

RESAMPLES = 1000
RESAMPLED_PARTS = 2000
"""More documents than this are resampled in as many bundles, which gives the same interval in bounded memory."""


class Scenario(StrEnum):
    ALL = "all"
    """Every document gives IDF and is scored."""
    QUARTER = "25-75"
    """A quarter alone gives IDF, and the rest is scored. The texts decide which, so their order does not."""


class Setting(NamedTuple):
    method: Method
    scenario: Scenario
    alpha: float | None
    """None for a method that has no α."""
    top: int


Interval = tuple[float, float]


@lru_cache(maxsize=4)
def _resampling(parts: int) -> NDArray[np.float64]:
    """How often each resample draws each part."""
    draws = np.random.default_rng(0).integers(parts, size=(RESAMPLES, parts))
    return np.array([np.bincount(row, minlength=parts) for row in draws], np.float64)


def _resampled_sums(columns: Floats) -> Floats:
    bundles = np.arange(0, len(columns), -(-len(columns) // RESAMPLED_PARTS))
    return _resampling(len(bundles)) @ np.add.reduceat(columns, bundles)


def _interval(values: Floats) -> Interval:
    ordered = np.sort(values)
    return float(ordered[RESAMPLES // 40]), float(ordered[-1 - RESAMPLES // 40])


def mean_interval(values: Floats) -> Interval:
    """The 95% percentile interval of the mean over documents."""
    sums = _resampled_sums(np.column_stack([values, np.ones(len(values))]))
    return _interval(sums[:, 0] / sums[:, 1])


@dataclass(frozen=True, eq=False)
class Outcome:
    """Precision, recall and F1 are means over documents. The other figures are of the summed matrix."""

    setting: Setting
    places: Ints
    """The scored documents, as places in `Evaluation.documents`."""
    counts: Ints
    """TP, FP, FN and TN, a row a document."""

    @cached_property
    def by_document(self) -> dict[str, Floats]:
        tp, fp, fn, _ = self.counts.T
        return {"precision": ratio(tp, tp + fp), "recall": ratio(tp, tp + fn), "f1": ratio(2 * tp, 2 * tp + fp + fn)}

    @property
    def confusion(self) -> Confusion:
        return Confusion.binary(*self.counts.sum(axis=0).tolist())

    @cached_property
    def figures(self) -> dict[str, float]:
        means = {name: float(values.mean()) for name, values in self.by_document.items()}
        tp, fp, fn, _ = self.counts.sum(axis=0).tolist()
        micro = {
            "micro_precision": tp / max(tp + fp, 1),
            "micro_recall": tp / max(tp + fn, 1),
            "micro_f1": 2 * tp / max(2 * tp + fp + fn, 1),
        }
        return means | micro | {"accuracy": self.confusion.accuracy, "mcc": self.confusion.mcc}

    @cached_property
    def intervals(self) -> dict[str, Interval]:
        tp, fp, fn, tn = _resampled_sums(self.counts.astype(np.float64)).T
        mcc = ratio(tp * tn - fp * fn, np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))
        return {name: mean_interval(values) for name, values in self.by_document.items()} | {"mcc": _interval(mcc)}

    def ties_with(self, other: "Outcome") -> bool:
        """Whether the 95% interval of their difference in F1, document by document, holds zero."""
        low, high = mean_interval(self.by_document["f1"] - other.by_document["f1"])
        return low <= 0 <= high

    def as_row(self) -> dict[str, object]:
        counts = dict(zip(("tp", "fp", "fn", "tn"), self.counts.sum(axis=0).tolist(), strict=True))
        bounds = {
            f"{name}_{end}": bound
            for name in ("f1", "mcc")
            for end, bound in zip(("low", "high"), self.intervals[name], strict=True)
        }
        return {**self.setting._asdict(), "documents": len(self.places), **self.figures, **counts, **bounds}
