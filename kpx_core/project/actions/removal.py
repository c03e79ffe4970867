"""Takes documents out of a project, and keeps them outside it for Undo."""

import json
import pickle
import sqlite3
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kpx_core.project.origins import SOURCES, sources
from kpx_core.project.store import Project

DOCUMENTS_PER_TRANSACTION = 50

_OWNED = ("places", "decisions", "suggested_categories")
Rows = dict[str, list[Any]]


class Removal:
    """The documents wait in this process's memory alone, so nothing of them outlives it."""

    def __init__(self, ids: Iterable[int]) -> None:
        self.ids = list(ids)
        self._waiting: list[bytes] = []

    def remove(self, project: Project) -> None:
        paths: set[Path] = set()
        for start in range(0, len(self.ids), DOCUMENTS_PER_TRANSACTION):
            ids = self.ids[start : start + DOCUMENTS_PER_TRANSACTION]
            paths.update(Path(place.path) for id in ids for place in project.places(id))
            with project.writing() as db:
                taken = [rows for id in ids if (rows := _take(db, id))]
            self._waiting.append(zlib.compress(pickle.dumps(taken), 1))
        if paths.intersection(sources(project)):
            gone = paths.difference(project.paths())
            project.set_setting(SOURCES, json.dumps([str(path) for path in sources(project) if path not in gone]))

    def restore(self, project: Project) -> None:
        while self._waiting:
            taken = pickle.loads(zlib.decompress(self._waiting[-1]))
            with project.writing() as db:
                for rows in taken:
                    _put_back(db, rows)
            self._waiting.pop()


def _take(db: sqlite3.Connection, id: int) -> Rows | None:
    found = db.execute("SELECT * FROM documents WHERE id = ?", (id,))
    if not (row := found.fetchone()):
        return None
    document = dict(zip((column[0] for column in found.description), row, strict=True))
    rows: Rows = {
        table: db.execute(f"SELECT * FROM {table} WHERE document_id = ?", (id,)).fetchall() for table in _OWNED
    }
    rows["documents"] = [document]
    rows["texts"] = db.execute("SELECT text, gold, blocks FROM texts WHERE id = ?", (document["text_id"],)).fetchall()
    db.execute("INSERT INTO retired VALUES (?)", (document["text_id"],))
    db.execute("DELETE FROM documents WHERE id = ?", (id,))
    return rows


def _put_back(db: sqlite3.Connection, rows: Rows) -> None:
    [document] = rows["documents"]
    # If the text has been imported again meanwhile and not reviewed, that copy gives way.
    copies = "FROM documents WHERE digest = :digest AND id > :id AND state = 0 AND is_settled"
    for (copy,) in db.execute(f"SELECT id {copies} AND text_id > :text_id", document).fetchall():
        _take(db, copy)
    text_id = db.execute("INSERT INTO texts (text, gold, blocks) VALUES (?, ?, ?)", rows["texts"][0]).lastrowid
    document |= {"text_id": text_id, "ranked_with": ""}
    db.execute(f"INSERT INTO documents ({', '.join(document)}) VALUES (:{', :'.join(document)})", document)
    for table in _OWNED:
        for row in rows[table]:
            db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
