"""Closed classes of Arabic words, as sets of keys."""

from functools import cache, lru_cache

import numpy as np

from kpx_core.base.arrays import Keys, KeySet, among
from kpx_core.base.assets import asset
from kpx_core.model.options import Matching
from kpx_core.text.hashing import combine
from kpx_core.text.tokens import term_keys
from kpx_core.text.words import split_words


@cache
def _classes() -> dict[str, Keys]:
    """From ``stopwords/ar-classes.txt``, where a line is a name, a colon and words."""
    lines = [line.partition(":") for line in asset("stopwords/ar-classes.txt").read_text("utf-8").splitlines()]
    lines = [line for line in lines if line[1] and not line[0].startswith("#")]
    words = split_words([listed for _, _, listed in lines])
    found: dict[str, Keys] = {}
    for (name, _, _), keys in zip(
        lines, np.split(term_keys(words, "ar", Matching.FOLDED), words.bounds[1:-1]), strict=True
    ):
        found[name] = np.append(found.get(name, keys[:0]), keys)
    return found


@cache
def word_class(*names: str) -> KeySet:
    return KeySet(np.concatenate([_classes()[name] for name in names]))


@lru_cache(maxsize=8)
def users_stop_keys(stop_words: frozenset[str] | None, added_stop_words: frozenset[str]) -> Keys:
    return np.sort(term_keys(split_words(",".join(added_stop_words.union(stop_words or ()))), "ar", Matching.FOLDED))


@lru_cache(maxsize=8)
def listed_pairs(stop_words: frozenset[str] | None, added_stop_words: frozenset[str]) -> KeySet:
    """Terms of two words of which one is a stop word, less those with a word that the user has stopped."""
    stopped = users_stop_keys(stop_words, added_stop_words)
    keys = _classes()["pairs"]
    first, second = keys.reshape(-1, 2)[~among(keys, stopped).reshape(-1, 2).any(axis=1)].T
    return KeySet(combine(first, second))


@cache
def formula_pairs() -> KeySet:
    first, second = _classes()["formulas"].reshape(-1, 2).T
    return KeySet(combine(first, second))
