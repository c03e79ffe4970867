"""Drives the window as a person does, and waits for it."""

import traceback
from collections.abc import Callable
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QSettings, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QFileDialog, QWidget
from pytestqt.qtbot import QtBot

from kpx_core.project.store import Project
from kpx_gui.app import Application
from kpx_gui.i18n import install_language
from kpx_gui.settings import Settings
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.documents.tab import DocumentsTab
from kpx_gui.widgets import choosers
from kpx_gui.window import MainWindow

PATIENCE_MS = 30_000
BRIEF_MS = 200
"""A timer up to this long is work that is still to come. Longer ones only fade things or save options."""
ARABIC_KEYS = {"A": "ش", "R": "ق", "E": "ث", "X": "ء", "Z": "ئ", "Y": "غ", "W": "ص", "S": "س", "O": "خ", "P": "ح"}


class User:
    def __init__(self, qtbot: QtBot, home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
        self._qtbot, self._home = qtbot, home
        self.arabic_layout = False
        self.bugs: list[BaseException] = []
        self.files: list[Path] = []
        """What the coming file dialogs are answered with, in turn."""
        monkeypatch.setattr(choosers, "_chosen", self._choose_file)
        monkeypatch.setattr(traceback, "print_exception", lambda error, *_, **__: self.bugs.append(error))
        self.settings = Settings(QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat))
        self.settings.language, self.settings.theme = "en", "light"
        self._applications: list[Application] = []
        self.start()

    @property
    def window(self) -> MainWindow:
        return self._applications[-1].window

    @property
    def workspace(self) -> Workspace:
        return self.window.workspace

    @property
    def project(self) -> Project:
        assert self.workspace.project
        return self.workspace.project

    @property
    def tab(self) -> DocumentsTab:
        return self.window.documents

    @property
    def opened(self) -> OpenDocument:
        return self.tab.opened

    @property
    def message(self) -> str:
        return self.window.banner.message.text() if self.window.banner.isVisible() else ""

    def start(self) -> None:
        """Open another window, which is the one in use from now on."""
        self._applications.append(Application(self.settings, self._home / "data"))
        self.activate()

    def quit(self) -> None:
        window = self._applications.pop().window
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def restart(self) -> None:
        self.quit()
        self.start()

    def leave(self) -> None:
        while self._applications:
            self.quit()
        install_language("en")

    def activate(self) -> None:
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def wait(self, condition: Callable[[], object]) -> None:
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self) -> None:
        """Wait until the window has nothing left to do."""

        def is_idle() -> bool:
            QApplication.processEvents()
            timers = self.window.findChildren(QTimer)
            waiting = any(each.isActive() and each.isSingleShot() and each.interval() <= BRIEF_MS for each in timers)
            return not waiting and not self.workspace.tasks.is_running()

        self.wait(is_idle)

    def open(self, *paths: Path) -> None:
        self.workspace.open(paths)
        self.settle()

    def switch_language(self, code: str) -> None:
        old = self.window
        old.languages[code].trigger()
        self.wait(lambda: self.window is not old)
        self.activate()

    def press(self, *keys: str) -> None:
        for each in keys:
            target, sequence = QApplication.focusWidget() or self.window, QKeySequence(each)
            letter = ARABIC_KEYS.get(each.rpartition("+")[2]) if self.arabic_layout else None
            if letter:
                modifiers = sequence[0].keyboardModifiers()  # type: ignore[index]
                QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, letter))
            else:
                QTest.keySequence(target, sequence)

    def type(self, text: str) -> None:
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, text)
        QApplication.sendEvent(QApplication.focusWidget() or self.window, event)

    def choose(self, box: QComboBox, value: object) -> None:
        place = [box.itemData(each) for each in range(box.count())].index(value)
        box.setCurrentIndex(place)
        box.activated.emit(place)

    def answer(self, opening: Callable[[], object], reply: Callable[[QDialog], object]) -> None:
        """Do what opens a dialog, and reply to it. A dialog that the reply leaves open is cancelled."""
        answered: list[QDialog] = []

        def look() -> None:
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QDialog):
                timer.stop()
                try:
                    dialog.activateWindow()
                    self.wait(dialog.isActiveWindow)
                    reply(dialog)
                finally:
                    answered.append(dialog)
                    if dialog.isVisible():
                        dialog.reject()

        timer = QTimer(interval=1)
        timer.timeout.connect(look)
        timer.start()
        try:
            opening()
            self.wait(lambda: answered)
        finally:
            timer.stop()
        self.activate()

    def confirm(self, opening: Callable[[], object], typed: str = "") -> None:
        """Do what opens a dialog, type into it, and press Enter."""

        def reply(_: QDialog) -> None:
            if typed:
                self.type(typed)
            self.press("Return")

        self.answer(opening, reply)

    def phrases(self) -> list[str]:
        return [row.wording for row in self.tab.phrases.list.table.rows]

    def highlighted(self) -> list[str]:
        selections = self.tab.reading.reader.extraSelections()
        return [each.cursor.selectedText() for each in selections]

    def _choose_file(self, dialog: QFileDialog, _settings: Settings) -> list[Path]:
        dialog.deleteLater()
        return [self.files.pop(0)] if self.files else []


def click(widget: QWidget) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
