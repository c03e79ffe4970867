"""How often training met each phrase and word, and how often it was part of a chosen phrase."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Keys, Table
from kpx_core.text.hashing import combine


class Part(IntEnum):
    """The part that something plays in or beside a candidate."""

    PHRASE = 0
    WORD = 1
    HEAD = 2
    TAIL = 3
    BEFORE = 4
    AFTER = 5
    TWO_BEFORE = 6


class Met(IntEnum):
    """The columns, each a count of documents."""

    SEEN = 0
    REPEATED = 1
    CHOSEN = 2


@dataclass(frozen=True, eq=False)
class Memory:
    """It holds hashes only, from which no text can be recovered."""

    table: Table

    @classmethod
    def empty(cls) -> "Memory":
        return cls(Table.empty(len(Met)))

    def recall(self, part: Part, keys: Keys) -> NDArray[Any]:
        return self.table[keys_as(part, keys)]


def keys_as(part: Part, keys: Keys) -> Keys:
    return combine(keys, np.full(1, part)) if part else keys
