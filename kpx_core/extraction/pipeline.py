"""Documents in, suggestions out. The window, the command line and `kpx_core.extract` all come through here."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, repeat
from typing import NamedTuple

import numpy as np
from Levenshtein import ratio

from kpx_core.base.arrays import Ints
from kpx_core.errors import Message
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.index import IndexBuilder, Rarity
from kpx_core.extraction.prepared import Prepared, batches, prepare
from kpx_core.extraction.ranking.learned.model import Ranker, load_ranker
from kpx_core.extraction.ranking.parts import Parts
from kpx_core.extraction.rankings import Rankings
from kpx_core.model.document import Document, Span
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.text.letters import plain
from kpx_core.text.runs import locate, pattern_of, spans_at

SHORT_TEXT_WORDS = 100
"""Unless a number is asked for, the learned method gives such a text only phrases that stand well and apart."""
LEAST_SCORE, LEAST_SHARE_OF_BEST = 0.03, 0.06


class NoPhrases(Message):
    EMPTY = "The document is empty."
    NO_WORDS = "The document has no words."
    ONLY_STOP_WORDS = "The document has only stop words and excluded phrases."
    NEEDS_SEGMENTER = "This language is written without spaces and needs a segmenter, which KPX does not have."


class Choice(NamedTuple):
    candidate: int
    """Among those of its method."""
    phrase: str
    score: float
    spans: Ints
    """A row for each occurrence. They stay an array, since there can be thousands."""

    @property
    def occurrences(self) -> tuple[Span, ...]:
        return tuple(map(tuple, self.spans.tolist()))


@dataclass(frozen=True)
class Keyphrase:
    phrase: str
    score: float
    """The method's own value: lower is better for hybrid and YAKE, and higher for learned and TF-IDF."""
    occurrences: tuple[Span, ...]
    """``text[start:end]`` for each."""
    parts: Parts | None = None
    """What the score is made of, where that was asked for."""


@dataclass(frozen=True)
class Extractor:
    """The options with what they refer to, ready for any number of documents."""

    options: ExtractionOptions
    rarity: Rarity
    ranker: Ranker | None = None
    """In place of the one that the options name."""

    def analyse(self, document: Document | str) -> "Extraction":
        return next(self.analyse_all([Document("", document) if isinstance(document, str) else document]))

    def analyse_all(self, documents: Iterable[Document]) -> Iterator["Extraction"]:
        for batch in batches(documents):
            yield from self.rank(prepare(batch, self.options))

    def rank(self, batch: Sequence[Prepared]) -> list["Extraction"]:
        """In the order of the batch's documents."""
        extractions: dict[int, Extraction] = {}
        for prepared in batch:
            rankings = Rankings(prepared, self.options, self.rarity, lambda: self.model)
            extractions |= {place: Extraction(rankings, number) for number, place in enumerate(prepared.places)}
        return [extractions[place] for place in range(len(extractions))]

    def warm_up(self) -> None:
        """Load now what the first Arabic text would need."""
        self.analyse("نص قصير").top()

    @cached_property
    def model(self) -> Ranker:
        return self.ranker or load_ranker(self.options.ranker)


