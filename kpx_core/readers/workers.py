"""Parses files in worker processes, and puts whatever goes wrong there as a message about the file."""

import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from kpx_core.base.processes import ProcessFault, Workers
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault, cannot_open

T = TypeVar("T")


class FileWorkers:
    """A task is called as ``task(path, name, *arguments)``, where `name` is what messages call the file."""

    def __init__(self, count: int) -> None:
        self._workers = Workers(count, _prepare_process, limits.WORKER_SECONDS)

    def call(self, task: Callable[..., T], path: str, name: str, *arguments: object) -> T:
        (result,) = self.stream(task, path, name, *arguments)
        return result

    def stream(
        self, task: Callable[..., Any], path: str, name: str, *arguments: object, progress: Progress | None = None
    ) -> Generator[Any, None, None]:
        """Yield the items of a task that is a generator."""
        try:
            yield from self._workers.stream(partial(_guarded, task, path, name, arguments), progress)
        except KpxError as error:
            if error.cause is ProcessFault.STOPPED:
                raise KpxError(ReadFault.CRASHED, path=name) from error
            if error.cause is ProcessFault.TOO_SLOW:
                raise KpxError(ReadFault.TOO_SLOW, path=name, seconds=limits.WORKER_SECONDS) from error
            raise

    def close(self) -> None:
        self._workers.close()


def _guarded(task: Callable[..., Any], path: str, name: str, arguments: tuple[object, ...]) -> Iterator[Any]:
    try:
        result = task(path, name, *arguments)
        yield from result if isinstance(result, Generator) else [result]
    except (KpxError, ImportError, MemoryError, SystemExit, GeneratorExit):
        raise
    except (FileNotFoundError, PermissionError) as error:
        raise cannot_open(name, error) from None
    except BaseException as error:  # Parsers raise anything at all on a damaged file, and a Rust panic is no Exception.
        raise KpxError(ReadFault.DAMAGED, path=name) from error


def _prepare_process() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Libraries complain about every odd file, in words that are no help to the user.
    quiet = os.open(os.devnull, os.O_WRONLY)
    os.dup2(quiet, 1)
    os.dup2(quiet, 2)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is in force.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, limits.WORKER_BYTES))
