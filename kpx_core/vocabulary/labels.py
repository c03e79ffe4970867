"""What a vocabulary holds, and its stored form.

Labels sit in flat columns, which Python's garbage collector passes over quickly. A million small objects would stop
every thread for a noticeable time at each full collection. For the same reason, long jobs go in batches.
"""

import gzip
import io
import json
import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from kpx_core.errors import KpxError
from kpx_core.vocabulary.messages import VocabularyFault

VERSION = 1
PREFERRED, ALTERNATIVE, HIDDEN = KINDS = range(3)
ANY_LANGUAGE = ""

_BATCH = 5_000


@dataclass
class Column:
    """The labels of one language. The three sequences run in parallel."""

    texts: list[str] = field(default_factory=list)
    concepts: "array[int]" = field(default_factory=lambda: array("I"))
    kinds: "array[int]" = field(default_factory=lambda: array("B"))

    def __iter__(self) -> Iterator[tuple[str, int, int]]:
        return zip(self.texts, self.concepts, self.kinds, strict=True)


@dataclass
class Labels:
    name: str
    uris: list[str] = field(default_factory=list)
    """A concept's number is its place here. One without a URI has an empty string."""
    columns: defaultdict[str, Column] = field(default_factory=lambda: defaultdict(Column))
    """By language."""

    def add_concept(self, uri: str) -> int:
        self.uris.append(uri)
        return len(self.uris) - 1

    def add_label(self, concept: int, text: str, kind: int, language: str) -> None:
        column = self.columns[language]
        column.texts.append(text)
        column.concepts.append(concept)
        column.kinds.append(kind)


def primary_language(tag: str) -> str:
    """``ar`` for ``ar-EG``."""
    language = tag.replace("_", "-").partition("-")[0].lower()
    return {"ara": "ar", "eng": "en", "und": ANY_LANGUAGE}.get(language, language)


def pack(labels: Labels) -> bytes:
    """Gzipped lines of JSON: a header with the version, then batches of URIs, then batches of labels."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=4, mtime=0) as file:
        for part in _parts(labels):
            file.write(json.dumps(part, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
    return packed.getvalue()


def _parts(labels: Labels) -> Iterator[dict[str, object]]:
    yield {"version": VERSION, "name": labels.name}
    for start in range(0, len(labels.uris), _BATCH):
        yield {"uris": labels.uris[start : start + _BATCH]}
    for language, column in labels.columns.items():
        for start in range(0, len(column.texts), _BATCH):
            batch = slice(start, start + _BATCH)
            yield {
                "language": language,
                "texts": column.texts[batch],
                "concepts": column.concepts[batch].tolist(),
                "kinds": column.kinds[batch].tolist(),
            }


def unpack(data: bytes) -> Labels:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            header = json.loads(file.readline())
            if header["version"] > VERSION:
                raise KpxError(VocabularyFault.NEWER)
            labels = Labels(str(header["name"]))
            for part in map(json.loads, file):
                if "uris" in part:
                    labels.uris += map(str, part["uris"])
                    continue
                for text, concept, kind in zip(part["texts"], part["concepts"], part["kinds"], strict=True):
                    if concept >= len(labels.uris) or kind not in KINDS or not isinstance(text, str):
                        raise KpxError(VocabularyFault.DAMAGED)
                    labels.add_label(concept, text, kind, part["language"])
    except (OSError, EOFError, zlib.error, LookupError, TypeError, ValueError, OverflowError) as error:
        raise KpxError(VocabularyFault.DAMAGED) from error
    return labels
