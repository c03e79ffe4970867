"""How documents and decisions are written in the tables."""

import json
import os
import unicodedata
from array import array
from dataclasses import astuple
from hashlib import blake2b
from heapq import nsmallest
from itertools import pairwise
from zlib import crc32

from kpx_core.model.concept import Concept
from kpx_core.model.document import NO_METADATA, Block, Document, Metadata, Part

SKETCH_SIZE = 16


def storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def stored_path(path: str) -> str | bytes:
    """SQLite takes a name that is not valid Unicode only as bytes."""
    return path if storable(path) == path else os.fsencode(path)


def to_json(value: object) -> str:
    """Nothing at all for an empty value."""
    return storable(json.dumps(value, ensure_ascii=False, separators=(",", ":"))) if value else ""


def encode_concept(concept: Concept | None) -> str | None:
    return to_json(astuple(concept)) if concept else None


def decode_concept(stored: str | None) -> Concept | None:
    return Concept(*json.loads(stored)) if stored else None


def decode_blocks(stored: str) -> tuple[Block, ...]:
    return tuple(Block(start, end, Part(part), number) for start, end, part, number in json.loads(stored or "[]"))


def encode_metadata(metadata: Metadata) -> str:
    fields = vars(metadata) | {"headings": [astuple(each) for each in metadata.headings]}
    return to_json({name: value for name, value in fields.items() if value})


def decode_metadata(stored: str) -> Metadata:
    if not stored:
        return NO_METADATA
    fields = json.loads(stored)
    for name in ("authors", "keywords"):
        fields[name] = tuple(fields.get(name, ()))
    fields["headings"] = tuple(Concept(*each) for each in fields.get("headings", ()))
    fields["columns"] = tuple(map(tuple, fields.get("columns", ())))
    return Metadata(**fields)


def digest_of(document: Document) -> bytes:
    """The same for the same text, however it is spaced and whatever its path, id or title.

    Where the text is only a title, the author and date count too. A catalogue record is also known by its number.
    """
    words = document.body.split() or [document.title, *document.metadata.authors, document.metadata.date]
    if document.is_record:
        words.append(document.record_id)
    text = unicodedata.normalize("NFC", " ".join(words))
    return blake2b(text.encode(errors="replace"), digest_size=16).digest()


def word_pairs(document: Document) -> set[int]:
    """A hash of each two neighbouring words. Edits keep most of them, and unrelated texts share few."""
    words = (document.body.strip() or document.text).encode(errors="replace").split()
    return {crc32(second, crc32(first)) for first, second in pairwise([b"", *words])}


def sketch_of(document: Document) -> bytes:
    """The lowest of its `word_pairs`, which are a sample that two versions of a text largely share."""
    return array("I", nsmallest(SKETCH_SIZE, word_pairs(document))).tobytes()
