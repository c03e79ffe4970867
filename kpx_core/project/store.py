"""A project: its documents, settings and decisions."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple
from pathlib import Path
from typing import Any

from kpx_core.base.files import refuse_input
from kpx_core.errors import KpxError, Message
from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Idf
from kpx_core.model.review import Decision, Review, State, Verdict
from kpx_core.project.database import Database
from kpx_core.readers.datasets import gold_files

SUFFIX = ".kpx"
CATEGORY_PLACE = -1

Entry = tuple[int, str, int]
"""A document's id, title and `State`."""


class StoreFault(Message):
    REMOVED = "The document is no longer in the project."


class Project(Database):
    """Safe to use from several threads. Every change is saved as it is made."""

    def setting(self, name: str, default: Any) -> Any:
        return self._value("SELECT value FROM settings WHERE name = ?", name, default)

    def set_setting(self, name: str, value: str | int) -> None:
        with self.writing() as db:
            put_setting(db, name, value)

    def options(self) -> ExtractionOptions:
        return ExtractionOptions.from_json(self.setting("options", "{}"))

    def set_options(self, options: ExtractionOptions) -> None:
        self.set_setting("options", options.to_json())

    def file(self, name: str) -> bytes | None:
        """A stored index, ranker or vocabulary."""
        return self._value("SELECT data FROM files WHERE name = ?", name, None)

    def set_file(self, name: str, data: bytes | None) -> None:
        with self.writing() as db:
            put_file(db, name, data)

    def entries(self, after: int = 0, limit: int = -1) -> list[Entry]:
        return self.rows("SELECT id, title, state FROM documents WHERE id > ? ORDER BY id LIMIT ?", after, limit)

    def ids(self) -> list[int]:
        return [id for (id,) in self.rows("SELECT id FROM documents ORDER BY id")]

    def paths(self, *, with_gold: bool = False) -> list[Path]:
        query = "SELECT DISTINCT path FROM documents WHERE path != '' AND has_gold >= ?"
        return [Path(os.fsdecode(path)) for (path,) in self.rows(query, with_gold)]

    def inputs(self) -> Iterator[Path]:
        """The files that it was made from or refers to, which nothing may replace."""
        options = self.options()
        yield from self.paths()
        yield from gold_files(self.paths(with_gold=True))
        yield from (Path(each) for each in (options.idf, options.ranker) if each and each not in list(Idf))

    def copy_to(self, path: Path) -> None:
        refuse_input(path, self.inputs())
        super().copy_to(path)

    def document(self, id: int) -> Document:
        for _, document in self.documents([id]):
            return document
        raise KpxError(StoreFault.REMOVED)

    def documents(self, ids: Iterable[int] | None = None) -> Iterator[tuple[int, Document]]:
        """One at a time, passing over any that has been removed."""
        query = """SELECT name, text, title, path, row, category, gold, record_id
                   FROM documents JOIN texts ON texts.id = text_id WHERE documents.id = ?"""
        for id in self.ids() if ids is None else ids:
            for name, text, title, path, row, category, gold, record_id in self.rows(query, id):
                phrases = gold and tuple(json.loads(gold))
                yield id, Document(name, text, title, os.fsdecode(path), row, category, phrases, record_id)

    def remove(self, ids: Iterable[int]) -> None:
        rows = [(id,) for id in ids]
        with self.writing() as db:
            db.executemany("INSERT INTO retired SELECT text_id FROM documents WHERE id = ?", rows)
            db.executemany("DELETE FROM documents WHERE id = ?", rows)

    def review(self, id: int) -> Review:
        query = "SELECT place, phrase, verdict, wording, concept FROM decisions WHERE document_id = ? ORDER BY place"
        decisions = {
            place: Decision(phrase, Verdict(verdict), wording, concept and Concept(*json.loads(concept)))
            for place, phrase, verdict, wording, concept in self.rows(query, id)
        }
        category = decisions.pop(CATEGORY_PLACE, None)
        state = self._value("SELECT state FROM documents WHERE id = ?", id, State.NEW)
        return Review(tuple(decisions.values()), category, state == State.DONE)

    def set_reviews(self, reviews: Mapping[int, Review]) -> None:
        """All or none of them."""
        with self.writing() as db:
            for id, review in reviews.items():
                if not db.execute(
                    "UPDATE documents SET state = ?, ranked_with = '' WHERE id = ?", (review.state, id)
                ).rowcount:
                    continue
                db.execute("DELETE FROM decisions WHERE document_id = ?", (id,))
                rows = [
                    (
                        id,
                        place,
                        each.phrase,
                        each.verdict,
                        each.wording,
                        each.concept and json.dumps(astuple(each.concept)),
                    )
                    for place, each in enumerate([review.category, *review.decisions], CATEGORY_PLACE)
                    if each
                ]
                db.executemany("INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?)", rows)

    def has_work(self) -> bool:
        """Whether it holds anything that opening the files again would not bring back."""
        options = self.options()
        if options.excluded or options.added_stop_words or options.removed_stop_words:
            return True
        return bool(self.rows("SELECT 1 FROM documents WHERE state > 0 OR path = '' LIMIT 1"))

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.reading() as db:
            return db.execute(query, values).fetchall()

    def _value(self, query: str, key: object, default: Any) -> Any:
        return next((value for (value,) in self.rows(query, key)), default)


def put_setting(db: sqlite3.Connection, name: str, value: str | int) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))


def put_file(db: sqlite3.Connection, name: str, data: bytes | None) -> None:
    db.execute("DELETE FROM files WHERE name = ?", (name,))
    if data is not None:
        db.execute("INSERT INTO files VALUES (?, ?)", (name, data))
