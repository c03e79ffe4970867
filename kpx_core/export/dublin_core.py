"""Simple Dublin Core: an ``oai_dc:dc`` element for each document."""

from collections.abc import Iterable
from html import escape
from typing import BinaryIO

from kpx_core.export.values import classes_of, labels_of, language_of, one_line, title_of
from kpx_core.model.review import TaggedDocument

HEAD = b"""<?xml version="1.0" encoding="UTF-8"?>
<records xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" xmlns:dc="http://purl.org/dc/elements/1.1/">
"""


def write(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    file.write(HEAD)
    terms = 0
    for tagged in documents:
        known = tagged.document.metadata
        elements = [
            ("identifier", one_line(tagged.document.name)),
            ("title", title_of(tagged.document)),
            *(("subject", label) for label in labels_of(tagged, with_category=True)),
            *(("subject", f"{scheme}:{number}") for scheme, number in classes_of(tagged)),
            *(("creator", one_line(name)) for name in known.authors),
            ("date", one_line(known.date)),
            ("language", language_of(tagged.document)),
            ("type", one_line(known.type)),
            ("description", one_line(known.abstract)),
        ]
        body = "".join(
            f"    <dc:{name}>{escape(value, quote=False)}</dc:{name}>\n" for name, value in elements if value
        )
        file.write(f"  <oai_dc:dc>\n{body}  </oai_dc:dc>\n".encode())
        terms += len(labels_of(tagged))
    file.write(b"</records>\n")
    return terms
