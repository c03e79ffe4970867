"""The queue of imports into the open project."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.project.actions.adding import Imported
from kpx_core.project.store import Project
from kpx_gui.state.tasks import Job, Tasks


@dataclass
class Import:
    run: Callable[[Project, Progress, Callable[[KpxError], None], Callable[[], None]], Imported]
    """Its last two arguments are told of each problem, and of each batch that has been saved."""
    problems: list[KpxError] = field(default_factory=list)
    result: Imported | None = None
    """None until it has run to its end."""


class Importer:
    def __init__(self, tasks: Tasks, saved: Callable[[], None], ended: Callable[[Import], None]) -> None:
        self._tasks = tasks
        self._saved = saved
        self._ended = ended
        self._unfinished: list[Import] = []

    def start(self, project: Project, job: Import) -> None:
        def work(progress: Progress) -> Imported:
            return job.run(project, progress, job.problems.append, self._saved)

        def done(result: Imported) -> None:
            job.result = result

        def ended() -> None:
            self._unfinished.pop(0)
            self._ended(job)

        self._unfinished.append(job)
        self._tasks.start(Job.IMPORT, work, done, ended=ended, supersede=False)

    def take_unfinished(self) -> list[Import]:
        """Those whose tasks have been stopped, to start again in a copy of the project or in a new window."""
        unfinished, self._unfinished = self._unfinished, []
        return unfinished
