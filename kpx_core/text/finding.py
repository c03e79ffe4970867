"""Find in a text, whatever the diacritics, case, spelling, spacing or direction marks."""

import re

import numpy as np

from kpx_core.model.document import Span
from kpx_core.text import letters

_MARKS = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\u061c]")


class Finder:
    """Folds the text once, so that each keystroke costs one scan."""

    def __init__(self, text: str) -> None:
        points = letters.code_points(text)
        kinds = letters.kinds_of(points)
        folded = letters.FOLDED.take(points).view(np.int64)
        folded[(kinds == letters.SPACE) | (kinds == letters.NEWLINE)] = ord(" ")
        folded[kinds == letters.INVISIBLE] = 0
        kept = folded.nonzero()[0]
        is_space = folded.take(kept) == ord(" ")
        folded[kept[1:][is_space[1:] & is_space[:-1]]] = 0
        sizes = (folded > 0).astype(np.int64)
        ligatures = {
            point: letters.plain(chr(point)) for point in np.unique(points[letters.COMPOSES.take(points)]).tolist()
        }
        for point, expanded in ligatures.items():
            sizes[points == point] = len(expanded)
        folded, offsets = folded.repeat(sizes), sizes.cumsum() - sizes
        for point, expanded in ligatures.items():
            for step, char in enumerate(expanded):
                folded[offsets[points == point] + step] = ord(char)
        self._folded = letters.as_text(folded)
        self._places = np.append(np.arange(len(points)).repeat(sizes), len(points))

    def find(self, typed: str, limit: int = 10_000) -> list[Span]:
        needle = " ".join(letters.plain(_MARKS.sub("", typed)).split())
        spans: list[Span] = []
        at = self._folded.find(needle) if needle else -1
        while at >= 0 and len(spans) < limit:
            end = at + len(needle)
            spans.append((int(self._places[at]), int(max(self._places[end], self._places[end - 1] + 1))))
            at = self._folded.find(needle, end)
        return spans
