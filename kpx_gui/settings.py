"""Preferences of the interface. Whatever changes results is in the project instead."""

from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QByteArray, QSettings

T = TypeVar("T")

MAX_RECENT = 6


class _Preference(Generic[T]):
    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", _owner: type) -> T:
        return cast(T, settings.store.value(self._name, self._default, type(self._default)))

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.store.setValue(self._name, value)


class Settings:
    language = _Preference("")
    """Either ar or en. Empty follows the system."""
    theme = _Preference("")
    """Either light or dark. Empty follows the system."""
    text_size = _Preference(15)
    folder = _Preference("")
    """Where a file was last chosen."""
    geometry = _Preference(QByteArray())
    panes = _Preference(QByteArray())
    _recent = _Preference("")

    def __init__(self, store: QSettings) -> None:
        self.store = store

    def recent(self) -> list[Path]:
        return [Path(line) for line in self._recent.splitlines() if Path(line).is_file()]

    def add_recent(self, path: Path) -> None:
        self._recent = "\n".join(map(str, [*dict.fromkeys([path, *self.recent()])][:MAX_RECENT]))
