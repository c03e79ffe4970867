"""The project file's tables. Migration n takes a file from format version n to n + 1, and is never edited."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.project.storage.encoding import digest_of, sketch_of
from kpx_core.project.storage.stored_files import add_file

APPLICATION_ID = int.from_bytes(b"KPX1")

_VERSION_1 = """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
    CREATE TABLE files (name TEXT PRIMARY KEY, data BLOB NOT NULL);

    -- A changed document gets a new text. The old one is retired until the index has forgotten it.
    CREATE TABLE texts (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, gold TEXT);
    CREATE TABLE retired (text_id INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE);
    CREATE VIRTUAL TABLE words USING fts5 (
        stems, content = '', detail = none, columnsize = 0, tokenize = "ascii tokenchars '-'"
    );

    CREATE TABLE documents (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        state INTEGER NOT NULL DEFAULT 0,
        title TEXT NOT NULL,
        plain_title TEXT NOT NULL,
        category TEXT NOT NULL,
        has_gold INTEGER NOT NULL,
        text_id INTEGER NOT NULL UNIQUE REFERENCES texts,
        digest BLOB NOT NULL,
        ranked_with TEXT NOT NULL DEFAULT '',
        source TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        path TEXT NOT NULL,
        row TEXT NOT NULL,
        record_id TEXT NOT NULL
    );
    CREATE INDEX documents_by_digest ON documents (digest);

    CREATE TABLE decisions (
        document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        place INTEGER NOT NULL,  -- from 0 for phrases, and -1 for the category
        phrase TEXT NOT NULL,
        verdict TEXT NOT NULL,
        wording TEXT NOT NULL,
        concept TEXT,
        PRIMARY KEY (document_id, place)
    ) WITHOUT ROWID;
    CREATE TABLE suggested_categories (
        document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
        category TEXT NOT NULL,
        confidence REAL NOT NULL
    );

    -- Each document's phrases as the Collection tab counts them. They can always be worked out again.
    CREATE TABLE phrases (
        document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        key TEXT NOT NULL,
        phrase TEXT NOT NULL,
        occurrences INTEGER NOT NULL,
        accepted INTEGER NOT NULL,
        PRIMARY KEY (document_id, key)
    ) WITHOUT ROWID;
    CREATE INDEX phrases_by_key ON phrases (key, accepted, occurrences, phrase);
