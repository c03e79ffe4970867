"""The frame of every dialog, and plain questions."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QWidget

from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Tasks
from kpx_gui.widgets.controls import Item, button, column, label, named


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str, verb: str = "") -> None:
        """`verb` is what the main button does. Without one, the dialog can only be closed."""
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setMinimumWidth(440)
        self.buttons = QDialogButtonBox()
        self.main = button(verb or tr("Close"), None, primary=True)
        self.buttons.addButton(self.main, QDialogButtonBox.ButtonRole.AcceptRole)
        if verb:
            self.cancel = button(tr("Cancel"), None)
            self.buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def fill(self, *items: Item) -> None:
        self.setLayout(column(*items, self.buttons, margin=16))
        self.main.setDefault(True)

    def run(self) -> bool:
        """Whether the main button was pressed. The dialog's controls can be read until the event loop next runs."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


class Waiting(QDialog):
    """Keeps the user from the window, which goes on painting, until the last task of a name has ended."""

    def __init__(self, parent: QWidget, text: str, tasks: Tasks, name: str) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.CustomizeWindowHint, modal=True)
        self._tasks, self._name = tasks, name
        self.setLayout(column(label(text), named(QProgressBar(maximum=0), text), margin=16))
        tasks.changed.connect(self.reject)
        self.show()

    def reject(self) -> None:
        if not self._tasks.is_running(self._name):
            super().reject()
            self.deleteLater()


def confirm(parent: QWidget, question: str, verb: str, *, risky: bool = False) -> bool:
    """With `risky`, for what cannot be undone, Enter cancels."""
    dialog = Dialog(parent, "KPX", verb)
    dialog.fill(label(question, wrap=True))
    if risky:
        dialog.cancel.setDefault(True)
        dialog.cancel.setFocus()
    return dialog.run()


def tell(parent: QWidget, title: str, text: str) -> None:
    dialog, body = Dialog(parent, title), label(text, wrap=True)
    body.setAlignment(Qt.AlignmentFlag.AlignTop)
    dialog.fill(body)
    dialog.run()
