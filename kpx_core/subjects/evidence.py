"""What speaks for each heading that a work might have: its nearest records, its wording, and the catalogue's habits."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import scipy  # Its parts load at first use, which spares the window at its start.

from kpx_core.base.arrays import Floats, Ints, spread
from kpx_core.extraction.ranking.learned.network import Matrix, rounded
from kpx_core.subjects.description import View
from kpx_core.subjects.labels import Kind, Labels, Piece
from kpx_core.subjects.space import Space

NEIGHBOURS, SECOND_NEIGHBOURS = 110, 60
RIDGE = 0.55
WHOLES, MAINS, TAILS = 48, 12, 8
"""Candidates: so many known headings, and so many main headings each with so many tails."""
LIKELY_LABELS, WORDING_SHARE = 60, 0.05


class Vote(IntEnum):
    """The ways of asking the records about a label."""

    RIDGE = 0
    """Ridge regression over the nearest records, which discounts those that repeat each other."""
    NEAR = 1
    SECOND = 2
    WORDING = 3
    """How much of the label's own wording the titles have."""
    NEAREST = 4
    MEAN = 5
    WIDE = 6


class Candidates(NamedTuple):
    mains: Ints
    tails: Ints
    wholes: Ints
    """-1 for a heading that no record has."""
    features: Matrix
    """A row a feature."""


