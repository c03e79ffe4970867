"""Projects that the user has not named yet. They are saved like any other, in a folder of the application's."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from kpx_core.base.files import FileFault
from kpx_core.errors import KpxError
from kpx_core.model.review import State
from kpx_core.project.origins import SOURCES, absolute
from kpx_core.project.storage.access import address_of, backup_of, refuse_in_use, remove_logs
from kpx_core.project.store import SUFFIX, Project


class Work(NamedTuple):
    path: Path
    name: str
    """Of its first file or folder, or else of its first pasted text."""
    sources: list[Path]
    done: int
    documents: int
    changed: int
    """In seconds since 1970."""


def _described(path: Path, changed: int) -> Work:
    """Reads only what every format version has, since opening an older project would mean migrating it."""
    with closing(sqlite3.connect(address_of(path, "ro"), uri=True)) as db:
        query = "SELECT total(state = ?), count(*), (SELECT title FROM documents) FROM documents"
        done, total, title = db.execute(query, (State.DONE,)).fetchone()
        listed = db.execute("SELECT value FROM settings WHERE name = ?", (SOURCES,)).fetchone()
    found = [Path(each) for each in json.loads(listed[0])] if listed else []
    return Work(path, found[0].name if found else title or "", found, int(done), total, changed)


class UnnamedProjects:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    def create(self) -> Project:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise KpxError(FileFault.CANNOT_WRITE, path=str(self._folder), reason=error.strerror) from error
        return Project(self._folder / f"{os.urandom(6).hex()}{SUFFIX}", create=True)

    def holds(self, path: Path) -> bool:
        return path.parent == self._folder

    def left_behind(self) -> list[Path]:
        """Newest first."""
        return sorted(self._folder.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime)

    def works(self) -> Iterator[Work]:
        """What each of those left behind holds. One that cannot be read still shows, so that opening it says why."""
        for path in self.left_behind():
            changed = int(path.stat().st_mtime)
            try:
                work = _described(path, changed)
            except (sqlite3.Error, ValueError, TypeError):
                work = Work(path, "", [], 0, 0, changed)
            yield work

    def made_from(self, paths: Sequence[Path]) -> Work | None:
        """The newest that was made from all of these."""
        wanted = set(absolute(paths))
        return next((work for work in self.works() if wanted.issubset(work.sources)), None)

    def delete(self, path: Path) -> None:
        """Raises if another window has it."""
        refuse_in_use(path)
        self.discard(path)

    def close(self, project: Project) -> None:
        """Close any project, and delete an unnamed one that holds no work."""
        try:
            is_spare = self.holds(project.path) and not project.has_work()
        finally:
            project.close()
        if is_spare:
            self.discard(project.path)

    def discard(self, path: Path) -> None:
        if self.holds(path):
            with suppress(OSError):
                path.unlink()
                remove_logs(path)
                backup_of(path, 1).unlink()
