"""What the views of the Collection tab share."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QToolButton

from kpx_core.base.arrays import Flags
from kpx_core.project.collection.collection import Collection, Contrast, Counted
from kpx_core.project.collection.query import quoted
from kpx_core.project.collection.selection import Filter
from kpx_gui.dialogs.filtering import described
from kpx_gui.i18n import listed, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.controls import action, tool
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

T = TypeVar("T")
R = TypeVar("R")


class Question(QObject):
    """What the list of phrases has, for the view beside it."""

    changed = Signal()
    documents_wanted = Signal(str, object)
    """A phrase, and further conditions."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.listed: list[Counted] = []
        self.phrases: list[str] = []
        """Those that are chosen."""

    @property
    def query(self) -> str:
        return " OR ".join(map(quoted, self.phrases))


class View(LazyPane):
    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question, self.workspace = question, question.workspace
        question.changed.connect(self.invalidate)

    def ask(
        self,
        work: Callable[[Collection, Flags], T],
        done: Callable[[T, str], object],
        more: tuple[tuple[str, str], ...] = (),
    ) -> None:
        """`work` gets the filtered part in a worker. `done` also gets words that say which documents those are."""
        collection, chosen = self.workspace.browsing.collection, self.workspace.browsing.filter
        if not collection:
            self.clear()
            return

        def run(_: object) -> tuple[T, int]:
            part = collection.documents.part(chosen) & collection.documents.fields.matching(more)
            return work(collection, part), int(part.sum())

        def show(result: tuple[T, int]) -> None:
            done(result[0], scope_of(Filter(chosen.conditions + more, chosen.query), result[1]))

        self.workspace.tasks.start((Job.VIEW, id(self)), run, show, shown=False)

    def clear(self) -> None:
        raise NotImplementedError


def scope_of(chosen: Filter, documents: int) -> str:
    return listed([tr("%n document(s)", documents), *[described(chosen)] * bool(chosen)])


def save_tool(table: Table[R]) -> QToolButton:
    made = tool(saving := action(table, tr("Save the table…"), table.ask_save, "table-arrow-down"))
    table.removeAction(saving)  # Its menu has this already.
    return made


def contrast_table(name: str, first: str, second: str) -> Table[Contrast]:
    return Table(
        name,
        [
            Column(tr("Phrase"), lambda each: each.phrase),
            Column(first, lambda each: each.documents, "{:,}"),
            Column(second, lambda each: each.other_documents, "{:,}"),
            Column(tr("Log-likelihood"), lambda each: abs(each.log_likelihood), "{:,.1f}"),
            Column(tr("Log ratio"), lambda each: each.log_ratio, "{:+.1f}"),
        ],
    )
