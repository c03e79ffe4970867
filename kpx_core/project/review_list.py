"""One document under review: its suggestions with the decisions laid over them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

from kpx_core.extraction.candidates import find_phrase
from kpx_core.extraction.pipeline import Extraction
from kpx_core.model.concept import NO_CONCEPT, Concept
from kpx_core.model.document import Span
from kpx_core.model.options import ExtractionOptions
from kpx_core.model.review import Decision, Review, Term, Verdict
from kpx_core.text.keys import phrase_keys
from kpx_core.vocabulary import Vocabulary


@dataclass(frozen=True)
class Row:
    key: str
    phrase: str
    occurrences: tuple[Span, ...]
    concept: Concept | None
    decision: Decision | None
    rank: int | None = None
    """From 1. A row without one is listed only because it was decided."""
    score: float | None = None
    candidate: int | None = None

    @property
    def verdict(self) -> Verdict | None:
        return self.decision.verdict if self.decision else None

    @property
    def wording(self) -> str:
        return (self.decision.wording or self.decision.phrase) if self.decision else self.phrase

    def decided(self, verdict: Verdict) -> Decision:
        if self.decision:
            return replace(self.decision, verdict=verdict)
        return Decision(self.phrase, verdict, concept=self.concept)


class ReviewList:
    def __init__(self, extraction: Extraction, vocabulary: Vocabulary | None = None, limited: bool = False) -> None:
        """With `limited`, only phrases that the vocabulary has are suggested."""
        self.extraction, self.vocabulary, self._limited = extraction, vocabulary, limited
        self.language = extraction.analysis.tokens.language
        self._keys: dict[str, str] = {}
        self._spans: dict[int | str, tuple[Span, ...]] = {}

    def keys(self, phrases: Sequence[str]) -> list[str]:
        if new := [phrase for phrase in phrases if phrase not in self._keys]:
            self._keys.update(zip(new, phrase_keys(new, self.language), strict=True))
        return [self._keys[phrase] for phrase in phrases]

    @cached_property
    def allowed(self) -> frozenset[int] | None:
        if not (self._limited and self.vocabulary):
            return None
        candidates, words = self.extraction.analysis.candidates, self.extraction.analysis.tokens.words
        starts, ends = words.starts[candidates.first], words.ends[candidates.first + candidates.sizes - 1]
        written = [words.text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        known = self.vocabulary.keys(self.language)
        return frozenset(each for each, key in enumerate(phrase_keys(written, self.language)) if key in known)

    def rows(self, options: ExtractionOptions, review: Review) -> list[Row]:
        """The suggestions for the options' method, α and number, and then the decided phrases not among them."""
        choices = list(islice(self.extraction.choices(options.method, options.alpha, self.allowed), options.top))
        phrases = [phrase for _, phrase, _ in choices]
        keys = self.keys(phrases + [each.phrase for each in review.decisions])
        decided = dict(zip(keys[len(choices) :], review.decisions, strict=True))
        rows = [
            Row(key, phrase, self._occurrences(candidate), None, decided.get(key), rank, score, candidate)
            for rank, ((candidate, phrase, score), key) in enumerate(zip(choices, keys, strict=False), 1)
        ]
        listed = {row.decision for row in rows}
        rows += [
            Row(key, each.phrase, self._occurrences(each.phrase), None, each)
            for key, each in zip(keys[len(choices) :], review.decisions, strict=True)
            if each not in listed
        ]
        matches = (
            self.vocabulary.match([row.wording for row in rows], self.language)
            if self.vocabulary
            else [None] * len(rows)
        )
        concepts = ((row.decision and row.decision.concept) or match for row, match in zip(rows, matches, strict=True))
        return [
            replace(row, concept=None if concept == NO_CONCEPT else concept)
            for row, concept in zip(rows, concepts, strict=True)
        ]

    def deciding(self, review: Review, decisions: Iterable[Decision], withdrawn: Iterable[str] = ()) -> Review:
        """The review with these decisions in place of any on the same phrases, and without any on `withdrawn` keys."""
        # Two that were made under another language can share a key now, and both stand until it is decided again.
        by_key: dict[str, list[Decision]] = {}
        for key, each in zip(self.keys([each.phrase for each in review.decisions]), review.decisions, strict=True):
            by_key.setdefault(key, []).append(each)
        new = list(decisions)
        by_key.update(zip(self.keys([each.phrase for each in new]), ([each] for each in new), strict=True))
        for key in withdrawn:
            by_key.pop(key, None)
        return replace(review, decisions=tuple(chain.from_iterable(by_key.values())))

    def accepting_top(self, options: ExtractionOptions, review: Review) -> Review:
        """Accept the suggestions that are still open. A rejection stands."""
        best: dict[str, Decision] = {}  # Exact matching can list several forms of a phrase.
        for row in self.rows(options, review):
            if not row.decision:
                best.setdefault(row.key, row.decided(Verdict.ACCEPTED))
        return self.deciding(review, best.values())

    def _occurrences(self, of: int | str) -> tuple[Span, ...]:
        if of not in self._spans:
            analysis = self.extraction.analysis
            self._spans[of] = (
                find_phrase(analysis.tokens, of) if isinstance(of, str) else analysis.candidates.occurrences(of)
            )
        return self._spans[of]


def terms_of(rows: Iterable[Row], *, suggested: bool) -> tuple[Term, ...]:
    """The accepted rows and, with `suggested`, the open ones. Two that come to the same label give one term."""
    terms: dict[str, Term] = {}
    for row in rows:
        if row.verdict == Verdict.ACCEPTED or (suggested and not row.verdict):
            term = Term(row.wording, bool(row.verdict), row.concept, row.score, row.occurrences)
            if term.label not in terms or term.reviewed > terms[term.label].reviewed:
                terms[term.label] = term
    return tuple(terms.values())
