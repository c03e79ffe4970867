"""Keeps the worker processes busy with the files whose turn is coming."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from hashlib import blake2b, file_digest
from itertools import chain
from typing import NamedTuple

from kpx_core.base.processes import POLL_SECONDS, cores
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import formats
from kpx_core.readers.discovery import Source
from kpx_core.readers.faults import ReadingStage, cannot_open
from kpx_core.readers.loaders import Reader, Results
from kpx_core.readers.pdf import OcrCount, PageReader
from kpx_core.readers.reading import Columns, Reading
from kpx_core.readers.workers import FileWorkers

FILES_AHEAD_PER_JOB = 4
PATIENCE_SECONDS = 0.5
"""How long a file may keep the later ones waiting, where they need not stay in order."""
READERS_VERSION = b"2"
"""Raise it when PDFs or scans come out differently, so that a project reads them again when they are next imported."""
_BATCH_CHARACTERS, _BATCH_ROWS = 500_000, 500

Result = list[Document | KpxError]


class Started(NamedTuple):
    future: Future[Result]
    pages: OcrCount


def _in_batches(path: str, name: str, read: Reader, columns: Columns) -> Iterator[Result]:
    """Runs in a worker."""
    batch: Result = []
    size = 0
    try:
        for result in read(path, name, columns):
            batch.append(result)
            size += len(result.text) if isinstance(result, Document) else 0
            if size > _BATCH_CHARACTERS or len(batch) == _BATCH_ROWS:
                yield batch
                batch, size = [], 0
    except KpxError:
        yield batch
        raise
    yield batch


class ReadAhead:
    """The threads here only wait for processes, so they take no time from the caller's."""

    def __init__(self, reading: Reading, jobs: int | None) -> None:
        jobs = jobs or cores()
        self._reading = reading
        self._workers = FileWorkers(jobs)
        # OCR has processes of its own, so that a long scan does not keep other files from being parsed.
        self._ocr_workers = FileWorkers(jobs)
        self.files_ahead = jobs * FILES_AHEAD_PER_JOB
        self._file_threads = ThreadPoolExecutor(2 * self.files_ahead, "kpx-file")
        self._page_threads = ThreadPoolExecutor(jobs, "kpx-page")
        self._pages = PageReader(self._workers, self._ocr_workers, self._page_threads)
        self._has_changed_stage = False

    def start(self, source: Source, format: formats.Format) -> Started:
        count = OcrCount()
        return Started(self._file_threads.submit(self._read, source, format, count), count)

    def is_done_soon(self, started: Started, progress: Progress) -> bool:
        for _ in range(round(PATIENCE_SECONDS / POLL_SECONDS)):
            progress.step(0)
            if wait([started.future], POLL_SECONDS).done:
                return True
        return False

    def wait_for_any(self, files: list[Started], progress: Progress) -> None:
        """Meanwhile progress counts the pages that go through OCR."""
        shown_done = shown_total = 0
        while not wait([each.future for each in files], POLL_SECONDS, FIRST_COMPLETED).done:
            done, total = sum(each.pages.done for each in files), sum(each.pages.total for each in files)
            if total > max(shown_total, 1):
                progress.begin(ReadingStage.RECOGNISING, total)
                shown_done, shown_total, self._has_changed_stage = 0, total, True
            progress.step(done - shown_done if shown_total else 0)
            shown_done = done

    def take_stage_change(self) -> bool:
        """Whether progress has been counting pages since this was last asked."""
        changed, self._has_changed_stage = self._has_changed_stage, False
        return changed

    def stream(self, source: Source, read: Reader, progress: Progress | None = None) -> Results:
        columns = dict(self._reading.columns_for(source.path))
        batches = self._workers.stream(_in_batches, source.path, source.name, read, columns, progress=progress)
        with closing(batches):
            yield from chain.from_iterable(batches)

    def _read(self, source: Source, format: formats.Format, count: OcrCount) -> Result:
        formats.check_file(source.path, source.name, format)
        if format.read:
            return list(self.stream(source, format.read))
        digest = _digest_of(source) if self._reading.recall else b""
        if self._reading.recall and (known := self._reading.recall(digest)):
            return [replace(known, file_digest=digest)]
        results = self._pages.read(source, count, is_picture=format is formats.PICTURE)
        return [replace(each, file_digest=digest) if isinstance(each, Document) else each for each in results]

    def close(self) -> None:
        self._workers.close()
        self._ocr_workers.close()
        self._file_threads.shutdown(cancel_futures=True)
        self._page_threads.shutdown(cancel_futures=True)


def _digest_of(source: Source) -> bytes:
    try:
        with open(source.path, "rb") as file:
            return file_digest(file, lambda: blake2b(READERS_VERSION, digest_size=16)).digest()
    except OSError as error:
        raise cannot_open(source.name, error) from error
