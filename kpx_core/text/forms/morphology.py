"""The forms of one word: singular and plural, and case endings. The table is made with the background."""

import re
from functools import lru_cache

import numpy as np

from kpx_core.base.arrays import Keys
from kpx_core.text.forms.lexicon import background_table

_ENDING = re.compile("(?<=...)(?:ي?(?:ات|ون|ين|ان|ها|هم|ه|ا)|ت(?:ها|هم|ه)|ي)$")
_LATIN_PLURAL = re.compile(r"(?<=[a-zà-ÿ]{2})(?:(?<=[^aeiou])ies|(?<=[^sui])s|(?<=au)x)$")


def lemma_keys(stem_keys: Keys) -> Keys:
    """For Arabic stems: the key of the singular without a case ending, or else the stem's own."""
    found = background_table("lemmas")[stem_keys][:, 0].astype(np.int64)
    return np.where(found > 0, found, stem_keys)


def latin_singular(stem: str) -> str:
    """Enough of English and French to bring a regular plural to its singular."""
    return _LATIN_PLURAL.sub(lambda ending: "y" if ending[0] == "ies" else "", stem)


@lru_cache(maxsize=1 << 17)
def kin_of(stem: str) -> str:
    """What a word shares with its genders, adjectives and forms with a pronoun. It is too loose to count by."""
    stem = _ENDING.sub("", stem, count=1)
    bare = stem.replace("ا", "").replace("و", "")
    return bare if len(bare) > 2 else stem
