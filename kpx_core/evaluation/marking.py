"""One document's hits, false alarms and missed gold phrases."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from kpx_core.evaluation.matching import Match, gold_matcher
from kpx_core.extraction.candidates import find_phrase
from kpx_core.extraction.pipeline import Extraction
from kpx_core.model.document import Span
from kpx_core.model.options import ExtractionOptions, Method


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
    matcher = gold_matcher(tokens.language, match)
    missed, marked = matcher.gold(gold), []
    for candidate, phrase, _ in islice(extraction.choices(method, alpha), top):
        is_hit = missed.pop(matcher.key(phrase), None) is not None
        marked.append(Marked(phrase, Mark.HIT if is_hit else Mark.FALSE_ALARM, candidates.occurrences(candidate)))
    return marked + [Marked(phrase, Mark.MISSED, find_phrase(tokens, phrase)) for phrase in missed.values()]


def compare(
    extraction: Extraction, gold: tuple[str, ...] | None, options: ExtractionOptions
) -> dict[Method, list[Marked]]:
    """The list of each method that suits the document's language."""
    match = Match.STEMS if gold else Match.EXACT  # Without gold there is no need to load a stemmer.
    return {
        method: [
            each
            for each in mark(extraction, gold or (), method, options.alpha, options.top, match)
            if each.mark != Mark.MISSED
        ]
        for method in Method
        if extraction.method_for(method) == method
    }
