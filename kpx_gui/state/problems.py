"""The files of the open project that could not be read. The project keeps the list."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from kpx_core.errors import KpxError
from kpx_core.project.origins import concerns, store_problems, stored_problems
from kpx_core.project.store import Project


class Problems(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.listed: list[KpxError] = []
        self._project: Project | None = None

    def follow(self, project: Project | None) -> None:
        self._project, self.listed = project, stored_problems(project) if project else []
        self.changed.emit()

    def add(self, problems: list[KpxError]) -> None:
        self._keep(list({str(each): each for each in self.listed + problems}.values()))

    def clear(self) -> None:
        self._keep([])

    def forget_about(self, paths: Sequence[Path]) -> None:
        self._keep([each for each in self.listed if not concerns(each, paths)])

    def _keep(self, problems: list[KpxError]) -> None:
        if problems != self.listed:
            self.listed = problems
            if self._project:
                with suppress(KpxError):  # A project that cannot be written says so where work is at stake.
                    store_problems(self._project, problems)
            self.changed.emit()
