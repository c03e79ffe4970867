"""The keys by which a returned phrase matches a gold one.

ISRI stems serve this protocol only. They merge مكتبة with كاتب, so they never group what a user sees.
"""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cache
from itertools import repeat

import numpy as np

from kpx_core.base.arrays import Keys
from kpx_core.extraction.candidates import Candidates
from kpx_core.text.letters import TATWEEL

MARKS = re.compile("[\u064b-\u065f\u0670\u0640]")
WORD = re.compile(r"[^\W\d_]+")
MAX_GOLD_WORDS = 3
RADIX, NUMBER_MASK = 2_000_003, (1 << 63) - 1
SNOWBALL = {
    "da": "danish", "de": "german", "en": "english", "es": "spanish", "fi": "finnish", "fr": "french",
    "hu": "hungarian", "it": "italian", "nl": "dutch", "no": "norwegian", "pt": "portuguese", "ro": "romanian",
    "ru": "russian", "sv": "swedish",
}  # fmt: skip

Key = tuple[str, ...]


class Match(StrEnum):
    STEMS = "stems"
    EXACT = "exact"


def _isri_norm(word: str, step: int) -> str:
    """NLTK's own without its two regular expressions. Step 1 drops marks, which are already gone."""
    return "ا" + word[1:] if step == 2 and word[:1] in ("آ", "أ", "إ") else word


def _stemmer(language: str) -> Callable[[str], str]:
    if language == "ar":
        from nltk.stem.isri import ISRIStemmer

        stemmer = ISRIStemmer()
        stemmer.stop_words = frozenset(stemmer.stop_words)  # It searches a list for every word.
        stemmer.norm = _isri_norm
        return stemmer.stem
    if language in SNOWBALL:
        from nltk.stem.snowball import SnowballStemmer

        return SnowballStemmer(SNOWBALL[language]).stem
    return str


class GoldMatcher:
    """Its stop list is fixed, so that editing the one for extraction cannot move the figures."""

    def __init__(self, language: str, match: Match) -> None:
        import stopwordsiso

        self._stop_words = stopwordsiso.stopwords(language)
        self._stem = cache(_stemmer(language) if match == Match.STEMS else str)
        self._numbers: dict[str, int] = {}
        self._word_numbers: dict[int, int] = {}

    def key(self, phrase: str) -> Key:
        if phrase.isalpha() and TATWEEL not in phrase:
            word = phrase.lower()
            return () if word in self._stop_words else (self._stem(word),)
        words = WORD.findall(MARKS.sub("", phrase).lower())
        return tuple([self._stem(word) for word in words if word not in self._stop_words])

    def gold(self, phrases: Iterable[str]) -> dict[Key, str]:
        """The gold keys that count, each with its first phrase."""
        keys: dict[Key, str] = {}
        for phrase in phrases:
            if 0 < len(key := self.key(phrase)) <= MAX_GOLD_WORDS:
                keys.setdefault(key, phrase)
        return keys

    def number(self, key: Key) -> int:
        """The key as `numbers` gives it."""
        number = 0
        for stem in key:
            number = (number * RADIX + self._stem_number(stem)) & NUMBER_MASK
        return number

    def numbers(self, candidates: Candidates) -> Keys:
        """A number for the key of each candidate, as it is first written; 0 for an empty key."""
        words, known = candidates.tokens.words, self._word_numbers
        keys = words.keys.tolist()
        stems = np.fromiter(map(known.get, keys, repeat(-1)), np.int64, len(keys))
        new = (stems < 0).nonzero()[0]
        found = [self._stem_number(" ".join(self.key(words.written(word)))) for word in new.tolist()]
        stems[new] = found
        known.update(zip(words.keys[new].tolist(), found, strict=True))
        stems = stems[words.ids]
        numbers = np.zeros(len(candidates), np.int64)
        for step in range(candidates.sizes.max(initial=0)):
            stem = stems.take(candidates.first + step, mode="clip")
            numbers = np.where((stem > 0) & (candidates.sizes > step), (numbers * RADIX + stem) & NUMBER_MASK, numbers)
        return numbers

    def _stem_number(self, stem: str) -> int:
        return self._numbers.setdefault(stem, len(self._numbers) + 1) if stem else 0


@cache
def gold_matcher(language: str, match: Match) -> GoldMatcher:
    return GoldMatcher(language, match)
