"""A controlled vocabulary, as the project and the window use it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import itemgetter
from typing import Any, NamedTuple, Self

from kpx_core.base.progress import Progress
from kpx_core.model.concept import TOPIC, Concept
from kpx_core.vocabulary.labels import (
    ANY_LANGUAGE,
    BROADER,
    HIDDEN,
    NARROWER,
    NOTE,
    PREFERRED,
    RELATED,
    Labels,
    pack,
    primary_language,
    unpack,
)
from kpx_core.vocabulary.lookup import Lookup
from kpx_core.vocabulary.sources import source_of

_OPPOSITES = {BROADER: NARROWER, NARROWER: BROADER, RELATED: RELATED}


class Entry(NamedTuple):
    vocabulary: str
    other_names: list[str]
    """In other languages first, and then its synonyms."""
    note: str
    broader: list[Concept]
    narrower: list[Concept]
    related: list[Concept]


def _places(values: Sequence[Any], wanted: object) -> Iterator[int]:
    place = -1
    with suppress(ValueError):
        while True:
            place = values.index(wanted, place + 1)
            yield place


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

    @property
    def source(self) -> str:
        """The code for $2 that the user gave."""
        return self._labels.source

    def with_source(self, source: str) -> "Vocabulary":
        return Vocabulary(replace(self._labels, source=source))

    def __len__(self) -> int:
        """The number of concepts."""
        return len(self._labels.uris)

    def prepare(self, language: str, progress: Progress | None = None) -> None:
        """Do now, as in a worker, the indexing that the first use of a language would otherwise do."""
        self._lookup(language, progress)

    def matches(self, phrases: Sequence[str], language: str) -> list[list[Concept]]:
        """The concepts that fit each phrase, best first, each with its preferred label in the language that matched."""
        lookup = self._lookup(language)
        return [[self._concept(lookup, label) for label in labels] for labels in lookup.match(phrases)]

    def false_matches(self, phrase: str, language: str) -> set[str]:
        """The preferred labels of concepts that fit the phrase only if its spelling is ignored."""
        lookup = self._lookup(language)
        [alike], [fitting] = lookup.folding_alike([phrase]), self.matches([phrase], language)
        return {self._concept(lookup, label).label for label in alike} - {concept.label for concept in fitting}

    def relabelled(self, concept: Concept, language: str) -> Concept | None:
        number = self._number_of(concept)
        if number is None or any(
            self._preferred_in(each).get(number) == concept.label for each in self._labels.columns
        ):
            return None
        return self._numbered(number, language)

    def entry(self, concept: Concept, language: str) -> Entry | None:
        """What the vocabulary says about one of its concepts."""
        number = self._number_of(concept)
        if number is None:
            return None
        names: list[tuple[int, str]] = []
        notes: dict[str, str] = {}
        for each, column in self._labels.columns.items():
            for place in _places(column.concepts, number):
                if column.kinds[place] == NOTE:
                    notes.setdefault(each, column.texts[place])
                elif column.texts[place] != concept.label and column.kinds[place] != HIDDEN:
                    names.append((column.kinds[place], column.texts[place]))
        links = self._labels.links
        linked: dict[int, dict[int, None]] = {BROADER: {}, NARROWER: {}, RELATED: {}}
        for place in _places(links, number):
            if place % 3 == 0:
                linked[links[place + 1]][links[place + 2]] = None
            elif place % 3 == 2:  # A link that is stated one way holds the other way too.
                linked[_OPPOSITES[links[place - 1]]][links[place - 2]] = None
        note = notes.get(language) or notes.get("en") or next(iter(notes.values()), "")
        others = ([self._numbered(each, language) for each in numbers] for numbers in linked.values())
        return Entry(self.name, [text for _, text in sorted(names, key=itemgetter(0))], note, *others)

    def labels(self, language: str) -> Sequence[str]:
        return self._lookup(language).texts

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
        text = lookup.texts[label]
        preferred = text if lookup.kinds[label] == PREFERRED else ""
        return self._numbered(lookup.concepts[label], lookup.languages[label], preferred, text)

    def _numbered(self, number: int, language: str, preferred: str = "", otherwise: str = "") -> Concept:
        languages = (language, ANY_LANGUAGE, "en", *self._labels.columns)
        label = preferred or next(filter(None, (self._preferred_in(each).get(number) for each in languages)), otherwise)
        uri = self._labels.uris[number]
        tag, codes, source = self._labels.fields.get(number, f"{TOPIC}  ").split(" ", 2)
        return Concept(label, uri, source or self._labels.source or source_of(uri), tag, codes)

    def _number_of(self, concept: Concept) -> int | None:
        if concept.uri:
            return next(_places(self._labels.uris, concept.uri), None)
        columns = self._labels.columns.values()
        return next((each.concepts[place] for each in columns for place in _places(each.texts, concept.label)), None)

    def _preferred_in(self, language: str) -> dict[int, str]:
        if language not in self._preferred:
            preferred: dict[int, str] = {}
            for text, concept, kind in self._labels.columns.get(language) or ():
                if kind == PREFERRED:
                    preferred.setdefault(concept, text)
            self._preferred[language] = preferred
        return self._preferred[language]
