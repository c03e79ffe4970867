"""Worker processes that can be stopped at any moment, and whose crash or hang costs only the file in hand.

ProcessPoolExecutor gives neither: one crash fails every task, and a running task cannot be stopped.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from kpx_core.errors import Cancelled, KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault, cannot_open

T = TypeVar("T")

POLL_SECONDS = 0.05
_ITEM, _END, _FAULT = range(3)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, other_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(other_end,), daemon=True)
        with other_end:
            self.process.start()

    def stop(self) -> None:
        self.process.terminate()  # This lets it stop its Tesseract, unless it is stuck in a library.
        self.process.join(0.2)
        self.process.kill()
        self.process.join()
        self.connection.close()


class Workers:
    """Runs tasks for any number of threads. Processes start when they are needed."""

    def __init__(self, count: int) -> None:
        self._free = threading.Semaphore(count)
        self._idle: list[_Worker] = []
        self._lock = threading.Lock()
        self._closed = False

    def call(self, task: Callable[..., T], path: str, name: str, *arguments: object) -> T:
        """Give the result of ``task(path, name, *arguments)``, or raise `KpxError` about the file."""
        (result,) = self.stream(task, path, name, *arguments)
        return result

    def stream(
        self, task: Callable[..., Any], path: str, name: str, *arguments: object, waiting: Callable[[], object] = bool
    ) -> Generator[Any, None, None]:
        """Give the items of a task that is a generator. `waiting` is called meanwhile, and may raise to stop it."""

        def check() -> None:
            if self._closed:
                raise Cancelled
            waiting()

        while not self._free.acquire(timeout=POLL_SECONDS):
            check()
        worker, is_ready = None, False
        try:
            check()
            with self._lock:
                worker = self._idle.pop() if self._idle else _Worker()
            worker.connection.send((task, path, name, arguments))
            while (answer := _receive(worker, name, check))[0] == _ITEM:
                yield answer[1]
            is_ready = True
            if answer[0] == _FAULT:
                raise answer[1]
        except (EOFError, OSError) as error:
            raise KpxError(ReadFault.CRASHED, path=name) from error
        finally:
            with self._lock:
                if worker and is_ready and not self._closed:
                    self._idle.append(worker)
                    worker = None
            if worker:
                worker.stop()
            self._free.release()

    def close(self) -> None:
        """Stop the idle processes. The busy ones are stopped by the threads that wait for them."""
        with self._lock:
            self._closed = True
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.process.kill()
        for worker in idle:
            worker.stop()


def _receive(worker: _Worker, name: str, check: Callable[[], None]) -> tuple[int, Any]:
    # Counting polls, unlike a deadline, does not count the time that a laptop sleeps.
    for _ in range(round(limits.WORKER_SECONDS / POLL_SECONDS)):
        check()
        if worker.connection.poll(POLL_SECONDS):
            return worker.connection.recv()
    raise KpxError(ReadFault.TOO_SLOW, path=name, seconds=limits.WORKER_SECONDS)


def _serve(connection: Connection) -> None:
    _prepare_process()
    with suppress(EOFError, OSError):
        while True:
            task, path, name, arguments = connection.recv()
            for answer in _answers(task, path, name, arguments):
                connection.send(answer)


def _answers(task: Callable[..., Any], path: str, name: str, arguments: tuple[object]) -> Iterator[tuple[int, Any]]:
    try:
        result = task(path, name, *arguments)
        for item in result if isinstance(result, Generator) else [result]:
            yield _ITEM, item
        yield _END, None
    except (SystemExit, GeneratorExit):
        raise
    except (KpxError, ImportError) as error:
        yield _FAULT, error
    except MemoryError:
        yield _FAULT, KpxError(ReadFault.CRASHED, path=name)
    except (FileNotFoundError, PermissionError) as error:
        yield _FAULT, cannot_open(name, error)
    except BaseException:  # Parsers raise anything at all on a damaged file, and a Rust panic is no Exception.
        yield _FAULT, KpxError(ReadFault.DAMAGED, path=name)


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Libraries complain about every odd file, in words that are no help to the user.
    quiet = os.open(os.devnull, os.O_WRONLY)
    os.dup2(quiet, 1)
    os.dup2(quiet, 2)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is in force.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, limits.WORKER_BYTES))
