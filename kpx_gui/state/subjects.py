"""The project's model of subject headings."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kpx_core.base.progress import Progress
from kpx_core.project.actions import headings
from kpx_core.project.store import Project
from kpx_core.subjects.model import SubjectModel
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job

if TYPE_CHECKING:
    from kpx_gui.state.workspace import Workspace


class Subjects(QObject):
    changed = Signal()

    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.model: SubjectModel | None = None
        self._is_loaded = False
        workspace.project_changed.connect(self._forget)

    @property
    def is_busy(self) -> bool:
        return self._workspace.tasks.is_running(Job.SUBJECTS)

    def load(self) -> None:
        """The first time that it is wanted."""
        if not (self._is_loaded or self.is_busy):
            self._start(lambda project, _: headings.stored_model(project), shown=False)

    def use_starter(self) -> None:
        self._start(lambda project, _: headings.use_starter(project))

    def learn(self, paths: Sequence[Path]) -> None:
        report = self._workspace.tasks.report_failure
        self._start(lambda project, progress: headings.learn_headings(project, paths, report, progress))

    def _start(self, work: Callable[[Project, Progress], SubjectModel | None], *, shown: bool = True) -> None:
        def take(model: SubjectModel | None) -> None:
            self.model = model
            if model and shown:
                self._workspace.note(tr("Headings are now suggested from %n catalogue record(s).", len(model.titles)))

        def ready(progress: Progress) -> SubjectModel | None:
            assert project
            model = work(project, progress)
            if model:
                model.prepare()
            return model

        def ended() -> None:
            self._is_loaded = True
            self.changed.emit()

        if project := self._workspace.project:
            self._workspace.tasks.start(Job.SUBJECTS, ready, take, ended=ended, shown=shown)
            if shown:
                self.changed.emit()

    def _forget(self) -> None:
        self.model, self._is_loaded = None, False
        self.changed.emit()
