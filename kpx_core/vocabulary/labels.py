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
from kpx_core.text.language import code_of
from kpx_core.vocabulary.messages import VocabularyFault

VERSION = 2
"""Version 1 has no notes, links, fields or source."""
PREFERRED, ALTERNATIVE, HIDDEN, NOTE = KINDS = range(4)
BROADER, NARROWER, RELATED = range(3)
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
    links: "array[int]" = field(default_factory=lambda: array("I"))
    """Three numbers a link: a concept, a relation such as `BROADER`, and the concept that is that to it."""
    fields: dict[int, str] = field(default_factory=dict)
    """For a heading from MARC: its tag, its subdivisions' codes and its source, with a space after each of the two."""
    source: str = ""
    """The MARC source code that the user gave."""

    def add_concept(self, uri: str) -> int:
        self.uris.append(uri)
        return len(self.uris) - 1

    def add_label(self, concept: int, text: str, kind: int, language: str) -> None:
        column = self.columns[language]
        column.texts.append(text)
        column.concepts.append(concept)
        column.kinds.append(kind)


def primary_language(tag: str) -> str:
    """``ar`` for ``ar-EG`` and ``arb``. A romanisation such as ``ar-Latn`` counts as a language of its own."""
    language, _, rest = tag.replace("_", "-").lower().partition("-")
    language = ANY_LANGUAGE if language == "und" else code_of(language) or language
    return f"{language}-latn" if rest.startswith("latn") and language in ("ar", "fa", "ur") else language


def pack(labels: Labels) -> bytes:
    """Gzipped lines of JSON: a header with the version, then batches of URIs, links, fields and labels."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=4, mtime=0) as file:
        for part in _parts(labels):
            file.write(json.dumps(part, ensure_ascii=False).encode(errors="backslashreplace") + b"\n")
    return packed.getvalue()


def _parts(labels: Labels) -> Iterator[dict[str, object]]:
    yield {"version": VERSION, "name": labels.name, "source": labels.source}
    for start in range(0, len(labels.uris), _BATCH):
        yield {"uris": labels.uris[start : start + _BATCH]}
    for start in range(0, len(labels.links), 3 * _BATCH):
        yield {"links": labels.links[start : start + 3 * _BATCH].tolist()}
    fields = list(labels.fields.items())
    for start in range(0, len(fields), _BATCH):
        yield {"fields": fields[start : start + _BATCH]}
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
            labels = Labels(str(header["name"]), source=str(header.get("source", "")))
            for part in map(json.loads, file):
                labels.uris += map(str, part.get("uris", ()))
                labels.links.extend(part.get("links", ()))
                labels.fields.update(part.get("fields", ()))
                if "texts" not in part:
                    continue
                for text, concept, kind in zip(part["texts"], part["concepts"], part["kinds"], strict=True):
                    if concept >= len(labels.uris) or kind not in KINDS or not isinstance(text, str):
                        raise KpxError(VocabularyFault.DAMAGED)
                    labels.add_label(concept, text, kind, part["language"])
    except (OSError, EOFError, zlib.error, LookupError, TypeError, ValueError, OverflowError) as error:
        raise KpxError(VocabularyFault.DAMAGED) from error
    return labels
