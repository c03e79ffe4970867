"""Keeps the user from the window, which goes on painting, while a worker changes the project."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job, Tasks
from kpx_gui.widgets.controls import STRETCH, button, column, label, named, row

QUICK_SECONDS = 0.05
"""Work that ends sooner shows no dialog."""


def wait_for(parent: QWidget, tasks: Tasks, text: str, job: Job, can_cancel: bool) -> None:
    if not tasks.ends_within(job, QUICK_SECONDS):
        _Waiting(parent, tasks, text, job, can_cancel).show()


class _Waiting(QDialog):
    def __init__(self, parent: QWidget, tasks: Tasks, text: str, job: Job, can_cancel: bool) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.CustomizeWindowHint, modal=True)
        self._tasks, self._job = tasks, job
        self.setMinimumWidth(320)
        cancel = button(tr("Cancel"), tasks.cancel_shown)
        self.setLayout(column(label(f"{text}…"), named(QProgressBar(maximum=0), text), row(STRETCH, cancel), margin=16))
        cancel.setVisible(can_cancel)
        tasks.changed.connect(self.reject)

    def reject(self) -> None:
        if not self._tasks.is_running(self._job):
            super().reject()
            self.deleteLater()
