"""Progress reports and cancellation by request."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass
from typing import Generic, TypeVar

from kpx_core.errors import Cancelled, Message

T = TypeVar("T")

SECONDS_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True)
class Report:
    stage: Message
    done: int
    total: int
    """Zero when the amount of work is not known."""
    seconds_left: float | None


@dataclass(frozen=True)
class Counted(Generic[T]):
    """A stream whose length is known, so that `Progress.track` can show it."""

    items: Iterable[T]
    length: int

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def __len__(self) -> int:
        return self.length


class Progress:
    """Long loops call `step`, which tells the listener and raises `Cancelled` once another thread calls `cancel`."""

    def __init__(self, listener: Callable[[Report], None] | None = None) -> None:
        self._listener = listener
        self._cancelled = threading.Event()
        self._stage: Message | None = None
        self._done = self._total = 0
        self._begun = self._reported = 0.0

    def begin(self, stage: Message, total: int = 0) -> None:
        self._stage, self._done, self._total = stage, 0, total
        self._begun, self._reported = time.monotonic(), 0.0
        self.step(0)

    def step(self, amount: int = 1) -> None:
        """Count work done. With 0, only check for cancellation."""
        if self._cancelled.is_set():
            raise Cancelled
        self._done += amount
        now = time.monotonic()
        if self._stage and now - self._reported >= SECONDS_BETWEEN_REPORTS:
            self._reported = now
            known = 0 < self._done <= self._total
            left = (now - self._begun) * (self._total - self._done) / self._done if known else None
            self.relay(Report(self._stage, self._done, self._total, left))

    def track(self, stage: Message, items: Iterable[T], total: int = 0) -> Iterator[T]:
        """Yield the items as the steps of a new stage."""
        self.begin(stage, len(items) if isinstance(items, Sized) else total)
        for item in items:
            yield item
            self.step()

    def checked(self, items: Iterable[T]) -> Iterator[T]:
        """Yield the items until cancelled, without reporting them."""
        for item in items:
            self.step(0)
            yield item

    def relay(self, report: Report) -> None:
        """Pass a report to the listener, such as one made in another process."""
        if self._listener:
            self._listener(report)

    def cancel(self) -> None:
        self._cancelled.set()
