"""Adds what is new to a project. A document is known by its text, so its decisions follow it wherever it is found."""

import json
import os
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import Any

from kpx_core.errors import Cancelled
from kpx_core.model.document import Document
from kpx_core.project.editions import join_editions
from kpx_core.project.storage.encoding import digest_of, encode_metadata, sketch_of, storable, stored_path, to_json
from kpx_core.project.store import Project

BATCH_DOCUMENTS, BATCH_CHARS, BATCH_SECONDS = 100, 200_000, 0.25
OPENING_WORDS = 8


class Change(Enum):
    ADDED = auto()
    UPDATED = auto()
    UNCHANGED = auto()


def import_documents(
    project: Project, documents: Iterable[Document], on_saved: Callable[[], None] = lambda: None
) -> tuple[Counter[Change], list[int]]:
    """Save in short transactions, the first document at once. Gives what happened, and the documents' ids.

    An unknown text is added straight away. Only when all has been read is it clear whether it is an edit of another.
    """
    run = _Import()
    for batch in filter(None, _batches(documents)):
        prepared = [(document, _fields(document)) for document in batch]
        with project.writing() as db:
            for document, fields in prepared:
                run.save(db, document, fields)
        on_saved()
    run.drop_stale_places(project)
    for new, old, is_changed in join_editions(project, run.is_vacated):
        if run.changes.pop(new, None):
            run.changes[old] = Change.UPDATED if is_changed else Change.UNCHANGED
    return Counter(run.changes.values()) + Counter({Change.UNCHANGED: run.repeats}), list(run.changes)


def _batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch, chars, due = [], 0, 0.0
    try:
        for document in documents:
            batch.append(document)
            chars += len(document.text)
            if len(batch) >= BATCH_DOCUMENTS or chars >= BATCH_CHARS or time.monotonic() >= due:
                yield batch
                batch, chars, due = [], 0, time.monotonic() + BATCH_SECONDS
    except Cancelled:
        yield batch  # What has been read is kept.
        raise
    yield batch


def _fields(document: Document) -> dict[str, Any]:
    """Its row of the documents table."""
    title = document.title or document.name
    if document.is_untitled_row:
        title = " ".join(document.text[:300].split()[:OPENING_WORDS]) or title
    return {
        "digest": digest_of(document),
        "sketch": sketch_of(document),
        "title": storable(title),
        "category": document.category,
        "has_gold": document.gold is not None,
        "is_record": document.is_record,
        "is_partial": document.is_partial,
        "name": storable(document.name),
        "path": stored_path(document.path),
        "row": document.row,
        "record_id": document.record_id,
        "metadata": encode_metadata(document.metadata),
    }


class _Import:
    def __init__(self) -> None:
        self.changes: dict[int, Change] = {}
        """By document id, in the order of reading."""
        self.repeats = 0
        """Texts that were met again, and readings that were no use."""
        self._places: set[tuple[str | bytes, str]] = set()
        self._files: set[str | bytes] = set()
        self._in_several_places: set[int] = set()

    def save(self, db: sqlite3.Connection, document: Document, fields: dict[str, Any]) -> None:
        place = fields["path"], document.row
        holder = _value(db, "SELECT document_id FROM places WHERE path = ? AND row = ?", *place)
        # Projects of version 1 can hold a text twice.
        id = _value(db, "SELECT id FROM documents WHERE digest = ? ORDER BY id IS NOT ?, id", fields["digest"], holder)
        if holder and not id and _has_lost_its_text(db, document, holder):
            self.repeats += 1
            return
        if not id:
            id = _add(db, document, fields)
            self.changes[id] = Change.ADDED
        elif id in self.changes:
            self.repeats += 1
        else:
            self.changes[id] = _update(db, id, document, fields) if document.path else Change.UNCHANGED
        if document.path:
            values = (*place, id, fields["name"], document.record_id, document.file_digest)
            db.execute("REPLACE INTO places VALUES (?, ?, ?, ?, ?, ?)", values)
            self._places.add(place)
            self._files.add(fields["path"])
            if _value(db, "SELECT count(*) FROM places WHERE document_id = ?", id) > 1:
                self._in_several_places.add(id)

    def is_vacated(self, path: str | bytes, row: str) -> bool:
        """Whether the text that was there is known to be there no longer."""
        if (path, row) in self._places:
            return False
        return path in self._files or not os.path.exists(path)  # noqa: PTH110

    def drop_stale_places(self, project: Project) -> None:
        """Those that a document has moved from."""
        query = "SELECT path, row FROM places WHERE document_id = ?"
        stale = [
            place for id in self._in_several_places for place in project.rows(query, id) if self.is_vacated(*place)
        ]
        for start in range(0, len(stale), BATCH_DOCUMENTS):
            with project.writing() as db:
                db.executemany("DELETE FROM places WHERE path = ? AND row = ?", stale[start : start + BATCH_DOCUMENTS])


def _value(db: sqlite3.Connection, query: str, *values: object) -> Any:
    return (db.execute(query, values).fetchone() or [None])[0]


def _has_lost_its_text(db: sqlite3.Connection, document: Document, holder: int) -> bool:
    """Whether the place now gives nothing, or only the title of the document that it held."""
    if document.body.strip():
        return False
    return not document.text.strip() or document.title == _value(db, "SELECT title FROM documents WHERE id = ?", holder)


def _gold(document: Document) -> str | None:
    return None if document.gold is None else json.dumps(document.gold)


def _add_text(db: sqlite3.Connection, document: Document, gold: str | None) -> int | None:
    values = (storable(document.text), gold, to_json(document.blocks))
    return db.execute("INSERT INTO texts (text, gold, blocks) VALUES (?, ?, ?)", values).lastrowid


def _add(db: sqlite3.Connection, document: Document, fields: dict[str, Any]) -> int:
    fields = fields | {"text_id": _add_text(db, document, _gold(document)), "is_settled": not document.path}
    added = db.execute(f"INSERT INTO documents ({', '.join(fields)}) VALUES (:{', :'.join(fields)})", fields)
    return added.lastrowid or 0


def _update(db: sqlite3.Connection, id: int, document: Document, fields: dict[str, Any]) -> Change:
    """The words are the same, but their spacing, the title or the place may differ."""
    query = """SELECT text_id, category, gold, text = ? AND blocks = ?
               FROM documents JOIN texts ON texts.id = text_id WHERE documents.id = ?"""
    text_id, category, gold, is_same = db.execute(
        query, (storable(document.text), to_json(document.blocks), id)
    ).fetchone()
    gold = _gold(document) or gold
    # A file given on its own has no folder to name a category.
    fields = fields | {"category": document.category or category, "has_gold": gold is not None}
    if is_same:
        db.execute("UPDATE texts SET gold = ?1 WHERE id = ?2 AND gold IS NOT ?1", (gold, text_id))
    else:
        fields |= {"text_id": _add_text(db, document, gold), "ranked_with": ""}
        db.execute("INSERT INTO retired VALUES (?)", (text_id,))
    assignments = ", ".join(f"{name} = :{name}" for name in fields)
    db.execute(f"UPDATE documents SET {assignments} WHERE id = :id", fields | {"id": id})
    return Change.UNCHANGED if is_same else Change.UPDATED
