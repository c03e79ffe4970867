"""A linear support vector machine over folded words.

A word weighs (1 + ln count) × idf, with idf = 1 + ln((1 + documents) / (1 + documents with the word)), and each
document's weights are scaled to unit length. Stop words weigh nothing.
"""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kpx_core.classify.messages import ClassifyFault, ClassifyNote, ClassifyStage
from kpx_core.classify.model import Answer
from kpx_core.errors import KpxError
from kpx_core.files import Arrays
from kpx_core.progress import Progress
from kpx_core.text.tokens import tokenize

MAX_VOCABULARY = 200_000
SHARPNESS = 5.0
"""Scales the margins before the softmax that gives the confidence. It never changes the category."""
LANGUAGE_SHARE = 0.05
LANGUAGE_WORDS = 2000
"""A language was seen when it has this share or this number of the training words. A few short texts are always
taken for a neighbouring language, and must not count as having taught it."""
FAMILIAR_SHARE = 0.5
"""For the same reason, a text with this share of known words is answered whatever language it is taken for."""


@dataclass(frozen=True, eq=False)
class Bag:
    language: str
    words: int
    keys: NDArray[np.uint64]
    """Of the distinct words that are not stop words, in rising order."""
    weights: NDArray[np.float32]


class TfidfModel:
    max_examples: int | None = None

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._languages: list[str] = []
        self._keys = np.zeros(0, np.uint64)
        self._idf = self._weights = self._bias = np.zeros(0, np.float32)

    def read(self, text: str, among: int = 1) -> Bag:
        tokens = tokenize(text)
        terms, kept = tokens.terms, ~tokens.terms.is_stop
        weights = 1 + np.log(terms.counts[kept])
        return Bag(tokens.language, int(terms.counts.sum()), terms.keys[kept], weights.astype(np.float32))

    def fit(self, examples: Sequence[Bag], classes: NDArray[np.intp], progress: Progress) -> None:
        count = int(classes.max()) + 1
        progress.begin(ClassifyStage.TRAINING, count)
        from scipy.sparse import csr_matrix
        from sklearn.exceptions import ConvergenceWarning
        from sklearn.svm import LinearSVC

        self._learn_vocabulary(examples)
        columns, values = zip(*map(self._vector, examples), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        matrix = csr_matrix((np.concatenate(values), np.concatenate(columns), starts), (len(examples), len(self._keys)))
        balance = len(classes) / count / np.bincount(classes)
        self._weights, self._bias = np.zeros((len(self._keys), count), np.float32), np.zeros(count, np.float32)
        for place in range(count):  # One class against the rest at a time, to report progress and to be cancelled.
            machine = LinearSVC(class_weight={True: balance[place], False: 1}, random_state=self._seed)
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                machine.fit(matrix, classes == place)
            self._weights[:, place], self._bias[place] = machine.coef_[0], machine.intercept_[0]
            progress.step()

    def answer(self, text: str) -> Answer:
        bag = self.read(text)
        columns, values = self._vector(bag)
        if bag.language not in self._languages and len(columns) < FAMILIAR_SHARE * len(bag.keys):
            return KpxError(ClassifyNote.UNSEEN_LANGUAGE, language=bag.language)
        if not len(columns):
            return KpxError(ClassifyNote.NO_KNOWN_WORDS)
        margins = values @ self._weights[columns] + self._bias
        shares = np.exp(SHARPNESS * (margins - margins.max()))
        return shares / shares.sum()

    def state(self) -> tuple[dict[str, Any], Arrays]:
        arrays: Arrays = {"keys": self._keys, "idf": self._idf, "weights": self._weights, "bias": self._bias}
        return {"languages": self._languages}, arrays

    def restore(self, settings: Mapping[str, Any], arrays: Arrays, classes: int) -> None:
        self._languages = list(settings["languages"])
        self._keys = arrays["keys"].astype(np.uint64).ravel()
        self._idf = arrays["idf"].astype(np.float32).reshape(len(self._keys))
        self._weights = arrays["weights"].astype(np.float32).reshape(len(self._keys), classes)
        self._bias = arrays["bias"].astype(np.float32).reshape(classes)
        if not len(self._keys):
            raise ValueError("no vocabulary")

    def _learn_vocabulary(self, examples: Sequence[Bag]) -> None:
        keys, documents = np.unique(np.concatenate([bag.keys for bag in examples]), return_counts=True)
        if not len(keys):
            raise KpxError(ClassifyFault.NO_WORDS)
        kept = np.sort(np.argsort(-documents, kind="stable")[:MAX_VOCABULARY])
        self._keys = keys[kept]
        self._idf = (1 + np.log((1 + len(examples)) / (1 + documents[kept]))).astype(np.float32)
        words: Counter[str] = Counter()
        for bag in examples:
            words[bag.language] += bag.words
        enough = min(LANGUAGE_SHARE * words.total(), LANGUAGE_WORDS)
        self._languages = sorted(language for language, count in words.items() if count >= enough)

    def _vector(self, bag: Bag) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
        """The columns of the known words, and their weights."""
        columns = self._keys.searchsorted(bag.keys).clip(max=len(self._keys) - 1)
        known = self._keys[columns] == bag.keys
        values = bag.weights[known] * self._idf[columns[known]]
        return columns[known], values / (np.linalg.norm(values) or 1)
