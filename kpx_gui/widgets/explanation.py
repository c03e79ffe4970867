"""A pane of rich text that keeps its place when it is rewritten."""

from collections.abc import Iterable

from PySide6.QtWidgets import QTextBrowser


class Explanation(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        self.setTabChangesFocus(True)
        self.setAccessibleName(name)

    def show_blocks(self, blocks: Iterable[str]) -> None:
        """Users' text in them must have been escaped."""
        place = self.verticalScrollBar().value()
        self.setHtml(f"<div dir='{'rtl' if self.isRightToLeft() else 'ltr'}'>{''.join(blocks)}</div>")
        self.verticalScrollBar().setValue(place)
