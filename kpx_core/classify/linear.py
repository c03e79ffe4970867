"""Ridge regression on weighted words, and the two ways of weighting them.

``rarity`` is TF-IDF: (1 + ln count) × (1 + ln((1 + documents) / (1 + documents with the word))), without stop words.
``opening`` suits texts that start by saying what they are about: the word at place i, from 0, counts 5 / (5 + i), a
word weighs the square root of its sum, and stop words stay, since "he was" tells a life from a country.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Keys
from kpx_core.base.progress import Progress
from kpx_core.text.tokens import tokenize

Weighting = Literal["rarity", "opening"]
WEIGHTINGS: tuple[Weighting, ...] = ("rarity", "opening")
OPENING_WORDS = 5
LONE_WORD_WEIGHT = 0.25
"""With ``opening``, of a word that only one training document has."""
MAX_VOCABULARY = 200_000
PENALTY = 0.1
SMALL_CLASS_LIFT = 0.25
"""Scores are divided by the class's size to this power, because ridge shrinks those of small classes most."""
MAX_EXACT_DOCUMENTS = 3000
"""The exact solver is the faster, but needs a square matrix of the documents."""


@dataclass(frozen=True, eq=False)
class Bag:
    """A text's distinct folded words, in rising order of key."""

    language: str
    words: int
    keys: Keys
    is_stop: NDArray[np.bool_]
    weights: dict[Weighting, NDArray[np.float32]]

    @classmethod
    def of(cls, text: str) -> "Bag":
        tokens = tokenize(text)
        terms, words = tokens.terms, len(tokens.term_ids)
        early = np.bincount(tokens.term_ids, OPENING_WORDS / (OPENING_WORDS + np.arange(words)), len(terms.keys))
        weights: dict[Weighting, NDArray[np.float32]] = {
            "rarity": ((1 + np.log(terms.counts)) * ~terms.is_stop).astype(np.float32),
            "opening": np.sqrt(early).astype(np.float32),
        }
        return cls(tokens.language, words, terms.keys, terms.is_stop, weights)


@dataclass(frozen=True, eq=False)
class WordColumns:
    weighting: Weighting
    keys: Keys
    factors: NDArray[np.float32]

    @classmethod
    def of(cls, bags: Sequence[Bag], weighting: Weighting) -> "WordColumns":
        keys, documents = np.unique(np.concatenate([bag.keys for bag in bags]), return_counts=True)
        kept = np.sort(np.argsort(-documents, kind="stable")[:MAX_VOCABULARY])
        if weighting == "rarity":
            factors = 1 + np.log((1 + len(bags)) / (1 + documents[kept]))
        else:
            factors = np.where(documents[kept] > 1, 1, LONE_WORD_WEIGHT)
        return cls(weighting, keys[kept], factors.astype(np.float32))

    def find(self, bag: Bag) -> tuple[NDArray[np.bool_], NDArray[np.intp]]:
        """Which of the bag's words are known, and the columns of those."""
        columns = self.keys.searchsorted(bag.keys).clip(max=len(self.keys) - 1)
        known = self.keys[columns] == bag.keys
        return known, columns[known]

    def vector(self, bag: Bag) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
        """The columns of the known words, and their weights at unit length."""
        known, columns = self.find(bag)
        values = bag.weights[self.weighting][known] * self.factors[columns]
        return columns, values / (np.linalg.norm(values) or 1)


@dataclass(frozen=True, eq=False)
class Linear:
    word_columns: WordColumns
    weights: NDArray[np.float32]
    """A row for each word and a column for each class."""

    def scores(self, bag: Bag) -> NDArray[np.floating]:
        columns, values = self.word_columns.vector(bag)
        return values @ self.weights[columns]


def fit(bags: Sequence[Bag], classes: NDArray[np.intp], count: int, weighting: Weighting, progress: Progress) -> Linear:
    """Fit each of `count` classes against the rest, with every class weighing the same in all."""
    from scipy.sparse import csr_matrix
    from sklearn.linear_model import ridge_regression

    word_columns = WordColumns.of(bags, weighting)
    columns, values = zip(*map(word_columns.vector, bags), strict=True)
    parts = np.concatenate(values, dtype=float), np.concatenate(columns), np.cumsum([0, *map(len, columns)])
    matrix = csr_matrix(parts, (len(bags), len(word_columns.keys)))
    sizes = np.bincount(classes, minlength=count).clip(min=1) / (len(bags) / count)
    exact = len(bags) <= MAX_EXACT_DOCUMENTS
    rows = []
    for group in np.array_split(np.arange(count), 1 if exact else count):
        progress.step(0)
        targets = (classes[:, None] == group).astype(float)
        solver = "cholesky" if exact else "sparse_cg"
        rows.append(ridge_regression(matrix, targets, PENALTY, sample_weight=1 / sizes[classes], solver=solver))
    return Linear(word_columns, np.ascontiguousarray(np.vstack(rows).T / sizes**SMALL_CLASS_LIFT, np.float32))
