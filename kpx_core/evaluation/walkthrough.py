"""One text taken through the paper's method, with every value that the engine worked out on the way."""

from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from Levenshtein import ratio

from kpx_core.extraction.pipeline import Extraction
from kpx_core.extraction.ranking.hybrid import HybridRanking
from kpx_core.extraction.ranking.parts import Parts
from kpx_core.model.document import Span
from kpx_core.model.options import Method
from kpx_core.text.letters import tidy

MOST_ROWS = 2000
"""Of each table, for a long text."""


class Sentence(NamedTuple):
    number: int
    text: str
    words: int
    spans: tuple[Span, ...]


class Word(NamedTuple):
    text: str
    freq: int
    variety: float
    sentences: int
    relatedness: float
    frequency: float
    spread: float
    holders: int
    idf: float
    score: float
    spans: tuple[Span, ...]


class Phrase(NamedTuple):
    text: str
    freq: int
    score: float
    candidate: int
    spans: tuple[Span, ...]
    rank: int = 0
    like: str = ""
    """The better phrase that it was removed for."""
    likeness: float = 0.0


@dataclass(frozen=True, eq=False)
class Walkthrough:
    extraction: Extraction
    alpha: float
    sentences: list[Sentence]
    sentence_count: int
    word_count: int
    stop_words: list[Word]
    terms: list[Word]
    """Best first."""
    mean: float
    deviation: float
    largest_count: int
    documents: int
    """N."""
    candidate_count: int
    candidates: list[Phrase]
    """Best first."""
    final: list[Phrase]
    """Down to the last phrase of the list, with those that were removed."""

    def parts(self, phrase: Phrase) -> Parts:
        return self.extraction.explain(phrase.candidate, Method.HYBRID, self.alpha)


def walk_through(extraction: Extraction, alpha: float, top: int) -> Walkthrough:
    """The extraction must be of one text alone."""
    analysis, rankings = extraction.analysis(Method.HYBRID), extraction.rankings
    tokens, weights, idf = analysis.tokens, analysis.weights, rankings.idf(Method.HYBRID)
    words, terms = tokens.words, tokens.terms
    documents, holders = rankings.rarity.holders(terms.keys, tokens.language)
    scores = HybridRanking(analysis, idf).word_scores(alpha)
    columns = (terms.counts, weights.variety, analysis.term_sentences[1], weights.relatedness, weights.frequency)
    columns += (weights.spread, holders.astype(int), idf, scores)  # type: ignore[assignment]
    places, offsets = tokens.term_ids.argsort(kind="stable"), terms.counts.cumsum() - terms.counts

    def word(term: int) -> Word:
        own = places[offsets[term] :][: terms.counts[term]]
        spans = tuple(zip(words.starts[own].tolist(), words.ends[own].tolist(), strict=True))
        return Word._make([words.text[slice(*spans[0])], *(column[term].item() for column in columns), spans])

    def sentence(number: int, first: int, after: int) -> Sentence:
        span = int(words.starts[first]), int(words.ends[after - 1])
        return Sentence(number, tidy(words.text[slice(*span)][:300]), after - first, (span,))

    ranked = [
        Phrase(
            surfaces.phrase(row),
            len(surfaces.spans(row)),
            score,
            candidate,
            tuple(map(tuple, surfaces.spans(row).tolist())),
        )
        for candidate, score, surfaces, row in islice(rankings.listing(Method.HYBRID, alpha).rows(0), MOST_ROWS // 4)
    ]
    bounds = pairwise(analysis.sentence_starts[: MOST_ROWS + 1].tolist())
    by_count, by_score = (-terms.counts).argsort(kind="stable"), scores.argsort(kind="stable")
    mean, deviation = analysis.usual_counts[:, 0].tolist()
    return Walkthrough(
        extraction,
        alpha,
        [sentence(number, *each) for number, each in enumerate(bounds, 1)],
        len(analysis.sentence_starts) - 1,
        len(words.ids),
        list(map(word, by_count[terms.is_stop[by_count]][:MOST_ROWS].tolist())),
        list(map(word, by_score[~terms.is_stop[by_score]][:MOST_ROWS].tolist())),
        mean,
        deviation,
        int(terms.counts.max(initial=0)),
        documents,
        len(analysis.candidates),
        ranked,
        _with_removals(extraction, ranked, alpha, top),
    )


def _with_removals(extraction: Extraction, ranked: list[Phrase], alpha: float, top: int) -> list[Phrase]:
    kept = {each.candidate for each in islice(extraction.choices(Method.HYBRID, alpha), top)}
    compared = extraction.compared
    final: list[Phrase] = []
    for phrase in ranked:
        better = [each.text for each in final if each.rank]
        if len(better) == len(kept):
            break
        likeness, like = max(((ratio(compared(phrase.text), compared(each)), each) for each in better), default=(0, ""))
        rank = len(better) + 1 if phrase.candidate in kept else 0
        final.append(phrase._replace(rank=rank, like=like, likeness=likeness))
    return final
