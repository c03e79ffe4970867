"""The frame of every dialog, and plain questions."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from kpx_gui.i18n import tr
from kpx_gui.widgets.controls import Item, button, column, label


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

    def fit(self, width: int, height: int) -> None:
        """Take this size, or as much of it as the screen has room for."""
        room = self.screen().availableSize()
        self.resize(min(width, room.width() - 40), min(height, room.height() - 60))

    def run(self) -> bool:
        """Whether the main button was pressed. The dialog's controls can be read until the event loop next runs."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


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
