"""The project file's tables. Migration n takes a file from format version n to n + 1, and is never edited."""

APPLICATION_ID = int.from_bytes(b"KPX1")

MIGRATIONS = (
    """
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
    """,
)

VERSION = len(MIGRATIONS)
