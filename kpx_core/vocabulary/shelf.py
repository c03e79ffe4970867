"""Several vocabularies at work together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from kpx_core.model.concept import Concept
from kpx_core.vocabulary.vocabulary import Entry, Vocabulary


@dataclass(frozen=True)
class Shelf:
    """The earlier vocabulary's concept comes first. An empty shelf is false."""

    vocabularies: tuple[Vocabulary, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.vocabularies)

    def matches(self, phrases: Sequence[str], language: str) -> list[tuple[Concept, ...]]:
        found = [each.matches(phrases, language) for each in self.vocabularies]
        return [tuple(dict.fromkeys(chain(*(each[place] for each in found)))) for place in range(len(phrases))]

    def relabelled(self, concept: Concept, language: str) -> tuple[Concept, ...]:
        """The concept with this one's URI, if none of its preferred labels is this one's any longer."""
        return tuple(filter(None, (each.relabelled(concept, language) for each in self.vocabularies)))[:1]

    def has_key(self, key: str, language: str) -> bool:
        return any(key in each.keys(language) for each in self.vocabularies)

    def complete(self, typed: str, language: str, limit: int = 20) -> list[Concept]:
        in_turn = chain(*zip_longest(*(each.complete(typed, language, limit) for each in self.vocabularies)))
        return list(islice(dict.fromkeys(filter(None, in_turn)), limit))

    def entry(self, concept: Concept, language: str) -> Entry | None:
        return next(filter(None, (each.entry(concept, language) for each in self.vocabularies)), None)
