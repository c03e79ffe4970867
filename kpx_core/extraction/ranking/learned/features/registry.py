"""A feature is a function, and its name is the function's. A ranker lists the names that it reads."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from numpy.typing import NDArray

Column = NDArray[Any]
Compute = Callable[..., Column]


class Aspect(Enum):
    """What a feature is about, for explanations."""

    FREQUENCY = auto()
    POSITION = auto()
    HEADING = auto()
    RARITY = auto()
    WHOLENESS = auto()
    WORDING = auto()
    FAMILIARITY = auto()
    OTHER = auto()


class Level(Enum):
    """What the function is given, and so what it returns an entry for."""

    STEM = auto()
    """`Texts`, and an entry for each stem."""
    TERM = auto()
    """`Texts`, and an entry for each term of each text."""
    PHRASE = auto()
    """`Phrases`, and an entry for each."""


class Feature(NamedTuple):
    compute: Compute
    aspect: Aspect
    level: Level
    needs_arabic: bool
    edge: int = 0
    """For a word's feature: 0 if it is of the phrase's first word, and 1 if of its last."""


FEATURES: dict[str, Feature] = {}


def feature(
    aspect: Aspect, level: Level = Level.PHRASE, *, arabic: bool = False, name: str = ""
) -> Callable[[Compute], Compute]:
    """A word's feature is registered twice, as ``first_NAME`` and ``last_NAME``."""

    def register(compute: Compute) -> Compute:
        prefixes = [""] if level == Level.PHRASE else ["first_", "last_"]
        for edge, prefix in enumerate(prefixes):
            FEATURES[prefix + (name or compute.__name__)] = Feature(compute, aspect, level, arabic, edge)
        return compute

    return register
