"""Opens a project's SQLite file safely, lends connections to threads, and puts storage faults into words."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from kpx_core.base.files import FileFault, replacing
from kpx_core.errors import KpxError, Message
from kpx_core.project.schema import APPLICATION_ID, MIGRATIONS, VERSION

BUSY_SECONDS = 10


class ProjectFault(Message):
    MISSING = "{path} was not found."
    NOT_A_PROJECT = "{path} is not a KPX project. It was left as it is."
    DAMAGED = "{path} is damaged. Open a backup of it."
    IN_USE = "{path} is open in another KPX window or command. Close that one first."
    READ_ONLY = "{path} is read-only, so nothing can be changed. Save a copy to work on it."
    DISK_FULL = "The disk that holds {path} is full, so the last change was not saved. All before it is safe."
    CANNOT_USE = "{path} could not be read or written ({reason}). All that was saved before is safe."


_FAULTS = {
    sqlite3.SQLITE_NOTADB: ProjectFault.NOT_A_PROJECT,
    sqlite3.SQLITE_CORRUPT: ProjectFault.DAMAGED,
    sqlite3.SQLITE_BUSY: ProjectFault.IN_USE,
    sqlite3.SQLITE_READONLY: ProjectFault.READ_ONLY,
    sqlite3.SQLITE_FULL: ProjectFault.DISK_FULL,
    sqlite3.SQLITE_IOERR: ProjectFault.CANNOT_USE,
    sqlite3.SQLITE_CANTOPEN: ProjectFault.CANNOT_USE,
    sqlite3.SQLITE_PERM: ProjectFault.CANNOT_USE,
}
"""Faults of the file or its surroundings. Any other error of SQLite's is a bug, and is left as it is."""


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")


def _is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def refuse_in_use(path: Path) -> None:
    """Raise if `path` is a project that another window or command has open."""
    try:
        Database(path).close()
    except KpxError as error:
        if error.cause is ProjectFault.IN_USE:
            raise


class Database:
    def __init__(self, path: Path, *, create: bool = False, read_only: bool = False) -> None:
        self.path = path = path.resolve()
        if create and not path.exists():
            with closing(sqlite3.connect(":memory:")) as new, replacing(path) as file:
                new.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                _migrate(new, 0)
                file.write(new.serialize())
        if not path.is_file():
            raise KpxError(ProjectFault.NOT_A_PROJECT if path.exists() else ProjectFault.MISSING, path=str(path))
        self.read_only = read_only or not (_is_writable(path) and _is_writable(path.parent))
        self._idle: list[sqlite3.Connection] = []
        self._writing = threading.Lock()
        self._claim = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
        self._claimed = False
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def _open(self) -> None:
        with self.reading() as db:
            (application,), (version,) = (
                db.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
            )
            if application != APPLICATION_ID:
                raise KpxError(ProjectFault.NOT_A_PROJECT, path=str(self.path))
            if version > VERSION:
                raise KpxError(FileFault.NEWER, path=str(self.path))
            if self.read_only:
                return
            try:
                self._claim.acquire(blocking=False)
            except Timeout:
                raise KpxError(ProjectFault.IN_USE, path=str(self.path)) from None
            except OSError as error:
                raise KpxError(ProjectFault.CANNOT_USE, path=str(self.path), reason=error.strerror) from error
            self._claimed = True
            db.execute("PRAGMA journal_mode = WAL")  # Lets the window read while a worker writes.
            _migrate(db, version)

    def _connect(self) -> sqlite3.Connection:
        address = f"{self.path.as_uri()}?mode={'ro' if self.read_only else 'rw'}"
        db = sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
        try:
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST")
        except sqlite3.Error:
            db.close()
            raise
        return db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A connection that no other thread has until the block ends."""
        try:
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            try:
                yield db
            finally:
                self._idle.append(db)
        except sqlite3.Error as error:
            if cause := _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise KpxError(cause, path=str(self.path), reason=str(error)) from error
            raise

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when the block ends. Workers keep theirs short."""
        if self.read_only:
            raise KpxError(ProjectFault.READ_ONLY, path=str(self.path))
        with self._writing, self.reading() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    def copy_to(self, path: Path) -> None:
        """Write a whole copy, or nothing. A file that is there is replaced, unless it is a project in use."""
        refuse_in_use(path)  # Also folds in the log of a project that is there, which would otherwise spoil the copy.
        if Path(f"{path}-wal").exists():
            raise KpxError(ProjectFault.IN_USE, path=str(path))
        with self.reading() as db, replacing(path) as file:
            try:
                db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(file.name),))
            except sqlite3.OperationalError as error:  # The fault lies with the copy's disk, not the project's.
                raise KpxError(FileFault.CANNOT_WRITE, path=str(path), reason=str(error)) from error

    def close(self) -> None:
        while self._idle:
            db = self._idle.pop()
            if self._claimed and not self._idle:
                with suppress(sqlite3.Error):  # At rest it is one file, which also opens from a read-only folder.
                    db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")
            db.close()
        if self._claimed:
            self._claimed = False
            self._claim.release()
            with suppress(OSError):
                Path(self._claim.lock_file).unlink()
