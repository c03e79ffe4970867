"""Asks for files and folders."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from kpx_core.readers import DOCUMENT_SUFFIXES
from kpx_gui.i18n import tr
from kpx_gui.settings import Settings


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
