"""What every format says of a document, as text that every format can hold."""

import re
from pathlib import PurePath

from kpx_core.model.concept import CLASS_SCHEMES
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument
from kpx_core.text.dates import read_date
from kpx_core.text.language import UNKNOWN, code_of, recognise
from kpx_core.text.words import split_words

# XML 1.0 forbids most of these, MARC uses three as delimiters, and a lone surrogate has no UTF-8 form.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_NOT_CHARACTERS = re.compile(r"[\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Put a space for each control character but tab and line feed, and U+FFFD for what is no character."""
    return text if text.isprintable() else _NOT_CHARACTERS.sub("\ufffd", _CONTROLS.sub(" ", text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def title_of(document: Document) -> str:
    return one_line(document.metadata.title) or one_line(document.title) or one_line(document.name)


def year_of(document: Document) -> str:
    """The Gregorian year, where the date gives one."""
    day = read_date(document.metadata.date)
    return f"{day.year:04}" if day else ""


def language_of(document: Document) -> str:
    """A two-letter code, or nothing."""
    if declared := code_of(document.metadata.language):
        return declared
    words = split_words(document.text[:5000])
    return recognise(words).removeprefix(UNKNOWN) if len(words.ids) else ""


def file_of(document: Document) -> PurePath:
    return PurePath(document.path or document.name)


def labels_of(tagged: TaggedDocument, *, with_category: bool = False) -> list[str]:
    """The labels in order and each once, since two phrases can lead to one concept. Class numbers are apart."""
    terms = [term for term in tagged.terms if not (term.concept and term.concept.is_class)]
    terms += [tagged.category] if with_category and tagged.category else []
    return list(dict.fromkeys(filter(None, (one_line(term.label) for term in terms))))


def classes_of(tagged: TaggedDocument) -> list[tuple[str, str]]:
    """The scheme and number of each class."""
    concepts = (term.concept for term in tagged.terms if term.concept)
    return [(CLASS_SCHEMES[each.tag], one_line(each.label)) for each in concepts if each.is_class]
