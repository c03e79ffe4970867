"""What a person decides about a phrase, and a document with its terms as an export sees it."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from kpx_core.model.concept import NO_CONCEPT, Concept
from kpx_core.model.document import Document, Span


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"


@dataclass(frozen=True)
class Decision:
    """It keeps the phrase as written, so that it outlives any change of method or folding."""

    phrase: str
    verdict: Verdict
    wording: str = ""
    """What the reviewer wrote in place of the phrase."""
    concept: Concept | None = None
    """The controlled term that was accepted, which no later vocabulary changes."""

    @property
    def label(self) -> str:
        """The term as the reviewer saw it, and as it is exported."""
        if self.concept and self.concept != NO_CONCEPT:
            return self.concept.label
        return self.wording or self.phrase


class Passage(NamedTuple):
    """A stretch that the reviewer left out or put back. Its ends are quoted, so that it is found in an edited text."""

    start: int
    opening: str
    length: int
    closing: str
    is_left_out: bool


class State(IntEnum):
    NEW = 0
    STARTED = 1
    DONE = 2


@dataclass(frozen=True)
class Review:
    """All that a person has decided about one document."""

    decisions: tuple[Decision, ...] = ()
    category: Decision | None = None
    done: bool = False
    headings: tuple[Decision, ...] = ()
    """On subject headings and class numbers. Each has its concept."""
    details: tuple[tuple[str, str], ...] = ()
    """Fields of `Metadata` as the reviewer typed them, which stand above what the file says."""
    passages: tuple[Passage, ...] = ()
    """In the order in which they were chosen, so a later one overrules an earlier."""

    @property
    def state(self) -> State:
        if self.done:
            return State.DONE
        return State.NEW if self == Review() else State.STARTED

    @property
    def accepted(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.verdict == Verdict.ACCEPTED]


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
    """Accepted or suggested. The folder that a document was filed in may be called anything, and is no subject."""
    places: tuple[Document, ...] | None = None
    """The document as each file or row that still holds its text names it. None means only as `document` does."""

    @property
    def category_name(self) -> str:
        return self.category.label if self.category else self.document.category
