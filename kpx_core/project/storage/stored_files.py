"""Indexes, models and vocabularies inside a project.

A large one is written a piece at a time, so that a decision never waits long, and takes its name only when whole.
"""

import os
import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kpx_core.project.storage.database import Database

PIECE_BYTES = 1 << 20


def _pieces(data: bytes) -> list[tuple[str, int, memoryview]]:
    token, view = os.urandom(8).hex(), memoryview(data)
    starts = range(0, max(len(data), 1), PIECE_BYTES)
    return [(token, number, view[start : start + PIECE_BYTES]) for number, start in enumerate(starts)]


def add_file(db: sqlite3.Connection, name: str, data: bytes) -> None:
    """Within the caller's transaction."""
    pieces = _pieces(data)
    db.executemany("INSERT INTO pieces VALUES (?, ?, ?)", pieces)
    db.execute("INSERT INTO files VALUES (?, ?, ?)", (name, pieces[0][0], len(pieces)))


def write_file(
    database: "Database", name: str, data: bytes | None, along: Callable[[sqlite3.Connection], object] = bool
) -> None:
    """Replace a file, or with None remove it. `along` is done in the transaction that makes the change."""
    pieces = [] if data is None else _pieces(data)
    for piece in pieces:
        with database.writing() as db:
            db.execute("INSERT INTO pieces VALUES (?, ?, ?)", piece)
    with database.writing() as db:
        replaced = db.execute("SELECT token, pieces FROM files WHERE name = ?", (name,)).fetchall()
        db.execute("DELETE FROM files WHERE name = ?", (name,))
        if pieces:
            db.execute("INSERT INTO files VALUES (?, ?, ?)", (name, pieces[0][0], len(pieces)))
        along(db)
    for token, count in replaced:
        for number in range(count):
            with database.writing() as db:
                db.execute("DELETE FROM pieces WHERE token = ? AND number = ?", (token, number))


def read_file(database: "Database", name: str) -> bytes | None:
    entry_query = "SELECT token, pieces FROM files WHERE name = ?"
    while entry := database.rows(entry_query, name):
        [(token, count)] = entry
        query = "SELECT data FROM pieces WHERE token = ? AND number = ?"
        pieces = [data for number in range(count) for (data,) in database.rows(query, token, number)]
        if database.rows(entry_query, name) == entry:  # Otherwise it was replaced meanwhile.
            return b"".join(pieces)
    return None


def drop_loose_pieces(db: sqlite3.Connection) -> None:
    """Those of a file whose writing was cut short, or that has been removed."""
    db.execute("DELETE FROM pieces WHERE token NOT IN (SELECT token FROM files)")
