"""One document's hits, false alarms and missed gold phrases."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from kpx_core.candidates import find_phrase
from kpx_core.evaluation.matching import Match, yardstick
from kpx_core.options import Method
from kpx_core.pipeline import Extraction
from kpx_core.review import Span


class Mark(Enum):
    HIT = auto()
    FALSE_ALARM = auto()
    MISSED = auto()


@dataclass(frozen=True)
class Marked:
    phrase: str
    mark: Mark
    occurrences: tuple[Span, ...]


def mark(
    extraction: Extraction, gold: Iterable[str], method: Method, alpha: float, top: int, match: Match = Match.STEMS
) -> list[Marked]:
    """The returned phrases in order, and then the missed ones. A repeat of a hit is a false alarm."""
    tokens, candidates = extraction.analysis.tokens, extraction.analysis.candidates
    stick = yardstick(tokens.language, match)
    missed, marked = stick.gold(gold), []
    for candidate, phrase, _ in islice(extraction.choices(method, alpha), top):
        is_hit = missed.pop(stick.key(phrase), None) is not None
        marked.append(Marked(phrase, Mark.HIT if is_hit else Mark.FALSE_ALARM, candidates.occurrences(candidate)))
    return marked + [Marked(phrase, Mark.MISSED, find_phrase(tokens, phrase)) for phrase in missed.values()]
