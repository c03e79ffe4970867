"""The open project, with its options, tasks and undo stack. Views ask it for changes, and follow its signals."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoStack

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, WrongCall
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Idf
from kpx_core.model.review import Review
from kpx_core.project.database import ProjectFault
from kpx_core.project.importing import Change as Imported
from kpx_core.project.importing import import_documents
from kpx_core.project.origins import add_sources
from kpx_core.project.store import SUFFIX, Project
from kpx_core.project.suggesting import Suggester, load_suggester
from kpx_core.project.unnamed import UnnamedProjects
from kpx_core.readers import AmbiguousColumns, Reading, read_documents
from kpx_core.text.lexicon import are_known
from kpx_gui.i18n import listed, say, tr
from kpx_gui.settings import Settings
from kpx_gui.state.problems import Problems
from kpx_gui.state.tasks import Tasks
from kpx_gui.state.undo import Change

SAVE_OPTIONS_MS = 400
LIST_OPTIONS = {"method", "alpha", "top"}
"""A new list for these needs no new analysis."""
INDEX_OPTIONS = {"matching", "idf", "group_by", "language"}
RESUMABLE = {"import", "index", "collection"}
"""Tasks that start again by themselves in a copy of the project."""

Read = Callable[[Progress], Iterable[Document]]
Import = tuple[Read, list[KpxError]]
"""What reads the documents, and where it puts its problems."""


class Workspace(QObject):
    project_changed = Signal()
    closing = Signal()
    renamed = Signal()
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
    warned = Signal(str)
    noted = Signal(str)

    def __init__(self, settings: Settings, data_folder: Path) -> None:
        super().__init__()
        self.settings, self.data_folder = settings, data_folder
        self.unnamed = UnnamedProjects(data_folder / "unnamed")
        self.project: Project | None = None
        self.options = ExtractionOptions()
        self.suggester: Suggester | None = None
        self.is_indexed = False
        self.problems = Problems(self)
        self.unfinished_imports: list[Import] = []
        self.undo = QUndoStack(self)
        self.tasks = Tasks(self)
        self.tasks.failed.connect(self.fail)
        self._when_indexed: list[Callable[[Project, Suggester], None]] = []
        self._saving = QTimer(self, singleShot=True, interval=SAVE_OPTIONS_MS)
        self._saving.timeout.connect(self._save_options)

    def fail(self, error: BaseException) -> None:
        if isinstance(error, KpxError):
            self.warned.emit(say(error))
        else:
            traceback.print_exception(error)
            self.warned.emit(tr("Something went wrong, and your work is safe: {reason}").format(reason=repr(error)))

    def attempt(self, action: Callable[[], object]) -> bool:
        """Do something that can fail for a reason that the user should hear."""
        try:
            action()
        except KpxError as error:
            self.fail(error)
            return False
        return True

    def open(self, paths: Sequence[Path]) -> None:
        """A project among the paths is opened, and the rest are added to the open one."""
        projects = [path for path in paths if path.suffix.lower() == SUFFIX]
        is_open = not projects or (self.project and self.project.path == projects[0].resolve())
        if is_open or self.attempt(lambda: self._adopt(Project(projects[0]))):
            self.add_files([path for path in paths if path not in projects])

    def add_files(self, paths: Sequence[Path], columns: Mapping[str, str] | None = None) -> None:
        if not paths:
            return
        earlier = None if self.project else self.unnamed.made_from(paths)
        reading, problems = Reading(columns or {}, are_known), list[KpxError]()
        self.problems.forget_about(paths)
        self._import(
            lambda progress: read_documents(paths, reading, progress=progress, on_problem=problems.append), problems
        )
        if (project := self.project) and not project.read_only:
            self.attempt(lambda: add_sources(project, paths))
        if earlier:
            self.earlier_work_found.emit(earlier.path)

    def add_text(self, title: str, text: str) -> None:
        self._import(lambda _: [Document(title, "\n".join(text.splitlines()), title)], [])

    def remove(self, ids: list[int]) -> None:
        if project := self.project:
            self.undo.clear()
            self.tasks.start(
                "import", lambda _: project.remove(ids), lambda _: None, ended=self._imported, supersede=False
            )

    def save_as(self, path: Path) -> None:
        """Carry on in a copy, which a worker makes. Nothing may be changed until its task has ended.

        Other work is stopped first, and goes on in the copy.
        """
        old = self.project
        if not old or old.path == path.resolve():
            return
        if any(task.name not in RESUMABLE for task in self.tasks.shown()):
            self.warned.emit(tr("Let the work in progress finish, or cancel it, and then save the project."))
            return
        self._save_options()
        self.tasks.stop_all()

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
            stopped, self.unfinished_imports = self.unfinished_imports, []
            self.resume_imports(stopped)
            self.documents_changed.emit()
            self.reload()

        self.tasks.start("save", lambda _: old.copy_to(path), lambda _: self.attempt(switch), ended=ended)

    def resume_imports(self, stopped: list[Import]) -> None:
        for read, problems in stopped:
            self._import(read, problems)

    def close(self, *, keep: bool = False) -> None:
        """An unnamed project is deleted unless it holds work, or `keep` is set."""
        self.tasks.stop_all()
        if project := self.project:
            self._save_options()
            self.closing.emit()
            self.project, self.suggester, self.options = None, None, ExtractionOptions()
            self.unfinished_imports, self._when_indexed = [], []
            self.undo.clear()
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

    def change_options_undoably(self, text: str, **changes: Any) -> None:
        def put(values: dict[str, Any]) -> bool:
            self.change_options(**values)
            self._save_options()
            return True

        before = {name: getattr(self.options, name) for name in changes}
        if before != changes and put(changes):
            self.undo.push(Change(text, put, before, changes))

    def exclude(self, phrases: list[str]) -> None:
        if phrases:
            self.change_options_undoably(tr("Exclude everywhere"), excluded=self.options.excluded.union(phrases))
            sentence = tr("No longer suggested for any document: {phrases}. Undo brings it back.")
            self.noted.emit(sentence.format(phrases=listed(phrases)))

    def set_reviews(self, text: str, after: dict[int, Review]) -> bool:
        before = {id: self.project.review(id) for id in after} if self.project else after
        saved = before == after or self._put_reviews(after)
        if saved and before != after:
            self.undo.push(Change(text, self._restore_reviews, before, after))
        return saved

    def note_reviews(self, text: str, before: dict[int, Review], after: dict[int, Review]) -> None:
        """Make an undo step of what a worker has saved."""
        self.undo.push(Change(text, self._restore_reviews, before, after))
        self.reviews_changed.emit(after)

    def reload(self) -> None:
        """Take up the project's index, ranker and vocabulary as they stand, and then bring the index up to date."""
        self._load("suggester", refresh=False)
        self.reindex()

    def reindex(self) -> None:
        self.is_indexed = False
        if not self.tasks.is_running("import"):
            self._load("index", refresh=True)

    def when_indexed(self, job: Callable[[Project, Suggester], None]) -> None:
        """Start something that needs the whole index, now or as soon as that is ready."""
        if self.project and self.suggester and self.is_indexed:
            job(self.project, self.suggester)
        elif self.project:
            self._when_indexed += [job] * (job not in self._when_indexed)
            if not self.tasks.is_running("index"):
                self.reindex()

    def _adopt(self, project: Project) -> None:
        options = project.options()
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

    def _import(self, read: Read, problems: list[KpxError]) -> None:
        if not self.project:
            self.attempt(lambda: self._adopt(self.unnamed.create()))
        if not (project := self.project):
            return

        def done(result: tuple[Counter[Imported], list[int]]) -> None:
            changes, ids = result
            if len(ids) == 1:
                self.documents_added.emit()
                self.document_wanted.emit(ids[0], "")
            elif problems and not ids and not isinstance(problems[0], AmbiguousColumns):
                self.fail(problems[0])
            if len(ids) > changes[Imported.ADDED]:
                sentence = tr("Added: {added}. Updated: {updated}. Unchanged: {unchanged}.")
                self.noted.emit(sentence.format(**{change.name.lower(): changes[change] for change in Imported}))

        def ended() -> None:
            self.unfinished_imports.pop(0)
            self.problems.add(problems)
            self._imported()
            self.problems_found.emit(problems)

        self.is_indexed = False
        self.unfinished_imports.append((read, problems))
        self.tasks.drop("index")
        self.tasks.start(
            "import",
            lambda progress: import_documents(project, read(progress), self.documents_added.emit),
            done,
            ended=ended,
            supersede=False,
        )

    def _imported(self) -> None:
        self.documents_changed.emit()
        self.reindex()

    def _load(self, name: str, *, refresh: bool) -> None:
        if not (project := self.project):
            return
        options = self.options

        def work(progress: Progress) -> Suggester | WrongCall:
            try:
                return load_suggester(project, options, progress, refresh=refresh)
            except WrongCall as error:
                return error

        def done(suggester: Suggester | WrongCall) -> None:
            if isinstance(suggester, WrongCall):  # The saved index that the options name is gone.
                self.fail(suggester)
                self.change_options(idf=Idf.AUTO)
            elif refresh or not self.is_indexed:
                self.suggester, self.is_indexed = (
                    suggester.with_options(self.options),
                    refresh and not self.tasks.is_running("import"),
                )
                self.suggester_changed.emit()
                while self.is_indexed and self._when_indexed:
                    self._when_indexed.pop(0)(project, self.suggester)

        self.tasks.start(name, work, done, ended=self._forget_waiting if refresh else None, shown=refresh)

    def _forget_waiting(self) -> None:
        if not self.tasks.is_running("import", "index"):
            self._when_indexed.clear()

    def _put_reviews(self, reviews: dict[int, Review]) -> bool:
        project = self.project
        saved = project is not None and self.attempt(lambda: project.set_reviews(reviews))
        if saved:
            self.reviews_changed.emit(reviews)
        return saved

    def _restore_reviews(self, reviews: dict[int, Review]) -> bool:
        """For Undo and Redo, which show the document whose phrases they change."""
        id = next(iter(reviews))
        is_shown = self.project and len(reviews) == 1 and self.project.review(id).category == reviews[id].category
        saved = self._put_reviews(reviews)
        if saved and is_shown:
            self.document_wanted.emit(id, "")
        return saved

    def _save_options(self) -> None:
        self._saving.stop()
        if (project := self.project) and not project.read_only:
            self.attempt(lambda: project.set_options(self.options))
