"""The banner for messages, and the status bar with progress, Cancel and the count of problems."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QStatusBar

from kpx_gui.dialogs.problems import show_problems
from kpx_gui.i18n import tr, word
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.controls import STRETCH, action, button, holder, label, named, row, tool

NOTICE_MS, NOTICE_MS_PER_CHAR = 3000, 90
QUICK_MS = 150
"""Work that ends sooner is not shown, so the bar does not flicker."""


class Banner(QFrame):
    """A warning stays until it is closed, and a notice for as long as it takes to read."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "notice")  # A frame takes its padding from the style that it first has.
        self.message = label(wrap=True)
        self._earlier: list[Path] = []
        self.resume = button(tr("Continue it"), lambda: workspace.open(self._earlier), "history")
        self.setLayout(row((self.message, 1), self.resume, tool(action(self, tr("Close"), self.hide, "close"))))
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.hide)
        workspace.warned.connect(self._warn)
        workspace.noted.connect(self._note)
        workspace.earlier_work_found.connect(self._offer)
        workspace.project_changed.connect(self.hide)
        self.hide()

    def _warn(self, text: str) -> None:
        self._fading.stop()
        self._show(text, "warning")

    def _offer(self, project: Path) -> None:
        self._earlier = [project]
        self._warn(tr("You have earlier work on these documents, in an unnamed project."))
        self.resume.show()

    def _note(self, text: str) -> None:
        self._fading.start(NOTICE_MS + NOTICE_MS_PER_CHAR * len(text))
        self._show(text, "notice")

    def _show(self, text: str, role: str) -> None:
        self.message.setText(text)
        self.resume.hide()
        self.setProperty("role", role)
        self.style().unpolish(self)
        self.style().polish(self)
        self.show()


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace = workspace
        self.text, self.bar = label(role="muted"), named(QProgressBar(textVisible=False), tr("Progress"))
        self.bar.setFixedWidth(180)
        self.cancel = button(tr("Cancel"), workspace.tasks.cancel_shown)
        self.resume = button(tr("Finish indexing"), workspace.reindex)
        self.problems = button(tr("Problems"), lambda: show_problems(self, workspace), "alert-outline")
        for each in (self.cancel, self.resume, self.problems):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, the review keys still work.
        line = row(self.text, self.bar, self.cancel, self.resume, STRETCH, self.problems)
        line.setContentsMargins(8, 0, 8, 0)
        self.addPermanentWidget(holder(line), 1)
        self.setFixedHeight(self.cancel.sizeHint().height() + 8)
        self._waiting = QTimer(self, singleShot=True, interval=QUICK_MS)
        self._waiting.timeout.connect(self._show)
        workspace.tasks.changed.connect(self._show_soon)
        for signal in (workspace.problems.changed, workspace.renamed):
            signal.connect(self._show)
        self._show()

    def _show_soon(self) -> None:
        if not self._waiting.isActive():
            self._waiting.start()

    def _show(self) -> None:
        workspace, running = self._workspace, self._workspace.tasks.shown()
        project, report = workspace.project, running[0].report if running else None
        stopped = bool(project and not running and not workspace.is_indexed)
        if report:
            counts = (
                tr("{place} of {total}").format(place=f"{report.done:,}", total=f"{report.total:,}")
                if report.total > 1
                else ""
            )
            seconds = round(report.seconds_left or 0)
            left = (
                tr("about %n minute(s) left", round(seconds / 60))
                if seconds > 90
                else tr("about %n second(s) left", seconds)
                if seconds > 4
                else ""
            )
            text = "  ·  ".join(filter(None, (word(report.stage), counts, left)))
        elif running or stopped:
            text = tr("Working…") if running else tr("Indexing was stopped, so search and rarity miss some documents.")
        elif project and workspace.unnamed.holds(project.path):
            text = tr("Your work is saved as you go. File > Save project as gives it a name.")
        else:
            text = ""
        self.text.setText(text)
        self.bar.setRange(0, report.total if report and report.total > 1 else 0)
        self.bar.setValue(report.done if report else 0)
        for part in (self.bar, self.cancel):
            part.setVisible(bool(running))
        self.resume.setVisible(stopped)
        files = len({problem.fields.get("path") for problem in workspace.problems.listed})
        self.problems.setText(tr("Needs a look: %n file(s)", files))
        self.problems.setVisible(files > 0)
