"""The documents that are most like the open one."""

from typing import TYPE_CHECKING

from kpx_gui.i18n import tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.theme import icon
from kpx_gui.widgets.controls import column
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

if TYPE_CHECKING:
    from kpx_core.project.collection.collection import Similar


def _title(similar: "Similar") -> str:
    return tr("Near-copy: {title}").format(title=similar.title) if similar.is_near_copy else similar.title


class SimilarPane(LazyPane):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self._opened, self._browsing = opened, opened.workspace.browsing
        columns = [
            Column["Similar"](
                tr("Document"), _title, picture=lambda each: icon("content-copy", "bad") if each.is_near_copy else None
            ),
            Column["Similar"](tr("Likeness"), lambda each: each.likeness, "{:.0%}"),
        ]
        self.table = Table(tr("Similar"), columns)
        self.setLayout(column(self.table))
        self.table.entered_row.connect(self._open)
        opened.document_changed.connect(self.invalidate)
        opened.workspace.suggester_changed.connect(self.invalidate)
        self._browsing.counted.connect(self._show)

    def refresh(self) -> None:
        self._browsing.count()
        self._show()

    def _show(self) -> None:
        collection, id = self._browsing.collection, self._opened.id
        self.table.hint = tr("No other document is like it.") if collection else tr("Finding phrases…")
        self.table.table.set_rows([])
        if collection:
            tasks = self._opened.workspace.tasks
            tasks.start(Job.SIMILAR, lambda _: collection.similar(id), self.table.table.set_rows, shown=False)

    def _open(self) -> None:
        if chosen := self.table.current():
            self._opened.workspace.show_document(chosen.id)
