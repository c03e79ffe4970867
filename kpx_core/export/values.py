"""What every format says of a document, as text that every format can hold."""

import re
from pathlib import PurePath

from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument

# XML 1.0 forbids most of these, MARC uses three as delimiters, and a lone surrogate has no UTF-8 form.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_NOT_CHARACTERS = re.compile(r"[\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Put a space for each control character but tab and line feed, and U+FFFD for what is no character."""
    return text if text.isprintable() else _NOT_CHARACTERS.sub("\ufffd", _CONTROLS.sub(" ", text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def title_of(document: Document) -> str:
    return one_line(document.title) or one_line(document.name)


def file_of(document: Document) -> PurePath:
    return PurePath(document.path or document.name)


def labels_of(tagged: TaggedDocument, *, with_category: bool = False) -> list[str]:
    """The labels in order and each once, since two phrases can lead to one concept."""
    terms = (*tagged.terms, tagged.category) if with_category and tagged.category else tagged.terms
    return list(dict.fromkeys(filter(None, (one_line(term.label) for term in terms))))
