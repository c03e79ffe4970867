"""Builds a document's text a line at a time, noting the part that each line is."""

import re
from collections.abc import Iterable
from dataclasses import replace
from html import unescape
from typing import NamedTuple

from kpx_core.model.document import NO_METADATA, Block, Document, Metadata, Part

_SPACES = re.compile("[ \t\xa0]+")
_NO_TITLE = re.compile(
    r"microsoft (?:word|powerpoint)|.*\.(?:docx?|pdf|rtf|odt|txt|indd|qxd|tex|dvi|pptx?|html?|xml)\b|[\W\d_]*$|\w$"
    r"|(?:untitled|unknown|document|title|slide|presentation|powerpoint presentation|normal|word document"
    r"|بدون عنوان|بلا عنوان|مستند|عرض تقديمي.*|الشريحة|بسم الله الرحمن الرحيم)[\W\d_]*$",
    re.IGNORECASE,
)
_NO_AUTHOR = re.compile(r"\S*$|.*(?:user|admin|windows|office|microsoft|unknown|مستخدم|\bpc\b|\d)", re.IGNORECASE)


class Paragraph(NamedTuple):
    text: str
    part: Part = Part.PARAGRAPH
    number: int = 0


def label(value: str) -> str:
    """A title or a name on one line, with ``&quot;`` and the like as the characters that they stand for."""
    if "&" in value:
        value = re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), value)
    return " ".join(value.split())


def from_properties(metadata: Metadata, text: str) -> Metadata:
    """Drop what a program, and no author, put in a file's properties: a file's name, or the computer's user."""
    title = label(metadata.title)
    words = re.findall(r"\w{3,}", title)
    # A title that a template has passed down belongs to another work.
    is_real = not _NO_TITLE.match(title) and 2 * sum(word in text[:50_000] for word in words) >= len(words)
    authors = tuple(label(name) for name in metadata.authors if not _NO_AUTHOR.match(name.strip()))
    return replace(metadata, title=title if is_real else "", authors=authors)


def build(paragraphs: Iterable[Paragraph], metadata: Metadata = NO_METADATA) -> Document:
    """A line for each paragraph that is not blank. One whose part is a page has no text, and starts that page."""
    lines: list[str] = []
    blocks: list[Block] = []
    pages: list[Block] = []
    size = 0
    for text, part, number in paragraphs:
        if part in (Part.PAGE, Part.SCANNED_PAGE):
            pages.append(Block(size, size, part, number))
            continue
        for line in filter(None, map(str.strip, _SPACES.sub(" ", text.replace("\ufeff", "")).splitlines())):
            goes_on = blocks and part != Part.HEADING and (blocks[-1].end + 1, blocks[-1].part) == (size, part)
            if goes_on:
                blocks[-1] = blocks[-1]._replace(end=size + len(line))
            elif part != Part.PARAGRAPH:
                blocks.append(Block(size, size + len(line), part, number))
            lines.append(line + "\n")
            size += len(line) + 1
    return Document("", "".join(lines), metadata=metadata, blocks=(*blocks, *reaching(pages, size)))


def reaching(pages: list[Block], size: int) -> list[Block]:
    """Pages that each end where the next starts."""
    ends = [*(page.start for page in pages[1:]), size]
    return [page._replace(end=end) for page, end in zip(pages, ends, strict=False)]


def with_properties(document: Document, metadata: Metadata) -> Document:
    return replace(document, metadata=from_properties(metadata, document.text))


def entry(metadata: Metadata, body: str) -> Document:
    """A row or a record. Its title is the first line of its text, unless the text already opens with it."""
    title = metadata.title
    if not title or body.lstrip().partition("\n")[0].strip() == title:
        return Document("", body, title, metadata=metadata)
    text = f"{title}\n{body}" if body.strip() else title
    return Document("", text, title, metadata=metadata, blocks=(Block(0, len(title), Part.TITLE),))
