"""Every method's list for the open document, side by side."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from kpx_core.charts.evaluation import MethodName
from kpx_core.evaluation.marking import Mark, Marked, compare
from kpx_core.options import Method
from kpx_gui.desk import Desk
from kpx_gui.i18n import tr, word
from kpx_gui.models.table import Column
from kpx_gui.theme import icon
from kpx_gui.views.lazy import LazyPane
from kpx_gui.views.table import Table
from kpx_gui.widgets import column, label

Ranks = tuple[Marked | None, ...]


def _phrase(place: int, ranks: Ranks) -> str:
    return marked.phrase if (marked := ranks[place]) else ""


def _star(place: int, ranks: Ranks) -> QIcon | None:
    return icon("star", "good") if (marked := ranks[place]) and marked.mark == Mark.HIT else None


class ComparePane(LazyPane):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        columns = [
            Column[Ranks](word(MethodName[method.name]), partial(_phrase, place), picture=partial(_star, place))
            for place, method in enumerate(Method)
        ]
        self.lists = Table(tr("Compare"), columns)
        self.lists.setSortingEnabled(False)
        self.lists.setWordWrap(True)
        self.lists.setIconSize(QSize(12, 12))
        self.lists.setProperty("role", "dense")
        self.lists.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 4)
        self._legend = label(role="muted", wrap=True)
        self.setLayout(column((self.lists, 1), self._legend))
        desk.rows_changed.connect(self.invalidate)
        desk.document_changed.connect(self._clear)

    def _clear(self) -> None:
        self._desk.workspace.tasks.drop("compare")
        self.lists.table.set_rows([])
        self._legend.hide()

    def refresh(self) -> None:
        sheet, document, options = self._desk.sheet, self._desk.document, self._desk.workspace.options
        if not (sheet and document):
            self._clear()
            return

        def show(lists: dict[Method, list[Marked]]) -> None:
            self.lists.table.set_rows(list(zip_longest(*(lists.get(method, []) for method in Method))))
            hits = " · ".join(
                f"{word(MethodName[method.name])} {sum(each.mark == Mark.HIT for each in listed)}"
                for method, listed in lists.items()
            )
            self._legend.setText(tr("★ Gold phrases found: {counts}").format(counts=hits))
            self._legend.setVisible(bool(document.gold))

        self._desk.workspace.tasks.start(
            "compare", lambda _: compare(sheet.extraction, document.gold, options), show, shown=False
        )
