"""The open project, with its options, tasks and history. Views ask it for changes, and follow its signals."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, WrongCall
from kpx_core.model.options import ExtractionOptions, Idf
from kpx_core.model.review import Review
from kpx_core.project.actions import adding
from kpx_core.project.importing import Change as Outcome
from kpx_core.project.storage.access import ProjectFault, is_older
from kpx_core.project.store import SUFFIX, Project
from kpx_core.project.suggesting import Suggester
from kpx_core.project.unnamed import UnnamedProjects
from kpx_core.readers import AmbiguousColumns
from kpx_gui.error_log import log_error
from kpx_gui.i18n import isolated, say, tr
from kpx_gui.settings import Settings
from kpx_gui.state.browsing import Browsing
from kpx_gui.state.history import History
from kpx_gui.state.importer import Import, Importer
from kpx_gui.state.indexer import Indexer, IndexState, Waiter
from kpx_gui.state.problems import Problems
from kpx_gui.state.subjects import Subjects
from kpx_gui.state.tasks import Job, Tasks
from kpx_gui.state.undo import Change

T = TypeVar("T")

SAVE_OPTIONS_MS = 400
LIST_OPTIONS = {"method", "alpha", "top"}
"""A new list for these needs no new analysis."""
INDEX_OPTIONS = {"matching", "idf", "group_by", "language"}
RESUMABLE = {Job.IMPORT, Job.INDEX, Job.COLLECTION}
"""Tasks that start again by themselves in a copy of the project."""


class Workspace(QObject):
    """Only it emits its signals."""

    project_changed = Signal()
    closing = Signal()
    renamed = Signal()
    upgraded = Signal()
    """The project that has just been opened was stored by an older version."""
    documents_added = Signal()
    documents_changed = Signal()
    """Any may have been added, updated or removed."""
    options_changed = Signal()
    suggester_changed = Signal()
    reviews_changed = Signal(object)
    problems_found = Signal(object)
    document_wanted = Signal(int, str)
    """A document to show, and a phrase to choose in it."""
    earlier_work_found = Signal(object)
    """The path of an unnamed project that was made from the files just opened."""
    held = Signal(str, object, bool)
    """Nothing may be changed until a job has ended: what to say, the job, and whether it can be cancelled."""
    warned = Signal(str)
    noted = Signal(str)

    def __init__(self, settings: Settings, data_folder: Path) -> None:
        super().__init__()
        self.settings = settings
        self.data_folder = data_folder
        self.unnamed = UnnamedProjects(data_folder / "unnamed")
        self.project: Project | None = None
        self.options = ExtractionOptions()
        self.suggester: Suggester | None = None
        self.problems = Problems(self)
        self.history = History(self)
        self.tasks = Tasks(self)
        self.tasks.failed.connect(self.fail)
        self.indexer = Indexer(self.tasks, self._take_suggester, self._drop_saved_index)
        self.importer = Importer(self.tasks, self.documents_added.emit, self._end_import)
        self.browsing = Browsing(self)
        self.subjects = Subjects(self)
        self._saving = QTimer(self, singleShot=True, interval=SAVE_OPTIONS_MS)
        self._saving.timeout.connect(self._save_options)

    @property
    def is_indexed(self) -> bool:
        return self.indexer.state is IndexState.READY

    def note(self, text: str) -> None:
        self.noted.emit(text)

    def note_saved(self, path: Path) -> None:
        self.note(tr("Saved {file}.").format(file=isolated(path.name)))

    def show_document(self, id: int, phrase: str = "") -> None:
        self.document_wanted.emit(id, phrase)

    def announce_reviews(self, reviews: dict[int, Review]) -> None:
        self.reviews_changed.emit(reviews)

    def fail(self, error: BaseException) -> None:
        if isinstance(error, KpxError):
            self.warned.emit(say(error))
        else:
            traceback.print_exception(error)
            sentence = tr("Something went wrong, and your work is safe: {reason}. The details are in {log}")
            log = log_error(error, self.data_folder)
            self.warned.emit(sentence.format(reason=isolated(repr(error)[:200]), log=isolated(str(log))))

    def attempt(self, action: Callable[[], object]) -> bool:
        """Do something that can fail for a reason that the user should hear."""
        try:
            action()
        except KpxError as error:
            self.fail(error)
            return False
        return True

    def hold(
        self,
        text: str,
        job: Job,
        work: Callable[[Project, Progress], T],
        done: Callable[[T], object],
        ended: Callable[[], None] | None = None,
        *,
        can_cancel: bool = False,
    ) -> None:
        """Change the project in a worker. The window goes on painting meanwhile, and takes no other change."""
        if project := self.project:
            self.tasks.start(job, partial(work, project), done, ended=ended, shown=can_cancel, supersede=False)
            self.held.emit(text, job, can_cancel)

    def open(self, paths: Sequence[Path]) -> None:
        """A project among the paths is opened, and the rest are added to the open one."""
        project = next((path for path in paths if path.suffix.lower() == SUFFIX), None)
        others = [path for path in paths if path.suffix.lower() != SUFFIX]

        def take(opened: Project, *, is_upgraded: bool = False) -> None:
            if self.attempt(partial(self._adopt, opened)):
                self.add_files(others)
                if is_upgraded:
                    self.upgraded.emit()

        if not project or (self.project and self.project.path == project.resolve()):
            self.add_files(others)
        elif is_older(project):
            self.tasks.start(Job.OPEN, lambda _: Project(project), partial(take, is_upgraded=True), shown=False)
            self.held.emit(tr("Bringing the project up to date"), Job.OPEN, False)
        else:
            self.attempt(lambda: take(Project(project)))

    def add_files(self, paths: Sequence[Path], columns: Mapping[str, str] | None = None) -> None:
        if not paths:
            return
        earlier = None if self.project else self.unnamed.made_from(paths)
        self.problems.forget_about(paths)
        self.start_import(Import(lambda project, *rest: adding.add_files(project, paths, columns or {}, *rest)))
        if earlier:
            self.earlier_work_found.emit(earlier.path)

    def add_text(self, title: str, text: str) -> None:
        self.start_import(Import(lambda project, *_: adding.add_text(project, title, text)))

    def start_import(self, job: Import) -> None:
        if not self.project:
            self.attempt(lambda: self._adopt(self.unnamed.create()))
        if self.project:
            self.indexer.fall_behind()
            self.importer.start(self.project, job)

    def follow_documents(self) -> None:
        self.documents_changed.emit()
        self.reindex()

    def save_as(self, path: Path) -> None:
        """Carry on in a copy, which a worker makes. Other work is stopped first, and goes on in the copy."""
        old = self.project
        if not old or old.path == path.resolve():
            return
        if any(task.name not in RESUMABLE for task in self.tasks.shown()):
            self.warned.emit(tr("Let the work in progress finish, or cancel it, and then save the project."))
            return
        self._save_options()
        stopping = self.tasks.drop_all()

        def copy(project: Project, _: Progress) -> None:
            for thread in stopping:
                thread.join()
            project.copy_to(path)

        def switch() -> None:
            self.tasks.stop_all()
            self.project = Project(path)
            old.close()
            self.unnamed.discard(old.path)
            self.settings.add_recent(self.project.path)
            self.problems.follow(self.project)
            self.renamed.emit()

        def ended() -> None:
            self.tasks.stop_all()
            for job in self.importer.take_unfinished():
                self.start_import(job)
            self.documents_changed.emit()
            self.reload()

        self.hold(tr("Saving the project"), Job.SAVE, copy, lambda _: self.attempt(switch), ended)

    def close(self, *, keep: bool = False) -> None:
        """An unnamed project is deleted unless it holds work, or `keep` is set."""
        self.tasks.stop_all()
        if project := self.project:
            self._save_options()
            self.closing.emit()
            self.project, self.suggester = None, None
            self.options = ExtractionOptions()
            self.importer.take_unfinished()
            self.indexer.fall_behind()
            self.indexer.waiters.clear()
            self.history.clear()
            self.attempt(project.close if keep else lambda: self.unnamed.close(project))
            self._announce()

    def change_options(self, **changes: Any) -> None:
        changed = {name for name, value in changes.items() if value != getattr(self.options, name)}
        if not changed:
            return
        self.options = replace(self.options, **changes)
        self._saving.start()
        if changed & INDEX_OPTIONS:
            self.suggester = None
            self.reload()
        elif self.suggester:
            self.suggester = self.suggester.with_options(self.options)
        self.options_changed.emit()
        if changed - LIST_OPTIONS:
            self.suggester_changed.emit()

    def options_step(self, text: str, **changes: Any) -> Change[dict[str, Any]] | None:
        """Change the options, and give the undo step for it unless nothing has changed."""

        def put(values: dict[str, Any]) -> bool:
            self.change_options(**values)
            self._save_options()
            return True

        before = {name: getattr(self.options, name) for name in changes}
        return Change(text, put, before, changes) if before != changes and put(changes) else None

    def change_options_undoably(self, text: str, **changes: Any) -> None:
        if step := self.options_step(text, **changes):
            self.history.push(step)

    def reload(self) -> None:
        """Take up the project's index, ranker and vocabularies as they stand, and then bring the index up to date."""
        if self.project:
            self.indexer.load(self.project, self.options)
            self.reindex()

    def reindex(self) -> None:
        if self.project:
            self.indexer.refresh(self.project, self.options)

    def when_indexed(self, job: Waiter) -> None:
        """Start something that needs the whole index, now or as soon as that is ready."""
        if self.project and self.suggester and self.is_indexed:
            job(self.project, self.suggester)
        elif self.project:
            if job not in self.indexer.waiters:
                self.indexer.waiters.append(job)
            if not self.tasks.is_running(Job.INDEX, Job.CHANGE):
                self.reindex()

    def _adopt(self, project: Project) -> None:
        try:
            options = project.options()
        except KpxError:
            project.close()
            raise
        self.close()
        self.project, self.options = project, options
        if not self.unnamed.holds(project.path):
            self.settings.add_recent(project.path)
        self._announce()
        self.reload()
        if project.read_only:
            self.fail(KpxError(ProjectFault.READ_ONLY, path=str(project.path)))

    def _announce(self) -> None:
        self.problems.follow(self.project)
        for signal in (self.project_changed, self.renamed, self.options_changed):
            signal.emit()

    def _end_import(self, job: Import) -> None:
        self.problems.add(job.problems)
        self.follow_documents()
        if job.result:
            changes, ids = job.result
            if len(ids) == 1:
                self.show_document(ids[0])
            elif job.problems and not ids and not isinstance(job.problems[0], AmbiguousColumns):
                self.fail(job.problems[0])
            if changes.total() > changes[Outcome.ADDED]:
                sentence = tr("Added: {added}. Updated: {updated}. Unchanged: {unchanged}.")
                self.note(sentence.format(**{change.name.lower(): f"{changes[change]:,}" for change in Outcome}))
        self.problems_found.emit(job.problems)

    def _take_suggester(self, suggester: Suggester) -> Suggester:
        taken = self.suggester = suggester.with_options(self.options)
        self.suggester_changed.emit()
        return taken

    def _drop_saved_index(self, error: WrongCall) -> None:
        self.fail(error)
        self.change_options(idf=Idf.AUTO)

    def _save_options(self) -> None:
        self._saving.stop()
        if (project := self.project) and not project.read_only:
            self.attempt(lambda: project.set_options(self.options))
