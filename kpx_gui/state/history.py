"""Makes the changes that can be undone: to reviews, and to which documents the project has."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QUndoStack

from kpx_core.base.progress import Progress
from kpx_core.model.review import Review
from kpx_core.project.actions.removal import Removal
from kpx_core.project.actions.reviewing import Changed
from kpx_core.project.store import Project
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.undo import Change

if TYPE_CHECKING:
    from kpx_gui.state.workspace import Workspace

INSTANT_REVIEWS = 100
"""A change to more documents is saved by a worker."""


class History(QUndoStack):
    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace)
        self._workspace = workspace

    def set_reviews(self, text: str, after: dict[int, Review]) -> bool:
        """For a few documents. Says whether the change was saved."""
        project = self._workspace.project
        before = {id: project.review(id) for id in after} if project else after
        if before == after:
            return True
        saved = self._put(after)
        if saved:
            self.push(Change(text, self._restore, before, after))
        return saved

    def change_many(
        self,
        text: str,
        work: Callable[[Project, Progress], Changed],
        done: Callable[[int], object] = bool,
        along: Change[Any] | None = None,
    ) -> None:
        """One undo step, with `along` if that has just been done. `done` hears how many documents have changed."""

        def saved(changed: Changed) -> None:
            steps = [along] if along else []
            if changed.after:
                steps.append(Change(text, self._restore, changed.before, changed.after))
                self._workspace.announce_reviews(changed.after)
            if steps:
                self.beginMacro(text)
                for step in steps:
                    self.push(step)
                self.endMacro()
            done(len(changed.after))

        self._workspace.hold(text, Job.CHANGE, work, saved, can_cancel=True)

    def remove(self, ids: list[int]) -> None:
        removal, workspace = Removal(ids), self._workspace

        def put(is_removed: bool) -> bool:
            step = removal.remove if is_removed else removal.restore
            workspace.indexer.fall_behind()
            workspace.hold(text, Job.CHANGE, lambda project, _: step(project), bool, workspace.follow_documents)
            return True

        text = tr("Remove from project")
        put(True)
        self.push(Change(text, put, False, True))

    def _put(self, reviews: dict[int, Review]) -> bool:
        workspace, project = self._workspace, self._workspace.project
        saved = project is not None and workspace.attempt(lambda: project.set_reviews(reviews))
        if saved:
            workspace.announce_reviews(reviews)
        return saved

    def _restore(self, reviews: dict[int, Review]) -> bool:
        """For Undo and Redo, which show the document whose phrases they change."""
        workspace, project = self._workspace, self._workspace.project
        if len(reviews) > INSTANT_REVIEWS:
            workspace.hold(
                tr("Saving the change"),
                Job.CHANGE,
                lambda project, _: project.set_reviews(reviews),
                lambda _: workspace.announce_reviews(reviews),
            )
            return True
        id = next(iter(reviews))
        is_shown = project and len(reviews) == 1 and project.review(id).category == reviews[id].category
        saved = self._put(reviews)
        if saved and is_shown:
            workspace.show_document(id)
        return saved
