"""Folded forms as strings, for matching phrases and searches that people type."""

import re
from collections.abc import Sequence

import numpy as np

from kpx_core.text.clitics import clitic_letters
from kpx_core.text.letters import plain
from kpx_core.text.tokens import fold
from kpx_core.text.words import split_words

NUMBER = re.compile(r"\d+")


def phrase_keys(phrases: Sequence[str], language: str) -> list[str]:
    """A key for each phrase, the same for all the ways of writing it that folded matching groups."""
    words = split_words("|".join(phrases))
    folding = fold(words, language, in_context=False)
    stems = folding.stems()
    # After the first word, a clitic is part of the phrase: الصحة والتعليم is not صحة التعليم.
    linked = [
        clitic_letters(each) + stem if each else stem
        for each, stem in zip(folding.clitics.tolist(), stems, strict=True)
    ]
    bounds = words.starts.searchsorted(np.cumsum([0, *(len(phrase) + 1 for phrase in phrases)])).tolist()
    ids = words.ids.tolist()
    keys = []
    for phrase, start, end in zip(phrases, bounds, bounds[1:], strict=False):
        parts = [stems[ids[start]], *(linked[word] for word in ids[start + 1 : end])] if end > start else []
        keys.append(" ".join(parts + [plain(number) for number in NUMBER.findall(phrase)]) or plain(phrase).strip())
    return keys


def stems(text: str, language: str) -> list[str]:
    """The distinct folded words of a text."""
    folding = fold(split_words(text), language)
    return list(dict.fromkeys(folding.stems()))