"""

_VERSION_2 = """
    DROP TABLE words;
    DELETE FROM phrases;
    DROP INDEX phrases_by_key;
    DELETE FROM texts WHERE id IN (SELECT text_id FROM retired);
    DELETE FROM retired;
    DELETE FROM files WHERE name = 'index';
    DELETE FROM settings WHERE name IN ('counted_to', 'searchable_to', 'index_language');

    ALTER TABLE texts ADD COLUMN blocks TEXT NOT NULL DEFAULT '';

    CREATE TABLE new_documents (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        state INTEGER NOT NULL DEFAULT 0,
        title TEXT NOT NULL,
        category TEXT NOT NULL,
        has_gold INTEGER NOT NULL,
        text_id INTEGER NOT NULL UNIQUE REFERENCES texts,
        digest BLOB NOT NULL,
        ranked_with TEXT NOT NULL DEFAULT '',
        is_exported INTEGER NOT NULL DEFAULT 0,  -- since its review last changed
        is_settled INTEGER NOT NULL DEFAULT 1,  -- 0 while it may still prove to be an edit of another document
        is_record INTEGER NOT NULL DEFAULT 0,
        is_partial INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL,  -- this and the next three say where it was last found
        path TEXT NOT NULL,
        row TEXT NOT NULL,
        record_id TEXT NOT NULL,
        sketch BLOB NOT NULL DEFAULT x'',
        details TEXT NOT NULL DEFAULT '',
        passages TEXT NOT NULL DEFAULT '',
        metadata TEXT NOT NULL DEFAULT ''
    );
    INSERT INTO new_documents (id, state, title, category, has_gold, text_id, digest, name, path, row, record_id)
        SELECT id, state, title, category, has_gold, text_id, digest, name, path, row, record_id FROM documents;
    DROP TABLE documents;
    ALTER TABLE new_documents RENAME TO documents;
    CREATE INDEX documents_by_digest ON documents (digest);
    CREATE INDEX unsettled_documents ON documents (id) WHERE NOT is_settled;

    -- Every file or row that holds a document's text. One that comes to hold another text passes to that document.
    CREATE TABLE places (
        path TEXT NOT NULL,
        row TEXT NOT NULL,
        document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        name TEXT NOT NULL,
        record_id TEXT NOT NULL,
        file_digest BLOB NOT NULL DEFAULT x'',
        PRIMARY KEY (path, row)
    ) WITHOUT ROWID;
    CREATE INDEX places_by_document ON places (document_id);
    CREATE INDEX places_by_file ON places (file_digest) WHERE file_digest != x'';
    REPLACE INTO places (path, row, document_id, name, record_id)
        SELECT path, row, id, name, record_id FROM documents WHERE path != '' ORDER BY text_id;

    ALTER TABLE decisions ADD COLUMN is_heading INTEGER NOT NULL DEFAULT 0;

    -- Indexes, models and vocabularies, in pieces that are quick to write.
    ALTER TABLE files RENAME TO old_files;
    CREATE TABLE files (name TEXT PRIMARY KEY, token TEXT NOT NULL, pieces INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE pieces (token TEXT NOT NULL, number INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (token, number));

    -- The words of each text as numbers, for counts and searches. They can always be worked out again.
    CREATE TABLE word_runs (text_id INTEGER PRIMARY KEY REFERENCES texts ON DELETE CASCADE, data BLOB NOT NULL);
"""


def _run(db: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, this stays within the transaction."""
    for statement in script.split(";\n"):
        db.execute(statement)


def _to_version_1(db: sqlite3.Connection) -> None:
    _run(db, _VERSION_1)


def _to_version_2(db: sqlite3.Connection) -> None:
    _run(db, _VERSION_2)
    _describe_texts(db)
    for name, data in db.execute("SELECT name, data FROM old_files").fetchall():
        add_file(db, "vocabulary 1" if name == "vocabulary" else name, data)
        if name == "vocabulary":
            _drop_false_matches(db, data)
    db.execute("DROP TABLE old_files")
    # Version 1 stored its defaults as if they had been chosen.
    for name, usual in (("$.top", 10), ("$.max_words", 3)):
        change = (
            "UPDATE settings SET value = json_remove(value, ?1) WHERE name = 'options' AND json_extract(value, ?1) = ?2"
        )
        db.execute(change, (name, usual))
    # Version 1 held only the path of its category model, which a copy of the project shared.
    for (path,) in db.execute("SELECT value FROM settings WHERE name = 'classifier'").fetchall():
        with suppress(OSError):
            add_file(db, "classifier", Path(path).read_bytes())
    db.execute("DELETE FROM settings WHERE name = 'classifier'")


def _describe_texts(db: sqlite3.Connection) -> None:
    query = "SELECT text, title, row FROM documents JOIN texts ON texts.id = text_id WHERE documents.id = ?"
    for (id,) in db.execute("SELECT id FROM documents").fetchall():
        text, title, row = db.execute(query, (id,)).fetchone()
        document = Document("", text, title, row=row)
        metadata = json.dumps({"title": title}) if row and not document.is_untitled_row else ""
        values = (digest_of(document), sketch_of(document), metadata, id)
        db.execute("UPDATE documents SET digest = ?, sketch = ?, metadata = ? WHERE id = ?", values)


def _drop_false_matches(db: sqlite3.Connection, stored_vocabulary: bytes) -> None:
    """Version 1 attached a concept to an accepted phrase even where their spelling tells two words apart."""
    from kpx_core.vocabulary import Vocabulary

    query = (
        "SELECT document_id, place, iif(wording = '', phrase, wording), concept FROM decisions WHERE concept NOTNULL"
    )
    with suppress(KpxError):
        vocabulary = Vocabulary.from_bytes(stored_vocabulary)
        for id, place, wording, concept in db.execute(query).fetchall():
            label = json.loads(concept)[0]
            if label != wording and label in vocabulary.false_matches(wording, "ar"):
                db.execute("UPDATE decisions SET concept = NULL WHERE document_id = ? AND place = ?", (id, place))


MIGRATIONS = (_to_version_1, _to_version_2)
VERSION = len(MIGRATIONS)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a file from `version` to the present one in a single transaction, so that a kill leaves it as it was."""
    db.execute("PRAGMA foreign_keys = OFF")  # Rebuilding a table must not delete the rows that refer to it.
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for migration in MIGRATIONS[version:]:
                migration(db)
            db.execute(f"PRAGMA user_version = {VERSION}")
    finally:
        db.execute("PRAGMA foreign_keys = ON")
