"""Files that are written whole or not at all, and the container that holds indexes and models."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from kpx_core.errors import KpxError, Message, WrongCall

MAX_UNPACKED_BYTES = 4 << 30
SQLITE_START = b"SQLite format 3\0"

Arrays = Mapping[str, NDArray[Any]]


class FileFault(Message):
    CANNOT_WRITE = "{path} could not be written: {reason}"
    CANNOT_OPEN = "{path} could not be opened: {reason}"
    IS_INPUT = "{path} is one of the inputs. Choose another name for the result."
    IS_PROJECT = "{path} is a project, and would be lost. Choose another name for the result."
    WRONG_KIND = "{path} is damaged, or is not the kind of KPX file that is needed here."
    NEWER = "{path} was made by a newer version of KPX. Update KPX to open it."


def refuse_input(path: Path, inputs: Iterable[Path]) -> None:
    """Raise if writing `path` would replace one of `inputs`, under any of its names."""
    if path.exists() and any(os.path.exists(each) and path.samefile(each) for each in inputs):  # noqa: PTH110
        raise WrongCall(FileFault.IS_INPUT, path=str(path))


def refuse_project(path: Path) -> None:
    """Raise if writing `path` would replace a project, which is the only SQLite file that KPX makes."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(SQLITE_START)) == SQLITE_START:
                    raise WrongCall(FileFault.IS_PROJECT, path=str(path))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a file that takes the place of `path` only when the block ends well."""
    draft = path.parent / f".kpx-{os.urandom(6).hex()}.part"
    try:
        with draft.open("xb") as file:
            try:
                yield file
                file.flush()
                os.fsync(file.fileno())
                file.close()
                draft.replace(path)
            finally:
                try:
                    file.close()
                finally:
                    draft.unlink(missing_ok=True)
    except OSError as error:
        raise KpxError(FileFault.CANNOT_WRITE, path=str(path), reason=error.strerror or str(error)) from error


def write_arrays(file: BinaryIO, kind: str, version: int, header: Mapping[str, Any], arrays: Arrays) -> None:
    """Write a NumPy ``.npz`` archive with a JSON header. It holds no pickle."""
    encoded = json.dumps({"kind": kind, "version": version, **header}).encode()
    np.savez_compressed(file, allow_pickle=False, header=np.frombuffer(encoded, np.uint8), **arrays)


@contextmanager
def reading_arrays(source: Path | BinaryIO, kind: str, version: int) -> Iterator[tuple[dict[str, Any], Arrays]]:
    """Give the header and the arrays, which are unpacked as they are asked for.

    A missing or ill-shaped part that the block trips over is reported as a damaged file.
    """
    import zipfile
    import zlib

    name = str(source) if isinstance(source, Path) else kind
    try:
        with zipfile.ZipFile(source) as parts:
            unpacked = sum(part.file_size for part in parts.infolist())
        if not isinstance(source, Path):
            source.seek(0)
        with np.load(source, allow_pickle=False) as archive:
            header = json.loads(archive["header"].tobytes())
            if header["kind"] != kind or unpacked > MAX_UNPACKED_BYTES:
                raise KpxError(FileFault.WRONG_KIND, path=name)
            if header["version"] > version:
                raise KpxError(FileFault.NEWER, path=name)
            yield header, archive
    except OSError as error:
        raise KpxError(FileFault.CANNOT_OPEN, path=name, reason=error.strerror or str(error)) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError) as error:
        raise KpxError(FileFault.WRONG_KIND, path=name) from error
