"""Keeps tokenised documents between the pass that counts them and the pass that ranks them."""

import io
import pickle
from collections import deque
from collections.abc import Iterator
from typing import IO, Any

import numpy as np

from kpx_core.extraction.prepared import Prepared

BATCHES_IN_MEMORY = 20

Tokenized = list[Prepared]


def _widen(data: bytes, stored: str, kind: str) -> Any:
    return np.frombuffer(data, stored).astype(kind)


class _Packer(pickle.Pickler):
    """Stores arrays of natural numbers in their narrowest type, which takes a third of the room."""

    def reducer_override(self, obj: Any) -> Any:
        if not isinstance(obj, np.ndarray) or obj.dtype == np.bool_:
            return NotImplemented
        narrow = obj.astype(np.min_scalar_type(obj.max(initial=0)), copy=False)
        return _widen, (narrow.tobytes(), narrow.dtype.str, obj.dtype.str)


def pack(batch: Tokenized) -> bytes:
    buffer = io.BytesIO()
    _Packer(buffer, pickle.HIGHEST_PROTOCOL).dump(batch)
    return buffer.getvalue()


def unpack(batch: Tokenized | bytes) -> Tokenized:
    return pickle.loads(batch) if isinstance(batch, bytes) else batch


class WaitingBatches:
    """The first batches stay in memory, and the rest go to a temporary file that has no name and is never shared."""

    def __init__(self) -> None:
        self._held: deque[Tokenized | bytes] = deque()
        self._file: IO[bytes] | None = None
        self._sizes: list[int] = []

    def add(self, batch: Tokenized | bytes) -> None:
        if len(self._held) < BATCHES_IN_MEMORY:
            self._held.append(batch)
            return
        if self._file is None:
            from tempfile import TemporaryFile

            self._file = TemporaryFile()  # noqa: SIM115
        self._sizes.append(self._file.write(batch if isinstance(batch, bytes) else pack(batch)))

    def __iter__(self) -> Iterator[Tokenized | bytes]:
        while self._held:
            yield self._held.popleft()
        if self._file:
            self._file.seek(0)
            yield from map(self._file.read, self._sizes)

    def close(self) -> None:
        if self._file:
            self._file.close()
