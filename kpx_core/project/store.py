"""A project: its documents, settings and decisions."""

import json
import os
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from kpx_core.base.files import refuse_input
from kpx_core.errors import KpxError, Message
from kpx_core.model.document import OPENING_CHARS, Document
from kpx_core.model.options import ExtractionOptions, Idf
from kpx_core.model.review import Decision, Passage, Review, State, Verdict
from kpx_core.project.storage.database import Database
from kpx_core.project.storage.encoding import decode_blocks, decode_concept, decode_metadata, encode_concept, to_json
from kpx_core.project.storage.stored_files import read_file, write_file
from kpx_core.readers.datasets import gold_files

SUFFIX = ".kpx"
CATEGORY_PLACE = -1
RECORD, RECORD_ID = "record", "record_id"
"""Among the details of a file that has been joined to its catalogue record: that record's metadata and its 001."""
SHOWN_TITLE = f"""coalesce(iif(details = '', NULL, nullif(json_extract(details, '$.title'), '')),
    iif(row != '' AND substr(title, -length(row) - 1) = '#' || row,
        (SELECT opening_of(substr(text, 1, {OPENING_CHARS})) FROM texts WHERE texts.id = text_id), title))"""
"""`Document.shown_title` in SQL, as the reviewer has edited it."""

T = TypeVar("T")

Entry = tuple[int, str, int]
"""A document's id, title and `State`."""


class Place(NamedTuple):
    name: str
    path: str
    row: str
    record_id: str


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
        with self.decoding():
            return ExtractionOptions.from_json(self.setting("options", "{}"))

    def set_options(self, options: ExtractionOptions) -> None:
        self.set_setting("options", options.to_json())

    def json_setting(self, name: str, default: T) -> T:
        with self.decoding():
            value = json.loads(self.setting(name, "null"))
        return value if isinstance(value, type(default)) else default

    def file(self, name: str) -> bytes | None:
        """A stored index, model or vocabulary."""
        with self.decoding():
            return read_file(self, name)

    def set_file(self, name: str, data: bytes | None) -> None:
        write_file(self, name, data)

    def file_tokens(self) -> dict[str, str]:
        """The name of each stored file, with a token that changes whenever the file does."""
        return dict(self.rows("SELECT name, token FROM files"))

    def entries(self, after: int = 0, limit: int | None = None) -> list[Entry]:
        query = f"SELECT id, {SHOWN_TITLE}, state FROM documents WHERE id > ?"
        return list(islice(self.paged(query, after=after), limit))

    def ids(self, condition: str = "1") -> list[int]:
        return [id for (id,) in self.paged(f"SELECT id FROM documents WHERE id > ? AND ({condition})")]

    def paths(self, *, with_gold: bool = False) -> list[Path]:
        query = """SELECT id, path, (SELECT json_group_array(hex(path)) FROM places WHERE document_id = id)
                   FROM documents WHERE id > ? AND path != '' AND has_gold >= ?"""
        found: dict[str, None] = {}
        with self.decoding():
            for _, path, others in self.paged(query, with_gold):
                found[os.fsdecode(path)] = None
                found.update(dict.fromkeys(os.fsdecode(bytes.fromhex(each)) for each in json.loads(others)))
        return [Path(path) for path in found]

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
        """In the order given, passing over any that has been removed. The reviewer's details are in the metadata."""
        query = """SELECT name, text, title, path, row, category, gold, record_id,
                          metadata, details, blocks, is_record, is_partial
                   FROM documents JOIN texts ON texts.id = text_id WHERE documents.id = ?"""
        for id in self.ids() if ids is None else ids:
            for row in self.rows(query, id):
                with self.decoding():
                    document = _document(*row)
                yield id, document

    def places(self, id: int) -> list[Place]:
        """The files and rows that hold its text, as far as the imports have seen."""
        query = "SELECT name, path, row, record_id FROM places WHERE document_id = ?"
        return [Place(name, os.fsdecode(path), row, record) for name, path, row, record in self.rows(query, id)]

    def review(self, id: int) -> Review:
        with self.reading() as db, self.decoding():
            return read_review(db, id)

    def set_reviews(self, reviews: Mapping[int, Review]) -> None:
        """All or none of them."""
        with self.writing() as db:
            for id, review in reviews.items():
                write_review(db, id, review)

    def has_work(self) -> bool:
        """Whether it holds anything that opening the files again would not bring back."""
        has_own_files = bool(self.file_tokens().keys() - {"index"})
        if has_own_files or self.options() != ExtractionOptions() or self.json_setting("columns", {}):
            return True
        if self.rows("SELECT 1 FROM suggested_categories LIMIT 1"):
            return True
        return bool(self.ids("state > 0 OR path = '' OR NOT EXISTS (SELECT 1 FROM places WHERE document_id = id)"))

    def _value(self, query: str, key: object, default: Any) -> Any:
        return next((value for (value,) in self.rows(query, key)), default)


