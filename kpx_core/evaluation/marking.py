"""One document's hits, false alarms and missed gold phrases."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice

from kpx_core.evaluation.matching import Match, gold_matcher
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
    matcher = gold_matcher(extraction.language, match)
    missed, marked = matcher.gold(gold), []
    for choice in islice(extraction.choices(method, alpha), top):
        is_hit = missed.pop(matcher.key(choice.phrase), None) is not None
        marked.append(Marked(choice.phrase, Mark.HIT if is_hit else Mark.FALSE_ALARM, choice.occurrences))
    return marked + [Marked(phrase, Mark.MISSED, extraction.find(phrase)) for phrase in missed.values()]


def compare(
    extraction: Extraction, gold: tuple[str, ...] | None, options: ExtractionOptions
) -> dict[Method, list[Marked]]:
    """The list of each method."""
    match = Match.STEMS if gold else Match.EXACT  # Without gold there is no need to load a stemmer.
    lengths = {method: len(extraction.listed(replace(options, method=method))) for method in Method}
    lists = {method: mark(extraction, gold or (), method, options.alpha, top, match) for method, top in lengths.items()}
    return {method: [each for each in listed if each.mark != Mark.MISSED] for method, listed in lists.items()}
