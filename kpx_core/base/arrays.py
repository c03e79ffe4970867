"""Grouping, counting and looking up integer keys, without a Python object for any of them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.files import Arrays

KEY_BITS = 48
"""Words are known by hashes of this size, which leaves room to sort a key and its position as one integer."""
ROWS_BEFORE_MERGING = 2_000_000

Keys = NDArray[np.int64]
Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


class Groups(NamedTuple):
    """Equal keys gathered, in rising order of key. Group g is ``order[offsets[g] : offsets[g] + counts[g]]``."""

    order: Ints
    offsets: Ints
    counts: Ints

    @property
    def first(self) -> Ints:
        return self.order.take(self.offsets)

    def ids(self) -> Ints:
        """The group of each item."""
        ids = np.empty(len(self.order), np.int64)
        ids[self.order] = np.arange(len(self.counts)).repeat(self.counts)
        return ids


def _edges(ordered: NDArray[Any]) -> Ints:
    """Where each run of equal keys starts, and then the length."""
    changes = np.empty(len(ordered) + 1, np.bool_)
    changes[0] = changes[-1] = True
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:-1])
    return changes.nonzero()[0]


def group(keys: Keys, bound: int = 1 << KEY_BITS, owners: Ints | None = None) -> Groups:
    """Gather keys from 0 up to `bound`, apart for each of the `owners` if those are given.

    Groups come in the order of owner and key, and items keep their order within a group. Owner, key and position are
    packed into one integer, because a plain sort is several times as fast as a stable argsort.
    """
    position_bits = len(keys).bit_length()
    owner_bits = 0 if owners is None else int(owners.max(initial=0)).bit_length()
    key_bits = min((bound - 1).bit_length(), 63 - position_bits - owner_bits)
    dropped_bits = (bound - 1).bit_length() - key_bits
    packed = keys >> dropped_bits
    if owner_bits:
        packed |= owners << key_bits  # type: ignore[operator]
    packed <<= position_bits
    packed |= np.arange(len(keys))
    packed.sort()
    order = packed & ((1 << position_bits) - 1)
    packed >>= position_bits
    edges = _edges(packed) if len(keys) else np.zeros(1, np.int64)
    if dropped_bits:
        whole = keys.take(order)
        if np.count_nonzero(whole[1:] != whole[:-1]) != np.count_nonzero(
            whole.take(edges[1:-1]) != whole.take(edges[1:-1] - 1)
        ):
            return _group_slowly(keys, owners)  # Two keys differ only in the bits that there was no room for.
    return Groups(order, edges[:-1], edges[1:] - edges[:-1])


def _group_slowly(keys: Keys, owners: Ints | None) -> Groups:
    order = keys.argsort(kind="stable") if owners is None else np.lexsort((keys, owners))
    edges = _edges(keys.take(order))
    if owners is not None:
        edges = np.union1d(edges, _edges(owners.take(order)))
    return Groups(order, edges[:-1], edges[1:] - edges[:-1])


def owners_of(bounds: Ints) -> Ints:
    """For items that lie owner after owner, with owner n's starting at ``bounds[n]``: the owner of each."""
    return np.arange(len(bounds) - 1).repeat(bounds[1:] - bounds[:-1])


def bounds_of(owners: Ints, count: int) -> Ints:
    """The reverse of `owners_of`."""
    return owners.searchsorted(np.arange(count + 1))


def largest(values: NDArray[Any], bounds: Ints) -> NDArray[Any]:
    """The largest value of each owner. One that has no items gets some other value."""
    return np.maximum.reduceat(np.append(values, values.min(initial=0)), bounds[:-1])


def covered(starts: Ints, ends: Ints, size: int) -> Flags:
    """Which of `size` places lie in any of these ranges."""
    flags = np.zeros(size, np.bool_)
    flags[spread(starts, ends - starts)] = True
    return flags


def distinct(keys: Keys, bound: int) -> Keys:
    """The different keys in rising order. They must be below `bound`."""
    ordered = keys.astype(np.int32 if bound < 1 << 31 else np.int64)
    ordered.sort()
    return ordered.take(_edges(ordered)[:-1]).astype(np.int64)


def spread(starts: Ints, lengths: Ints) -> Ints:
    """All the ranges ``start .. start + length``, one after another."""
    ends = lengths.cumsum()
    steps = (starts + lengths - ends).repeat(lengths)
    steps += np.arange(len(steps))
    return steps


def among(keys: Keys, ordered: Keys) -> Flags:
    """Whether each key is in a sorted array."""
    if not len(ordered):
        return np.zeros(len(keys), np.bool_)
    return ordered.take(ordered.searchsorted(keys), mode="clip") == keys


