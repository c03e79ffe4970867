"""A pane of rich text that keeps its place when it is rewritten."""

from collections.abc import Iterable

from PySide6.QtWidgets import QTextBrowser


class Explanation(QTextBrowser):
    def __init__(self, name: str, size: str = "medium") -> None:
        super().__init__(openLinks=False)
        self._size = size
        self.setTabChangesFocus(True)
        self.setAccessibleName(name)
        self.setMinimumHeight(30)

    def show_blocks(self, blocks: Iterable[str]) -> None:
        """Users' text in them must have been escaped."""
        place = self.verticalScrollBar().value()
        way = "rtl" if self.isRightToLeft() else "ltr"
        self.setHtml(f"<div dir='{way}' style='font-size:{self._size}'>{''.join(blocks)}</div>")
        self.verticalScrollBar().setValue(place)
