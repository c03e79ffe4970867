"""Every method's list for the open document, side by side."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from kpx_core.charts.evaluation import MethodName
from kpx_core.evaluation.marking import Mark, Marked, compare
from kpx_core.model.options import Method
from kpx_gui import theme
from kpx_gui.i18n import listed, tr, word
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, action, card, column, label, row, tool
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

LARGE_SIZE, LARGE_POINTS = (900, 560), 13

Ranks = tuple[Marked | None, ...]


def _phrase(place: int, ranks: Ranks) -> str:
    return marked.phrase if (marked := ranks[place]) else ""


def _star(place: int, ranks: Ranks) -> QIcon | None:
    return theme.icon("star", "good") if (marked := ranks[place]) and marked.mark == Mark.HIT else None


class ComparePane(LazyPane):
    def __init__(self, opened: OpenDocument, *, large: bool = False) -> None:
        super().__init__()
        self._opened, self._task = opened, (Job.COMPARE, id(self))
        self._large: Dialog | None = None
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
        self.enlarge = action(self, tr("Show in a large window"), self._show_large, "arrow-expand")
        self.setLayout(
            column((self.lists, 1), row((self._legend, 9), STRETCH, *([] if large else [tool(self.enlarge)])))
        )
        if large:
            self.lists.setFont(theme.reading_font(LARGE_POINTS))
        opened.rows_changed.connect(self.invalidate)
        opened.document_changed.connect(self._clear)

    def _show_large(self) -> None:
        """It follows α and the open document."""
        if not self._large:
            self._large = Dialog(self, tr("Compare"))
            self._large.fill((card(ComparePane(self._opened, large=True)), 1))
            self._large.fit(*LARGE_SIZE)
        self._large.show()
        self._large.raise_()

    def _clear(self) -> None:
        self._opened.workspace.tasks.drop(self._task)
        self.lists.table.set_rows([])
        self._legend.hide()

    def refresh(self) -> None:
        review_list, document, options = self._opened.review_list, self._opened.document, self._opened.workspace.options
        if not (review_list and document):
            self._clear()
            return

        def show(lists: dict[Method, list[Marked]]) -> None:
            self.lists.table.set_rows(list(zip_longest(*(lists.get(method, []) for method in Method))))
            hits = listed(
                f"{word(MethodName[method.name])} {sum(each.mark == Mark.HIT for each in phrases)}"
                for method, phrases in lists.items()
            )
            self._legend.setText(tr("★ Gold: {counts}").format(counts=hits))
            self._legend.setVisible(bool(document.gold))

        self._opened.workspace.tasks.start(
            self._task, lambda _: compare(review_list.extraction, document.gold, options), show, shown=False
        )
