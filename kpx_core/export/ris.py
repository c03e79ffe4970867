"""RIS references, whose keywords reference managers turn into tags."""

from collections.abc import Iterable
from typing import BinaryIO

from kpx_core.export.values import labels_of, one_line, title_of
from kpx_core.model.review import TaggedDocument


def write(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    terms = 0
    for tagged in documents:
        lines = [
            ("TY", "GEN"),
            ("ID", one_line(tagged.document.name)),
            ("TI", title_of(tagged.document)),
            *(("KW", label) for label in labels_of(tagged, with_category=True)),
            ("ER", ""),
        ]
        file.write("".join(f"{tag}  - {value}\r\n" for tag, value in lines).encode() + b"\r\n")
        terms += len(labels_of(tagged))
    return terms
