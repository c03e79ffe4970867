"""Writes a small vocabulary file and reads it."""

import pytest

from kpx_core.errors import KpxError
from kpx_core.vocabulary import read_vocabulary


def read(folder, name, data, progress=None):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return read_vocabulary(folder / name, progress)


def fault_of(folder, name, data):
    """The cause for which the file is refused, by a message that names it."""
    with pytest.raises(KpxError, match=name) as caught:
        read(folder, name, data)
    return caught.value.cause
