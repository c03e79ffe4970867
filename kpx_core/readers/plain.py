"""Text files."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import formats, limits
from kpx_core.readers.faults import ReadFault, cannot_open, printable
from kpx_core.text.decoding import decode

_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_LOST_WORD = re.compile(r"(?<![\w?])\?{2,}")
_SAMPLE_CHARACTERS = 512


def check_is_text(text: str, name: str) -> None:
    sample = text[:_SAMPLE_CHARACTERS]
    if len(_CONTROL.findall(sample)) > max(1, len(sample) // 50):
        raise KpxError(ReadFault.NOT_TEXT, path=name)
    # A program that saves Arabic in a Western code page writes a question mark for each letter.
    if len(_LOST_WORD.findall(sample)) >= 5 and 2 * sample.count("?") > sum(map(str.isalpha, sample)):
        raise KpxError(ReadFault.LETTERS_LOST, path=name)


def text_from(file: BinaryIO, path: str, name: str) -> str:
    """Read an open file or pipe to its end. `path` is empty unless the file can be opened a second time."""
    data = file.read(limits.MB)
    if len(data) == limits.MB:
        data += file.read(limits.TEXT_BYTES - limits.MB + 1)
    formats.check_signature(path, name, formats.TEXT, data[: formats.HEAD_BYTES])
    formats.check_size(name, len(data), limits.TEXT_BYTES)
    text = decode(data)
    check_is_text(text, name)
    return text


def read_plain(path: str, name: str) -> str:
    try:
        with open(path, "rb") as file:
            return text_from(file, path if file.seekable() else "", name)
    except OSError as error:
        raise cannot_open(name, error) from error


def read_text_document(path: str, name: str) -> Iterator[Document]:
    yield Document("", read_plain(path, name))


def read_text(path: str | Path) -> str:
    """Read a text file in any common encoding, or raise `KpxError`."""
    return read_plain(os.fspath(path), printable(os.fspath(path)))
