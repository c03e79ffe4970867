"""Runs a job in a process of its own, for libraries whose imports and long calls would hold up a window's threads."""

import traceback
from collections.abc import Callable
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from kpx_core.base.progress import Progress, Report
from kpx_core.errors import KpxError, Message

T = TypeVar("T")

POLL_SECONDS = 0.05


class ProcessFault(Message):
    STOPPED = "The work stopped before it was done, perhaps for lack of memory."


def run_in_process(job: Callable[[Progress], T], progress: Progress) -> T:
    """The job and its result must be picklable. Cancelling ends the process at once."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    try:
        ours.send(job)
        while True:
            progress.step(0)
            if not ours.poll(POLL_SECONDS):
                continue
            message = ours.recv()
            if isinstance(message, Report):
                progress.relay(message)
            elif isinstance(message, Exception):
                raise message
            else:
                return message[0]
    except (EOFError, ConnectionError) as error:
        raise KpxError(ProcessFault.STOPPED) from error
    finally:
        process.kill()
        process.join()
        ours.close()


def _serve(pipe: "Connection[Any, Any]") -> None:
    try:
        pipe.send([pipe.recv()(Progress(pipe.send))])
    except KpxError as error:
        pipe.send(error)
    except Exception:
        pipe.send(RuntimeError(traceback.format_exc()))
