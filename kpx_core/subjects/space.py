"""Descriptions as vectors, whose products say how alike two works are."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy  # Its parts load at first use, which spares the window at its start.

from kpx_core.base.arrays import Floats, Ints, Keys, Table, Tally, group
from kpx_core.subjects.description import VIEW_WEIGHTS, Description, View, keys_of

PIECE = 4000
"""Descriptions that are worked on at a time."""
COMMON_SHARE, COMMON_COUNT = 0.25, 1000
"""A key that more records have than both of these says little, and is slow to follow."""
KEY_WEIGHT = 5
"""The least that a letter of a heading is taken to weigh, so that one with few known keys does not match whole."""


def _held(descriptions: Sequence[Description]) -> tuple[Ints, Keys, Ints]:
    """Each distinct key of each description, with its description and its view."""
    found = [keys_of(descriptions, view) for view in View]
    owners, keys = (np.concatenate(each) for each in zip(*found, strict=True))
    first = group(keys, owners=owners).first
    return owners[first], keys[first], np.repeat(list(View), [len(keys) for _, keys in found])[first]


@dataclass(frozen=True, eq=False)
class Space:
    table: Table
    """For each key that two records have: how many have it, and its view."""
    records: int

    @classmethod
    def of(cls, descriptions: Sequence[Description]) -> Space:
        tally = Tally(2)
        for start in range(0, len(descriptions), PIECE):
            _, keys, views = _held(descriptions[start : start + PIECE])
            tally.add(keys, np.column_stack([np.ones_like(views), views]))
        table = tally.table()
        counts = table.rows[:, 0]
        table = Table(table.keys, np.column_stack([counts, table.rows[:, 1] // counts]))
        return cls(
            table.where((counts > 1) & (counts <= max(COMMON_SHARE * len(descriptions), COMMON_COUNT))),
            len(descriptions),
        )

    @cached_property
    def views(self) -> Ints:
        return self.table.rows[:, 1].astype(np.int64)

    @cached_property
    def _columns(self) -> Table:
        return Table(self.table.keys, np.arange(1, len(self.table.keys) + 1, dtype=np.int32)[:, None])

    @cached_property
    def _idf(self) -> Floats:
        return (np.log(self.records / self.table.rows[:, 0]) + 0.5).astype(np.float32)

    def marks(self, descriptions: Sequence[Description]) -> scipy.sparse.csr_array:
        """A row for each description, which marks the keys that it has."""
        pieces = [scipy.sparse.csr_array((0, len(self.views)), dtype=np.bool_)]
        for start in range(0, len(descriptions), PIECE):
            some = descriptions[start : start + PIECE]
            owners, keys, _ = _held(some)
            columns = self._columns[keys][:, 0]
            places = owners[columns > 0].astype(np.int32), columns[columns > 0] - 1
            pieces.append(
                scipy.sparse.csr_array((np.ones(len(places[0]), np.bool_), places), shape=(len(some), len(self.views)))
            )
        return scipy.sparse.vstack(pieces, format="csr")

    def vectors(self, marks: scipy.sparse.csr_array) -> scipy.sparse.csr_array:
        """Of length 1. Each view has its own share of that, however long its text."""
        weights = self._idf.take(marks.indices)
        cells = np.arange(marks.shape[0]).repeat(np.diff(marks.indptr)) * len(View) + self.views.take(marks.indices)
        lengths = np.sqrt(np.bincount(cells, np.square(weights), marks.shape[0] * len(View))).reshape(-1, len(View))
        scales = VIEW_WEIGHTS / (lengths + 3)
        scales /= np.maximum(np.linalg.norm(scales * lengths, axis=1, keepdims=True), 1e-9)
        weights *= scales.astype(np.float32).ravel().take(cells)
        return scipy.sparse.csr_array((weights, marks.indices, marks.indptr), shape=marks.shape)

    def wordings(self, texts: Sequence[str]) -> scipy.sparse.csr_array:
        """A row for each simplified text. Its product with a description's marks is the share that the titles have."""
        views = (self.marks([(text, "", "", "") for text in texts]), self.marks([("", text, "", "") for text in texts]))
        weights = scipy.sparse.csr_array((views[0] + views[1]).astype(np.float32) @ scipy.sparse.diags_array(self._idf))
        expected = np.array([KEY_WEIGHT * len(text) for text in texts], np.float32)
        return scipy.sparse.csr_array(
            scipy.sparse.diags_array(1 / np.maximum(weights.sum(axis=1), expected + 1)) @ weights
        )
