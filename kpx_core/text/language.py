"""Recognises a text's language by its script, and then by whose stop words it uses most."""

import unicodedata
from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np

from kpx_core.base.arrays import Keys, among
from kpx_core.text.letters import DIGIT, kinds_of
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
SAMPLED_CHARS = 100_000
ARABIC_HEAD_START = 2
"""An Arabic text that quotes much Latin is still Arabic."""
NOT_IN_ARABIC = "یکےہںپچگ"


def recognise_each(words: Words) -> list[str]:
    """The language of each text. Only one that is not plainly Arabic is looked at on its own."""
    is_arabic = (words.initials >= ord("ء")) & (words.initials <= ord("ي"))
    is_other = ~is_arabic & (kinds_of(words.initials) != DIGIT)
    arabic, other = (
        np.bincount(words.owners.compress(each.take(words.ids)), minlength=words.texts)
        for each in (is_arabic, is_other)
    )
    has_neighbours_letters = any(letter in words.text for letter in NOT_IN_ARABIC)
    languages = []
    for (start, end), is_plain in zip(pairwise(words.text_starts.tolist()), (arabic > 2 * other).tolist(), strict=True):
        is_sure = is_plain and not (has_neighbours_letters and _may_be_neighbour(words.text[start : end - 1]))
        languages.append(
            "ar" if is_sure else recognise(split_words(words.text[start : min(end - 1, start + SAMPLED_CHARS)]))
        )
    return languages


def _may_be_neighbour(text: str) -> bool:
    middle = text[max(len(text) // 2 - 500, 0) :][:1000]
    return sum(map(middle.count, NOT_IN_ARABIC)) * 50 > len(middle)


def recognise(words: Words) -> str:
    """Of a single text."""
    sample = words.starts[:: len(words.starts) // SAMPLED_WORDS + 1].tolist()
    scripts = Counter(map(_script, map(words.text.__getitem__, sample)))
    scripts["ARABIC"] *= ARABIC_HEAD_START
    script = max(scripts, key=lambda name: (scripts[name], name == "ARABIC"))
    languages = LANGUAGES_BY_SCRIPT.get(script, (UNKNOWN,))
    if script == "ARABIC" and not _may_be_neighbour(words.text):
        return "ar"
    counts = words.counts
    return max(languages, key=lambda language: counts[among(words.keys, _stop_keys(language))].sum())


@cache
def _script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]


@cache
def _stop_keys(language: str) -> Keys:
    listed = [word for word in bundled_list(language) if len(word) > 1 and word.isalpha()]
    if language == "ar":  # As typed on a Persian keyboard, too.
        listed += [word.replace("ي", "ی").replace("ى", "ی").replace("ك", "ک") for word in listed]
    return np.sort(split_words(",".join(listed)).keys)


MARC_CODES = {
    "ar": "ara", "fa": "per", "ur": "urd", "en": "eng", "fr": "fre", "id": "ind", "es": "spa", "de": "ger",
    "it": "ita", "pt": "por", "nl": "dut", "tr": "tur", "ru": "rus", "uk": "ukr", "bg": "bul", "el": "gre",
    "he": "heb", "hi": "hin", "bn": "ben", "ko": "kor", "hy": "arm",
}  # fmt: skip
_OTHER_NAMES = {"arb": "ar", "fra": "fr", "fas": "fa", "deu": "de", "العر": "ar", "عربي": "ar"}


def code_of(written: str) -> str:
    """The two-letter code for ``ar-EG``, ``ara``, ``Arabic`` and the like, or nothing."""
    name = written.strip().lower().replace("_", "-").partition("-")[0]
    if len(name) == 2 and name.isascii() and name.isalpha():
        return name
    known = {marc: code for code, marc in MARC_CODES.items()} | _OTHER_NAMES
    return known.get(name[:3]) or known.get(name[:4], "")
