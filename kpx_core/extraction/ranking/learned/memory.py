"""How often training met each phrase and word, and how often it was part of a chosen phrase."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from numpy.typing import NDArray

from kpx_core.base.arrays import Keys, Table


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
    """Only the lowest bits change, so keys that are in order stay nearly so, which makes looking them up quick."""
    return keys ^ int(part)
