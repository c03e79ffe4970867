"""Shows and changes the filter that the tabs share."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from kpx_core.project.collection.selection import Filter
from kpx_gui.dialogs.filtering import ask_conditions, described
from kpx_gui.i18n import tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.controls import Elided, action, column, holder, plain_tip, row, search_box, tool

SEARCH_DELAY_MS = 200


class FilterBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        browsing = self._browsing = workspace.browsing
        self.search_box = search_box(tr("Search all documents"))
        self.search_box.setToolTip(tr('Whole words, "a phrase", this OR that, and - before a word to leave out'))
        self.choose = action(
            self,
            tr("Filter by date, category or any field…"),
            lambda: ask_conditions(self, workspace),
            "filter-outline",
        )
        self.clear = action(self, tr("Show all documents"), lambda: browsing.set_filter(Filter()), "close")
        self._conditions = Elided()
        self._chosen = holder(row((self._conditions, 1), tool(self.clear)), "notice")
        self.setLayout(column(row((self.search_box, 1), tool(self.choose)), self._chosen))
        self._typing = QTimer(self, singleShot=True, interval=SEARCH_DELAY_MS)
        self._typing.timeout.connect(
            lambda: browsing.set_filter(replace(browsing.filter, query=self.search_box.text()))
        )
        self.search_box.textChanged.connect(lambda _: self._typing.start())
        browsing.filter_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        chosen = self._browsing.filter
        if chosen.query != self.search_box.text():
            self.search_box.setText(chosen.query)
        self._typing.stop()
        self._conditions.setText(described(Filter(chosen.conditions)))
        self._conditions.setToolTip(plain_tip(self._conditions.text()))
        self._chosen.setVisible(bool(chosen.conditions))
