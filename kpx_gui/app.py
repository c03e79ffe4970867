"""Builds the objects and runs the event loop."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSettings, QStandardPaths, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from kpx_core.base.assets import asset
from kpx_core.base.version import __version__
from kpx_gui import theme
from kpx_gui.i18n import install_language
from kpx_gui.settings import Settings
from kpx_gui.state.workspace import Workspace
from kpx_gui.window import MainWindow

SWITCH_SECONDS = 0.0002
"""Every call from Qt into Python waits this long for a busy worker. Python's default makes a repaint crawl."""


class Application:
    """Keeps one window open, and builds it afresh when the language changes."""

    def __init__(self, settings: Settings, data_folder: Path) -> None:
        self._settings, self._data_folder = settings, data_folder
        self.window = self._new_window()

    def _new_window(self) -> MainWindow:
        theme.apply(self._settings.theme, arabic=install_language(self._settings.language))
        window = MainWindow(Workspace(self._settings, self._data_folder))
        window.language_changed.connect(lambda: QTimer.singleShot(0, self._reopen))
        window.show()
        return window

    def _reopen(self) -> None:
        old, project = self.window, self.window.workspace.project
        old.workspace.tasks.stop_all()
        stopped, section, results = (
            old.workspace.importer.take_unfinished(),
            old.tabs.currentIndex(),
            old.evaluation.results,
        )
        evaluated = results.evaluation, results.ids
        document = old.documents.opened.id
        old.remember_layout()
        old.workspace.close(keep=True)
        self.window = self._new_window()
        old.close()
        old.deleteLater()
        if project:
            workspace = self.window.workspace
            workspace.open([project.path])
            if evaluated[0]:
                workspace.when_indexed(lambda *_: self.window.evaluation.show_results(evaluated))
            for job in stopped:
                workspace.start_import(job)
            self.window.documents.show_document(document)
            self.window.tabs.setCurrentIndex(section)


class _FinderOpening(QObject):
    """macOS sends a file that is opened from Finder as an event, and not as an argument."""

    def __init__(self, app: QApplication, application: Application) -> None:
        super().__init__(app)
        self._application = application

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._application.window.workspace.open([Path(event.file())])
            return True
        return False


def prepare(app: QApplication) -> None:
    app.setApplicationName("KPX")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(str(asset("icon.svg"))))
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # The modules' objects live for ever, and walking them would stall every full collection.


def run(paths: list[Path]) -> int:
    app = QApplication(sys.argv[:1])
    prepare(app)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Everything is saved as it is done.
    data_folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))
    application = Application(Settings(QSettings("KPX", "KPX")), data_folder)
    if sys.platform == "darwin":
        app.installEventFilter(_FinderOpening(app, application))
    sys.excepthook = lambda _kind, error, _trace: application.window.workspace.fail(error)
    QTimer.singleShot(0, lambda: application.window.workspace.open(paths))
    return app.exec()
