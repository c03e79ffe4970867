"""One document under review: its suggestions with the decisions laid over them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kpx_core.extraction.pipeline import Extraction
from kpx_core.model.concept import NO_CONCEPT, Concept
from kpx_core.model.document import Span
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.model.review import Decision, Review, Term, Verdict
from kpx_core.text.forms.senses import tells_apart
from kpx_core.text.keys import phrase_keys
from kpx_core.vocabulary import Shelf


@dataclass(frozen=True)
class Row:
    key: str
    """Tells the row from the others of its list."""
    phrase: str
    occurrences: tuple[Span, ...]
    concept: Concept | None = None
    """The controlled term that the row shows, and that accepting it exports."""
    decision: Decision | None = None
    rank: int | None = None
    """From 1. A row without one is the author's, or is listed only because it was decided."""
    score: float | None = None
    candidate: int | None = None
    offers: tuple[Concept, ...] = ()
    """The vocabularies' concepts that fit it. None takes the place of its wording unless the reviewer chooses it."""
    is_authors: bool = False

    @property
    def verdict(self) -> Verdict | None:
        return self.decision.verdict if self.decision else None

    @property
    def wording(self) -> str:
        """What the list shows, and exactly what is exported."""
        if self.decision:
            return self.decision.label
        return self.concept.label if self.concept else self.phrase

    def decided(self, verdict: Verdict) -> Decision:
        if self.decision:
            return replace(self.decision, verdict=verdict)
        return Decision(self.phrase, verdict, concept=self.concept)


