"""Brings a project's word counts and word runs up to date, working only on the texts that changed.

Text ids only rise, so one number says how far the counts have got, and it is saved in the same transaction as they are.
"""

import io
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import pairwise

from kpx_core.base.progress import Progress
from kpx_core.base.version import __version__
from kpx_core.extraction.index import Index, IndexBuilder, IndexMessage, counted, read_index, write_index
from kpx_core.extraction.prepared import Prepared, batches, prepare
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Matching
from kpx_core.project.storage.stored_files import write_file
from kpx_core.project.store import Project, put_setting
from kpx_core.text.runs import run_of
from kpx_core.text.tokens import match_words

TEXTS_PER_SAVE = 20_000
BATCH_CHARS = 200_000
"""Each batch is written in one transaction, which a decision may have to wait for."""
LANGUAGE_BYTES = 8
"""A stored run starts with its language's code, padded to this."""


def stamp_of(options: ExtractionOptions) -> str:
    """Another version may fold words differently, so what it worked out is made again."""
    return f"{__version__} {options.language or ''}"


def stored_index(project: Project, matching: Matching) -> Index:
    data = project.file("index")
    return read_index(io.BytesIO(data), matching) if data else Index.empty()


def refresh_index(project: Project, options: ExtractionOptions, progress: Progress) -> Index:
    """The counts of all documents, for the options' matching. A read-only project is counted without being saved."""
    is_usable = project.setting("indexed_with", "") == stamp_of(options) and "index" in project.file_tokens()
    reached = project.setting("counted_to", 0) if is_usable else 0
    retired = [id for (id,) in project.paged("SELECT text_id FROM retired WHERE text_id > ?")]
    new = [id for (id,) in project.paged("SELECT id FROM texts WHERE id > ?", after=reached)]
    if is_usable and not new and not retired:
        return stored_index(project, options.matching)
    counts = _Counts(project, options, is_usable)
    progress.begin(IndexMessage.INDEXING, len(new) + len(retired))
    for start in range(0, len(new), TEXTS_PER_SAVE):
        if start:
            counts.save(reached, [])
        counts.add(new[start : start + TEXTS_PER_SAVE], progress)
        reached = new[start : start + TEXTS_PER_SAVE][-1]
    counts.forget(retired, progress)
    return counts.save(reached, retired)[options.matching]


def prepared_texts(project: Project, ids: Iterable[int], language: str | None) -> Iterator[Prepared]:
    """Each document is named by its text's id."""
    query = "SELECT text FROM texts WHERE id = ?"
    texts = (Document(str(id), str(text)) for id in ids for (text,) in project.rows(query, id))
    return (
        each for batch in batches(texts, BATCH_CHARS) for each in prepare(batch, ExtractionOptions(language=language))
    )


def runs_of(prepared: Prepared) -> list[tuple[int, bytes]]:
    run, language = run_of(prepared.tokens).astype("<i8"), prepared.tokens.language.encode()
    spans = zip(prepared.documents, pairwise(prepared.tokens.words.bounds.tolist()), strict=True)
    lead = language.ljust(LANGUAGE_BYTES)[:LANGUAGE_BYTES]
    return [(int(document.name), lead + run[start:end].tobytes()) for document, (start, end) in spans]


class _Counts:
    def __init__(self, project: Project, options: ExtractionOptions, carry_on: bool) -> None:
        self._project = project
        self._options = ExtractionOptions(language=options.language, matching=Matching.EXACT)
        self._builders = {matching: IndexBuilder() for matching in Matching}
        for matching, builder in self._builders.items():
            builder.merge(stored_index(project, matching) if carry_on else Index.empty())

    def add(self, ids: list[int], progress: Progress) -> None:
        for prepared in self._count(ids, self._builders, progress):
            if not self._project.read_only:
                runs = runs_of(prepared)
                with self._project.writing() as db:
                    db.executemany("REPLACE INTO word_runs SELECT id, ?2 FROM texts WHERE id = ?1", runs)

    def forget(self, ids: list[int], progress: Progress) -> None:
        gone = {matching: IndexBuilder() for matching in Matching}
        for _ in self._count(ids, gone, progress):
            pass
        for matching, builder in gone.items():
            self._builders[matching].merge(builder.build(), sign=-1)

    def save(self, counted_to: int, forgotten: list[int]) -> dict[Matching, Index]:
        def note(db: sqlite3.Connection) -> None:
            put_setting(db, "counted_to", counted_to)
            put_setting(db, "indexed_with", stamp_of(self._options))
            db.executemany("DELETE FROM texts WHERE id = ?", [(id,) for id in forgotten])

        indexes = {matching: builder.build() for matching, builder in self._builders.items()}
        if not self._project.read_only:
            buffer = io.BytesIO()
            write_index(buffer, indexes)
            write_file(self._project, "index", buffer.getvalue(), along=note)
        return indexes

    def _count(self, ids: list[int], builders: dict[Matching, IndexBuilder], progress: Progress) -> Iterator[Prepared]:
        for prepared in prepared_texts(self._project, ids, self._options.language):
            tokens = prepared.tokens
            builders[Matching.EXACT].add(counted(match_words(tokens.words, tokens.language, self._options)))
            builders[Matching.FOLDED].add(counted(tokens))
            progress.step(len(prepared.documents))
            yield prepared
