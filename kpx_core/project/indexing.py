"""Brings a project's word counts and search index up to date, working only on the texts that changed.

Text ids only rise, so one number says how far each has got, and it is saved in the same transaction as the work.
"""

import io
from dataclasses import replace

from kpx_core.base.progress import Progress
from kpx_core.extraction.index import Index, IndexBuilder, IndexMessage, read_index, write_index
from kpx_core.model.options import ExtractionOptions, Matching
from kpx_core.project.store import Project, put_file, put_setting
from kpx_core.text.keys import NUMBER
from kpx_core.text.letters import plain
from kpx_core.text.tokens import Tokens, tokenize

TEXTS_PER_TRANSACTION = 50
TEXTS_PER_SAVE = 20_000


def stored_index(project: Project, matching: Matching) -> Index:
    data = project.file("index")
    return read_index(io.BytesIO(data), matching) if data else Index.empty()


def refresh_index(project: Project, options: ExtractionOptions, progress: Progress) -> Index:
    """The counts of all documents, for the options' matching. A read-only project is counted without being saved."""
    language = options.language or ""
    is_usable = project.setting("index_language", "") == language
    counted = project.setting("counted_to", 0) if is_usable else 0
    retired = [id for (id,) in project.rows("SELECT text_id FROM retired")]
    new = [id for (id,) in project.rows("SELECT id FROM texts WHERE id > ? ORDER BY id", counted)]
    if is_usable and not new and not retired:
        return stored_index(project, options.matching)
    counts = _Counts(project, language, is_usable)
    progress.begin(IndexMessage.INDEXING, len(new) + len(retired))
    for start in range(0, len(new), TEXTS_PER_TRANSACTION):
        counts.add(new[start : start + TEXTS_PER_TRANSACTION], progress)
        counted = new[start : start + TEXTS_PER_TRANSACTION][-1]
        if start and start % TEXTS_PER_SAVE == 0:
            counts.save(counted, [])
    counts.forget(retired, progress)
    return counts.save(counted, retired)[options.matching]


class _Counts:
    def __init__(self, project: Project, language: str, carry_on: bool) -> None:
        self._project, self._language = project, language
        self._options = replace(ExtractionOptions(), language=language or None)
        self._builders = {matching: IndexBuilder() for matching in Matching}
        for matching, builder in self._builders.items():
            builder.merge(stored_index(project, matching) if carry_on else Index.empty())

    def add(self, ids: list[int], progress: Progress) -> None:
        searchable_to, rows = self._project.setting("searchable_to", 0), []
        for id in ids:
            tokens = self._count(id, self._builders, progress)
            if id > searchable_to and tokens.folding:
                numbers = plain(" ".join(set(NUMBER.findall(tokens.words.text))))
                rows.append((id, f"{' '.join(tokens.folding.stems())} {numbers}"))
        if rows and not self._project.read_only:
            with self._project.writing() as db:
                db.executemany("INSERT INTO words (rowid, stems) VALUES (?, ?)", rows)
                put_setting(db, "searchable_to", ids[-1])

    def forget(self, ids: list[int], progress: Progress) -> None:
        gone = {matching: IndexBuilder() for matching in Matching}
        for id in ids:
            self._count(id, gone, progress)
        for matching, builder in gone.items():
            self._builders[matching].merge(builder.build(), sign=-1)

    def save(self, counted_to: int, forgotten: list[int]) -> dict[Matching, Index]:
        indexes = {matching: builder.build() for matching, builder in self._builders.items()}
        if not self._project.read_only:
            buffer = io.BytesIO()
            write_index(buffer, indexes)
            with self._project.writing() as db:
                put_file(db, "index", buffer.getvalue())
                put_setting(db, "counted_to", counted_to)
                put_setting(db, "index_language", self._language)
                db.executemany("DELETE FROM texts WHERE id = ?", [(id,) for id in forgotten])
        return indexes

    def _count(self, id: int, builders: dict[Matching, IndexBuilder], progress: Progress) -> Tokens:
        [(text,)] = self._project.rows("SELECT text FROM texts WHERE id = ?", id)
        tokens = tokenize(text, self._options)
        builders[Matching.EXACT].add(tokens.words.keys)
        builders[Matching.FOLDED].add(tokens.terms.keys)
        progress.step()
        return tokens
