"""``NAME.key`` files, one term a line, as Annif and keyphrase datasets pair them with ``NAME.txt``."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from kpx_core.base.files import draft_beside, replacing, writing_to
from kpx_core.errors import WrongCall
from kpx_core.export.messages import ExportFault
from kpx_core.export.values import file_of, labels_of, one_line
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument

MAX_STEM_BYTES = 240
"""Leaves room for a number and the extension in the 255 bytes that file systems allow."""

# Windows' rules are applied everywhere, so that the folder can be copied to any system.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def write_keys(documents: Iterator[TaggedDocument], path: Path) -> int:
    """Make `path` the file of a single document, or else a new folder with a file for each."""
    first = list(islice(documents, 2))
    with writing_to(path):
        return _write_file(first[0], path) if len(first) == 1 else _write_folder(chain(first, documents), path)


def _write_file(tagged: TaggedDocument, path: Path) -> int:
    document = tagged.document
    if document.gold is not None and path.exists() and _same(path.stem) == _same(file_of(document).stem):
        raise WrongCall(ExportFault.IS_GOLD, path=str(path), document=document.name)
    labels = labels_of(tagged)
    with replacing(path) as file:
        file.write(_lines(labels))
    return len(labels)


def _write_folder(documents: Iterable[TaggedDocument], path: Path) -> int:
    if os.path.lexists(path):
        raise WrongCall(ExportFault.FOLDER_TAKEN, path=str(path))
    taken: Counter[str] = Counter()
    # All the slow work comes first, so that the hidden draft is there only for a moment.
    files = {f"{_free_stem(tagged.document, taken)}.key": labels_of(tagged) for tagged in documents}
    with draft_beside(path, is_folder=True) as draft:
        for name, labels in files.items():
            (draft / name).write_bytes(_lines(labels))
        # This fails, as it should, if a file or a folder with files has taken the name meanwhile.
        draft.rename(path)
    return sum(map(len, files.values()))


def _lines(labels: list[str]) -> bytes:
    return "".join(f"{label}\n" for label in labels).encode()


def _free_stem(document: Document, taken: Counter[str]) -> str:
    """The document's own name. If that is taken, its folder or table is added to it, and then a number."""
    file = file_of(document)
    own, place = (document.row, file.stem) if document.row else (file.stem, file.parent.name)
    stem = _safe(own)
    if place and taken[_same(stem)]:
        stem = _safe(f"{own} ({place})")
    free = stem
    while taken[_same(free)]:
        taken[_same(stem)] += 1
        free = f"{stem} ({taken[_same(stem)]})"
    taken[_same(free)] = 1
    return free


def _safe(name: str) -> str:
    stem = _FORBIDDEN.sub("_", one_line(name)).encode()[:MAX_STEM_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if not stem or _DEVICE.match(stem) else stem


def _same(name: str) -> str:
    """Equal for names that Windows or macOS take for one."""
    return unicodedata.normalize("NFC", name).upper().casefold()
