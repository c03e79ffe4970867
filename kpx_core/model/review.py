"""What a person decides about a phrase, and a document with its terms as an export sees it."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from kpx_core.model.document import Document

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


NO_CONCEPT = Concept("")
"""In a decision: the reviewer keeps the wording, whatever the vocabulary matches it to."""


@dataclass(frozen=True)
class Decision:
    """It keeps the phrase as written, so that it outlives any change of method or folding."""

    phrase: str
    verdict: Verdict
    wording: str = ""
    """What the reviewer wrote in place of the phrase."""
    concept: Concept | None = None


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

    @property
    def state(self) -> State:
        return State.DONE if self.done else State.STARTED if self.decisions or self.category else State.NEW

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

    @property
    def category_name(self) -> str:
        return self.category.label if self.category else self.document.category
