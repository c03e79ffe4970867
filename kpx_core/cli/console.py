"""Results go to standard output as UTF-8; progress and problems go to standard error."""

import io
import sys

from kpx_core.base.progress import Progress, Report


class Console:
    def __init__(self) -> None:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
        self.progress = Progress(self._show if sys.stderr.isatty() else None)
        self.problems = 0
        self._progress_width = 0

    def write(self, line: str) -> None:
        self.clear_progress()
        sys.stdout.write(line + "\n")

    def note(self, line: str) -> None:
        """Tell the user something that is neither a result nor a failure."""
        self.clear_progress()
        print(line, file=sys.stderr)

    def problem(self, error: Exception) -> None:
        """Report an input that failed. The exit status becomes 1."""
        self.problems += 1
        self.note(f"kpx: {error}")

    def clear_progress(self) -> None:
        if self._progress_width:
            print("\r" + " " * self._progress_width, end="\r", file=sys.stderr, flush=True)
            self._progress_width = 0

    def _show(self, report: Report) -> None:
        line = f"{report.stage.value} {report.done or ''}" + (f" of {report.total}" if report.total else "")
        if report.seconds_left and report.seconds_left > 5:
            line += ", {}:{:02} left".format(*divmod(round(report.seconds_left), 60))
        print("\r" + line.ljust(self._progress_width), end="", file=sys.stderr, flush=True)
        self._progress_width = len(line)
