"""The labels that serve one language, arranged for matching and for completion."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, islice

from kpx_core.base.progress import Progress
from kpx_core.text.forms.senses import tells_apart
from kpx_core.text.keys import phrase_keys
from kpx_core.text.letters import plain
from kpx_core.vocabulary.labels import ANY_LANGUAGE, NOTE, PREFERRED, Labels
from kpx_core.vocabulary.messages import VocabularyStage

_BATCH = 1_000
_QUALIFIER = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
# Repeated, so that a word that itself starts with these letters, such as ألعاب, is the same with the article.
_ARTICLE = re.compile(r"(?<= )(?:ال)+(?=\w)")
_BETWEEN_WORDS = re.compile(r"[\W_]+")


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
                is_label = [kind != NOTE for kind in column.kinds]
                self.texts += compress(column.texts, is_label)
                self.concepts.extend(compress(column.concepts, is_label))
                self.kinds.extend(compress(column.kinds, is_label))
                self.languages += [each] * sum(is_label)

        self._labels: dict[str, tuple[int, ...]] = {}
        progress.begin(VocabularyStage.INDEXING, len(self.texts))
        lines: list[str] = []
        for start in range(0, len(self.texts), _BATCH):
            batch = self.texts[start : start + _BATCH]
            self._index(batch, start)
            lines += (f"\n{searchable(text)} " for text in batch)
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
        """File each label under its key, and under that of its wording without a bracketed qualifier."""
        forms = list(enumerate(batch, start))
        forms += [(label, bare) for label, text in forms if (bare := _unqualified(text)) != text]
        for (label, _), key in zip(forms, phrase_keys([text for _, text in forms], self._language), strict=True):
            if key:
                self._labels[key] = (*self._labels.get(key, ()), label)

    def folding_alike(self, phrases: Sequence[str]) -> Iterator[tuple[int, ...]]:
        for start in range(0, len(phrases), _BATCH):
            for key in phrase_keys(phrases[start : start + _BATCH], self._language):
                yield self._labels.get(key, ())

    def match(self, phrases: Sequence[str]) -> Iterator[list[int]]:
        """A label for each concept that fits a phrase: whole before shortened, and preferred before others."""
        for phrase, labels in zip(phrases, self.folding_alike(phrases), strict=True):
            fitting = [label for label in labels if not tells_apart(phrase, self.texts[label], strictly=True)]
            fitting.sort(key=lambda label: (bool(_QUALIFIER.search(self.texts[label])), self.kinds[label]))
            by_concept: dict[int, int] = {}
            for label in fitting:
                by_concept.setdefault(self.concepts[label], label)
            yield list(by_concept.values())

    def complete(self, typed: str, limit: int) -> list[int]:
        """A label for each concept: those that start as typed, and then those with a later word that does."""
        # Until another letter follows, an article at the end could be the start of any word.
        wanted = re.sub(" ال$", " ", searchable(typed))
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


def searchable(text: str) -> str:
    """Plain words without the article, each after one space."""
    return _ARTICLE.sub("", _BETWEEN_WORDS.sub(" ", f" {plain(text)}"))
