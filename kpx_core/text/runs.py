"""A text as one number for each word, in which any phrase can be found in every form that is the same term.

The reader, the concordance, the collection's counts and its search all find phrases this way, so they agree.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from kpx_core.base.arrays import Ints, Keys
from kpx_core.model.document import Span
from kpx_core.text.forms.clitics import LETTER_BITS, Folding
from kpx_core.text.forms.folding import fold_list
from kpx_core.text.forms.morphology import latin_singular, lemma_keys
from kpx_core.text.forms.spelling import spell_list
from kpx_core.text.hashing import combine
from kpx_core.text.tokens import Tokens
from kpx_core.text.words import split_words

GAP_BITS, CLITIC_BITS = 3, 8
KEY_SHIFT = GAP_BITS + CLITIC_BITS
GAP_MASK = (1 << GAP_BITS) - 1

Run = Keys
"""For each word: its lemma's key, then a code for its clitics, then the divider before it."""


def lemmas_of(folding: Folding, language: str) -> Keys:
    """The lemma's key for each form."""
    if language == "ar":
        return lemma_keys(folding.keys)
    if language not in ("en", "fr"):
        return folding.keys
    return spell_list(list(map(latin_singular, folding.stems()))).keys()


def _codes(folding: Folding, language: str) -> Keys:
    conjunction, preposition = np.divmod(folding.clitics, 1 << LETTER_BITS)
    clitics = (conjunction & 0xF) << 4 | preposition & 0xF  # The five letters differ in these bits.
    return (lemmas_of(folding, language) << CLITIC_BITS | clitics) << GAP_BITS


def run_of(tokens: Tokens) -> Run:
    """The tokens should have been made with numbers."""
    codes = _codes(tokens.folding, tokens.language) if tokens.folding else tokens.words.keys << KEY_SHIFT
    return codes.take(tokens.forms) | tokens.words.gaps[:-1]


def patterns_of(phrases: Sequence[str], language: str, *, folded: bool = True) -> list[Run]:
    words = split_words([" ".join(phrase.split()) for phrase in phrases], with_numbers=True)
    codes = _codes(fold_list(words, language), language) if folded else words.keys << KEY_SHIFT
    return np.split(codes.take(words.ids) | words.gaps[:-1], words.bounds[1:-1]) if phrases else []


@lru_cache(maxsize=8192)
def pattern_of(phrase: str, language: str, folded: bool = True) -> Run:
    return patterns_of([phrase], language, folded=folded)[0]


def following(run: Run, places: Ints, pattern: Run) -> Ints:
    """Those of the places, where the pattern's first word stands, at which the rest of it does too.

    After the first word a clitic counts: الصحة والتعليم is not صحة التعليم.
    """
    places = places[places + len(pattern) <= len(run)]
    for step, code in enumerate(pattern[1:].tolist(), 1):
        found = run.take(places + step)
        places = places[(found >> GAP_BITS == code >> GAP_BITS) & (found & GAP_MASK <= code & GAP_MASK)]
    return places


def locate(run: Run, pattern: Run) -> Ints:
    """The words at which it starts."""
    if not len(pattern):
        return np.zeros(0, np.int64)
    lowest = int(pattern[0]) >> KEY_SHIFT << KEY_SHIFT
    return following(run, ((run >= lowest) & (run < lowest + (1 << KEY_SHIFT))).nonzero()[0], pattern)


def spans_at(tokens: Tokens, places: Ints, size: int, text: int = 0) -> tuple[Span, ...]:
    """In the characters of one of the texts."""
    words, origin = tokens.words, tokens.words.text_starts[text]
    starts, ends = words.starts.take(places) - origin, words.ends.take(places + size - 1) - origin
    return tuple(zip(starts.tolist(), ends.tolist(), strict=True))


def phrase_key(pattern: Run) -> int:
    """The key that a candidate has which is written as this pattern is."""
    key = pattern[:1] >> KEY_SHIFT
    for step in range(1, len(pattern)):
        key = combine(key, pattern[step : step + 1] >> GAP_BITS)
    return int(key[0]) if len(key) else 0


def candidate_keys(phrases: Sequence[str], language: str) -> Keys:
    """For those of the phrases that have a word."""
    return np.array([phrase_key(pattern) for pattern in patterns_of(phrases, language) if len(pattern)], np.int64)
