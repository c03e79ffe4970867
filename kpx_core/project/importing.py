"""Adds what is new to a project, and updates what changed while keeping its decisions."""

import json
import os
import sqlite3
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from hashlib import blake2b

from kpx_core.errors import Cancelled
from kpx_core.model.document import Document
from kpx_core.project.store import Project
from kpx_core.text.letters import plain

BATCH_DOCUMENTS, BATCH_CHARS, BATCH_SECONDS = 200, 1_000_000, 0.25
MAX_COPIES = 20


class Change(Enum):
    ADDED = auto()
    UPDATED = auto()
    UNCHANGED = auto()


def import_documents(
    project: Project, documents: Iterable[Document], on_saved: Callable[[], None] = lambda: None
) -> tuple[Counter[Change], list[int]]:
    """Save in short transactions, the first document at once. Gives what happened, and the documents' ids."""
    run = _Import()
    for place, waiting in ((run.place, documents), (run.settle, run.doubtful)):
        for batch in filter(None, _batches(waiting)):
            with project.writing() as db:
                for document in batch:
                    place(db, document)
            on_saved()
    return run.changes, list(run.ids)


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


class _Import:
    """Pairs each document that is read with the one that the project has of it, if any."""

    def __init__(self) -> None:
        self.changes: Counter[Change] = Counter()
        self.ids: dict[int, None] = {}
        self.doubtful: list[Document] = []
        """Rows that either changed, or are new namesakes of a row that is still to come."""
        self._doubts: Counter[str] = Counter()
        self._unpaired: dict[str, dict[bytes, list[int]]] = {}
        """The project's documents of each source, by digest, last first."""

    def place(self, db: sqlite3.Connection, document: Document) -> None:
        digest = _digest(document)
        source = _source(document, digest)
        if source not in self._unpaired:
            self._unpaired[source] = _namesakes(db, source)
        unpaired = self._unpaired[source]
        if unpaired and digest not in unpaired and document.row:
            self.doubtful.append(document)
            self._doubts[source] += 1
        else:
            self._save(db, document, digest, source, _take(unpaired, digest) if unpaired else None)

    def settle(self, db: sqlite3.Connection, document: Document) -> None:
        """Changed namesakes are paired in order. If their number changed too, nothing says which is which."""
        digest = _digest(document)
        source = _source(document, digest)
        unpaired = self._unpaired[source]
        if source in self._doubts and self._doubts.pop(source) != sum(map(len, unpaired.values())):
            unpaired.clear()
        self._save(db, document, digest, source, _take(unpaired, digest) if unpaired else None)

    def _save(self, db: sqlite3.Connection, document: Document, digest: bytes, source: str, id: int | None) -> None:
        id, change = _save(db, document, digest, source, id or self._moved(db, document, digest))
        self.changes[change] += 1
        self.ids[id] = None

    def _moved(self, db: sqlite3.Connection, document: Document, digest: bytes) -> int | None:
        """The same text in a file that is gone has been moved or renamed. Of several, it is the one most alike."""
        query = "SELECT id, path, record_id, title FROM documents WHERE digest = ? AND path != '' LIMIT ?"
        copies = [
            (record_id != document.record_id, title != document.title, id)
            for id, path, record_id, title in db.execute(query, (digest, MAX_COPIES)).fetchall()
            if document.path and id not in self.ids and not os.path.exists(path)  # noqa: PTH110
        ]
        return min(copies)[-1] if copies else None


def _digest(document: Document) -> bytes:
    return blake2b(document.text.encode(errors="replace"), digest_size=16).digest()


def _source(document: Document, digest: bytes) -> str:
    """What identifies it from one import to the next.

    A row's number does not: after a row is inserted, decisions would pass to their neighbours.
    """
    source = document.path
    if document.row or not document.path:
        has_title = document.path and not document.is_untitled_row
        source += f"\n{document.record_id or (document.title if has_title else digest.hex())}"
    return source.encode(errors="backslashreplace").decode()


def _namesakes(db: sqlite3.Connection, source: str) -> dict[bytes, list[int]]:
    """All but the first have a further line in their source."""
    query = "SELECT id, digest FROM documents WHERE source = ?1 OR source > ?1 || char(10) AND source < ?1 || char(11)"
    found = defaultdict(list)
    for id, digest in sorted(db.execute(query, (source,))):
        found[digest].append(id)
    return {digest: ids[::-1] for digest, ids in found.items()}


def _take(unpaired: dict[bytes, list[int]], digest: bytes) -> int:
    """The first with this text, or else the first of all."""
    digest = digest if digest in unpaired else next(iter(unpaired))
    id = unpaired[digest].pop()
    if not unpaired[digest]:
        del unpaired[digest]
    return id


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _stored_path(path: str) -> str | bytes:
    """SQLite takes a name that is not valid Unicode only as bytes."""
    return path if _storable(path) == path else os.fsencode(path)


def _save(db: sqlite3.Connection, document: Document, digest: bytes, source: str, id: int | None) -> tuple[int, Change]:
    gold = None if document.gold is None else json.dumps(document.gold)
    title = _storable(document.title or document.name)
    known = db.execute("SELECT id, text_id, digest, source, category FROM documents WHERE id = ?", (id,)).fetchone()
    if known and f"{known[3]}\n".startswith(f"{source}\n"):
        source = known[3]
    elif db.execute("SELECT 1 FROM documents WHERE source = ?", (source,)).fetchone():
        source += f"\n{os.urandom(8).hex()}"
    fields = {
        "source": source,
        "digest": digest,
        "title": title,
        "plain_title": plain(title),
        "category": document.category,
        "has_gold": gold is not None,
        "name": _storable(document.name),
        "path": _stored_path(document.path),
        "row": document.row,
        "record_id": document.record_id,
    }
    if known:
        _, text_id, old_digest, _, category = known
        fields["category"] = document.category or category  # A file given on its own has no folder to name one.
    if known and digest == old_digest:
        db.execute("UPDATE texts SET gold = ?1 WHERE id = ?2 AND gold IS NOT ?1", (gold, text_id))
        change = Change.UNCHANGED
    else:
        text = _storable(document.text)
        fields["text_id"] = db.execute("INSERT INTO texts (text, gold) VALUES (?, ?)", (text, gold)).lastrowid
        if not known:
            added = db.execute(f"INSERT INTO documents ({', '.join(fields)}) VALUES (:{', :'.join(fields)})", fields)
            return added.lastrowid or 0, Change.ADDED
        db.execute("INSERT INTO retired VALUES (?)", (text_id,))
        db.execute("DELETE FROM suggested_categories WHERE document_id = ?", (id,))
        fields["ranked_with"], change = "", Change.UPDATED
    assignments = ", ".join(f"{name} = :{name}" for name in fields)
    db.execute(f"UPDATE documents SET {assignments} WHERE id = :id", fields | {"id": id})
    return known[0], change
