"""Every setting that changes results."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from numbers import Integral, Real
from typing import Any

from kpx_core.errors import Message, WrongCall

DEFAULT_ALPHA = 0.6
USUAL_TOP = 10
USUAL_WORDS = 3
"""The longest phrase of the methods that are formulas."""
MAX_WORDS = 7
MAX_TOP = 1_000_000_000


class Method(StrEnum):
    LEARNED = "learned"
    HYBRID = "hybrid"
    YAKE = "yake"
    TFIDF = "tfidf"

    @property
    def uses_alpha(self) -> bool:
        return self in (Method.LEARNED, Method.HYBRID)


class Matching(StrEnum):
    FOLDED = "folded"
    EXACT = "exact"


class Idf(StrEnum):
    AUTO = "auto"
    COLLECTION = "collection"
    BACKGROUND = "background"


class Grouping(StrEnum):
    """What the outside weight counts: documents give IDF, categories ICF, and folders (books) IBF."""

    DOCUMENT = "document"
    CATEGORY = "category"
    FOLDER = "folder"


class OptionFault(Message):
    ALPHA = "α must lie between 0 and 1, both excluded, not {value}."
    TOP = "The number of phrases must be a whole number from 1 to {limit}, not {value}."
    MAX_WORDS = "A phrase can have 1 to {limit} words, not {value}."
    SIMILARITY = "The similarity threshold must lie between 0 and 1, not {value}."
    CHOICE = "“{value}” is not one of: {choices}."
    LANGUAGE = "“{value}” is not a two-letter language code, such as ar or en."
    GROUPING = "Categories and folders can only be counted in the collection itself, not in “{value}”."


@dataclass(frozen=True)
class ExtractionOptions:
    method: Method = Method.LEARNED
    alpha: float = DEFAULT_ALPHA
    top: int | None = None
    """None gives `USUAL_TOP` phrases, or with the learned method fewer for a very short text."""
    max_words: int | None = None
    """None gives `USUAL_WORDS`, and lets the learned method keep longer names and terms whole."""
    matching: Matching = Matching.FOLDED
    idf: str = Idf.AUTO
    """An `Idf` value, or the path of a saved index."""
    group_by: Grouping = Grouping.DOCUMENT
    language: str | None = None
    """Recognised for each document when not set."""
    stop_words: frozenset[str] | None = None
    """Replaces the language's list."""
    added_stop_words: frozenset[str] = frozenset()
    removed_stop_words: frozenset[str] = frozenset()
    excluded: frozenset[str] = frozenset()
    similarity: float = 0.9
    """A phrase with a Levenshtein ratio above this to a better one is dropped."""
    ranker: str | None = None
    """The path of a trained ranker, in place of the bundled one."""

    def __post_init__(self) -> None:
        settled: dict[str, Any] = {"idf": str(self.idf), "ranker": self.ranker and str(self.ranker)}
        for name, choices in (("method", Method), ("matching", Matching), ("group_by", Grouping)):
            if (value := getattr(self, name)) not in list(choices):
                raise WrongCall(OptionFault.CHOICE, value=value, choices=", ".join(choices))
            settled[name] = choices(value)
        for name in ("stop_words", "added_stop_words", "removed_stop_words", "excluded"):
            if (value := getattr(self, name)) is not None:
                settled[name] = frozenset([value] if isinstance(value, str) else value)
        if self.language is not None:
            settled["language"] = code = self.language.lower().replace("_", "-").partition("-")[0]
            if not (len(code) == 2 and code.isascii() and code.isalpha()):
                raise WrongCall(OptionFault.LANGUAGE, value=self.language)
        for name, value in settled.items():
            object.__setattr__(self, name, value)
        if not (isinstance(self.alpha, Real) and 0 < self.alpha < 1):
            raise WrongCall(OptionFault.ALPHA, value=repr(self.alpha))
        if not (self.top is None or (isinstance(self.top, Integral) and 1 <= self.top <= MAX_TOP)):
            raise WrongCall(OptionFault.TOP, value=repr(self.top), limit=MAX_TOP)
        if not (self.max_words is None or (isinstance(self.max_words, Integral) and 1 <= self.max_words <= MAX_WORDS)):
            raise WrongCall(OptionFault.MAX_WORDS, value=repr(self.max_words), limit=MAX_WORDS)
        if not 0 <= self.similarity <= 1:
            raise WrongCall(OptionFault.SIMILARITY, value=self.similarity)
        if self.group_by != Grouping.DOCUMENT and not self.counts_collection:
            raise WrongCall(OptionFault.GROUPING, value=self.idf)

    @property
    def length(self) -> int:
        """The most phrases that a list has."""
        return self.top or USUAL_TOP

    @property
    def counts_collection(self) -> bool:
        return self.idf in (Idf.AUTO, Idf.COLLECTION)

    def to_json(self) -> str:
        return json.dumps(asdict(self), default=sorted, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "ExtractionOptions":
        return cls(**json.loads(text))


PAPER: dict[str, Any] = {
    "method": Method.HYBRID,
    "matching": Matching.EXACT,
    "idf": Idf.COLLECTION,
    "group_by": Grouping.DOCUMENT,
}
"""The settings of Susanto et al."""
