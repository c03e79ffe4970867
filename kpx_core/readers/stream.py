"""Reads what discovery found, in order, with the slow formats under way ahead of their turn."""

import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import formats, limits
from kpx_core.readers.datasets import load_gold
from kpx_core.readers.discovery import Source, discover
from kpx_core.readers.faults import ReadFault, ReadingStage, cannot_open
from kpx_core.readers.plain import read_plain, text_from
from kpx_core.readers.reading import Reading

if TYPE_CHECKING:
    from kpx_core.readers.ahead import ReadAhead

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
    found = discover(paths, progress)
    slow = [each for each in found if isinstance(each, Source) and _is_slow(each)]
    ahead = None
    if slow:
        from kpx_core.readers.ahead import ReadAhead

        ahead = ReadAhead(slow, reading, jobs)
    try:
        progress.begin(ReadingStage.READING, len(found))
        for done, source in enumerate(found):
            results = [source] if isinstance(source, KpxError) else _read(source, reading, progress, ahead)
            for result in results:
                progress.step(0)
                if isinstance(result, KpxError):
                    on_problem(result)
                else:
                    yield result
            if ahead and ahead.take_stage_change():
                progress.begin(ReadingStage.READING, len(found))
                progress.step(done)
            progress.step()
    finally:
        if ahead:
            ahead.close()


def _is_slow(source: Source) -> bool:
    kind = formats.FORMATS.get(source.suffix, formats.TEXT)
    if source.suffix in formats.UNSUPPORTED:
        return False
    if kind is formats.TEXT:
        return LARGE_TEXT_BYTES < source.size <= kind.max_bytes
    return kind is formats.XLSX or not kind.is_table


def _read(
    source: Source, reading: Reading, progress: Progress, ahead: "ReadAhead | None"
) -> Iterator[Document | KpxError]:
    kind = formats.FORMATS.get(source.suffix, formats.TEXT)
    try:
        if ahead and kind is formats.XLSX:
            yield from ahead.read_workbook(source, progress)
            return
        if ahead and _is_slow(source):
            text, problems = ahead.read_next(progress)
            yield from problems
        elif kind.is_table:
            from kpx_core.readers.tables.text_tables import read_table

            formats.check_file(source.path, source.name, kind)
            yield from read_table(source, reading.columns, progress)
            return
        else:
            text = _read_as_text(source)
    except KpxError as error:
        yield error
        return
    try:
        gold = load_gold(source.gold) if reading.gold_files else None
    except KpxError as error:
        gold = None
        yield error
    yield Document(source.name, text, source.title, source.path, category=source.category, gold=gold)


def _read_as_text(source: Source) -> str:
    """A file that the user named is taken for text when its suffix says nothing else."""
    if source.suffix in formats.UNSUPPORTED:
        raise KpxError(formats.UNSUPPORTED[source.suffix], path=source.name)
    if source.suffix == ".json":
        raise KpxError(ReadFault.UNSUPPORTED_TABLE, path=source.name)
    if source.path:
        formats.check_size(source.name, source.size, limits.TEXT_BYTES)
        return read_plain(source.path, source.name)
    try:
        return text_from(sys.stdin.buffer, "", source.name) if sys.stdin else ""
    except OSError as error:
        raise cannot_open(source.name, error) from error
