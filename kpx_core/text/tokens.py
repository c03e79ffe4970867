"""Groups a text's written words into terms, by exact or folded matching."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kpx_core.base.arrays import Flags, Ints, Keys, KeySet, group
from kpx_core.model.options import ExtractionOptions, Matching
from kpx_core.text.clitics import Folding, split_clitics, without_clitics
from kpx_core.text.language import recognise
from kpx_core.text.spelling import spell
from kpx_core.text.stopwords import stop_list
from kpx_core.text.words import Words, split_words

MAX_WORD_LETTERS = 60
"""Anything longer is data, not language, and is stopped, as single letters are."""


@dataclass(frozen=True, eq=False)
class Terms:
    """One entry a distinct term, in rising order of key."""

    keys: Keys
    counts: Ints
    is_stop: Flags
    words: Ints
    """One of the distinct written words that it groups."""


@dataclass(frozen=True, eq=False)
class Tokens:
    words: Words
    language: str
    term_ids: Ints
    """The term of each word in the text."""
    terms: Terms
    folding: Folding | None
    """None with exact matching."""


def fold(words: Words, language: str, *, in_context: bool = True) -> Folding:
    if language != "ar":
        return without_clitics(spell(words))
    return split_clitics(spell(words), in_context=in_context)


def tokenize(text: str, options: ExtractionOptions = ExtractionOptions()) -> Tokens:
    words = split_words(text)
    return match_words(words, options.language or recognise(words), options)


def match_words(words: Words, language: str, options: ExtractionOptions) -> Tokens:
    folding = None
    if options.matching == Matching.EXACT:
        term_ids, keys, counts = words.ids, words.keys, words.counts
        examples: Ints = np.arange(len(keys), dtype=np.int32)
        lengths = (words.ends - words.starts).take(words.first)
    else:
        folding = fold(words, language)
        groups = group(folding.keys)
        examples = groups.first
        term_ids, keys = groups.ids()[words.ids], folding.keys[examples]
        counts = np.bincount(term_ids, minlength=len(keys))
        lengths = (folding.ends - folding.starts)[examples]
    is_stop = (lengths < 2) | (lengths > MAX_WORD_LETTERS)
    is_stop |= _stop_keys(stop_list(language, options), language, options.matching).holds(keys)
    return Tokens(words, language, term_ids, Terms(keys, counts, is_stop, examples), folding)


def term_keys(words: Words, language: str, matching: Matching) -> Keys:
    """The term key of each word of a list, such as a stop list, where one word says nothing about another."""
    keys = words.keys if matching == Matching.EXACT else fold(words, language, in_context=False).keys
    return keys[words.ids]


@lru_cache(maxsize=64)
def _stop_keys(listed: frozenset[str], language: str, matching: Matching) -> KeySet:
    # An entry of several words, as public lists have, does not stop each of them.
    single = [word for word in listed if len(word.split()) == 1]
    return KeySet(term_keys(split_words(",".join(single)), language, matching))
