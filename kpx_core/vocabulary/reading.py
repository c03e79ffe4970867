"""Picks the reader of a vocabulary file."""

from pathlib import Path

from kpx_core.base.files import FileFault
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.vocabulary.messages import VocabularyFault
from kpx_core.vocabulary.vocabulary import Vocabulary

MAX_SKOS_BYTES = 4_000_000_000
"""SKOS is read as a stream, and only its labels are kept."""
MAX_LIST_BYTES = 50_000_000

_SKOS_SUFFIXES = (".ttl", ".rdf", ".xml", ".owl", ".skos", ".n3", ".nt", ".nq")
_LIST_SUFFIXES = (".txt", ".csv", ".tsv")
SUFFIXES = _SKOS_SUFFIXES + _LIST_SUFFIXES


def read_vocabulary(path: Path, progress: Progress | None = None) -> Vocabulary:
    """Read SKOS or a plain list. Nothing is fetched, and the work comes in steps short enough for a window's thread."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise KpxError(VocabularyFault.UNKNOWN_FORMAT, path=str(path), suffixes=" ".join(SUFFIXES))
    limit = MAX_SKOS_BYTES if suffix in _SKOS_SUFFIXES else MAX_LIST_BYTES
    try:
        if path.stat().st_size > limit:
            raise KpxError(VocabularyFault.TOO_LARGE, path=str(path), megabytes=limit // 1_000_000)
        if suffix in _SKOS_SUFFIXES:
            from kpx_core.vocabulary.skos import read_skos

            return Vocabulary(read_skos(path, progress or Progress()))
        from kpx_core.vocabulary.lists import read_list

        return Vocabulary(read_list(path, progress or Progress()))
    except OSError as error:
        raise KpxError(FileFault.CANNOT_OPEN, path=str(path), reason=error.strerror or str(error)) from error
