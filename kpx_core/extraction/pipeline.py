"""Text in, suggestions out. The window, the command line and `kpx_core.extract` all come through here."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from kpx_core.base.arrays import Floats, Table
from kpx_core.errors import Message
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.index import Index, Rarity
from kpx_core.extraction.ranking.hybrid import HybridRanking
from kpx_core.extraction.ranking.learned.model import Ranker, load_ranker
from kpx_core.extraction.ranking.learned.ranking import LearnedRanking
from kpx_core.extraction.ranking.parts import Parts, Ranking
from kpx_core.extraction.ranking.selection import Choice, distinct
from kpx_core.extraction.ranking.tfidf import TfidfRanking
from kpx_core.extraction.ranking.yake import YakeRanking
from kpx_core.model.document import Span
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.text.letters import plain
from kpx_core.text.tokens import Tokens, tokenize


class NoPhrases(Message):
    EMPTY = "The document is empty."
    NO_WORDS = "The document has no words."
    ONLY_STOP_WORDS = "The document has only stop words and excluded phrases."
    NEEDS_SEGMENTER = "This language is written without spaces and needs a segmenter, which KPX does not have."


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
    """The options with what they refer to, ready for any number of texts."""

    options: ExtractionOptions
    rarity: Rarity
    ranker: Ranker | None = None
    """In place of the one that the options name."""

    def analyse(self, text: str) -> "Extraction":
        return self.prepare(tokenize(text, self.options))

    def prepare(self, tokens: Tokens) -> "Extraction":
        return Extraction(Analysis(tokens, self.options), self)

    def warm_up(self) -> None:
        """Load now what the first Arabic text would need."""
        self.analyse("نص قصير").top()

    @cached_property
    def model(self) -> Ranker:
        return self.ranker or load_ranker(self.options.ranker)


class Extraction:
    """One document, from which a list for any method and α is cheap to take."""

    def __init__(self, analysis: Analysis, extractor: Extractor) -> None:
        self.analysis = analysis
        self.extractor = extractor
        self._rankings: dict[Method, Ranking] = {}

    @cached_property
    def idf(self) -> Floats:
        tokens = self.analysis.tokens
        return self.extractor.rarity.idf(tokens.terms.keys, tokens.language)

    @property
    def no_phrases(self) -> NoPhrases | None:
        """Why the list is empty, if it is."""
        words = self.analysis.tokens.words
        if words.unspaced > 5 * len(words.ids):
            return NoPhrases.NEEDS_SEGMENTER
        if len(self.analysis.candidates):
            return None
        if len(words.ids):
            return NoPhrases.ONLY_STOP_WORDS
        return NoPhrases.NO_WORDS if words.text.strip() else NoPhrases.EMPTY

    def method_for(self, method: Method) -> Method:
        """The method that really runs: the learned one only for languages that it was trained on."""
        if method == Method.LEARNED and self.analysis.tokens.language not in self.extractor.model.languages:
            return Method.HYBRID
        return method

    def ranking(self, method: Method) -> Ranking:
        method = self.method_for(method)
        if method not in self._rankings:
            self._rankings[method] = _RANKINGS[method](self)
        return self._rankings[method]

    def choices(self, method: Method, alpha: float, allowed: Container[int] | None = None) -> Iterator[Choice]:
        """Every phrase, best first, less near-duplicates. Work is done only as they are taken."""
        if self.no_phrases:
            return iter(())
        ranked = self.ranking(method).best_first(alpha)
        if allowed is not None:
            ranked = (each for each in ranked if each[0] in allowed)
        compared = plain if self.analysis.tokens.folding else str.lower
        return distinct(ranked, self.analysis.surface, compared, self.extractor.options.similarity)

    def rank_of(
        self, candidate: int, method: Method, alpha: float, deepest: int, allowed: Container[int] | None = None
    ) -> int | None:
        """From 1, or None when it is not among the first `deepest`."""
        choices = enumerate(islice(self.choices(method, alpha, allowed), deepest), 1)
        return next((rank for rank, (each, _, _) in choices if each == candidate), None)

    def top(self) -> list[Choice]:
        options = self.extractor.options
        return list(islice(self.choices(options.method, options.alpha), options.top))

    def keyphrases(self, *, explained: bool = False) -> list[Keyphrase]:
        options, candidates = self.extractor.options, self.analysis.candidates
        return [
            Keyphrase(
                phrase,
                score,
                candidates.occurrences(candidate),
                self.ranking(options.method).explain(candidate, options.alpha) if explained else None,
            )
            for candidate, phrase, score in self.top()
        ]


def analyse_alone(text: str, options: ExtractionOptions, ranker: Ranker | None = None) -> Extraction:
    """One text as its own collection."""
    tokens = tokenize(text, options)
    collection = Index(1, Table.counting(tokens.terms.keys))
    return Extractor(options, Rarity.choose(options, collection), ranker).prepare(tokens)


_RANKINGS: dict[Method, Callable[[Extraction], Ranking]] = {
    Method.LEARNED: lambda extraction: LearnedRanking(extraction.analysis, extraction.idf, extraction.extractor.model),
    Method.HYBRID: lambda extraction: HybridRanking(extraction.analysis, extraction.idf),
    Method.YAKE: lambda extraction: YakeRanking(extraction.analysis),
    Method.TFIDF: lambda extraction: TfidfRanking(extraction.analysis, extraction.idf),
}
