"""The outcome of an export."""

from dataclasses import dataclass, field

from kpx_core.errors import KpxError


@dataclass(frozen=True)
class Summary:
    documents: int
    """How many were written or, with a librarian's records, matched to a record."""
    terms: int
    """How many were written, categories apart. A term that a record already had is not counted."""
    problems: tuple[KpxError, ...] = ()
    matched: frozenset[int] | None = field(default=None, compare=False)
    """Where terms were added to a file: the places, from 0, of the documents that found their record or row."""
