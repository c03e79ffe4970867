"""A document as every part of KPX sees it: its text, what is known about it, and the parts that the text has."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kpx_core.model.concept import Concept

Span = tuple[int, int]
OPENING_CHARS = 70


class Part(StrEnum):
    PAGE = "page"
    SCANNED_PAGE = "scanned page"
    """A page that was read by OCR."""
    TITLE = "title"
    FRONT_MATTER = "front matter"
    """A cover, masthead, byline, dedication or table of contents."""
    ABSTRACT = "abstract"
    KEYWORDS = "keywords"
    """The list that the author printed, without its label."""
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    NOTE = "note"
    REFERENCES = "references"
    LEFT_OUT = "left out"
    """A passage that the reviewer wants no phrases from."""


PAGES = (Part.PAGE, Part.SCANNED_PAGE)
APPARATUS = (Part.FRONT_MATTER, Part.NOTE, Part.REFERENCES, Part.LEFT_OUT)
"""Parts that stand around a work, and say nothing of its subject."""


RIS_TYPES = {
    "book": "BOOK",
    "article": "JOUR",
    "thesis": "THES",
    "report": "RPRT",
    "journal": "JFULL",
    "manuscript": "MANSCPT",
    "news": "NEWS",
}
TYPES = tuple(RIS_TYPES)
"""The types of work that exports know. Any other is passed on as it is written."""


class Block(NamedTuple):
    """A span of the unchanged text. Pages lie across the other blocks, which do not overlap each other."""

    start: int
    end: int
    part: Part
    number: int = 0
    """A heading's level or a page's number, from 1."""


@dataclass(frozen=True)
class Metadata:
    """What the file or the table says about the work. Whatever it does not say is empty."""

    title: str = ""
    authors: tuple[str, ...] = ()
    date: str = ""
    """As it was written."""
    language: str = ""
    type: str = ""
    abstract: str = ""
    keywords: tuple[str, ...] = ()
    """The author's own."""
    headings: tuple[Concept, ...] = ()
    """The subject headings and class numbers that its catalogue record has."""
    columns: tuple[tuple[str, str], ...] = ()
    """The name and value of every other column of its table, or field of its record."""


NO_METADATA = Metadata()


@dataclass(frozen=True)
class Document:
    name: str
    """What results call it: the path as the user gave it, with ``#`` and the id or number for a row of a table."""
    text: str
    """Lines end in a bare line feed, and there is no byte order mark. Offsets count its code points."""
    title: str = ""
    """A short label for lists: a table's title column, or the file's name without its extension."""
    path: str = ""
    """The absolute path of the file that it came from; empty for pasted text and standard input."""
    row: str = ""
    """Its id, or else its number, within a table or a file of records."""
    category: str = ""
    gold: tuple[str, ...] | None = None
    """Reference keyphrases, where the dataset has them."""
    record_id: str = ""
    """What a table's id column gives it, such as a catalogue's control number."""
    metadata: Metadata = NO_METADATA
    blocks: tuple[Block, ...] = ()
    """Those that the file itself marks. `kpx_core.text.structure` works out the rest."""
    is_record: bool = False
    """Whether it is a catalogue record, which only describes a work."""
    is_partial: bool = False
    """Whether some of its file, such as a page that needs OCR, could not be read."""
    file_digest: bytes = b""
    """Of the bytes of a file that is slow to read, so that it need not be read twice."""

    @property
    def is_untitled_row(self) -> bool:
        """A row that its table gives no title is called after the file and its `row`."""
        return self.title.endswith(f"#{self.row}")

    @property
    def shown_title(self) -> str:
        """For lists, where a row without a title shows its opening words."""
        return opening_of(self.text) if self.is_untitled_row else self.title

    @property
    def body(self) -> str:
        """The text without the line that a table's title column puts before it."""
        has_title_line = self.row and self.blocks and self.blocks[0].part == Part.TITLE
        return self.text[self.blocks[0].end :] if has_title_line else self.text


def opening_of(text: str) -> str:
    words = text[:OPENING_CHARS].split()
    return " ".join(words) if len(text) < OPENING_CHARS else " ".join(words[:-1] or words) + "…"
