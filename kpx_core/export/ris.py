"""RIS references, whose keywords reference managers turn into tags."""

from collections.abc import Iterable
from typing import BinaryIO

from kpx_core.export.values import classes_of, labels_of, language_of, one_line, title_of, year_of
from kpx_core.model.document import RIS_TYPES
from kpx_core.model.review import TaggedDocument


def write(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    terms = 0
    for tagged in documents:
        known = tagged.document.metadata
        lines = [
            ("TY", RIS_TYPES.get(known.type, "GEN")),
            ("ID", one_line(tagged.document.name)),
            ("TI", title_of(tagged.document)),
            *(("AU", one_line(name)) for name in known.authors),
            ("PY", year_of(tagged.document)),
            ("DA", one_line(known.date) if known.date != year_of(tagged.document) else ""),
            ("LA", language_of(tagged.document)),
            ("M3", one_line(known.type) if known.type not in RIS_TYPES else ""),
            ("AB", one_line(known.abstract)),
            ("CN", "; ".join(number for _, number in classes_of(tagged))),
            *(("KW", label) for label in labels_of(tagged, with_category=True)),
            ("DP", "KPX"),
        ]
        file.write("".join(f"{tag}  - {value}\r\n" for tag, value in lines if value).encode() + b"ER  - \r\n\r\n")
        terms += len(labels_of(tagged))
    return terms
