"""Text files."""

import codecs
import os
import re
from pathlib import Path
from typing import BinaryIO

import cchardet

from kpx_core.errors import KpxError
from kpx_core.readers import formats, limits
from kpx_core.readers.faults import ReadFault, cannot_open, printable

_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_SAMPLE_CHARACTERS = 512


def encoding_of(data: bytes) -> str:
    """The name of the codec that cchardet detects. ASCII is read as its superset, since `data` may be just a start."""
    try:
        name = codecs.lookup(cchardet.detect(data)["encoding"] or "utf-8").name
    except LookupError:
        return "utf-8"
    return "utf-8" if name == "ascii" else name


def settle(text: str) -> str:
    """End lines in a bare line feed, and drop the byte order mark."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")


def decode(data: bytes) -> str:
    """Turn bytes in any common encoding into settled text. A stray byte becomes U+FFFD."""
    return settle(data.decode(encoding_of(data), "replace"))


def check_is_text(text: str, name: str) -> None:
    sample = text[:_SAMPLE_CHARACTERS]
    if len(_CONTROL.findall(sample)) > max(1, len(sample) // 50):
        raise KpxError(ReadFault.NOT_TEXT, path=name)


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


def read_text(path: str | Path) -> str:
    """Read a text file in any common encoding, or raise `KpxError`."""
    return read_plain(os.fspath(path), printable(os.fspath(path)))
