"""The one way to run work in other processes. They can be stopped at any moment, and a crash costs only one task.

ProcessPoolExecutor gives neither: one crash fails every task, and a running task cannot be stopped. Pebble gives both,
but a task there cannot send results or progress while it runs.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from enum import Enum, auto
from functools import partial
from itertools import count
from typing import Any, TypeVar

from kpx_core.base.progress import Progress, Report
from kpx_core.errors import Cancelled, KpxError, Message

T = TypeVar("T")
Item = TypeVar("Item")

POLL_SECONDS = 0.05
ITEMS_AHEAD_PER_JOB = 3


class ProcessFault(Message):
    STOPPED = "The work stopped before it was done, perhaps for lack of memory."
    TOO_SLOW = "The work was given up, because it gave no sign of life."


class _Answer(Enum):
    ITEM = auto()
    REPORT = auto()
    END = auto()
    FAULT = auto()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    def __init__(self) -> None:
        from multiprocessing import get_context

        context = get_context("spawn")
        self.connection, other_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(other_end,), daemon=True)
        with other_end:
            self.process.start()

    def stop(self) -> None:
        self.process.terminate()  # This lets it stop the programs that it runs, unless it is stuck in a library.
        self.process.join(0.2)
        self.process.kill()
        self.process.join()
        self.connection.close()


class Workers:
    """Runs tasks for any number of threads. Tasks and their results must be picklable."""

    def __init__(self, count: int, prepare: Callable[[], object] = bool, seconds: float | None = None) -> None:
        """Each process starts when it is needed, and calls `prepare` first. It may be silent for `seconds`."""
        self._free = threading.Semaphore(count)
        self._prepare = prepare
        self._seconds = seconds
        self._idle: list[_Worker] = []
        self._lock = threading.Lock()
        self._closed = False

    def call(self, task: Callable[[], T], progress: Progress | None = None) -> T:
        (result,) = self.stream(task, progress)
        return result

    def stream(self, task: Callable[[], Any], progress: Progress | None = None) -> Generator[Any, None, None]:
        """Yield the items of a task that is a generator, or the one result of another. Cancelling ends it at once."""
        progress = progress or Progress()
        while not self._free.acquire(timeout=POLL_SECONDS):
            self._check(progress)
        worker = None
        is_reusable = False
        try:
            self._check(progress)
            with self._lock:
                is_new = not self._idle
                worker = _Worker() if is_new else self._idle.pop()
            if is_new:
                worker.connection.send(self._prepare)
            worker.connection.send(task)
            while (answer := self._receive(worker, progress))[0] is _Answer.ITEM:
                yield answer[1]
            is_reusable = True
        except (EOFError, OSError) as error:
            raise KpxError(ProcessFault.STOPPED) from error
        finally:
            self._give_back(worker, is_reusable)
        if answer[0] is _Answer.FAULT:
            raise answer[1]

    def close(self) -> None:
        """Stop the idle processes. The busy ones are stopped by the threads that wait for them."""
        with self._lock:
            self._closed = True
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.process.kill()
        for worker in idle:
            worker.stop()

    def _check(self, progress: Progress) -> None:
        if self._closed:
            raise Cancelled
        progress.step(0)

    def _receive(self, worker: _Worker, progress: Progress) -> tuple[_Answer, Any]:
        # Counting polls, unlike a deadline, does not count the time that a laptop sleeps.
        for _ in range(round(self._seconds / POLL_SECONDS)) if self._seconds else count():
            self._check(progress)
            if worker.connection.poll(POLL_SECONDS):
                kind, value = worker.connection.recv()
                if kind is not _Answer.REPORT:
                    return kind, value
                progress.relay(value)
        raise KpxError(ProcessFault.TOO_SLOW)

    def _give_back(self, worker: _Worker | None, is_reusable: bool) -> None:
        with self._lock:
            if worker and is_reusable and not self._closed:
                self._idle.append(worker)
                worker = None
        if worker:
            worker.stop()
        self._free.release()


def run_in_process(job: Callable[[Progress], T], progress: Progress) -> T:
    """Run one job in a process of its own, for libraries whose imports and long calls would hold up a window."""
    with closing(Workers(1)) as workers:
        return workers.call(partial(_with_progress, job), progress)


def map_in_processes(function: Callable[[Item], T], items: Iterable[Item], jobs: int) -> Iterator[T]:
    """Like `map`, in `jobs` processes that are sent the function once and kept only a few items ahead."""
    if jobs == 1:
        yield from map(function, items)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(jobs) as threads, closing(Workers(jobs, partial(_keep_function, function))) as workers:
        pending: deque[Future[T]] = deque()
        for item in items:
            pending.append(threads.submit(workers.call, partial(_apply_kept_function, item)))
            if len(pending) > ITEMS_AHEAD_PER_JOB * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


# All that follows runs in a worker process.

_kept: dict[str, Any] = {}


def _keep_function(function: Callable[[Any], Any]) -> None:
    _kept["function"] = function


def _apply_kept_function(item: Any) -> Any:
    return _kept["function"](item)


def _with_progress(job: Callable[[Progress], T]) -> T:
    def send(report: Report) -> None:
        _kept["connection"].send((_Answer.REPORT, report))

    return job(Progress(send))


def _serve(connection: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl+C.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _kept["connection"] = connection
    with suppress(EOFError, OSError):
        prepare = connection.recv()
        prepare()
        while True:
            for answer in _answers(connection.recv()):
                connection.send(answer)


def _answers(task: Callable[[], Any]) -> Iterator[tuple[_Answer, Any]]:
    try:
        result = task()
        for item in result if isinstance(result, Generator) else [result]:
            yield _Answer.ITEM, item
        yield _Answer.END, None
    except KpxError as error:
        yield _Answer.FAULT, error
    except MemoryError:
        yield _Answer.FAULT, KpxError(ProcessFault.STOPPED)
    except Exception:
        import traceback

        yield _Answer.FAULT, RuntimeError(traceback.format_exc())
