"""Keeps the worker processes busy with the files whose turn is coming."""

import tempfile
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from itertools import chain, islice

from kpx_core.base.processes import POLL_SECONDS, cores
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import formats, tasks
from kpx_core.readers.discovery import Source
from kpx_core.readers.faults import ReadingStage
from kpx_core.readers.pdf import OcrCount, PdfReader
from kpx_core.readers.reading import Reading
from kpx_core.readers.tables.rows import documents_from
from kpx_core.readers.workers import FileWorkers

FILES_AHEAD_PER_JOB = 4

Result = tuple[str, list[KpxError]]
"""A document's text, and what was left out of it."""


class ReadAhead:
    """The threads here only wait for processes, so they take no time from the caller's."""

    def __init__(self, sources: list[Source], reading: Reading, jobs: int | None) -> None:
        jobs = jobs or cores()
        self._reading = reading
        self._workers = FileWorkers(jobs)
        self._file_threads = ThreadPoolExecutor(jobs, "kpx-file")
        self._page_threads = ThreadPoolExecutor(jobs, "kpx-page")
        # It is made here because a worker that is killed cannot tidy up.
        self._scratch = tempfile.TemporaryDirectory(prefix="kpx-", ignore_cleanup_errors=True)
        self._pdf = PdfReader(self._workers, self._page_threads, reading.is_known_word, self._scratch.name)
        self._waiting = (source for source in sources if source.suffix != ".xlsx")
        self._started: deque[tuple[Future[Result], OcrCount]] = deque()
        self._ahead = jobs * FILES_AHEAD_PER_JOB
        self._has_changed_stage = False

    def read_next(self, progress: Progress) -> Result:
        """Wait for the next of the sources that is not a workbook."""
        for source in islice(self._waiting, self._ahead - len(self._started)):
            count = OcrCount()
            self._started.append((self._file_threads.submit(self._read, source, count), count))
        future, count = self._started.popleft()
        shown_done = shown_total = 0
        while not wait([future], POLL_SECONDS).done:
            done, total = count.done, count.total
            if total > max(shown_total, 1):
                progress.begin(ReadingStage.RECOGNISING, total)
                shown_done, shown_total, self._has_changed_stage = 0, total, True
            progress.step(done - shown_done if shown_total else 0)
            shown_done = done
        return future.result()

    def take_stage_change(self) -> bool:
        """Whether progress has been counting pages since this was last asked."""
        changed, self._has_changed_stage = self._has_changed_stage, False
        return changed

    def read_workbook(self, source: Source, progress: Progress) -> Iterator[Document | KpxError]:
        columns = dict(self._reading.columns)
        batches = self._workers.stream(tasks.read_workbook, source.path, source.name, columns, progress=progress)
        with closing(batches):
            yield from documents_from(chain.from_iterable(batches), source)

    def _read(self, source: Source, count: OcrCount) -> Result:
        kind = formats.FORMATS.get(source.suffix, formats.TEXT)
        formats.check_file(source.path, source.name, kind)
        if kind is formats.PDF:
            return self._pdf.read(source.path, source.name, count)
        return "".join(self._workers.stream(tasks.read_pieces, source.path, source.name, kind)), []

    def close(self) -> None:
        self._workers.close()
        self._file_threads.shutdown(cancel_futures=True)
        self._page_threads.shutdown(cancel_futures=True)
        self._scratch.cleanup()
