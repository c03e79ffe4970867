"""What the window offers with nothing open."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from kpx_core.base.assets import asset
from kpx_core.project.unnamed import Work
from kpx_gui.i18n import isolated, listed, tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.theme import icon
from kpx_gui.widgets.asking import confirm
from kpx_gui.widgets.controls import STRETCH, action, button, column, holder, label, plain_tip, row, scrolling, tool

MAX_NAME_CHARS = 40


def _centred(widget: QLabel) -> QLabel:
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


class StartScreen(QWidget):
    def __init__(self, workspace: Workspace, ways_in: Sequence[QAction]) -> None:
        super().__init__()
        self._workspace = workspace
        logo = QLabel()
        logo.setPixmap(QIcon(str(asset("icon.svg"))).pixmap(QSize(72, 72), self.devicePixelRatio()))
        self.buttons = [button(each.iconText(), each.trigger, primary=each is ways_in[-1]) for each in ways_in]
        for made, source in zip(self.buttons, ways_in, strict=True):
            made.setProperty("large", True)
            made.setIcon(icon("flask-outline", "on_accent") if source is ways_in[-1] else source.icon())
            made.setIconSize(QSize(22, 22))
        heading = [
            logo,
            label(tr("Find the keyphrases of Arabic documents"), "title"),
            label(tr("Drop files or folders anywhere in this window. Nothing leaves your computer."), "muted"),
        ]
        formats = label(
            tr("Reads PDF, scans, Word, slides, web pages, EPUB, text, spreadsheets and MARC records."), "muted"
        )
        self.recent = holder(column())
        self._scrolling = scrolling(self.recent, tr("Recent projects"))
        self._scrolling.setFixedWidth(560)
        self.setLayout(
            column(
                STRETCH,
                *map(_centred, heading),
                label(),
                row(STRETCH, *self.buttons, STRETCH),
                _centred(formats),
                label(),
                (row(STRETCH, self._scrolling, STRETCH), 2),
            )
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._list_projects()

    def _list_projects(self) -> None:
        for old in self.recent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.hide()
            old.deleteLater()
        works, named = self._workspace.unnamed.works(), self._workspace.settings.recent()
        lines = [
            *map(self._line_for, works),
            *(self._opener(isolated(path.stem), path, "book-open-outline") for path in named),
        ]
        if layout := self.recent.layout():
            for line in lines:
                layout.addWidget(line)
            layout.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons[0].setFocus()

    def _line_for(self, work: Work) -> QWidget:
        opener = self._opener(_described(work), work.path, "history")
        discard = action(opener, tr("Discard"), partial(self._discard, work), "delete-outline")
        return holder(row((opener, 1), tool(discard)))

    def _opener(self, text: str, path: Path, picture: str) -> QWidget:
        opener = button(text, partial(self._workspace.open, [path]), picture)
        opener.setToolTip(plain_tip(str(path)))
        return opener

    def _discard(self, work: Work) -> None:
        question = tr("Discard this unnamed project, with all decisions? The documents' files stay where they are.")
        if confirm(self, f"{question}\n\n{_described(work)}", tr("Discard"), risky=True):
            self._workspace.attempt(partial(self._workspace.unnamed.delete, work.path))
            self._list_projects()


def _described(work: Work) -> str:
    when = QDateTime.fromSecsSinceEpoch(work.changed).toString("yyyy-MM-dd HH:mm")
    tally = tr("{done} of {total} done").format(done=f"{work.done:,}", total=f"{work.documents:,}")
    return listed([tr("Continue {name}").format(name=isolated(work.name[:MAX_NAME_CHARS])), tally, when])
