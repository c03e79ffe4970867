"""Undo steps. One gesture is one step, and one transaction."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QUndoCommand

T = TypeVar("T")


class Change(QUndoCommand, Generic[T]):
    """Moves between two states with `put`, which says whether it could. The change is made before it is pushed."""

    def __init__(self, text: str, put: Callable[[T], bool], before: T, after: T) -> None:
        super().__init__(text)
        self._put, self._before, self._after = put, before, after
        self._pushed = False

    def redo(self) -> None:
        if self._pushed:
            self.setObsolete(not self._put(self._after))
        self._pushed = True

    def undo(self) -> None:
        self.setObsolete(not self._put(self._before))
