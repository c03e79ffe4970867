"""Picks the reader of a vocabulary file."""

import re
from pathlib import Path

from kpx_core.base.files import FileFault
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.vocabulary.labels import Labels
from kpx_core.vocabulary.messages import VocabularyFault
from kpx_core.vocabulary.vocabulary import Vocabulary

MAX_SKOS_BYTES = 4_000_000_000
"""SKOS is read as a stream, and only its labels are kept."""
MAX_LIST_BYTES = 50_000_000

_SKOS_SUFFIXES = (".ttl", ".rdf", ".xml", ".owl", ".skos", ".n3", ".nt", ".nq")
_LIST_SUFFIXES = (".txt", ".csv", ".tsv")
_MARC_SUFFIXES = (".mrc", ".marc", ".mrk", ".marcxml")
SUFFIXES = _SKOS_SUFFIXES + _LIST_SUFFIXES + _MARC_SUFFIXES


def read_vocabulary(path: Path, progress: Progress | None = None, source: str = "") -> Vocabulary:
    """Read SKOS, MARC or a plain list. Nothing is fetched. `source` is its code for $2, if the file does not say."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise KpxError(VocabularyFault.UNKNOWN_FORMAT, path=str(path), suffixes=" ".join(SUFFIXES))
    limit = MAX_LIST_BYTES if suffix in _LIST_SUFFIXES else MAX_SKOS_BYTES
    try:
        if path.stat().st_size > limit:
            raise KpxError(VocabularyFault.TOO_LARGE, path=str(path), megabytes=limit // 1_000_000)
        labels = _read(path, suffix, progress or Progress())
    except OSError as error:
        raise KpxError(FileFault.CANNOT_OPEN, path=str(path), reason=error.strerror or str(error)) from error

    labels.source = source
    return Vocabulary(labels)


def _read(path: Path, suffix: str, progress: Progress) -> Labels:
    with path.open("rb") as file:
        is_marcxml = re.search(rb"MARC21/slim|<(?:\w+:)?leader>", file.read(4096).replace(b"\0", b""))
    if suffix in _MARC_SUFFIXES or (suffix == ".xml" and is_marcxml):
        from kpx_core.vocabulary.authorities import read_marc

        return read_marc(path, progress)
    if suffix in _SKOS_SUFFIXES:
        from kpx_core.vocabulary.skos import read_skos

        return read_skos(path, progress)
    from kpx_core.vocabulary.lists import read_list

    return read_list(path, progress)
