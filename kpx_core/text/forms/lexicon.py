"""How often each spelling occurs in the bundled background, which tells a clitic from a word's own first letter."""

from functools import cache, lru_cache

import numpy as np

from kpx_core.base.arrays import Ints, Keys, Table
from kpx_core.base.assets import asset
from kpx_core.base.files import reading_arrays
from kpx_core.text.forms.spelling import Spellings, spell_list

INDEX_KIND, INDEX_VERSION = "index", 1
BACKGROUND_LANGUAGE = "ar"
BACKGROUND = asset("models/background-ar.npz")

BARE, DEFINITE, GOVERNED = range(3)
"""A spelling's columns: how often it occurs as it is, after ال, and after ب or ل."""

ALEF, LAM, BEH = map(ord, "الب")


@cache
def background_table(name: str) -> Table:
    with reading_arrays(BACKGROUND, INDEX_KIND, INDEX_VERSION) as (_, arrays):
        return Table.unpacked(arrays, name)


def lexicon() -> Table:
    return background_table("spellings")


def lexicon_rows(spellings: Spellings, counts: Ints) -> tuple[Keys, Ints]:
    """What one text adds to a lexicon."""
    starts, ends = spellings.starts, spellings.ends
    first, second = spellings.letters[starts], spellings.letters[starts + 1]
    definite = (first == ALEF) & (second == LAM) & (ends - starts > 3)
    governed = ((first == BEH) | ((first == LAM) & (second != LAM))) & (ends - starts > 3)
    keys, rows = [], []
    for column, chosen, skipped in ((BARE, ends > starts, 0), (DEFINITE, definite, 2), (GOVERNED, governed, 1)):
        keys.append(spellings.hasher.keys(starts[chosen] + skipped, ends[chosen]))
        rows.append(counts[chosen, None] * (np.arange(3) == column))
    return np.concatenate(keys), np.concatenate(rows)


def are_known(words: list[str]) -> list[bool]:
    """Whether each word occurs in the background, in any spelling."""
    return [count > 0 for count in word_counts(words)]


def word_counts(words: list[str]) -> list[int]:
    """How often each word occurs in the background, in any spelling."""
    return lexicon()[spell_list(words).keys()][:, BARE].tolist()


@lru_cache(maxsize=1 << 14)
def is_first_name(word: str) -> bool:
    """Whether it begins the name of a person whom the background knows."""
    return bool(background_table("first_names")[spell_list([word]).keys()][0, 0])
