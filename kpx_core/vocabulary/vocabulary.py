"""A controlled vocabulary, as the project and the window use it."""

from collections.abc import Sequence
from typing import Self

from kpx_core.base.progress import Progress
from kpx_core.model.concept import Concept
from kpx_core.vocabulary.labels import ANY_LANGUAGE, PREFERRED, Labels, pack, primary_language, unpack
from kpx_core.vocabulary.lookup import Lookup
from kpx_core.vocabulary.sources import source_of


class Vocabulary:
    """A language is served by its own labels and by those without a language; Arabic also by the English ones."""

    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._lookups: dict[str, Lookup] = {}
        self._preferred: dict[str, dict[int, str]] = {}

    @property
    def name(self) -> str:
        """The title of the concept scheme, or else the file's name."""
        return self._labels.name

    def __len__(self) -> int:
        """The number of concepts."""
        return len(self._labels.uris)

    def prepare(self, language: str, progress: Progress | None = None) -> None:
        """Do now, as in a worker, the indexing that the first use of a language would otherwise do."""
        self._lookup(language, progress)

    def match(self, phrases: Sequence[str], language: str) -> list[Concept | None]:
        """The concept of each phrase, with its preferred label in the language of the label that matched.

        A label that matches whole beats one that matches without its bracketed qualifier, and then a preferred label
        beats the others. A phrase that still fits several concepts gets None, unless it is spelt like only one.
        """
        lookup = self._lookup(language)
        return [None if label is None else self._concept(lookup, label) for label in lookup.match(phrases)]

    def keys(self, language: str) -> frozenset[str]:
        """The `phrase_keys` of all labels, with and without their qualifiers. Ambiguous ones are among them."""
        return self._lookup(language).keys

    def complete(self, typed: str, language: str, limit: int = 20) -> list[Concept]:
        """Concepts with a label that starts as typed, preferred and short ones first; then matches at later words."""
        lookup = self._lookup(language)
        return [self._concept(lookup, label) for label in lookup.complete(typed, limit)]

    def to_bytes(self) -> bytes:
        """Holds labels and no keys, so it stays right when the rules of folding change."""
        return pack(self._labels)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls(unpack(data))

    def _lookup(self, language: str, progress: Progress | None = None) -> Lookup:
        language = primary_language(language)
        if language not in self._lookups:
            self._lookups[language] = Lookup(self._labels, language, progress or Progress())
        return self._lookups[language]

    def _concept(self, lookup: Lookup, label: int) -> Concept:
        concept, text = lookup.concepts[label], lookup.texts[label]
        if lookup.kinds[label] != PREFERRED:
            languages = (lookup.languages[label], ANY_LANGUAGE, "en", *self._labels.columns)
            text = next(filter(None, (self._preferred_in(each).get(concept) for each in languages)), text)
        uri = self._labels.uris[concept]
        return Concept(text, uri, source_of(uri))

    def _preferred_in(self, language: str) -> dict[int, str]:
        if language not in self._preferred:
            preferred: dict[int, str] = {}
            for text, concept, kind in self._labels.columns.get(language) or ():
                if kind == PREFERRED:
                    preferred.setdefault(concept, text)
            self._preferred[language] = preferred
        return self._preferred[language]
