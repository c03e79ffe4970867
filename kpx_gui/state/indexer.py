"""Keeps the open project's suggester and index up to date."""

from collections.abc import Callable
from enum import Enum, auto

from kpx_core.base.progress import Progress
from kpx_core.errors import WrongCall
from kpx_core.model.options import ExtractionOptions
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester, load_suggester
from kpx_gui.state.tasks import Job, Tasks

Waiter = Callable[[Project, Suggester], None]


class IndexState(Enum):
    BEHIND = auto()
    """An import is under way, or indexing was stopped."""
    BUILDING = auto()
    READY = auto()


class Indexer:
    def __init__(
        self, tasks: Tasks, loaded: Callable[[Suggester], Suggester], refused: Callable[[WrongCall], None]
    ) -> None:
        """`loaded` takes up a new suggester. `refused` hears that the saved index which the options name is gone."""
        self._tasks = tasks
        self._loaded = loaded
        self._refused = refused
        self.state = IndexState.BEHIND
        self.waiters: list[Waiter] = []

    def load(self, project: Project, options: ExtractionOptions) -> None:
        """Take up the index, ranker and vocabularies as they stand, which is quick."""

        def done(suggester: Suggester) -> None:
            if self.state is not IndexState.READY:
                self._loaded(suggester)

        self._start(Job.SUGGESTER, project, options, done, None)

    def refresh(self, project: Project, options: ExtractionOptions) -> None:
        """Index what is new, unless an import is still adding to it."""

        def done(suggester: Suggester) -> None:
            self.state = IndexState.READY
            suggester = self._loaded(suggester)
            while self.state is IndexState.READY and self.waiters:
                self.waiters.pop(0)(project, suggester)

        def ended() -> None:
            if self.state is IndexState.BUILDING and not self._tasks.is_running(Job.INDEX):
                self.state = IndexState.BEHIND
                self.waiters.clear()

        self.fall_behind()
        if not self._tasks.is_running(Job.IMPORT):
            self.state = IndexState.BUILDING
            self._start(Job.INDEX, project, options, done, ended)

    def fall_behind(self) -> None:
        self._tasks.drop(Job.INDEX)
        self.state = IndexState.BEHIND

    def _start(
        self,
        job: Job,
        project: Project,
        options: ExtractionOptions,
        done: Callable[[Suggester], None],
        ended: Callable[[], None] | None,
    ) -> None:
        def work(progress: Progress) -> Suggester | WrongCall:
            try:
                return load_suggester(project, options, progress, refresh=job is Job.INDEX)
            except WrongCall as error:
                return error

        def take(result: Suggester | WrongCall) -> None:
            if isinstance(result, WrongCall):
                self._refused(result)
            else:
                done(result)

        self._tasks.start(job, work, take, ended=ended, shown=job is Job.INDEX)
