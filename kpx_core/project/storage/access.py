"""The project file among other files: its address, lock, logs and backup, and what can be wrong with it."""

import errno
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath

from filelock import FileLock, Timeout

from kpx_core.base.files import draft_beside
from kpx_core.errors import KpxError, Message
from kpx_core.project.storage.migrations import APPLICATION_ID, VERSION

LOG_ENDINGS = ("-journal", "-wal", "-shm")


class ProjectFault(Message):
    MISSING = "{path} was not found."
    NOT_A_PROJECT = "{path} is not a KPX project. It was left as it is."
    DAMAGED = "{path} is damaged. Open a backup of it."
    IN_USE = "{path} is open in another KPX window or command. Close that one first."
    READ_ONLY = "{path} is read-only, so nothing can be changed. Save a copy to work on it."
    DISK_FULL = "The disk that holds {path} is full, so the last change was not saved. All before it is safe."
    CANNOT_USE = "{path} could not be read or written ({reason}). All that was saved before is safe."


FAULTS = {
    sqlite3.SQLITE_NOTADB: ProjectFault.NOT_A_PROJECT,
    sqlite3.SQLITE_CORRUPT: ProjectFault.DAMAGED,
    sqlite3.SQLITE_BUSY: ProjectFault.IN_USE,
    sqlite3.SQLITE_READONLY: ProjectFault.READ_ONLY,
    sqlite3.SQLITE_FULL: ProjectFault.DISK_FULL,
    sqlite3.SQLITE_IOERR: ProjectFault.CANNOT_USE,
    sqlite3.SQLITE_CANTOPEN: ProjectFault.CANNOT_USE,
    sqlite3.SQLITE_PERM: ProjectFault.CANNOT_USE,
}
"""Faults of the file's surroundings. Any other fault of the data means that the file is damaged."""


def address_of(path: PurePath, mode: str) -> str:
    """SQLite takes no host in a URI, so a Windows network share stands in the path: ``file:////server/share``."""
    uri = path.as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    return f"{uri}?mode={mode}"


def backup_of(path: Path, version: int) -> Path:
    """Where a project is kept as it was before it was migrated from this version."""
    return path.with_name(f"{path.name}.v{version}.bak")


def remove_logs(path: Path) -> None:
    """SQLite would play a log that another file of this name left into the one that has the name now."""
    for ending in LOG_ENDINGS:
        Path(f"{path}{ending}").unlink(missing_ok=True)


def can_write(path: Path) -> bool:
    """The folder is tried, since on Windows the read-only bit of Documents and the Desktop means something else."""
    try:
        with draft_beside(path):
            return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)
    except OSError as error:
        return error.errno == errno.ENOSPC


def _lock_of(path: Path) -> FileLock:
    return FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)


def release(lock: FileLock) -> None:
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()


def claim(path: Path) -> FileLock:
    lock = _lock_of(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise KpxError(ProjectFault.IN_USE, path=str(path)) from None
    except OSError as error:
        raise KpxError(ProjectFault.CANNOT_USE, path=str(path), reason=error.strerror) from error
    return lock


def refuse_in_use(path: Path) -> None:
    """Raise if `path` is a project that another window or command has open."""
    if Path(_lock_of(path.resolve()).lock_file).exists():
        release(claim(path.resolve()))


def is_older(path: Path) -> bool:
    """Whether opening it means migrating it, which can take a while."""
    with suppress(sqlite3.Error, OSError):
        address = address_of(path.resolve(), "ro&immutable=1")
        with closing(sqlite3.connect(address, uri=True)) as db:
            return 0 < db.execute("PRAGMA user_version").fetchone()[0] < VERSION
    return False


def stamp(path: Path) -> str:
    """What changes when an SQLite file does: its size, and the count of changes in its header."""
    with suppress(OSError), path.open("rb") as file:
        return f"{file.read(28)[24:].hex()} {file.seek(0, os.SEEK_END)}"
    return ""


def has_foreign_log(path: Path) -> bool:
    """Whether a write-ahead log lies beside a project whose header says that it keeps none."""
    if not Path(f"{path}-wal").exists():
        return False
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:19] == b"\1" and header[68:] == APPLICATION_ID.to_bytes(4)
