"""How a candidate is shown, and where it occurs."""

import re
from collections import Counter
from typing import TYPE_CHECKING

import numpy as np

from kpx_core.base.arrays import Ints
from kpx_core.text.forms.clitics import LETTER_BITS
from kpx_core.text.forms.lexicon import is_first_name
from kpx_core.text.letters import in_modern_spelling, tidy, unvowelled

if TYPE_CHECKING:
    from kpx_core.extraction.analysis import Analysis

SAMPLED_OCCURRENCES = 40
"""The learned method finds a phrase's commonest form among this many."""

_PLAIN = re.compile(r"(?:(?!(.)\1\1)[ء-غف-ي]| (?! ))+")
_ACCUSATIVE = re.compile("(?<=..)(?:\u064b\u0651?ا|ا\u064b)")
_LAST_MARKS = re.compile("[\u064b-\u0652]+(?= |$)")
_ARTICLES_MARKS = re.compile("(?<![^ ])ا[\u064e]?ل\u0652?(.)(?:\u0651([\u064e-\u0650]?)|([\u064e-\u0650]?)\u0651)?")
_QURANIC_SIGNS = re.compile("[\u06d6-\u06ed]")
_STRETCHED = re.compile(r"([ء-كم-ي])\1{2,}")


class Surfaces:
    """For some candidates of any of the texts. The array work is done for all of them at once."""

    def __init__(self, analysis: "Analysis", chosen: Ints) -> None:
        self._analysis = analysis
        candidates, words = analysis.candidates, analysis.tokens.words
        counts = candidates.counts.take(chosen)
        self._places = places = candidates.places_of(chosen)
        starts, ends = (
            words.starts.take(places),
            words.ends.take(places + (candidates.sizes.take(chosen) - 1).repeat(counts)),
        )
        self._spans = np.empty((len(places), 2), np.int64)
        origins = words.text_starts.take(words.owners.take(places))
        self._spans[:, 0], self._spans[:, 1] = starts - origins, ends - origins
        offsets = counts.cumsum() - counts
        self._offsets: list[int] = [*offsets.tolist(), len(places)]
        self._text = words.text
        if analysis.tokens.folding is None:
            starts, ends = starts.take(offsets), ends.take(offsets)
        else:
            self._is_bare: list[bool] = (analysis.clitics.take(places) == 0).tolist()
        self._starts: list[int] = starts.tolist()
        self._ends: list[int] = ends.tolist()
        self._chosen = chosen

    def spans(self, row: int) -> Ints:
        """A row for each occurrence: where it starts and ends in its own text."""
        return self._spans[self._offsets[row] : self._offsets[row + 1]]

    def phrase(self, row: int) -> str:
        """Its commonest form without a leading clitic, or else its first with the clitic cut off."""
        text, starts, ends = self._text, self._starts, self._ends
        if self._analysis.tokens.folding is None:
            return " ".join(text[starts[row] : ends[row]].split())
        first, end = self._offsets[row], self._offsets[row + 1]
        is_whole = self._analysis.keeps_names_whole
        bare = (
            [at for at in range(first, end) if self._is_bare[at]]
            if end > first + 1 or not self._is_bare[first]
            else [first]
        )
        written = [text[starts[at] : ends[at]] for at in (bare[:SAMPLED_OCCURRENCES] if is_whole else bare)]
        if not written:
            phrase = self._without_clitic(first, end, tidy(text[starts[first] : ends[first]]))
        elif 2 * written.count(written[0]) > len(written):
            phrase = written[0]
        else:
            phrase = _commonest(written)
        if _PLAIN.fullmatch(phrase):
            return phrase
        return (
            _as_catalogued(tidy(phrase), self._analysis.is_homograph(self._places[first])) if is_whole else tidy(phrase)
        )

    def _without_clitic(self, occurrence: int, end: int, written: str) -> str:
        tokens = self._analysis.tokens
        assert tokens.folding
        form = tokens.forms[self._places[occurrence]]
        rest = tokens.folding.without_clitic(form, written)
        if not self._analysis.keeps_names_whole or tokens.folding.has_article[form]:
            return rest
        # A name keeps its first letter: باسم حداد is not ب and اسم حداد.
        name, _, surname = written.removeprefix("و").partition(" ")
        if not surname or rest.startswith(name) or surname.startswith("ال"):
            return rest
        prepositions = set((self._analysis.clitics.take(self._places[occurrence:end]) % (1 << LETTER_BITS)).tolist())
        is_always_so = end - occurrence > 2 and len(prepositions) == 1
        return f"{name} {surname}" if is_always_so or is_first_name(name) else rest


def _commonest(written: list[str]) -> str:
    """Case endings do not make forms differ, and of the commonest form the least vowelled writing is shown."""
    forms: dict[str, list[str]] = {}
    for each, count in Counter(written).items():
        form = tidy(each)
        forms.setdefault(unvowelled(form), []).extend([form] * count)
    commonest = max(forms.values(), key=len)
    return min(commonest, key=len)


def _as_catalogued(phrase: str, is_homograph: bool) -> str:
    """Without case endings. Other vowels stay only where they tell it from another word of its text."""
    phrase = _QURANIC_SIGNS.sub("", in_modern_spelling(phrase)).replace("ٱ", "ا").replace("_", " ")
    phrase = _STRETCHED.sub(r"\1", _ACCUSATIVE.sub("", phrase))
    if not is_homograph:
        return unvowelled(phrase)
    return _ARTICLES_MARKS.sub(lambda found: f"ال{found[1]}{found[2] or found[3] or ''}", _LAST_MARKS.sub("", phrase))
