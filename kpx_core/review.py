"""What a person decides about a phrase, and a document with its terms as an export sees it."""

from dataclasses import dataclass
from enum import StrEnum

from kpx_core.document import Document

Span = tuple[int, int]


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Concept:
    """An entry of a controlled vocabulary."""

    label: str
    """The preferred label."""
    uri: str = ""
    source: str = ""
    """The vocabulary's MARC source code, such as ``unescot``, where it is known."""


@dataclass(frozen=True)
class Term:
    """A phrase on its way to the catalogue."""

    phrase: str
    reviewed: bool
    """Whether a person accepted it, or only the machine suggested it."""
    concept: Concept | None = None
    score: float | None = None
    occurrences: tuple[Span, ...] = ()

    @property
    def label(self) -> str:
        return self.concept.label if self.concept else self.phrase


@dataclass(frozen=True)
class TaggedDocument:
    document: Document
    terms: tuple[Term, ...]
    category: Term | None = None
