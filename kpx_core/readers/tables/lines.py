"""Streams the lines of a table that is text, compressed or not."""

import io
import lzma
import zlib
from collections.abc import Iterator
from typing import IO, cast

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault, TableFault, cannot_open
from kpx_core.readers.plain import check_is_text
from kpx_core.text.decoding import encoding_of

_SAMPLE_BYTES = 1 << 19
_PIECE_CHARACTERS = 1 << 20


def _open(path: str) -> IO[bytes]:
    if path.lower().endswith(".xz"):
        return lzma.open(path)
    if path.lower().endswith(".gz"):
        import gzip

        return cast(IO[bytes], gzip.open(path))
    return open(path, "rb")


def read_lines(path: str, name: str) -> Iterator[str]:
    """Yield each line with its line feed."""
    try:
        with _open(path) as binary:
            # One step of unpacking at a time, so that the rows before any damage are still read.
            sample = cast(io.BufferedIOBase, binary).read1(_SAMPLE_BYTES)
            binary.seek(0)
            encoding = encoding_of(_whole_lines(sample))
            check_is_text(sample[:4096].decode(encoding, "replace"), name)
            with io.TextIOWrapper(binary, encoding, "replace") as file:
                yield from _bounded_lines(file, name)
    except (EOFError, lzma.LZMAError, zlib.error, UnicodeError) as error:
        raise KpxError(ReadFault.DAMAGED, path=name) from error
    except OSError as error:  # gzip raises one with no number for a wrong checksum.
        raise (cannot_open(name, error) if error.errno else KpxError(ReadFault.DAMAGED, path=name)) from error


def _whole_lines(sample: bytes) -> bytes:
    """A sample that ends in the middle of a character would fit no encoding."""
    end = sample.rfind(b"\n") + 1
    return sample[: end + sample.startswith(b"\xff\xfe")] if end else sample


def _bounded_lines(file: IO[str], name: str) -> Iterator[str]:
    pieces: list[str] = []
    number, length, total = 1, 0, 0
    while piece := file.readline(_PIECE_CHARACTERS):
        pieces.append(piece)
        length += len(piece)
        total += len(piece)
        if length > limits.ROW_CHARACTERS:
            raise KpxError(TableFault.ROW_TOO_LONG, path=name, line=number, limit=limits.ROW_CHARACTERS)
        if total > limits.TABLE_BYTES:
            raise KpxError(ReadFault.UNPACKS_TOO_LARGE, path=name, megabytes=limits.TABLE_BYTES // limits.MB)
        if piece[-1] == "\n":
            yield "".join(pieces).lstrip("\ufeff")
            pieces, number, length = [], number + 1, 0
    if pieces:
        yield "".join(pieces).lstrip("\ufeff")
