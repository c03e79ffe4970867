"""Asks for files and folders."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from kpx_core.base.files import refuse_input
from kpx_core.base.progress import Progress
from kpx_core.export.tables.sheets import Rows, save_sheet
from kpx_core.readers import DOCUMENT_SUFFIXES
from kpx_gui.i18n import isolated, tr
from kpx_gui.settings import Settings
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import confirm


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
    """`kinds` names each suffix. No file is replaced unasked, whatever is added to the name that was typed."""
    filters = {kind(text, [suffix]): suffix for suffix, text in kinds.items()}
    dialog = QFileDialog(parent, title, settings.folder, ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters.get(chosen, "")))
    dialog.selectFile(name)
    for path in _chosen(dialog, settings):
        if path.suffix.lower() in kinds:
            return path
        # The dialog takes the end of "thesis v1.2" for a suffix, so it has asked nothing about the real name.
        path = path.with_name(f"{path.name}.{dialog.defaultSuffix() or next(iter(kinds))[1:]}")
        question = tr("{file} already exists. Replace it?").format(file=isolated(path.name))
        if not path.exists() or confirm(parent, question, tr("Replace"), risky=True):
            return path
    return None


def save_file(
    parent: QWidget, workspace: Workspace, title: str, name: str, kinds: dict[str, str], write: Callable[[Path], object]
) -> None:
    """Ask where, and write there in a worker, though never over one of the project's own files."""
    path, project = ask_target(parent, workspace.settings, title, name, kinds), workspace.project
    if not path:
        return

    def work(_: Progress) -> None:
        refuse_input(path, project.inputs() if project else ())
        write(path)

    workspace.tasks.start(Job.SAVE_FILE, work, lambda _: workspace.note_saved(path), supersede=False)


def save_rows(parent: QWidget, workspace: Workspace, title: str, name: str, rows: Rows) -> None:
    save_file(parent, workspace, title, name, {".xlsx": "Excel", ".csv": "CSV"}, lambda path: save_sheet(rows, path))
