"""Extraction over any number of documents, in bounded memory and on any number of cores."""

import io
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import IO, Any, TypeVar

import numpy as np

from kpx_core.document import Document
from kpx_core.errors import Message
from kpx_core.index import IndexBuilder, Rarity, group_of
from kpx_core.options import ExtractionOptions, Method
from kpx_core.pipeline import Extractor, Keyphrase, NoPhrases
from kpx_core.progress import Progress
from kpx_core.tables import Keys
from kpx_core.text.tokens import Tokens, tokenize

BATCH_CHARS = 400_000
DOCUMENT_CHARS = 1000
"""What a document costs besides its text, in characters' worth."""
BATCHES_IN_MEMORY = 30
"""Later ones wait for the index in a temporary file that has no name."""

A, B = TypeVar("A"), TypeVar("B")
Tokenized = list[tuple[str, Tokens]]


class BatchStage(Message):
    RANKING = "Ranking"


@dataclass(frozen=True)
class Result:
    name: str
    keyphrases: list[Keyphrase]
    no_phrases: NoPhrases | None


def extractor_for(documents: Iterable[Document], options: ExtractionOptions) -> Extractor:
    """An extractor whose collection is these documents."""
    builder = IndexBuilder()
    for document in documents if options.counts_collection else ():
        builder.add(tokenize(document.text, options).terms.keys, group_of(document, options.group_by))
    return Extractor(options, Rarity.choose(options, builder.build()))


def extract_all(
    documents: Iterable[Document], options: ExtractionOptions, progress: Progress, jobs: int = 1
) -> Iterator[Result]:
    """Results in the order of the documents, the same for any number of `jobs`."""
    extractor = Extractor(options, Rarity.choose(options))
    if options.ranker:
        extractor.model  # noqa: B018  # A wrong path is reported before any reading.
    if not options.counts_collection or options.method == Method.YAKE:
        for results in _map(partial(_analyse_and_rank, extractor), _batches(documents), jobs):
            yield from results
        return
    builder, total = IndexBuilder(), 0
    with ExitStack() as stack:
        waiting = _Waiting(stack)
        work = ((batch, jobs > 1 or number >= BATCHES_IN_MEMORY) for number, batch in zip(count(), _batches(documents)))
        for counted, tokenized in _map(partial(_tokenize, options), work, jobs):
            for keys, group in counted:
                builder.add(keys, group)
            total += len(counted)
            waiting.add(tokenized)
        extractor = Extractor(options, Rarity.choose(options, builder.build()))
        progress.begin(BatchStage.RANKING, total)
        for results in _map(partial(_rank, extractor), waiting, jobs):
            yield from results
            progress.step(len(results))


def _batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + DOCUMENT_CHARS
        if size >= BATCH_CHARS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _tokenize(
    options: ExtractionOptions, work: tuple[list[Document], bool]
) -> tuple[list[tuple[Keys, str | None]], Tokenized | bytes]:
    batch, packed = work
    tokenized = [(document.name, tokenize(document.text, options)) for document in batch]
    counted = [
        (tokens.terms.keys, group_of(each, options.group_by))
        for each, (_, tokens) in zip(batch, tokenized, strict=True)
    ]
    if not packed:
        return counted, tokenized
    buffer = io.BytesIO()
    _Packer(buffer, pickle.HIGHEST_PROTOCOL).dump(tokenized)
    return counted, buffer.getvalue()


def _rank(extractor: Extractor, batch: Iterable[tuple[str, Tokens]] | bytes) -> list[Result]:
    extractions = (
        (name, extractor.prepare(tokens))
        for name, tokens in (pickle.loads(batch) if isinstance(batch, bytes) else batch)
    )
    return [Result(name, extraction.keyphrases(), extraction.no_phrases) for name, extraction in extractions]


def _analyse_and_rank(extractor: Extractor, batch: list[Document]) -> list[Result]:
    return _rank(extractor, ((document.name, tokenize(document.text, extractor.options)) for document in batch))


def _unpack_array(data: bytes, stored: str, kind: str) -> Any:
    return np.frombuffer(data, stored).astype(kind)


class _Packer(pickle.Pickler):
    """Stores arrays of natural numbers in their narrowest type, which takes a third of the room."""

    def reducer_override(self, obj: Any) -> Any:
        if not isinstance(obj, np.ndarray):
            return NotImplemented
        narrow = obj.astype(np.min_scalar_type(obj.max(initial=0)), copy=False)
        return _unpack_array, (narrow.tobytes(), narrow.dtype.str, obj.dtype.str)


class _Waiting:
    """Batches between the two passes. The packed ones come last."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._held: deque[Tokenized] = deque()
        self._file: IO[bytes] | None = None
        self._sizes: list[int] = []

    def add(self, batch: Tokenized | bytes) -> None:
        if not isinstance(batch, bytes):
            self._held.append(batch)
            return
        if self._file is None:
            from tempfile import TemporaryFile

            self._file = self._stack.enter_context(TemporaryFile())
        self._sizes.append(self._file.write(batch))

    def __iter__(self) -> Iterator[Tokenized | bytes]:
        while self._held:
            yield self._held.popleft()
        if self._file:
            self._file.seek(0)
            yield from map(self._file.read, self._sizes)


_worker_function: list[Callable[[Any], Any]] = []


def _start_worker(function: Callable[[Any], Any]) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C.
    _worker_function.append(function)


def _work(item: Any) -> Any:
    return _worker_function[0](item)


def _map(function: Callable[[A], B], items: Iterable[A], jobs: int) -> Iterator[B]:
    """Like `map`, in `jobs` processes that are sent the function once and kept only a few items ahead."""
    if jobs == 1:
        yield from map(function, items)
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (function,)) as pool:
        pending: deque[Future[B]] = deque()
        for item in items:
            pending.append(pool.submit(_work, item))
            if len(pending) > 3 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