class KeySet:
    """A small fixed set. A table of the keys' top bits rules out most others before any search."""

    _SHIFT = KEY_BITS - 16

    def __init__(self, keys: Keys) -> None:
        self._ordered = np.sort(keys)
        self._possible = np.zeros(1 << (KEY_BITS - self._SHIFT), np.bool_)
        self._possible[keys >> self._SHIFT] = True

    def holds(self, keys: Keys) -> Flags:
        held = self._possible.take(keys >> self._SHIFT)
        possible = held.nonzero()[0]
        held[possible] = among(keys[possible], self._ordered)
        return held


@dataclass(frozen=True, eq=False)
class Table:
    """A row of numbers for each of some sorted keys."""

    keys: Keys
    rows: NDArray[Any]

    @classmethod
    def empty(cls, columns: int = 1) -> "Table":
        return cls(np.zeros(0, np.int64), np.zeros((0, columns), np.int32))

    @classmethod
    def counting(cls, *keys: Keys) -> "Table":
        ordered = np.concatenate(keys)
        ordered.sort()
        edges = _edges(ordered)
        return cls(ordered.take(edges[:-1]), np.diff(edges).astype(np.int32)[:, None])

    @classmethod
    def summing(cls, keys: Keys, rows: NDArray[Any]) -> "Table":
        order, offsets, _ = group(keys)
        return cls(keys[order[offsets]], np.add.reduceat(rows[order], offsets, dtype=np.int32))

    def __getitem__(self, keys: Keys) -> NDArray[Any]:
        """The keys' rows, with zeros for a key that is missing."""
        if not len(self.keys):
            return np.zeros((len(keys), self.rows.shape[1]), self.rows.dtype)
        shift, buckets = self._buckets
        places = buckets.take(keys >> shift).astype(np.int64)
        found = self.keys.take(places, mode="clip")
        for _ in range(2):
            places += found < keys
            found = self.keys.take(places, mode="clip")
        if len(later := (found < keys).nonzero()[0]):
            places[later] = self.keys.searchsorted(keys[later])
            found[later] = self.keys.take(places[later], mode="clip")
        rows = self.rows.take(places, axis=0, mode="clip")
        rows[(found != keys).nonzero()[0]] = 0
        return rows

    @cached_property
    def _buckets(self) -> tuple[int, NDArray[np.int32]]:
        """Where the keys with each value of the top bits start. Hashes spread evenly, so few need a binary search."""
        bits = len(self.keys).bit_length()
        starts = np.zeros((1 << bits) + 1, np.int32)
        np.bincount(self.keys >> (KEY_BITS - bits), minlength=1 << bits).cumsum(out=starts[1:])
        return KEY_BITS - bits, starts

    def where(self, kept: Flags) -> "Table":
        return Table(self.keys[kept], self.rows[kept])

    def packed(self, name: str) -> Arrays:
        """Arrays that compress well: the gaps between keys, byte by byte, and the rows, column by column."""
        gaps = np.diff(self.keys, prepend=0).astype("<i8").view(np.uint8).reshape(-1, 8)
        narrowest = self.rows.dtype if self.rows.dtype == np.int8 else np.min_scalar_type(self.rows.max(initial=0))
        columns = self.rows.T.astype(narrowest, order="C")
        return {f"{name}_keys": gaps[:, : KEY_BITS // 8].T.copy(), f"{name}_columns": columns}

    @classmethod
    def unpacked(cls, arrays: Arrays, name: str) -> "Table":
        planes, columns = arrays[f"{name}_keys"], arrays[f"{name}_columns"]
        gaps = np.zeros((columns.shape[1], 8), np.uint8)
        for place, plane in enumerate(planes):
            gaps[:, place] = plane
        return cls(gaps.view("<i8")[:, 0].cumsum(), columns.T.copy())


class Tally:
    """Sums rows by key, in memory that grows with the distinct keys only."""

    def __init__(self, columns: int = 1) -> None:
        self._tables = [Table.empty(columns)]
        self._singles: list[Keys] = []
        self._waiting = 0

    def count(self, keys: Keys) -> None:
        """Add 1 for each key, to a tally of one column."""
        self._singles.append(keys)
        self._note(len(keys))

    def add(self, keys: Keys, rows: NDArray[Any]) -> None:
        self._tables.append(Table(keys, rows.astype(np.int32, copy=False)))
        self._note(len(keys))

    def table(self) -> Table:
        counted = [Table.counting(*self._singles)] if self._singles else []
        parts = [table for table in self._tables if len(table.keys)]
        if parts:
            parts += counted
            keys, rows = np.concatenate([t.keys for t in parts]), np.concatenate([t.rows for t in parts])
            counted = [Table.summing(keys, rows)]
        self._tables, self._singles, self._waiting = counted or self._tables[:1], [], 0
        return self._tables[0]

    def _note(self, rows: int) -> None:
        self._waiting += rows
        if self._waiting > max(ROWS_BEFORE_MERGING, len(self._tables[0].keys)):
            self.table()