class Extraction:
    """One document, from which a list for any method and α is cheap to take."""

    def __init__(self, rankings: Rankings, number: int) -> None:
        self.rankings = rankings
        self.number = number
        """Its place among the texts of `rankings`."""
        self.options = rankings.options
        self.language = rankings.prepared.tokens.language
        self.compared: Callable[[str], str] = plain if rankings.prepared.tokens.folding else str.lower
        """Gives the form of a phrase in which near-duplicates are told."""

    @property
    def text(self) -> str:
        return self.rankings.prepared.text(self.number)

    @property
    def word_count(self) -> int:
        bounds = self.rankings.prepared.tokens.words.bounds
        return int(bounds[self.number + 1] - bounds[self.number])

    def analysis(self, method: Method) -> Analysis:
        return self.rankings.analysis(method)

    def no_phrases(self, method: Method) -> NoPhrases | None:
        """Why the list is empty, if it is."""
        if self.rankings.needs_segmenter[self.number]:
            return NoPhrases.NEEDS_SEGMENTER
        if self.rankings.candidate_counts(method)[self.number]:
            return None
        if any(map(str.isalpha, plain(self.text))):
            return NoPhrases.ONLY_STOP_WORDS
        return NoPhrases.NO_WORDS if self.text.strip() else NoPhrases.EMPTY

    def choices(self, method: Method, alpha: float, allowed: Container[int] | None = None) -> Iterator[Choice]:
        """Every phrase, best first, less those too like a better one. Work is done only as they are taken."""
        if self.no_phrases(method):
            return
        similarity = self.options.similarity
        kept: list[str] = []
        for candidate, score, surfaces, row in self.rankings.listing(method, alpha).rows(self.number):
            if allowed is not None and candidate not in allowed:
                continue
            phrase = surfaces.phrase(row)
            form = self.compared(phrase)
            if not kept or max(map(ratio, repeat(form), kept)) <= similarity:
                kept.append(form)
                yield Choice(candidate, phrase, score, surfaces.spans(row))

    def listed(self, options: ExtractionOptions, allowed: Container[int] | None = None) -> list[Choice]:
        """For the method, α and number of these options."""
        choices = self.choices(options.method, options.alpha, allowed)
        if options.top is None and options.method == Method.LEARNED and self.word_count < SHORT_TEXT_WORDS:
            choices = _standing_apart(choices)
        return list(islice(choices, options.length))

    def top(self) -> list[Choice]:
        return self.listed(self.options)

    def rank_of(
        self, candidate: int, method: Method, alpha: float, deepest: int, allowed: Container[int] | None = None
    ) -> int | None:
        """From 1, or None when it is not among the first `deepest`."""
        choices = enumerate(islice(self.choices(method, alpha, allowed), deepest), 1)
        return next((rank for rank, each in choices if each.candidate == candidate), None)

    def explain(self, candidate: int, method: Method, alpha: float) -> Parts:
        return self.rankings.ranking(method).explain(candidate, alpha)

    def keyphrases(self, *, explained: bool = False) -> list[Keyphrase]:
        method, alpha = self.options.method, self.options.alpha
        return [
            Keyphrase(
                each.phrase,
                each.score,
                each.occurrences,
                self.explain(each.candidate, method, alpha) if explained else None,
            )
            for each in self.top()
        ]

    def forms(self, occurrences: Iterable[Span]) -> Counter[str]:
        """The ways in which a phrase is written, in order of appearance."""
        text = self.text
        return Counter(text[start:end] for start, end in occurrences)

    def find(self, phrase: str) -> tuple[Span, ...]:
        """Any phrase, in every form that the matching groups."""
        tokens, run = self.rankings.searched
        pattern = pattern_of(phrase, self.language, tokens.folding is not None)
        start, end = tokens.words.bounds[self.number : self.number + 2]
        return spans_at(tokens, locate(run[start:end], pattern) + start, len(pattern), self.number)

    def written_candidates(self, method: Method) -> dict[int, str]:
        """Every candidate, as it is first written."""
        analysis = self.analysis(method)
        candidates, words = analysis.candidates, analysis.tokens.words
        own = np.arange(*candidates.bounds[self.number : self.number + 2])
        first = candidates.first[own]
        spans = zip(words.starts[first].tolist(), words.ends[first + candidates.sizes[own] - 1].tolist(), strict=True)
        return dict(zip(own.tolist(), (words.text[start:end] for start, end in spans), strict=True))


def _standing_apart(choices: Iterator[Choice]) -> Iterator[Choice]:
    """Until the scores fall away, those phrases that occur somewhere clear of all better ones."""
    taken: list[list[int]] = []
    least = 0.0
    for choice in choices:
        if choice.score < least:
            return
        least = least or min(LEAST_SCORE, choice.score) + LEAST_SHARE_OF_BEST * choice.score
        spans = choice.spans.tolist()
        if any(all(end <= other[0] or other[1] <= start for other in taken) for start, end in spans):
            taken += spans
            yield choice


def analyse_alone(document: Document | str, options: ExtractionOptions, ranker: Ranker | None = None) -> Extraction:
    """One text as its own collection."""
    [prepared] = prepare([Document("", document) if isinstance(document, str) else document], options)
    builder = IndexBuilder()
    builder.add(prepared.counted(options))
    return Extractor(options, Rarity.choose(options, builder.build()), ranker).rank([prepared])[0]