def _document(
    name: str,
    text: str,
    title: str,
    path: str | bytes,
    row: str,
    category: str,
    gold: str | None,
    record_id: str,
    metadata: str,
    details: str,
    blocks: str,
    is_record: int,
    is_partial: int,
) -> Document:
    if not all(isinstance(each, str) for each in (name, text, title, row, category, record_id)):
        raise TypeError("not text")
    known = decode_metadata(metadata)
    edited = json.loads(details or "{}")
    if RECORD in edited:
        own, known = known, decode_metadata(edited.pop(RECORD))
        known = replace(known, abstract=known.abstract or own.abstract, keywords=known.keywords or own.keywords)
        record_id = edited.pop(RECORD_ID)
    if edited:
        title = edited.get("title") or title
        if "authors" in edited:
            edited["authors"] = tuple(filter(None, map(str.strip, re.split("[;؛\n]", edited["authors"]))))
        known = replace(known, **edited)
    return Document(
        name,
        text,
        title,
        os.fsdecode(path),
        row,
        category,
        tuple(json.loads(gold)) if gold else None,
        record_id,
        known,
        decode_blocks(blocks),
        bool(is_record),
        bool(is_partial),
    )


def read_review(db: sqlite3.Connection, id: int) -> Review:
    found = db.execute("SELECT state, details, passages FROM documents WHERE id = ?", (id,)).fetchone()
    if not found or found[0] == State.NEW:
        return Review()
    state, details, passages = found
    category, phrases, headings = None, list[Decision](), list[Decision]()
    query = (
        "SELECT place, is_heading, phrase, verdict, wording, concept FROM decisions WHERE document_id = ? ORDER BY 1"
    )
    for place, is_heading, phrase, verdict, wording, concept in db.execute(query, (id,)).fetchall():
        decision = Decision(phrase, Verdict(verdict), wording, decode_concept(concept))
        if place == CATEGORY_PLACE:
            category = decision
        else:
            (headings if is_heading else phrases).append(decision)
    return Review(
        tuple(phrases),
        category,
        state == State.DONE,
        tuple(headings),
        tuple(json.loads(details or "{}").items()),
        tuple(Passage(*each) for each in json.loads(passages or "[]")),
    )


def write_review(db: sqlite3.Connection, id: int, review: Review) -> None:
    change = "UPDATE documents SET state = ?, details = ?, passages = ?, ranked_with = '', is_exported = 0 WHERE id = ?"
    if not db.execute(change, (review.state, to_json(dict(review.details)), to_json(review.passages), id)).rowcount:
        return
    db.execute("DELETE FROM decisions WHERE document_id = ?", (id,))
    decisions = enumerate([review.category, *review.decisions, *review.headings], CATEGORY_PLACE)
    rows = [
        (
            id,
            place,
            each.phrase,
            each.verdict,
            each.wording,
            encode_concept(each.concept),
            place >= len(review.decisions),
        )
        for place, each in decisions
        if each
    ]
    db.executemany("INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def put_setting(db: sqlite3.Connection, name: str, value: str | int) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
