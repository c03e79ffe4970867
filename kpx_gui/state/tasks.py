"""Background work that reports progress and stops on request. Workers touch no widget."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from kpx_core.base.progress import Progress, Report
from kpx_core.errors import Cancelled

T = TypeVar("T")


class Job(Enum):
    ANALYSE = auto()
    CATEGORIES = auto()
    CHANGE = auto()
    CHART = auto()
    CLASSIFY = auto()
    COLLECTION = auto()
    COMPARE = auto()
    CONCORDANCE = auto()
    ENTRIES = auto()
    EVALUATE = auto()
    EXPORT = auto()
    FILTER = auto()
    FIND = auto()
    HEADINGS = auto()
    IMPORT = auto()
    INDEX = auto()
    LATE = auto()
    LEARN = auto()
    MARKING = auto()
    METHOD = auto()
    OPEN = auto()
    ORPHANS = auto()
    OUTLINE = auto()
    PAGE = auto()
    RANKS = auto()
    SAVE = auto()
    SAVE_FILE = auto()
    SEARCH = auto()
    SHARED_PHRASES = auto()
    SIMILAR = auto()
    SUBJECTS = auto()
    SUGGESTER = auto()
    TERMS = auto()
    VIEW = auto()
    VOCABULARY = auto()


Name = Job | tuple[Job, int]
"""A job of which each widget has its own goes with the widget's id."""


@dataclass(eq=False)
class Task:
    name: Name
    work: Callable[[Progress], Any]
    done: Callable[[Any], object]
    ended: Callable[[], None] | None
    shown: bool
    progress: Progress = field(default_factory=Progress)
    thread: threading.Thread | None = None
    report: Report | None = None
    dropped: bool = False


class Tasks(QObject):
    """Tasks of one name run one after another. Their callbacks run in the window's thread."""

    changed = Signal()
    failed = Signal(object)
    _reported = Signal(object, object)
    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks: list[Task] = []
        self._is_shut = False
        self._reported.connect(self._note, Qt.ConnectionType.QueuedConnection)
        self._finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        name: Name,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        *,
        ended: Callable[[], None] | None = None,
        shown: bool = True,
        supersede: bool = True,
    ) -> None:
        """`done` gets the result, and `ended` follows even a failure or a cancel. A superseded task calls neither."""
        if self._is_shut:
            return
        if supersede:
            self.drop(name)
        task = Task(name, work, done, ended, shown)
        task.progress = Progress(lambda report: self._reported.emit(task, report))
        self._tasks.append(task)
        self._start_next(name)
        self.changed.emit()

    def report_failure(self, error: Exception) -> None:
        """For a worker that carries on after a problem."""
        self.failed.emit(error)

    def is_running(self, *names: Name) -> bool:
        """Whether any of these is under way; with no names, any task at all."""
        return any(task.name in names and not task.dropped for task in self._tasks) if names else bool(self._tasks)

    def ends_within(self, name: Name, seconds: float) -> bool:
        """Wait a moment for a task, and see it through if its work is done by then."""
        for task in self._tasks:
            if task.name == name and task.thread:
                task.thread.join(seconds)
        QCoreApplication.sendPostedEvents(self)
        return not self.is_running(name)

    def shown(self) -> list[Task]:
        return [task for task in self._tasks if task.shown and not task.dropped]

    def cancel_shown(self) -> None:
        for task in self.shown():
            task.progress.cancel()

    def drop(self, name: Name) -> None:
        for task in self._tasks:
            if task.name == name:
                task.dropped = True
                task.progress.cancel()
        self._tasks = [task for task in self._tasks if task.thread or not task.dropped]

    def drop_all(self) -> list[threading.Thread]:
        """Gives the workers that have yet to stop."""
        for name in {task.name for task in self._tasks}:
            self.drop(name)
        return [task.thread for task in self._tasks if task.thread]

    def stop_all(self) -> None:
        """Drop every task, and wait for the workers."""
        self.drop_all()
        while self._tasks:
            if thread := self._tasks.pop().thread:
                thread.join()
        self.changed.emit()

    def shut(self) -> None:
        """Stop for good. A view's last timer could otherwise start a worker that outlives the window."""
        self._is_shut = True
        self.stop_all()

    def _start_next(self, name: Name) -> None:
        task = next((task for task in self._tasks if task.name == name), None)
        if task and not task.thread:
            task.thread = threading.Thread(target=self._run, args=(task,), name=f"kpx {name}")
            task.thread.start()

    def _run(self, task: Task) -> None:
        try:
            task.progress.step(0)
            self._finished.emit(task, [task.work(task.progress)], None)
        except Exception as error:
            self._finished.emit(task, None, error)

    def _note(self, task: Task, report: Report) -> None:
        task.report = report
        self.changed.emit()

    def _finish(self, task: Task, result: list[Any] | None, error: Exception | None) -> None:
        if task not in self._tasks or not task.thread:
            return
        task.thread.join()
        self._tasks.remove(task)
        self._start_next(task.name)
        task.progress = Progress()  # Its listener refers to the task, which would keep a large result alive.
        if not task.dropped:
            if result:
                task.done(result[0])
            elif not isinstance(error, Cancelled):
                self.failed.emit(error)
            if task.ended:
                task.ended()
        self.changed.emit()
