"""Short vectors that place words of like use near each other, from the company that they keep."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from kpx_core.base.arrays import Floats, Ints, Keys, Table
from kpx_core.extraction.background.usage import CLASS_SIZE, TOPIC_SIZE

WORDS, NEIGHBOURS = 36_000, 3_000
PASSAGE_WORDS = 120
FINE_SIZE = 96
"""The size of the topic vectors before they are cut short for storing."""
UNIT = 31
"""The stored length of each part."""


class WordVectors:
    def __init__(self, keys: Keys) -> None:
        """`keys` has the stem of every word of the texts, in order."""
        distinct, ids, counts = np.unique(keys, return_inverse=True, return_counts=True)
        commonest = np.argsort(-counts, kind="stable")[:WORDS]
        ranks = np.full(len(distinct), len(commonest))
        ranks[commonest] = np.arange(len(commonest))
        words = ranks[ids]
        near = np.minimum(words, NEIGHBOURS)
        sides = np.concatenate([words[1:], words[:-1]]), np.concatenate([near[:-1], near[1:] + NEIGHBOURS + 1])
        order = commonest.argsort()
        self._keys = distinct[commonest][order]
        self._classes = _reduced(*sides, CLASS_SIZE)[order]
        self._topics = _reduced(words, np.arange(len(words)) // PASSAGE_WORDS, FINE_SIZE)[order]

    def table(self) -> Table:
        parts = [_unit(self._classes), _unit(self._topics[:, :TOPIC_SIZE])]
        return Table(self._keys, np.rint(UNIT * np.hstack(parts)).astype(np.int8))

    def likeness(self, first: Keys, second: Keys) -> Floats:
        """The cosine of each pair's topics, or NaN where a word is too rare to have a vector."""
        topics = Table(self._keys, _unit(self._topics))
        cosines = (topics[first] * topics[second]).sum(axis=1)
        return np.where(cosines == 0, np.nan, cosines)


def _reduced(words: Ints, contexts: Ints, size: int) -> Floats:
    """Positive pointwise mutual information, reduced by singular values. Their first direction is only frequency."""
    counts = sparse.coo_array((np.ones(len(words), np.float32), (words, contexts))).tocsr().tocoo()
    expected = counts.sum(axis=1)[counts.row] * (counts.sum(axis=0)[counts.col] / len(words))
    counts.data = np.maximum(np.log(counts.data / expected), 0)
    vectors = np.zeros((counts.shape[0], size), np.float32)
    if min(counts.shape) > size + 2:
        left, values, _ = svds(counts.tocsr(), size + 1, rng=0)
        vectors[:] = (left * np.sqrt(values))[:, np.argsort(-values)[1:]]
    return vectors


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
