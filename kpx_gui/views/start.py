"""What the window offers with nothing open."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from kpx_core.assets import asset
from kpx_gui.i18n import isolated, tr
from kpx_gui.theme import icon
from kpx_gui.widgets import STRETCH, button, column, holder, label, plain_tip, row
from kpx_gui.workspace import Workspace

MAX_LISTED = 6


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
        formats = label(tr("Reads PDF, scans, Word, ODT, RTF, HTML, EPUB, Markdown, text and spreadsheets."), "muted")
        self.recent = holder(column())
        self.recent.setMinimumWidth(420)
        self.setLayout(
            column(
                STRETCH,
                *map(_centred, heading),
                label(),
                row(STRETCH, *self.buttons, STRETCH),
                _centred(formats),
                label(),
                row(STRETCH, self.recent, STRETCH),
                STRETCH,
            )
        )

    def showEvent(self, event: QShowEvent) -> None:
        for old in self.recent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.hide()
            old.deleteLater()
        entries = []
        for path in self._workspace.unnamed.left_behind():
            when = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime)).toString("yyyy-MM-dd HH:mm")
            entries.append((path, tr("Continue the unnamed project of {time}").format(time=isolated(when)), "history"))
        entries = entries[:MAX_LISTED] + [
            (path, isolated(path.stem), "book-open-outline") for path in self._workspace.settings.recent()
        ]
        if layout := self.recent.layout():
            for path, text, picture in entries:
                opener = button(text, partial(self._workspace.open, [path]), picture)
                opener.setToolTip(plain_tip(str(path)))
                layout.addWidget(opener)
        self.buttons[0].setFocus()