class Catalogue:
    """Some records, ready to be asked."""

    def __init__(
        self,
        space: Space,
        labels: Labels,
        wordings: scipy.sparse.csr_array,
        vectors: scipy.sparse.csr_array,
        headings: scipy.sparse.csr_array,
    ) -> None:
        """`wordings` has a row for each key of the space, and a column for each label."""
        self.labels, self._views, self._wordings = labels, space.views, wordings
        self._vectors, self._by_key = vectors, vectors.T.tocsr()
        self._held = scipy.sparse.csr_array((headings @ labels.implied) > 0, dtype=np.float32)
        self._holders = self._held.T.tocsr()
        self.counts = np.diff(self._holders.indptr)
        self._rarity = np.log((vectors.shape[0] + 1) / (self.counts + 1)) * (labels.pieces != Piece.ANY)
        self._label_lengths = np.sqrt(self._held @ np.square(self._rarity)) + 3
        is_of_kind = labels.kinds[:, None] == np.arange(len(Kind))
        self._has_kind = (self._held @ is_of_kind.astype(np.float32)).T > 0
        self._has_kind[Kind.NAME] = True  # A record without a name as a subject does say that it has none.
        self._groups = {
            (kind, piece): ((labels.kinds == kind) & (labels.pieces == piece) & (self.counts > 0)).nonzero()[0]
            for kind in Kind
            for piece in (Piece.WHOLE, Piece.MAIN, Piece.TAIL)
        }
        known = (self.counts[: len(labels.mains)] > 0).nonzero()[0]
        self._variety = np.bincount(np.append(labels.mains[known], labels.tails[known]), minlength=len(self.counts))

    def likeness(self, keys: Ints, weights: Floats) -> Floats:
        """A row for each view: its part in the cosine with each record."""
        records, values, counts = _rows(self._by_key, keys)
        size = self._vectors.shape[0]
        cells = records + (self._views.take(keys) * size).repeat(counts)
        return (
            np.bincount(cells, values * weights.repeat(counts), len(View) * size)
            .reshape(len(View), size)
            .astype(np.float64)
        )

    def votes(self, keys: Ints, by_view: Floats) -> Matrix:
        """A row for each `Vote` and then one for each view, and a column for each label.

        Each kind of heading is voted on by the nearest records that have any, since the others say nothing of it.
        """
        cosines = by_view.sum(axis=0)
        nearest = [_best(cosines * has_any, NEIGHBOURS) for has_any in self._has_kind]
        everyone = np.unique(np.concatenate(nearest))
        vectors = self._vectors[everyone]
        products = (vectors @ vectors.T).toarray() + RIDGE * np.eye(len(everyone))
        votes = np.zeros((len(Vote) + len(View), len(self.counts)), np.float32)
        for kind, near in zip(Kind, nearest, strict=True):
            places, own = everyone.searchsorted(near), cosines[near]
            ridge = np.linalg.solve(products[np.ix_(places, places)], own)
            ways = {Vote.RIDGE: ridge, Vote.NEAR: _shares(own**3), Vote.WIDE: _shares(own)}
            self._cast(votes, kind, near, ways | dict(enumerate(np.square(by_view[:, near]), len(Vote))))
        labels, _, counts = _rows(self._held, everyone)
        np.maximum.at(votes[Vote.NEAREST], labels, cosines[everyone].astype(np.float32).repeat(counts))
        votes[Vote.MEAN] = self._holders @ cosines.astype(np.float32) / (self.counts + 1)
        worded, shares, _ = _rows(self._wordings, keys)
        votes[Vote.WORDING] = np.bincount(worded, shares, len(self.counts))

        # Records whose labels are like those voted for bring in what the other language and the classes imply.
        strengths = votes[Vote.RIDGE] + votes[Vote.NEAR] + WORDING_SHARE * votes[Vote.WORDING] ** 4
        likely = _best(strengths * self._rarity, LIKELY_LABELS)
        records, _, holders = _rows(self._holders, likely)
        weights = (strengths[likely] * np.square(self._rarity[likely])).repeat(holders)
        agreement = np.bincount(records, weights, len(cosines)) / self._label_lengths * (cosines > 0)
        for kind, has_any in zip(Kind, self._has_kind, strict=True):
            second = _best(agreement * has_any, SECOND_NEIGHBOURS)
            self._cast(votes, kind, second, {Vote.SECOND: _shares(agreement[second] ** 3)})
        return votes

    def _cast(self, votes: Matrix, kind: Kind, records: Ints, ways: Mapping[int, Floats]) -> None:
        """Add each way's weight for each record to its labels of this kind."""
        labels, _, counts = _rows(self._held, records)
        kept = self.labels.kinds.take(labels) == kind
        labels, voters = labels[kept], np.arange(len(records)).repeat(counts)[kept]
        for way, weights in ways.items():
            np.add.at(votes[way], labels, weights.astype(np.float32).take(voters))

    def candidates(self, votes: Matrix, kind: Kind) -> Candidates | None:
        labels, anything = self.labels, self.labels.any_of(kind)
        if anything is None or not len(self._groups[kind, Piece.WHOLE]):
            return None

        def best(piece: Piece, count: int) -> Ints:
            group = self._groups[kind, piece]
            own = votes[:4].take(group, axis=1)
            return group[_best(own[:3].sum(axis=0) + 0.2 * own[Vote.WORDING] ** 3 + 1e-7 * self.counts[group], count)]

        wholes = best(Piece.WHOLE, WHOLES if kind <= Kind.LATIN else WHOLES // 3)
        mains, tails = labels.mains[wholes], labels.tails[wholes]
        if kind <= Kind.LATIN:
            grid = np.meshgrid(best(Piece.MAIN, MAINS), best(Piece.TAIL, TAILS))
            pairs = np.unique(np.append(mains, grid[0]) * len(self.counts) + np.append(tails, grid[1]))
            mains, tails = np.divmod(pairs, len(self.counts))
            wholes = labels.wholes(mains, tails)
        is_known = (wholes >= 0) & (self.counts[wholes] > 0)
        parts = np.column_stack([labels.parts[mains, 0], labels.parts[tails]])
        of_parts = votes[:5, parts]
        whole, main, tail = votes[:, wholes] * is_known, votes[:, mains], votes[:, tails]
        counts = np.array([self.counts[wholes] * is_known, self.counts[mains], self.counts[tails]])
        strengths = np.vstack([
            whole, main, tail[:7], of_parts[:, :, 0], np.where(parts >= 0, of_parts, 1).min(axis=2),
            votes[:5, [anything]].repeat(len(mains), axis=1),
        ])  # fmt: skip
        leads = [each[:4] - each[:4].max(axis=1, keepdims=True) for each in (whole, main)]
        habits = [
            np.log1p(counts),
            np.log((counts[0] + 0.3) / counts[1:]),
            np.log(self._variety[[mains, tails]] / counts[1:]),
        ]
        shape = [(parts >= 0).sum(axis=1), (parts[:, 1:] == parts[:, :1]).any(axis=1), is_known]
        plain = 3 * np.vstack([whole[:5], main[:5], *leads])
        features = np.vstack([np.log(np.maximum(strengths, 0) + 0.01), plain, *habits, *shape])
        return Candidates(mains, tails, wholes, rounded(features.astype(np.float32)))

    def holders(self, label: int) -> Ints:
        return self._holders.indices[self._holders.indptr[label] : self._holders.indptr[label + 1]]


def _rows(matrix: scipy.sparse.csr_array, rows: Ints) -> tuple[Ints, Floats, Ints]:
    """The columns and values of some rows, one after another, and how many each row has."""
    starts = matrix.indptr.take(rows).astype(np.int64)
    counts = matrix.indptr.take(rows + 1) - starts
    places = spread(starts, counts)
    return matrix.indices.take(places), matrix.data.take(places), counts


def _best(values: Floats, count: int) -> Ints:
    """The places of the largest values that are above zero."""
    places = (values > 0).nonzero()[0]
    return places[np.argpartition(-values[places], count)[:count]] if len(places) > count else places


def _shares(weights: Floats) -> Floats:
    return weights / (weights.sum() + 1e-9)
