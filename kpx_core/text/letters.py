"""What kind of character each code point is, and which spellings count as the same letter."""

import re
import unicodedata
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Ints

# Kinds, in an order that lets one comparison pick a range of them. Zero marks a code point not met yet.
SPACE, BREAK, UNSPACED, END, NEWLINE, DIGIT, INVISIBLE, MARK, LATIN, LETTER = range(1, 11)

TATWEEL = "\u0640"
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff\u00ad\u2060"
COMBINING_HAMZAS = "\u0653\u0654\u0655"
SENTENCE_ENDS = ".!?؟۔…。！？"
LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
SCRIPTS_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
VARIANTS = dict(zip("أإآٱىیےةھہۀۃکؤئ", "ااااييي" + "ههههه" + "كءء", strict=True))
VARIANTS |= {chr(zero + n): str(n) for zero in (0x660, 0x6F0) for n in range(10)}

# Filled as code points are met: the operating system gives the untouched pages no memory.
_KINDS = np.zeros(0x110000, np.uint8)
LOWER = np.zeros(0x110000, np.uint64)
FOLDED = np.zeros(0x110000, np.uint64)
"""The letter that a code point counts as, or 0 for one that is dropped."""
COMPOSES = np.zeros(0x110000, np.bool_)
"""Whether NFKC may change it: presentation forms, ligatures and combining accents."""


def _kind(char: str) -> int:
    category = unicodedata.category(char)
    if char in LINE_BREAKS:
        return NEWLINE
    if char in SENTENCE_ENDS:
        return END
    if char == "\u200b" or (char.isspace() and char != "\t"):
        return SPACE
    if category == "Cf":
        return INVISIBLE
    if category == "Nd" or "₀" <= char <= "₉":
        return DIGIT
    if category[0] not in "LM" or char in "ﷺﷻ":
        return BREAK
    name = unicodedata.name(char, "")
    if name.startswith(SCRIPTS_WITHOUT_SPACES):
        return UNSPACED
    if category[0] == "M" or char == TATWEEL or not _folded(char):
        return MARK
    return LATIN if name.startswith("LATIN") else LETTER


@cache
def _folded(char: str) -> str:
    letters = unicodedata.normalize("NFKC", char).lower()
    if len(letters) > 1 and char.isalpha():
        return "".join(map(_folded, letters.replace(" ", "").replace("\u0307", "")))
    is_vowel_mark = unicodedata.category(char) == "Mn" and "\u0590" <= char <= "\u08ff"
    if is_vowel_mark or char == TATWEEL or unicodedata.category(char) == "Cf":
        return ""
    return "".join(VARIANTS.get(letter, letter) for letter in letters)


def code_points(text: str) -> Ints:
    return np.array([text]).view(np.uint32)[: len(text)].astype(np.int64)


def as_text(points: NDArray[np.integer]) -> str:
    return points.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


def kinds_of(points: Ints) -> NDArray[np.uint8]:
    """The kind of each code point. Afterwards `LOWER`, `FOLDED` and `COMPOSES` know them too."""
    kinds = _KINDS.take(points, mode="wrap")  # No code point is out of range, and this mode checks least.
    if kinds.all():
        return kinds
    for point in np.bincount(points[kinds == 0]).nonzero()[0].tolist():
        char = chr(point)
        LOWER[point] = ord(char.lower()[0])
        FOLDED[point] = ord(_folded(char)[:1] or "\0")
        COMPOSES[point] = (
            unicodedata.normalize("NFKC", char) != char or char in COMBINING_HAMZAS or "\u0300" <= char <= "\u036f"
        )
        _KINDS[point] = _kind(char)  # Last, so that another thread never sees a half-filled entry.
    return _KINDS.take(points)


class _Folding(dict[int, str]):
    def __missing__(self, point: int) -> str:
        self[point] = _folded(chr(point))
        return self[point]


_FOLDING = _Folding()
_VOWEL_MARKS = re.compile("[\u064b-\u0652\u0670]")
_QURANIC_WORD = re.compile("(?<![\u0621-\u0671])[\u0621-\u066f\u0671]+\u0670[\u0621-\u0671]*")
_ALEF_STAYS_UNWRITTEN = re.compile("هذ|هك|هؤ|ذلك|لكن|[أا]ولئك|لله|[إا]له|رحمن|^طه")
_DECORATION = dict.fromkeys(map(ord, TATWEEL + DIRECTION_MARKS))


def plain(text: str) -> str:
    """The text without case, diacritics, tatweel or variant letters. Clitics stay."""
    return in_modern_spelling(unicodedata.normalize("NFC", text)).translate(_FOLDING)


def in_modern_spelling(text: str) -> str:
    """The Quran's small alef as the letter that is written today: ٱلْكِتَٰبُ is الكتاب, and ٱلصَّلَوٰةَ is الصلاة."""
    return _QURANIC_WORD.sub(_respelt, text) if "\u0670" in text else text


def _respelt(word: re.Match[str]) -> str:
    if _ALEF_STAYS_UNWRITTEN.search(unvowelled(word[0])):
        return word[0]
    return re.sub("و\u0670(?=ة)|(?<!ى)\u0670", "ا", word[0])


def tidy(phrase: str) -> str:
    """The phrase as written, less what only shapes it on a page: tatweel, presentation forms and direction marks."""
    return " ".join(unicodedata.normalize("NFKC", phrase).translate(_DECORATION).replace("\u200b", " ").split())


def unvowelled(text: str) -> str:
    return _VOWEL_MARKS.sub("", text)
