"""Opens a project's SQLite file safely, lends connections to threads, and puts storage faults into words."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock

from kpx_core.base.files import FileFault, draft_beside, put_in_place, replacing, writing_to
from kpx_core.errors import KpxError, WrongCall
from kpx_core.model.document import opening_of
from kpx_core.project.storage.access import (
    FAULTS,
    ProjectFault,
    address_of,
    backup_of,
    can_write,
    claim,
    has_foreign_log,
    refuse_in_use,
    release,
    remove_logs,
    stamp,
)
from kpx_core.project.storage.migrations import APPLICATION_ID, VERSION, migrate
from kpx_core.project.storage.stored_files import drop_loose_pieces

BUSY_SECONDS = 30
PAGE_ROWS = 2000

_PRAGMAS = """
    PRAGMA foreign_keys = ON;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA cache_spill = 50000;  -- Pages. Until a change is this large, others can read while it is made.
"""


class _Turns:
    """A lock that is given in the order in which it was asked for, so that a busy worker cannot keep it."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._tickets = count()
        self._serving = 0

    def __enter__(self) -> None:
        with self._changed:
            ticket = next(self._tickets)
            self._changed.wait_for(lambda: self._serving == ticket)

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._serving += 1
            self._changed.notify_all()


class Database:
    """It uses a rollback journal, so between changes the file alone is the whole project, on a network drive too.

    A change then has to wait for every read, so reads as well as writes must be short: see `paged`.
    """

    def __init__(self, path: Path, *, create: bool = False, read_only: bool = False) -> None:
        self.path = self._file = path = path.resolve()
        if create and not path.exists():
            _create(path)
        if not path.is_file():
            raise KpxError(ProjectFault.NOT_A_PROJECT if path.exists() else ProjectFault.MISSING, path=str(path))
        self.read_only = read_only or not can_write(path)
        self._idle: list[sqlite3.Connection] = []
        self._turns = _Turns()
        self._lock: FileLock | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        try:
            if self.read_only:
                self._open_to_read()
            else:
                self._open_to_write()
        except BaseException:
            self._disconnect()
            raise

    @property
    def is_current(self) -> bool:
        """Whether the file itself is in this version's format, and not read through a migrated copy."""
        return not self._scratch

    def _version(self) -> int:
        if self.rows("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise KpxError(ProjectFault.NOT_A_PROJECT, path=str(self.path))
        [(version,)] = self.rows("PRAGMA user_version")
        if version > VERSION:
            raise KpxError(FileFault.NEWER, path=str(self.path))
        return version

    def _open_to_write(self) -> None:
        with self._faults():
            if has_foreign_log(self.path):
                remove_logs(self.path)
        version = self._version()
        self._lock = claim(self.path)
        if version < VERSION:
            with self.reading() as db:
                db.execute("PRAGMA journal_mode = DELETE")  # Takes in the log that version 1 kept.
            self._copy(backup_of(self.path, version))
            with suppress(OSError):
                shutil.copymode(self.path, backup_of(self.path, version))
            self._note_backup(backup_of(self.path, version))
            self._migrate(version)

    def _open_to_read(self) -> None:
        """An older file, or one that a crash left with a log, is read through a copy that can be changed."""
        if not Path(f"{self.path}-wal").exists():
            try:
                if self._version() == VERSION:
                    return
            except KpxError as error:
                if error.cause not in (ProjectFault.READ_ONLY, ProjectFault.CANNOT_USE):
                    raise
        self._disconnect()
        self._scratch = TemporaryDirectory(prefix="kpx-", ignore_cleanup_errors=True)
        self._file = Path(self._scratch.name, "project.kpx").resolve()
        with self._faults():
            for ending in ("",) if has_foreign_log(self.path) else ("", "-wal", "-journal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{self.path}{ending}", f"{self._file}{ending}")
        self._migrate(self._version())

    def _migrate(self, version: int) -> None:
        with self.reading() as db, self.decoding():
            db.execute("PRAGMA journal_mode = DELETE")
            db.execute("VACUUM")  # Version 1 left the text of removed documents in its free pages.
            migrate(db, version)

    def _connect(self) -> sqlite3.Connection:
        mode = "ro" if self.read_only and not self._scratch else "rw"
        address = address_of(self._file, mode)
        db = sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
        try:
            db.executescript(_PRAGMAS)
            db.create_function("opening_of", 1, lambda text: opening_of(str(text)), deterministic=True)
        except BaseException:
            db.close()
            raise
        return db

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            cause = FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, ProjectFault.DAMAGED)
            raise KpxError(cause, path=str(self.path), reason=str(error)) from error
        except OSError as error:
            raise KpxError(ProjectFault.CANNOT_USE, path=str(self.path), reason=error.strerror) from error

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """A stored value that cannot be made sense of in this block means that the file is damaged."""
        try:
            yield
        except (ValueError, TypeError, LookupError, AttributeError, WrongCall) as error:
            raise KpxError(ProjectFault.DAMAGED, path=str(self.path)) from error

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A connection that no other thread has until the block ends."""
        with self._faults():
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            try:
                yield db
            finally:
                self._idle.append(db)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when the block ends. Workers keep theirs short."""
        if self.read_only:
            raise KpxError(ProjectFault.READ_ONLY, path=str(self.path))
        with self._turns, self.reading() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.reading() as db:
            return db.execute(query, values).fetchall()

    def paged(self, query: str, *values: object, after: int = 0, size: int = PAGE_ROWS) -> Iterator[Any]:
        """The rows of a long query, a page at a time.

        Its first column is a distinct rising number, and its first placeholder asks for those above one.
        """
        while page := self.rows(f"{query} ORDER BY 1 LIMIT {size}", after, *values):
            yield from page
            after = page[-1][0]

    def copy_to(self, path: Path) -> None:
        """Write a whole copy, or nothing. A file that is there is replaced, unless it is a project in use."""
        refuse_in_use(path)
        self._copy(path)

    def _copy(self, path: Path) -> None:
        with self.reading() as db, writing_to(path), draft_beside(path) as draft:
            try:
                db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
                with closing(sqlite3.connect(address_of(draft, "rw"), uri=True)) as copy, copy:
                    copy.executescript(_PRAGMAS)
                    self.scrub(copy)
            except sqlite3.OperationalError as error:  # The fault lies with the copy's disk, not the project's.
                raise KpxError(FileFault.CANNOT_WRITE, path=str(path), reason=str(error)) from error
            remove_logs(path)
            put_in_place(draft, path)

    @staticmethod
    def scrub(db: sqlite3.Connection) -> None:
        """Delete what is left of removed texts. Word counts that still hold them go too, and are made again."""
        if db.execute("DELETE FROM texts WHERE id IN (SELECT text_id FROM retired)").rowcount:
            db.execute("DELETE FROM files WHERE name = 'index'")
            db.execute("DELETE FROM settings WHERE name = 'counted_to'")
        if db.execute("PRAGMA user_version").fetchone()[0] > 1:
            drop_loose_pieces(db)
        else:  # Version 1 never took a text's words out of its search table.
            db.execute("INSERT INTO words (words) VALUES ('delete-all')")
            db.execute("DELETE FROM files WHERE name = 'index'")
            db.execute("DELETE FROM settings WHERE name IN ('searchable_to', 'counted_to')")

    def _scrub_backup(self) -> None:
        """Take the documents that have been removed out of the copy that was kept before migration, too."""
        backup = backup_of(self.path, 1)
        if self.rows("SELECT value FROM settings WHERE name = 'backup'") != [(stamp(backup),)]:
            return  # There is none, or it is another project's, or someone has worked in it.
        present = {id for (id,) in self.paged("SELECT id FROM documents WHERE id > ?")}
        with self._faults(), closing(sqlite3.connect(address_of(backup, "rw"), uri=True)) as db:
            gone = [(id,) for (id,) in db.execute("SELECT id FROM documents") if id not in present]
            if not gone:
                return
            db.executescript(_PRAGMAS)
            with db:
                db.executemany("INSERT INTO retired SELECT text_id FROM documents WHERE id = ?", gone)
                db.executemany("DELETE FROM documents WHERE id = ?", gone)
                self.scrub(db)
        self._note_backup(backup)

    def _note_backup(self, backup: Path) -> None:
        with self.writing() as db:
            db.execute("REPLACE INTO settings VALUES ('backup', ?)", (stamp(backup),))

    def close(self) -> None:
        try:
            if self._lock:
                with suppress(KpxError), self.writing() as db:  # On a full disk, it is done the next time.
                    self.scrub(db)
                with suppress(KpxError):
                    self._scrub_backup()
        finally:
            self._disconnect()

    def _disconnect(self) -> None:
        while self._idle:
            self._idle.pop().close()
        if self._lock:
            release(self._lock)
        if self._scratch:
            self._scratch.cleanup()
        self._lock = self._scratch = None


def _create(path: Path) -> None:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as new, replacing(path) as file:
        new.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        migrate(new, 0)
        file.write(new.serialize())
        remove_logs(path)
