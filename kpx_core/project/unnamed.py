"""Projects that the user has not named yet. They are saved like any other, in a folder of the application's."""

import os
from contextlib import suppress
from pathlib import Path

from kpx_core.errors import KpxError
from kpx_core.files import FileFault
from kpx_core.project.store import SUFFIX, Project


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
