"""The frame of every dialog, and plain questions."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QProgressBar, QWidget

from kpx_core.readers import DOCUMENT_SUFFIXES
from kpx_gui.i18n import tr
from kpx_gui.settings import Settings
from kpx_gui.tasks import Tasks
from kpx_gui.widgets import Item, button, column, label, named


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


def kind(name: str, suffixes: Iterable[str]) -> str:
    """A file dialog's filter."""
    return f"{name} ({' '.join(f'*{suffix}' for suffix in sorted(suffixes))})"


def _chosen(dialog: QFileDialog, settings: Settings) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        settings.folder = str(paths[0].parent)
    return paths


def ask_files(parent: QWidget, settings: Settings, title: str, wanted: str, *, several: bool = False) -> list[Path]:
    dialog = QFileDialog(parent, title, settings.folder, f"{wanted};;{kind(tr('All files'), [''])}")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog, settings)


def ask_documents(parent: QWidget, settings: Settings, title: str) -> list[Path]:
    return ask_files(parent, settings, title, kind(tr("Documents"), DOCUMENT_SUFFIXES), several=True)


def ask_folder(parent: QWidget, settings: Settings, title: str) -> list[Path]:
    dialog = QFileDialog(parent, title, settings.folder)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _chosen(dialog, settings)


def ask_target(parent: QWidget, settings: Settings, title: str, name: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` names each suffix. The dialog adds the suffix itself, so that it also asks before replacing that file."""
    filters = {kind(text, [suffix]): suffix for suffix, text in kinds.items()}
    dialog = QFileDialog(parent, title, settings.folder, ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters.get(chosen, "")))
    dialog.selectFile(name)
    return next(iter(_chosen(dialog, settings)), None)
