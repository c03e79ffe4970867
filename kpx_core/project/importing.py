"""Adds what is new to a project, and updates what changed while keeping its decisions."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from hashlib import blake2b
from pathlib import Path

from kpx_core.document import Document
from kpx_core.errors import Cancelled
from kpx_core.project.store import Project
from kpx_core.text.letters import plain

BATCH_DOCUMENTS, BATCH_CHARS, BATCH_SECONDS = 200, 1_000_000, 0.25


class Change(Enum):
    ADDED = auto()
    UPDATED = auto()
    UNCHANGED = auto()


def import_documents(
    project: Project, documents: Iterable[Document], on_saved: Callable[[], None] = lambda: None
) -> tuple[Counter[Change], list[int]]:
    """Save in short transactions, the first document at once. Gives what happened, and the documents' ids."""
    changes: Counter[Change] = Counter()
    seen: Counter[str] = Counter()
    ids = []
    for batch in _batches(documents):
        digests = [blake2b(document.text.encode(errors="replace"), digest_size=16).digest() for document in batch]
        with project.writing() as db:
            for document, digest in zip(batch, digests, strict=True):
                source = _source(document, digest)
                seen[source] += 1
                id, change = _save(db, document, digest, source if seen[source] == 1 else f"{source}\n{seen[source]}")
                changes[change] += 1
                ids.append(id)
        on_saved()
    return changes, ids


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


def _source(document: Document, digest: bytes) -> str:
    """What identifies it from one import to the next.

    A row's number does not: after a row is inserted, decisions would pass to their neighbours.
    """
    if document.path and not document.row:
        return document.path
    has_title = document.path and not document.title.endswith(f"#{document.row}")
    return f"{document.path}\n{document.record_id or (document.title if has_title else digest.hex())}"


def _save(db: sqlite3.Connection, document: Document, digest: bytes, source: str) -> tuple[int, Change]:
    gold = None if document.gold is None else json.dumps(document.gold)
    title = document.title or document.name
    fields = {
        "source": source,
        "digest": digest,
        "title": title,
        "plain_title": plain(title),
        "category": document.category,
        "has_gold": gold is not None,
        "name": document.name,
        "path": document.path,
        "row": document.row,
        "record_id": document.record_id,
    }
    query = "SELECT id, text_id, digest, path, category FROM documents WHERE "
    known = db.execute(query + "source = ?", (source,)).fetchone()
    if not known:  # The same text in a file that is gone has been moved or renamed.
        copies = db.execute(query + "digest = ? LIMIT 20", (digest,)).fetchall()
        known = next((copy for copy in copies if copy[3] and not Path(copy[3]).exists()), None)
    if known:
        id, text_id, old_digest, _, category = known
        fields["category"] = document.category or category  # A file given on its own has no folder to name one.
    if known and digest == old_digest:
        db.execute("UPDATE texts SET gold = ?1 WHERE id = ?2 AND gold IS NOT ?1", (gold, text_id))
        change = Change.UNCHANGED
    else:
        text = document.text.encode(errors="replace").decode()
        fields["text_id"] = db.execute("INSERT INTO texts (text, gold) VALUES (?, ?)", (text, gold)).lastrowid
        if not known:
            added = db.execute(f"INSERT INTO documents ({', '.join(fields)}) VALUES (:{', :'.join(fields)})", fields)
            return added.lastrowid or 0, Change.ADDED
        db.execute("INSERT INTO retired VALUES (?)", (text_id,))
        db.execute("DELETE FROM suggested_categories WHERE document_id = ?", (id,))
        fields["ranked_with"], change = "", Change.UPDATED
    assignments = ", ".join(f"{name} = :{name}" for name in fields)
    db.execute(f"UPDATE documents SET {assignments} WHERE id = :id", fields | {"id": id})
    return id, change
