"""The picture of a page of a PDF or a scan. Another process draws it, since the file may be damaged."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.readers.pdf import page_picture
from kpx_core.readers.workers import FileWorkers
from kpx_gui import theme
from kpx_gui.i18n import say, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.lazy import LazyPane

DOTS_PER_INCH = 130


class PagePicture(LazyPane):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAccessibleName(tr("The page"))
        self.setMinimumWidth(100)
        self._tasks, self._workers = workspace.tasks, FileWorkers(1)
        self._wanted: tuple[str, str, int] | None = None
        self.image: QImage | None = None
        self._fault = ""
        workspace.closing.connect(self._release)

    def show_page(self, path: str, name: str, number: int) -> None:
        if self._wanted != (path, name, number):
            if not self._wanted or self._wanted[0] != path:
                self.image = None
            self._wanted = path, name, number
            self.invalidate()

    def refresh(self) -> None:
        if not self._wanted:
            return
        path, name, number = self._wanted

        def work(_: Progress) -> tuple[QImage | None, str]:
            try:
                [data] = self._workers.stream(page_picture, path, name, number - 1, DOTS_PER_INCH)
            except KpxError as error:
                return None, say(error)
            return QImage.fromData(data), ""

        def show(result: tuple[QImage | None, str]) -> None:
            self.image, self._fault = result
            self.update()

        self._tasks.start(Job.PAGE, work, show, shown=False)

    def _release(self) -> None:
        self._workers.close()
        self._workers, self._wanted, self.image = FileWorkers(1), None, None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image:
                size = self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
                area = QRect((self.width() - size.width()) // 2, 0, size.width(), size.height())
                mode = Qt.TransformationMode.SmoothTransformation
                painter.drawImage(area, self.image.scaled(size * self.devicePixelRatioF(), mode=mode))
                painter.setPen(theme.colours().line)
                painter.drawRect(area.adjusted(0, 0, -1, -1))
            else:
                painter.setPen(theme.colours().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self._fault or tr("Drawing…"))
