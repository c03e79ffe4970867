"""The filter that the tabs and exports share, and the counted collection that it is applied to."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from kpx_core.base.progress import Progress
from kpx_core.project.collection.collection import Collection
from kpx_core.project.collection.selection import Documents, Filter
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester
from kpx_gui.state.tasks import Job, Name

if TYPE_CHECKING:
    from kpx_gui.state.workspace import Workspace

T = TypeVar("T")


class Browsing(QObject):
    filter_changed = Signal()
    outdated = Signal()
    counted = Signal()

    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.filter = Filter()
        self.collection: Collection | None = None
        self.is_counted = False
        self._loading = threading.Lock()
        self._documents: Documents | None = None
        self._loaded_at = self._changes = (0, 0)
        """How many times the documents have changed, and how many times their reviews."""
        workspace.project_changed.connect(self._forget)
        workspace.documents_changed.connect(lambda: self._note_change(1, 0))
        workspace.documents_added.connect(lambda: self._note_change(1, 0))
        workspace.reviews_changed.connect(lambda _: self._note_change(0, 1))
        workspace.suggester_changed.connect(lambda: self._note_change(0, 0))
        workspace.options_changed.connect(lambda: self._note_change(0, 0))

    def set_filter(self, chosen: Filter) -> None:
        if chosen != self.filter:
            self.filter = chosen
            self.filter_changed.emit()

    def ask(
        self,
        name: Name,
        work: Callable[[Documents, Progress], T],
        done: Callable[[T], object],
        *,
        needs_reviews: bool = False,
    ) -> None:
        """Put a question to the documents in a worker, which first loads them if they have changed."""
        project, options, changes = self._workspace.project, self._workspace.options, self._changes

        def load_and_work(progress: Progress) -> T:
            assert project
            with self._loading:
                known = self._documents
                if not known or changes[: 1 + needs_reviews] != self._loaded_at[: 1 + needs_reviews]:
                    known = Documents.load(project, options, progress, known.corpus if known else None)
                    self._documents, self._loaded_at = known, changes
            return work(known, progress)

        if project:
            self._workspace.tasks.start(name, load_and_work, done, shown=False)

    def count(self) -> None:
        """Bring `collection` up to date, unless it is or soon will be."""
        if not (self.is_counted or self._workspace.tasks.is_running(Job.COLLECTION)):
            self._workspace.when_indexed(self._start_counting)

    def _start_counting(self, project: Project, suggester: Suggester) -> None:
        known, changes = self._documents.corpus if self._documents else None, self._changes

        work = partial(Collection, project, suggester, known=known)

        def take(collection: Collection) -> None:
            self.collection, self.is_counted = collection, True
            self._documents, self._loaded_at = collection.documents, changes

        self._workspace.tasks.start(Job.COLLECTION, work, take, ended=self.counted.emit)

    def _note_change(self, documents: int, reviews: int) -> None:
        self._changes = self._changes[0] + documents, self._changes[1] + reviews
        self.is_counted = False
        self._workspace.tasks.drop(Job.COLLECTION)
        self.outdated.emit()

    def _forget(self) -> None:
        self.collection = self._documents = None
        self.set_filter(Filter())
        self._note_change(1, 1)
        self.counted.emit()