class ReviewList:
    def __init__(
        self,
        extraction: Extraction,
        shelf: Shelf,
        limited: bool = False,
        keywords: Sequence[str] = (),
        headings: Sequence[Concept] = (),
    ) -> None:
        """With `limited`, only the vocabularies' own terms are suggested. `headings` are those that its record has."""
        self.extraction = extraction
        self.shelf = shelf
        self.language = extraction.language
        self.is_limited = limited and bool(shelf)
        self._keywords, self._headings = keywords, headings
        self._keys: dict[str, str] = {}
        self._allowed: dict[Method, frozenset[int]] = {}
        self._spans: dict[str, tuple[Span, ...]] = {}

    def keys(self, phrases: Sequence[str]) -> list[str]:
        if new := [phrase for phrase in phrases if phrase not in self._keys]:
            self._keys.update(zip(new, phrase_keys(new, self.language), strict=True))
        return [self._keys[phrase] for phrase in phrases]

    def is_same(self, phrase: str, other: str) -> bool:
        """Whether the two are forms of one term."""
        ours, theirs = self.keys([phrase, other])
        return ours == theirs and not tells_apart(phrase, other)

    def allowed(self, options: ExtractionOptions) -> frozenset[int] | None:
        """The candidates that may be suggested, or None for all."""
        if not self.is_limited:
            return None
        method = options.method
        if method not in self._allowed:
            written = self.extraction.written_candidates(method)
            keys = zip(written, phrase_keys(list(written.values()), self.language), strict=True)
            self._allowed[method] = frozenset(each for each, key in keys if self.shelf.has_key(key, self.language))
        return self._allowed[method]

    def rows(self, options: ExtractionOptions, review: Review) -> list[Row]:
        """The author's keywords, the suggestions for the options, and then the decided phrases not among them."""
        choices = self.extraction.listed(options, self.allowed(options))
        keywords = [] if self.is_limited else list(self._keywords)
        catalogued = [each.label for each in self._headings]
        self.keys([*keywords, *catalogued, *(each.phrase for each in choices), *(d.phrase for d in review.decisions)])
        suggested = [
            Row("", each.phrase, each.occurrences, rank=rank, score=each.score, candidate=each.candidate)
            for rank, each in enumerate(choices, 1)
            if not any(self.is_same(each.phrase, heading) for heading in catalogued)
        ]
        rows: list[Row] = []
        for keyword in keywords:
            if not any(self.is_same(keyword, row.phrase) for row in rows):
                same = next((row for row in suggested if self.is_same(keyword, row.phrase)), None)
                rows.append(replace(same or self._unranked(keyword), phrase=keyword, is_authors=True))
                suggested = [row for row in suggested if row is not same]
        rows = [replace(row, decision=self._decision_on(row.phrase, review)) for row in rows + suggested]
        listed = {row.decision for row in rows}
        rows += [replace(self._unranked(each.phrase), decision=each) for each in review.decisions if each not in listed]
        return self._with_concepts(rows)

    def tags(self, options: ExtractionOptions, review: Review) -> list[tuple[str, int, bool]]:
        """The wording and count of each row that stands, and whether it is accepted. Once done, only those stand."""
        if not (review.decisions or self.shelf or self._keywords or self._headings or review.done):
            return [(each.phrase, len(each.spans), False) for each in self.extraction.listed(options)]
        kept = (Verdict.ACCEPTED,) if review.done else (Verdict.ACCEPTED, None)
        rows = (row for row in self.rows(options, review) if row.verdict in kept)
        return [(row.wording, len(row.occurrences), bool(row.verdict)) for row in rows]

    def _decision_on(self, phrase: str, review: Review) -> Decision | None:
        return next((each for each in reversed(review.decisions) if self.is_same(each.phrase, phrase)), None)

    def _unranked(self, phrase: str) -> Row:
        if phrase not in self._spans:
            self._spans[phrase] = self.extraction.find(phrase)
        return Row("", phrase, self._spans[phrase])

    def _with_concepts(self, rows: list[Row]) -> list[Row]:
        wordings = [(row.decision.wording or row.decision.phrase) if row.decision else row.phrase for row in rows]
        finished, first_with = [], dict[str, str]()
        for row, offers in zip(rows, self.shelf.matches(wordings, self.language), strict=True):
            if row.decision:
                concept = row.decision.concept
                offers = () if concept else offers
            else:
                is_plain = len(offers) == 1 and (self.is_limited or offers[0].label == row.phrase)
                concept, offers = (offers[0], ()) if is_plain else (None, offers)
            [key] = self.keys([row.phrase])
            if tells_apart(first_with.setdefault(key, row.phrase), row.phrase):
                key = f"{key}|{row.phrase}"
            finished.append(replace(row, key=key, concept=None if concept == NO_CONCEPT else concept, offers=offers))
        return finished

    def deciding(self, review: Review, decisions: Iterable[Decision], withdrawn: Iterable[str] = ()) -> Review:
        """The review with these decisions in place of any on the same phrases, and without any on `withdrawn` ones."""
        standing = list(review.decisions)
        for decision in decisions:
            same = [each for each in standing if self.is_same(each.phrase, decision.phrase)]
            place = standing.index(same[0]) if same else len(standing)
            standing = [each for each in standing if each not in same]
            standing.insert(place, decision)
        for phrase in withdrawn:
            standing = [each for each in standing if not self.is_same(each.phrase, phrase)]
        return replace(review, decisions=tuple(standing))

    def accepting_top(self, options: ExtractionOptions, review: Review) -> Review:
        """Accept the suggestions that are still open. A rejection stands."""
        best: dict[str, Decision] = {}  # Exact matching can list several forms of a phrase.
        for row in self.rows(options, review):
            if not row.decision:
                best.setdefault(row.key, row.decided(Verdict.ACCEPTED))
        return self.deciding(review, best.values())


def terms_of(rows: Iterable[Row], *, suggested: bool) -> tuple[Term, ...]:
    """The accepted rows and, with `suggested`, the open ones. Two that come to the same label give one term."""
    terms: dict[str, Term] = {}
    for row in rows:
        if row.verdict == Verdict.ACCEPTED or (suggested and not row.verdict):
            phrase = (row.decision.wording or row.decision.phrase) if row.decision else row.phrase
            term = Term(phrase, bool(row.verdict), row.concept, row.score, row.occurrences)
            if term.label not in terms or term.reviewed > terms[term.label].reviewed:
                terms[term.label] = term
    return tuple(terms.values())
