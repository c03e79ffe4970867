"""Reads what discovery found, in order, with the slow formats under way ahead of their turn."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import formats, limits, loaders
from kpx_core.readers.datasets import load_gold
from kpx_core.readers.discovery import Source, discover
from kpx_core.readers.faults import ReadFault, ReadingStage, cannot_open
from kpx_core.readers.loaders import Results
from kpx_core.readers.plain import read_plain, text_from
from kpx_core.readers.reading import Reading
from kpx_core.readers.tables.naming import named_rows

if TYPE_CHECKING:
    from kpx_core.readers.ahead import ReadAhead, Started

LARGE_TEXT_BYTES = 2 * limits.MB
"""Decoding more than this would keep other threads waiting."""

_DEFAULT_READING = Reading()


def read_documents(
    paths: Iterable[str | Path],
    reading: Reading = _DEFAULT_READING,
    *,
    progress: Progress | None = None,
    on_problem: Callable[[KpxError], None],
    jobs: int | None = None,
) -> Iterator[Document]:
    """Yield the documents of files, folders (in depth, sorted) and ``-``, which is standard input.

    A file or row that cannot be read goes to `on_problem`, in the caller's thread, and the rest are read. Formats other
    than text are parsed in up to `jobs` worker processes, by default one a core. They end when the iterator does.
    """
    progress = progress or Progress()
    progress.begin(ReadingStage.FINDING)
    with closing(_Queue(discover(paths, progress), reading, jobs, progress)) as queue:
        for result in queue.results():
            progress.step(0)
            if isinstance(result, KpxError):
                on_problem(result)
            else:
                yield result


class _Queue:
    def __init__(self, found: list[Source | KpxError], reading: Reading, jobs: int | None, progress: Progress) -> None:
        self._found = found
        self._reading = reading
        self._jobs = jobs
        self._progress = progress
        self._formats = {place: _format_of(each) for place, each in enumerate(found) if isinstance(each, Source)}
        self._to_start = deque(place for place, each in self._formats.items() if each.in_worker and not each.has_rows)
        self._started: dict[int, Started] = {}
        self._late: list[tuple[Source, Started]] = []
        """Files that have let later ones go first."""
        self._done = 0

    @cached_property
    def _ahead(self) -> "ReadAhead":
        from kpx_core.readers.ahead import ReadAhead

        return ReadAhead(self._reading, self._jobs)

    def results(self) -> Results:
        self._progress.begin(ReadingStage.READING, len(self._found))
        for place, source in enumerate(self._found):
            while self._to_start and len(self._started) < self._ahead.files_ahead:
                self._start(self._to_start.popleft())
            if isinstance(source, KpxError):
                yield source
            elif started := self._started.pop(place, None):
                self._late.append((source, started))
                waits = self._reading.in_order or self._ahead.is_done_soon(started, self._progress)
                yield from self._take_late(wait=waits or len(self._late) >= self._ahead.files_ahead)
                continue
            else:
                yield from self._named(
                    source, self._formats[place], partial(self._read_now, source, self._formats[place])
                )
            self._count_file()
        while self._late:
            yield from self._take_late(wait=True)

    def _start(self, place: int) -> None:
        if isinstance(source := self._found[place], Source):
            self._started[place] = self._ahead.start(source, self._formats[place])

    def _take_late(self, *, wait: bool) -> Results:
        if wait:
            self._ahead.wait_for_any([started for _, started in self._late], self._progress)
        if self._ahead.take_stage_change():
            self._progress.begin(ReadingStage.READING, len(self._found))
            self._progress.step(self._done)
        for source, started in [each for each in self._late if each[1].future.done()]:
            self._late.remove((source, started))
            yield from self._named(source, formats.TEXT, started.future.result)
            self._count_file()

    def _count_file(self) -> None:
        self._done += 1
        self._progress.step()

    def _read_now(self, source: Source, format: formats.Format) -> Iterable[Document | KpxError]:
        if format is formats.TEXT:
            return [Document("", _read_as_text(source))]
        assert format.read
        formats.check_file(source.path, source.name, format)
        if format.in_worker:
            return self._ahead.stream(source, format.read, self._progress)
        return format.read(source.path, source.name, self._reading.columns_for(source.path))

    def _named(
        self, source: Source, format: formats.Format, read: Callable[[], Iterable[Document | KpxError]]
    ) -> Results:
        try:
            results = iter(read())
            first = list(islice(results, 1))
            # Of XML files, only those that hold records give a row its title.
            is_one_text = format.read is loaders.xml and all(
                isinstance(each, Document) and not (each.title or each.is_record) for each in first
            )
            has_rows = format.has_rows and not is_one_text
            yield from (named_rows if has_rows else self._named_file)(chain(first, results), source)
        except KpxError as error:
            yield error

    def _named_file(self, results: Iterable[Document | KpxError], source: Source) -> Results:
        for result in results:
            if isinstance(result, KpxError):
                yield result
                continue
            gold = None
            try:
                gold = load_gold(source.gold) if self._reading.gold_files else None
            except KpxError as error:
                yield error
            about = {"name": source.name, "title": source.title, "path": source.path, "category": source.category}
            yield Document(**{**vars(result), **about, "gold": gold})

    def close(self) -> None:
        if "_ahead" in vars(self):
            self._ahead.close()


def _format_of(source: Source) -> formats.Format:
    """A pipe can be read only once, so only a file that has a size is looked into."""
    if not source.size or source.suffix in formats.UNSUPPORTED or source.suffix in formats.VOCABULARIES:
        return formats.FORMATS.get(source.suffix, formats.TEXT)
    format = formats.format_of(source.path, source.suffix)
    is_large_text = format is formats.TEXT and LARGE_TEXT_BYTES < source.size <= format.max_bytes
    return format._replace(in_worker=True) if is_large_text else format


def _read_as_text(source: Source) -> str:
    """A file that the user named is taken for text when neither its suffix nor its first bytes say anything else."""
    if source.suffix in formats.UNSUPPORTED:
        raise KpxError(formats.UNSUPPORTED[source.suffix], path=source.name)
    if source.suffix in formats.VOCABULARIES:
        raise KpxError(ReadFault.VOCABULARY, path=source.name)
    if source.suffix == ".json":
        raise KpxError(ReadFault.UNSUPPORTED_TABLE, path=source.name)
    if source.path:
        formats.check_size(source.name, source.size, limits.TEXT_BYTES)
        return read_plain(source.path, source.name)
    try:
        return text_from(sys.stdin.buffer, "", source.name) if sys.stdin else ""
    except OSError as error:
        raise cannot_open(source.name, error) from error
