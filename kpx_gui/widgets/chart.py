"""Shows a matplotlib chart, which a worker draws so that the window never waits for it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from kpx_core.base.progress import Progress
from kpx_core.charts.canvas import DPI, Drawing, Locator, Look, render, save
from kpx_gui import theme
from kpx_gui.i18n import tr, word
from kpx_gui.state.tasks import Job, Name
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.choosers import save_file
from kpx_gui.widgets.controls import STRETCH, action, column, row, tool
from kpx_gui.widgets.lazy import LazyPane

TOOL_WIDTH = 34
"""The strip that is kept free for the button."""


class Chart(LazyPane):
    clicked = Signal(int, int)
    """The nearest whole x and y, in the chart's own coordinates."""

    def __init__(self, workspace: Workspace, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumSize(240, 130)
        self._workspace = workspace
        self._drawing: Drawing | None = None
        self._locate: Locator | None = None
        self.image: QImage | None = None
        self.save = action(self, tr("Save chart…"), self._ask_save, "download-outline")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setLayout(column(STRETCH, row(STRETCH, tool(self.save))))
        self.show_drawing(None)

    def show_drawing(self, drawing: Drawing | None) -> None:
        self._drawing, self._locate = drawing, None
        self.save.setVisible(drawing is not None)
        if drawing is None:
            self.image = None
            self.update()
        self._workspace.tasks.drop(self._task())
        self.invalidate()

    def _task(self) -> Name:
        return (Job.CHART, id(self))

    def refresh(self) -> None:
        if not (drawing := self._drawing):
            return
        look, width, height, scale = theme.chart_look(), self.width(), self.height(), self.devicePixelRatioF()
        zoom = theme.zoom()
        width, height = round((width - TOOL_WIDTH) / zoom), round(height / zoom)

        def work(_: Progress) -> tuple[QImage, Locator]:
            pixels, locate = render(drawing, look, width, height, scale * zoom)
            rows, columns, _depth = pixels.shape or (0, 0, 0)
            image = QImage(pixels, columns, rows, QImage.Format.Format_RGBA8888).copy()
            image.setDevicePixelRatio(scale)
            return image, locate

        def show(result: tuple[QImage, Locator]) -> None:
            self.image, self._locate = result
            self.update()

        self._workspace.tasks.start(self._task(), work, show, shown=False)

    def _ask_save(self) -> None:
        kinds = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
        drawing, look = self._drawing, Look(right_to_left=self.isRightToLeft(), word=word)
        inches = max(self.width() / DPI, 7), max(self.height() / DPI, 5)
        if drawing:
            save_file(
                self, self._workspace, tr("Save chart"), "chart", kinds, lambda path: save(drawing, look, path, inches)
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.invalidate()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image:
                painter.drawImage(self._left(), 0, self.image)
            elif self._drawing:
                painter.setPen(theme.colours().muted)
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, tr("Drawing…"))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._locate and event.button() == Qt.MouseButton.LeftButton:
            x, y = (event.position().x() - self._left()) / theme.zoom(), event.position().y() / theme.zoom()
            self.clicked.emit(*map(round, self._locate(x, y)))

    def _left(self) -> int:
        return TOOL_WIDTH if self.isRightToLeft() else 0
