"""Files that are written whole or not at all, and the container that holds indexes and models."""

import json
import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, cast

import numpy as np
from numpy.typing import NDArray

from kpx_core.errors import KpxError, Message, WrongCall

MAX_UNPACKED_BYTES = 4 << 30
DRAFT_SECONDS = 600 if sys.platform == "win32" else 1
"""A draft that was touched this lately may be in use, though it is not locked."""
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
    """Give a file that takes the place of `path` only when the block ends well.

    The file has no name while it is written, so a process that is killed leaves nothing behind.
    """
    from shutil import copyfileobj
    from tempfile import TemporaryFile

    with writing_to(path):
        with draft_beside(path):
            pass  # A folder that cannot be written shows now. On Windows, TemporaryFile would try it for ever.
        with TemporaryFile(dir=path.parent) as unnamed:
            yield cast(BinaryIO, unnamed)
            unnamed.seek(0)
            with draft_beside(path) as draft:
                with draft.open("wb") as file:
                    copyfileobj(unnamed, file)
                put_in_place(draft, path)


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Put a fault of the disk in words."""
    try:
        yield
    except OSError as error:
        raise KpxError(FileFault.CANNOT_WRITE, path=str(path), reason=error.strerror or str(error)) from error


@contextmanager
def draft_beside(path: Path, *, is_folder: bool = False) -> Iterator[Path]:
    """A hidden empty file or folder, which is gone afterwards. Drafts that a killed process left there go first."""
    folder = Path(os.path.realpath(path)).parent
    _sweep_drafts(folder)
    draft = folder / f".kpx-{os.urandom(6).hex()}.part"
    if is_folder:
        draft.mkdir()
    else:
        draft.touch(exist_ok=False)
    try:
        with _claimed(draft):
            yield draft
    finally:
        _remove(draft)


def put_in_place(draft: Path, path: Path) -> None:
    """The draft reaches the disk, and takes the name, and the permissions of any file that has it."""
    path = Path(os.path.realpath(path))
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    with suppress(OSError):  # There is no such file, or the disk keeps no permissions.
        old = path.stat()
        draft.chmod(stat.S_IMODE(old.st_mode))
        if sys.platform != "win32":
            os.chown(draft, -1, old.st_gid)
    draft.replace(path)


@contextmanager
def _claimed(draft: Path) -> Iterator[None]:
    """Hold a lock that ends with the process, or raise `BlockingIOError`. Windows could not rename a held file."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(draft, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:
            pass  # Some network drives have no locks.
        yield
    finally:
        os.close(handle)


def _sweep_drafts(folder: Path) -> None:
    for draft in folder.glob(".kpx-*.part*"):
        with suppress(OSError), _claimed(draft):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                _remove(draft)


def _remove(draft: Path) -> None:
    if draft.is_dir():
        from shutil import rmtree

        rmtree(draft, ignore_errors=True)
    else:
        with suppress(OSError):
            draft.unlink()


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
