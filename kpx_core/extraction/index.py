"""In how many documents each term occurs, and the inverse document frequency that follows."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

import numpy as np

from kpx_core.base.arrays import Floats, Keys, Table, Tally
from kpx_core.base.files import Arrays, reading_arrays, write_arrays
from kpx_core.errors import KpxError, Message, WrongCall
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Grouping, Idf, Matching
from kpx_core.text.lexicon import BACKGROUND, BACKGROUND_LANGUAGE, INDEX_KIND, INDEX_VERSION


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


class IndexBuilder:
    """Counts documents, or groups of documents, which turns IDF into inverse class or book frequency."""

    def __init__(self) -> None:
        self._documents = 0
        self._tally = Tally()
        self._groups: dict[str, Tally] = {}

    def add(self, keys: Keys, group: str | None = None) -> None:
        """Count a document by its distinct term keys."""
        if group is None:
            self._documents += 1
            self._tally.count(keys)
        else:
            self._groups.setdefault(group, Tally()).count(keys)

    def merge(self, index: Index, sign: int = 1) -> None:
        self._documents += sign * index.documents
        self._tally.add(index.table.keys, sign * index.table.rows.astype(np.int32))

    def build(self) -> Index:
        while self._groups:
            self.add(self._groups.popitem()[1].table().keys)
        table = self._tally.table()
        return Index(self._documents, table.where(table.rows[:, 0] > 0))


def group_of(document: Document, grouping: Grouping) -> str | None:
    if grouping == Grouping.DOCUMENT:
        return None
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

    def idf(self, keys: Keys, language: str) -> Floats:
        """``log10(N / n_t)``, where a word that no index has counts as ``n_t = 1``."""
        indexes = self.indexes(language)
        counts = sum(index.table[keys][:, 0].astype(np.float64) for index in indexes)
        return np.log10(max(sum(index.documents for index in indexes), 1) / np.maximum(counts, 1))
