"""In how many documents each term occurs, and the inverse document frequency that follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress, pairwise
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from kpx_core.base.arrays import Floats, Ints, Keys, Table, Tally, bounds_of, group
from kpx_core.base.files import Arrays, reading_arrays, write_arrays
from kpx_core.errors import KpxError, Message, WrongCall
from kpx_core.extraction.standing import sentence_keys
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Grouping, Idf, Matching
from kpx_core.text.forms.lexicon import BACKGROUND, BACKGROUND_LANGUAGE, INDEX_KIND, INDEX_VERSION
from kpx_core.text.tokens import Tokens


class IndexMessage(Message):
    INDEXING = "Indexing"
    NO_DOCUMENTS = "There are no documents to work on."


@dataclass(frozen=True, eq=False)
class Index:
    """The counts for one kind of matching."""

    documents: int
    table: Table

    @classmethod
    def empty(cls) -> "Index":
        return cls(0, Table.empty())


class Counted(NamedTuple):
    """What some documents add to an index."""

    keys: Keys
    """The distinct keys of each, document after document."""
    bounds: Ints
    groups: list[str] | None
    """The group of each, where groups are counted in place of documents."""

    def keeping(self, kept: Sequence[bool]) -> "Counted":
        sizes = np.diff(self.bounds)
        groups = self.groups and list(compress(self.groups, kept))
        return Counted(self.keys[np.repeat(kept, sizes)], np.append(0, sizes[list(kept)].cumsum()), groups)


def counted(tokens: Tokens, documents: Sequence[Document] = (), grouping: Grouping = Grouping.DOCUMENT) -> Counted:
    """Under folded matching, sentences are counted along with terms, which shows a collection's boilerplate."""
    terms = tokens.terms
    is_word = ~tokens.stems.is_number.take(terms.stems)
    keys, owners = terms.keys[is_word], terms.owners[is_word]
    if tokens.folding:
        sentences, starts = sentence_keys(tokens)
        sentence_owners = tokens.words.owners.take(starts[:-1])[sentences > 0]
        sentences = sentences[sentences > 0]
        first = group(sentences, owners=sentence_owners).first
        owners = np.concatenate([owners, sentence_owners.take(first)])
        order = owners.argsort(kind="stable")
        keys, owners = np.concatenate([keys, sentences.take(first)]).take(order), owners.take(order)
    groups = None if grouping == Grouping.DOCUMENT else [_group_of(document, grouping) for document in documents]
    return Counted(keys, bounds_of(owners, tokens.words.texts), groups)


class IndexBuilder:
    """Counts documents, or groups of documents, which turns IDF into inverse class or book frequency."""

    def __init__(self) -> None:
        self._documents = 0
        self._tally = Tally()
        self._groups: dict[str, Tally] = {}

    def add(self, counted: Counted) -> None:
        if counted.groups is None:
            self._documents += len(counted.bounds) - 1
            self._tally.count(counted.keys)
            return
        for name, (start, end) in zip(counted.groups, pairwise(counted.bounds.tolist()), strict=True):
            self._groups.setdefault(name, Tally()).count(counted.keys[start:end])

    def merge(self, index: Index, sign: int = 1) -> None:
        self._documents += sign * index.documents
        self._tally.add(index.table.keys, sign * index.table.rows.astype(np.int32))

    def build(self) -> Index:
        while self._groups:
            self._documents += 1
            self._tally.count(self._groups.popitem()[1].table().keys)
        table = self._tally.table()
        return Index(self._documents, table.where(table.rows[:, 0] > 0))


def _group_of(document: Document, grouping: Grouping) -> str:
    if grouping == Grouping.CATEGORY:
        return document.category
    return document.path if document.row else str(Path(document.path).parent)


def write_index(file: BinaryIO, indexes: dict[Matching, Index], more: Arrays | None = None) -> None:
    arrays = dict(more or {})
    for matching, index in indexes.items():
        arrays |= index.table.packed(matching)
    write_arrays(file, INDEX_KIND, INDEX_VERSION, {"documents": indexes[Matching.EXACT].documents}, arrays)


def read_index(source: Path | BinaryIO, matching: Matching) -> Index:
    with reading_arrays(source, INDEX_KIND, INDEX_VERSION) as (header, arrays):
        return Index(int(header["documents"]), Table.unpacked(arrays, matching))


@cache
def background_index(matching: Matching) -> Index:
    return read_index(BACKGROUND, matching)


@dataclass(frozen=True)
class Rarity:
    """The outside weight that the options ask for."""

    index: Index
    """The collection's, or the saved one."""
    source: str
    matching: Matching

    @classmethod
    def choose(cls, options: ExtractionOptions, collection: Index | None = None) -> "Rarity":
        if options.idf not in list(Idf):
            try:
                return cls(read_index(Path(options.idf), options.matching), Idf.COLLECTION, options.matching)
            except KpxError as error:
                raise WrongCall(error.cause, **error.fields) from error
        source = options.idf if options.group_by == Grouping.DOCUMENT else Idf.COLLECTION
        return cls(collection or Index.empty(), source, options.matching)

    def indexes(self, language: str) -> list[Index]:
        if self.source == Idf.COLLECTION or language != BACKGROUND_LANGUAGE:
            return [self.index]
        background = background_index(self.matching)
        return [background] if self.source == Idf.BACKGROUND else [self.index, background]

    def is_blind(self, language: str) -> bool:
        """Whether it has too few documents to give any word an IDF."""
        return sum(index.documents for index in self.indexes(language)) < 2

    def idf(self, keys: Keys, language: str) -> Floats:
        """``log10(N / n_t)``, where a word that no index has counts as ``n_t = 1``."""
        documents, holders = self.holders(keys, language)
        return np.log10(documents / holders)

    def holders(self, keys: Keys, language: str) -> tuple[int, Floats]:
        """N, and each key's n_t."""
        indexes = self.indexes(language)
        counts = sum(index.table[keys][:, 0].astype(np.float64) for index in indexes)
        return max(sum(index.documents for index in indexes), 1), np.maximum(counts, 1)
