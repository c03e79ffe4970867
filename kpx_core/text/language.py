"""Recognises a text's language by its script, and then by whose stop words it uses most."""

import unicodedata
from collections import Counter
from functools import cache

import numpy as np

from kpx_core.base.arrays import Keys, among
from kpx_core.text.stopwords import bundled_list
from kpx_core.text.words import Words, split_words

LANGUAGES_BY_SCRIPT = {
    "ARABIC": ("ar", "fa", "ur"),
    "LATIN": ("en", "fr", "id", "es", "de", "it", "pt", "nl", "tr"),
    "CYRILLIC": ("ru", "uk", "bg"),
    "GREEK": ("el",),
    "HEBREW": ("he",),
    "DEVANAGARI": ("hi",),
    "BENGALI": ("bn",),
    "HANGUL": ("ko",),
    "ARMENIAN": ("hy",),
}
"""The first of a script wins a tie."""
LANGUAGES = tuple(language for languages in LANGUAGES_BY_SCRIPT.values() for language in languages)
UNKNOWN = "xx"
SAMPLED_WORDS = 24
ARABIC_HEAD_START = 2
"""An Arabic text that quotes much Latin is still Arabic."""
NOT_IN_ARABIC = "یکےہںپچگ"


def recognise(words: Words) -> str:
    sample = words.starts[:: len(words.starts) // SAMPLED_WORDS + 1].tolist()
    scripts = Counter(map(_script, map(words.text.__getitem__, sample)))
    scripts["ARABIC"] *= ARABIC_HEAD_START
    script = max(scripts, key=lambda name: (scripts[name], name == "ARABIC"))
    languages = LANGUAGES_BY_SCRIPT.get(script, (UNKNOWN,))
    if script == "ARABIC":
        middle = words.text[max(len(words.text) // 2 - 500, 0) :][:1000]
        if sum(map(middle.count, NOT_IN_ARABIC)) * 50 <= len(middle):
            return "ar"
    return max(languages, key=lambda language: words.counts[among(words.keys, _stop_keys(language))].sum())


@cache
def _script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]


@cache
def _stop_keys(language: str) -> Keys:
    listed = [word for word in bundled_list(language) if len(word) > 1 and word.isalpha()]
    if language == "ar":  # As typed on a Persian keyboard, too.
        listed += [word.replace("ي", "ی").replace("ى", "ی").replace("ك", "ک") for word in listed]
    return np.sort(split_words(",".join(listed)).keys)
