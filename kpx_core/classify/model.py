"""The choice of model, and the interface that both models have."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.files import Arrays
from kpx_core.base.progress import Progress
from kpx_core.classify.messages import ClassifyFault
from kpx_core.errors import KpxError, WrongCall

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"
KINDS = ("tfidf", "xlmr")
MAX_SEED = 2**32 - 1

Features = TypeVar("Features")
Answer = NDArray[np.floating] | KpxError
"""A share for each class, adding up to 1, or the reason why there is none."""


@dataclass(frozen=True)
class ModelChoice:
    kind: Literal["tfidf", "xlmr"] = "tfidf"
    encoder: str = DEFAULT_ENCODER
    """A model's name or a folder. Only xlmr uses it."""
    seed: int = 0

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise WrongCall(ClassifyFault.UNKNOWN_KIND, kind=self.kind)
        if not 0 <= self.seed <= MAX_SEED:
            raise WrongCall(ClassifyFault.BAD_SEED, most=MAX_SEED)


class Model(Protocol[Features]):
    """What `read` returns owes nothing to training, so the folds of a cross-validation share it."""

    max_examples: int | None
    """How many documents it can learn from in a practical time."""

    def read(self, text: str, among: int) -> Features:
        """Prepare a text for training. The texts of a training set, `among` in number, share one budget."""

    def fit(self, examples: Sequence[Features], classes: NDArray[np.intp], progress: Progress) -> None:
        """Learn afresh. The classes are numbered from 0 without gaps, and there are at least two."""

    def answer(self, text: str) -> Answer: ...

    def state(self) -> tuple[dict[str, Any], Arrays]:
        """What was learned, as JSON values and plain arrays."""

    def restore(self, settings: Mapping[str, Any], arrays: Arrays, classes: int) -> None:
        """Take back a `state`. Raise ValueError or LookupError if it is ill-shaped."""
