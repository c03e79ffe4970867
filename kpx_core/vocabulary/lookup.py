"""The labels that serve one language, arranged for matching and for completion."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from kpx_core.base.progress import Progress
from kpx_core.text.keys import phrase_keys
from kpx_core.text.letters import plain, tidy
from kpx_core.vocabulary.labels import ANY_LANGUAGE, PREFERRED, Labels
from kpx_core.vocabulary.messages import VocabularyStage

_BATCH = 1_000
_QUALIFIER = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
# Repeated, so that a word that itself starts with these letters, such as ألعاب, is the same with the article.
_ARTICLE = re.compile(r"(?<= )(?:ال)+(?=\w)")
_BETWEEN_WORDS = re.compile(r"[\W_]+")
_TIERS = 4


class Lookup:
    """A label is known by its place in `texts`, `concepts`, `kinds` and `languages`."""

    def __init__(self, labels: Labels, language: str, progress: Progress) -> None:
        self._language = language
        self.texts: list[str] = []
        self.concepts = array("I")
        self.kinds = array("B")
        self.languages: list[str] = []
        # Arabic texts quote English terms, and the two scripts cannot be mistaken for each other.
        for each in dict.fromkeys((language, ANY_LANGUAGE, "en" if language == "ar" else language)):
            if column := labels.columns.get(each):
                self.texts += column.texts
                self.concepts += column.concepts
                self.kinds += column.kinds
                self.languages += [each] * len(column.texts)

        self._tiers: dict[str, int] = {}
        self._labels: dict[str, tuple[int, ...]] = {}
        progress.begin(VocabularyStage.INDEXING, len(self.texts))
        lines: list[str] = []
        for start in range(0, len(self.texts), _BATCH):
            batch = self.texts[start : start + _BATCH]
            self._index(batch, start)
            lines += (f"\n{_searchable(text)} " for text in batch)
            progress.step(len(batch))
        self.keys = frozenset(self._labels)

        # Completion searches one string of all the labels, in the order in which they should be offered.
        groups: dict[tuple[bool, int], list[int]] = {}
        for label, line in enumerate(lines):
            groups.setdefault((self.kinds[label] != PREFERRED, len(line)), []).append(label)
        self._order = [label for group in sorted(groups) for label in groups[group]]
        self._lines = "".join(lines[label] for label in self._order)
        self._ends = array("Q", accumulate(len(lines[label]) for label in self._order))

    def _index(self, batch: list[str], start: int) -> None:
        """Keep, for each key, the labels of the best tier: whole before shortened, then preferred before others."""
        forms = [(label, text, 0) for label, text in enumerate(batch, start)]
        forms += [(label, bare, 2) for label, text, _ in forms if (bare := _unqualified(text)) != text]
        keys = phrase_keys([text for _, text, _ in forms], self._language)
        for (label, _, shortened), key in zip(forms, keys, strict=True):
            tier, best = shortened + (self.kinds[label] != PREFERRED), self._tiers.get(key, _TIERS)
            if key and tier <= best:
                self._labels[key] = (*self._labels[key], label) if tier == best else (label,)
                self._tiers[key] = tier

    def match(self, phrases: Sequence[str]) -> Iterator[int | None]:
        for start in range(0, len(phrases), _BATCH):
            batch = phrases[start : start + _BATCH]
            for phrase, key in zip(batch, phrase_keys(batch, self._language), strict=True):
                yield self._choose(phrase, self._labels[key]) if key in self._labels else None

    def _choose(self, phrase: str, labels: tuple[int, ...]) -> int | None:
        """Where folding has brought several concepts together, only the phrase's own spelling can choose."""
        if len({self.concepts[label] for label in labels}) == 1:
            return labels[0]
        for spelling in (tidy, plain, _without_articles):
            alike = [label for label in labels if spelling(self.texts[label]) == spelling(phrase)]
            if len({self.concepts[label] for label in alike}) == 1:
                return alike[0]
        return None

    def complete(self, typed: str, limit: int) -> list[int]:
        """A label for each concept: those that start as typed, and then those with a later word that does."""
        # Until another letter follows, an article at the end could be the start of any word.
        wanted = re.sub(" ال$", " ", _searchable(typed))
        if not wanted.strip():
            return []
        return list(islice(self._distinct(f"\n{wanted}", wanted), max(limit, 0)))

    def _distinct(self, *needles: str) -> Iterator[int]:
        seen: set[int] = set()
        for needle in needles:
            at = self._lines.find(needle)
            while at >= 0:
                line = bisect_right(self._ends, at)
                label = self._order[line]
                if self.concepts[label] not in seen:
                    seen.add(self.concepts[label])
                    yield label
                at = self._lines.find(needle, self._ends[line])


def _unqualified(text: str) -> str:
    return _QUALIFIER.sub("", text).strip()


def _without_articles(text: str) -> str:
    return _ARTICLE.sub("", f" {tidy(text).casefold()}")


def _searchable(text: str) -> str:
    """Plain words without the article, each after one space."""
    return _ARTICLE.sub("", _BETWEEN_WORDS.sub(" ", f" {plain(text)}"))
