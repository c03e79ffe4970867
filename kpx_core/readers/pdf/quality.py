"""Tells text from garbage, by the share of its words that are real."""

import re
import unicodedata

from kpx_core.readers.pdf.cleaning import LOST_GLYPH, MARKS, is_neighbour_language
from kpx_core.text.forms.lexicon import are_known

LAM_ALEF = "لا"

_UNCOUNTED = re.compile(f"[{MARKS}ـ\u06d6-\u06ed]")
_TOKEN = re.compile(rf"(?:[^\W\d_]|[{LOST_GLYPH}\ue000-\uf8ff\u0900-\u0dff])+")
_ANY_ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff]")
_ARABIC_WORD = re.compile("[ء-يٱپچڤگ]+")
_GAPPED_WORD = re.compile(f"(?<![ء-ي])[ء-ي]*{LOST_GLYPH}[ء-ي{LOST_GLYPH}]*")
_CLITIC_ON_LATIN = re.compile("[وبلفك]?(?:ال)?[A-Za-z]+")
_IMPOSSIBLE = re.compile("^[ةىؤئ]|ة.|ى..|^اا|ااا|^ا[أإآ]ل")
_VOWEL = re.compile("[aeiouyæøœıəAEIOUYÆØŒ]")
_WORD_LETTERS = frozenset("ومهص")
"""Letters that stand alone in sound text: a conjunction, and the short forms of two eras and of "page"."""
_ENOUGH_FOR_A_SCRIPT = 25


def judge(text: str) -> tuple[float, int]:
    """Give the share of real words, in the script that does worse, and the number of words."""
    tokens = _TOKEN.findall(_UNCOUNTED.sub("", text))
    arabic = [token for token in tokens if _ANY_ARABIC.search(token)]
    others = [token for token in tokens if len(token) > 1 and not _ANY_ARABIC.search(token)]
    verdicts = [
        [True] * len(arabic) if is_neighbour_language(text) else _are_arabic(arabic),
        [_is_plausible(token) for token in others],
    ]
    total = len(arabic) + len(others)
    if not any(verdicts):
        symbols = sum(not (character.isspace() or character.isalnum() or character in ".-_…") for character in text)
        return (0.0, symbols // 5) if symbols > max(50, len(text) / 2) else (1.0, total)
    weighty = [each for each in verdicts if len(each) >= max(_ENOUGH_FOR_A_SCRIPT, total / 5)]
    return min(sum(each) / len(each) for each in weighty or [verdicts[0] + verdicts[1]]), total


def looks_reversed(text: str) -> bool:
    """Whether the article ends more words than it starts, and ة starts more than it ends."""
    words = [word for word in _ARABIC_WORD.findall(_UNCOUNTED.sub("", text)) if len(word) > 2]
    forwards = sum(word.startswith("ال") + word.endswith(("ة", "ى")) for word in words)
    backwards = sum(word.endswith("لا") + word.startswith(("ة", "ى")) for word in words)
    return backwards > max(1, 2 * forwards)


def with_lost_ligatures(text: str) -> str:
    """Put lam-alef for the glyphs that have no letter, if that often makes a known word.

    Such glyphs are otherwise the strokes that justify a line. Without lam-alef, many words are still words, but the
    wrong ones.
    """
    gapped = sorted(set(_GAPPED_WORD.findall(text))) if LOST_GLYPH in text else []
    if len(gapped) < 3:
        return text
    guesses = [
        (word, (word[:at] + LAM_ALEF + word[at:]).replace(LOST_GLYPH, ""))
        for word in gapped
        for at, letter in enumerate(word)
        if letter == LOST_GLYPH
    ]
    known = are_known([guess for _, guess in guesses])
    mended = dict(guess for guess, is_known in zip(guesses, known, strict=True) if is_known)
    if len(mended) < 0.3 * len(gapped):
        return text
    return _GAPPED_WORD.sub(lambda word: mended.get(word[0], word[0]), text)


def _are_arabic(tokens: list[str]) -> list[bool]:
    """Two letters make a word too easily to count either way."""
    tokens = [token for token in tokens if len(token) != 2 and token not in _WORD_LETTERS]
    words = [token.replace(LOST_GLYPH, "") for token in tokens]
    shaped = sorted({w for w in words if len(w) > 1 and _ARABIC_WORD.fullmatch(w) and not _IMPOSSIBLE.search(w)})
    known = set(shaped)
    if shaped:
        known = {word for word, is_known in zip(shaped, are_known(shaped), strict=True) if is_known}
    return [word in known or _CLITIC_ON_LATIN.fullmatch(word) is not None for word in words]


def _is_plausible(token: str) -> bool:
    """Old Arabic fonts put their glyphs at Latin or private codes, which makes words like ``ÇáÚÑÈíÉ``."""
    letters = token.replace(LOST_GLYPH, "")
    if len(letters) * 2 <= len(token):
        return False
    scripts = {"LATIN"} if letters.isascii() else {unicodedata.name(c, "").partition(" ")[0] for c in letters}
    if "LATIN" not in scripts:
        return "" not in scripts and (len(scripts) == 1 or "CJK" in scripts or "KATAKANA" in scripts)
    has_usual_case = letters.islower() or letters.isupper() or letters.istitle()
    has_vowel = len(letters) <= 4 or _VOWEL.search(unicodedata.normalize("NFD", letters)) is not None
    is_mostly_plain = len(letters) <= 4 or sum(map(str.isascii, letters)) * 2 >= len(letters)
    return "CJK" in scripts or (len(scripts) == 1 and has_usual_case and has_vowel and is_mostly_plain)
