"""Projects that the user has not named yet. They are saved like any other, in a folder of the application's."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from kpx_core.base.files import FileFault
from kpx_core.errors import KpxError
from kpx_core.model.review import State
from kpx_core.project.database import refuse_in_use
from kpx_core.project.origins import absolute, sources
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
                with closing(Project(path, read_only=True)) as project:
                    [(done, total)] = project.rows("SELECT total(state = ?), count(*) FROM documents", State.DONE)
                    found = sources(project)
                    name = found[0].name if found else "".join(title for _, title, _ in project.entries(limit=1))
            except KpxError:
                yield Work(path, "", [], 0, 0, changed)
            else:
                yield Work(path, name, found, int(done), total, changed)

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
            for ending in ("", "-wal", "-shm"):
                with suppress(OSError):
                    Path(f"{path}{ending}").unlink()
