"""Wording that stands out in a text as a term does, and says nothing of its subject."""

import re

from kpx_core.extraction.analysis import Analysis
from kpx_core.text.letters import unvowelled

FORMULA = re.compile(
    r"\b(?:(?:رحمه|رحمها|رحمهم|حفظه|بسم|شاء) الله|الله (?:عز|الرحمن)|عز وجل|الرحمن الرحيم|الحمد لله|الحقوق محفوظة)\b"
    r"| رحمه$"
)
LABEL = re.compile(
    r"(?:ال)?كلمات (?:ال)?(?:مفتاحية|دالة|دلالية)|(?:ال)?(?:ملخص|مستخلص|مقدمة|خاتمة)(?: البحث| الدراسة)?"
    r"|(?:قائمة |المصادر و)?(?:ال)?مراجع|(?:وصلات|روابط) خارجية|abstract|keywords",
    re.IGNORECASE,
)
MAX_LABEL_COUNT = 2
"""A text that says it more often is about it."""
CUT_FROM_NUMBER = re.compile(r" [لب]?(?:رقم|عام|سنة) ?\(?\d")
LANGUAGE_TAG = re.compile(r".(?:و?بال\w+ية ?:|إن[جك]\|)", re.DOTALL)
"""Like `CUT_FROM_NUMBER`, it starts at the character before a word."""


def is_boilerplate(analysis: Analysis, candidate: int) -> bool:
    """A pious formula, a label such as that of an abstract or a translation, or the lead-up to a number: قانون رقم."""
    candidates, words = analysis.candidates, analysis.tokens.words
    phrase = unvowelled(analysis.surface(candidate))
    if FORMULA.search(phrase) or (candidates.counts[candidate] <= MAX_LABEL_COUNT and LABEL.fullmatch(phrase)):
        return True
    starts = words.starts[candidates.sizes[candidate] - 1 :]
    last_words = (starts[place] for place in candidates.places_of(candidate))
    setting = CUT_FROM_NUMBER if " " in phrase else LANGUAGE_TAG
    return all(setting.match(words.text, max(start - 1, 0)) for start in last_words)
