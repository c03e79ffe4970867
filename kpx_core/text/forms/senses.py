"""Spelling that tells words apart although folding groups them: آ, hamza, shadda and vowels."""

import re
from functools import lru_cache

from kpx_core.text.letters import plain, tidy

SHADDA = "\u0651"
_LETTER = re.compile("([^\\W\\d_])([\u064b-\u0652\u0670]*)")
_WORD = re.compile("[^\\W\\d_](?:[^\\W\\d_]|[\u064b-\u0652\u0670])*")
_VOWEL = re.compile("[\u064e-\u0650\u0652]")
_PREFIX = re.compile("[وف]?(?:[بك]?ال|لل)(?=..)")

Letter = tuple[str, str]
"""A letter, and the marks on it."""


def tells_apart(one: str, other: str, *, strictly: bool = False) -> bool:
    """Whether two phrases that fold alike are spelt as different words, as عُمان and عمّان are.

    A mark that only one of them has says nothing, since most writers leave marks out. But a thesaurus writes a shadda
    or a madda on purpose, so `strictly` they count then too: كتاب is not كتّاب.
    """
    if one == other or (one.isascii() and other.isascii()):
        return False
    pairs = zip(_stems(one), _stems(other), strict=False)
    return any(_differ(ours, theirs, strictly) for ours, theirs in pairs)


@lru_cache(maxsize=4096)
def _stems(phrase: str) -> list[list[Letter]]:
    stems = []
    for word in _WORD.findall(tidy(phrase)):
        letters = _LETTER.findall(word)
        prefix = _PREFIX.match(plain("".join(letter for letter, _ in letters)))
        stems.append(letters[prefix.end() if prefix else 0 :])
    return stems


def _differ(ours: list[Letter], theirs: list[Letter], strictly: bool) -> bool:
    size = min(len(ours), len(theirs))  # Any further letters at the start are clitics.
    ours, theirs = ours[-size:], theirs[-size:]
    both_marked = all(any(marks for _, marks in word[:-1]) for word in (ours, theirs))
    for place, ((letter, marks), (other, other_marks)) in enumerate(zip(ours, theirs, strict=True)):
        alefs = {letter, other}
        if len(alefs) == 2 and (alefs <= set("أإآ") or (strictly and place > 0 and alefs == set("آا"))):
            return True
        if place == size - 1:  # The last letter's marks give only the case.
            break
        if len({vowel for each in (marks, other_marks) for vowel in _VOWEL.findall(each)}) > 1:
            return True
        # The article doubles a first letter, and the ي of an adjective is doubled whether that is written or not.
        shadda_counts = (strictly or both_marked) and place > 0 and not (letter == "ي" and place >= size - 3 > 0)
        if shadda_counts and (SHADDA in marks) != (SHADDA in other_marks):
            return True
    return False
