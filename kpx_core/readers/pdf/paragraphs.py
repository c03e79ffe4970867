"""Joins the lines that the page wrapped, across columns and pages too."""

import re
from collections import Counter
from itertools import dropwhile, groupby, pairwise, takewhile
from statistics import median
from typing import NamedTuple

from kpx_core.model.document import Block, Document, Part
from kpx_core.readers.building import reaching
from kpx_core.readers.pdf.cleaning import LOST_GLYPH
from kpx_core.readers.pdf.page import Line, Page
from kpx_core.text.wrapping import ends_sentence, is_verse, starts_item

NEIGHBOURS = 12
MIN_COLUMN_EMS = 9
HEADING_SIZE, NOTE_SIZE = 1.12, 0.9
"""As multiples of the size of the body text."""
MAX_HEADING_WORDS = 25
MAX_LEVEL = 4

_BROKEN_WORD = re.compile(r"(?<=[a-zà-ÿ]{2})[-\u00ad]\n(?=[a-zà-ÿ]{2})")


_SECTION_NUMBER = re.compile(r"\d(?:[-.]\d{1,2}){2,}\s")
_NOTE_NUMBER = re.compile(r"\W{0,2}\d{1,3}\b")


class _Placed(NamedTuple):
    line: Line
    number: int
    """Of its page, from 1."""
    page: Page
    width: float
    """Of its column."""
    pitch: float


def join_lines(pages: list[Page]) -> Document:
    """Give a line of text for each paragraph, heading, list item or table cell, with the pages and what type shows."""
    placed = [
        _Placed(line._replace(text=text), number, page, _column_width(page.lines, index), pitch)
        for number, page in enumerate(pages, 1)
        for pitch in [_pitch(page.lines)]
        for index, line in enumerate(page.lines)
        if (text := " ".join(line.text.replace(LOST_GLYPH, "").split()))
    ]
    usual_size = _usual_size(placed)
    notes = _footnotes(placed, usual_size)
    paragraphs = [placed[:1]] if placed else []
    for above, below in pairwise(placed):
        if _is_wrapped(above, below) and (id(above) in notes) == (id(below) in notes):
            paragraphs[-1].append(below)
        else:
            paragraphs.append([below])
    heading_sizes = sorted({round(each[0].line.size) for each in paragraphs if _is_heading(each, usual_size)})[::-1]
    pieces: list[str] = []
    blocks: list[Block] = []
    starts: dict[int, Block] = {}
    size = 0
    for paragraph in paragraphs:
        start = size
        for each, piece in zip(paragraph, _joined([each.line.text for each in paragraph]), strict=True):
            part = Part.SCANNED_PAGE if each.page.is_recognised else Part.PAGE
            starts.setdefault(each.number, Block(size, size, part, each.number))
            pieces.append(piece)
            size += len(piece)
        if id(paragraph[0]) in notes:
            blocks.append(Block(start, size - 1, Part.NOTE))
        elif _is_heading(paragraph, usual_size):
            level = heading_sizes.index(round(paragraph[0].line.size)) + 1
            blocks.append(Block(start, size - 1, Part.HEADING, min(level, MAX_LEVEL)))
    return Document("", "".join(pieces), blocks=(*blocks, *reaching(list(starts.values()), size)))


def _usual_size(placed: list[_Placed]) -> float:
    sizes: Counter[float] = Counter()
    for each in placed:
        sizes[round(2 * each.line.size) / 2] += len(each.line.text) * (not each.page.is_recognised)
    return max(sizes, key=sizes.__getitem__, default=0)


def _is_heading(paragraph: list[_Placed], usual_size: float) -> bool:
    """OCR's sizes are too rough to say."""
    first = paragraph[0]
    is_short = sum(len(each.line.text.split()) for each in paragraph) <= MAX_HEADING_WORDS
    has_word = re.search(r"[^\W\d]{3}", first.line.text) is not None
    return not first.page.is_recognised and first.line.size > HEADING_SIZE * usual_size and is_short and has_word


def _footnotes(placed: list[_Placed], usual_size: float) -> set[int]:
    """The ids of the small lines that end a page, from the first of them that starts with a number."""
    notes: set[int] = set()
    for _, group in groupby(placed, lambda each: each.number):
        lines = list(group)
        small = list(takewhile(lambda each: 0 < each.line.size < NOTE_SIZE * usual_size, reversed(lines)))[::-1]
        if len(small) < len(lines) and not lines[0].page.is_recognised:
            notes.update(map(id, dropwhile(lambda each: not _NOTE_NUMBER.match(each.line.text), small)))
    return notes


def _is_wrapped(above: _Placed, below: _Placed) -> bool:
    line, following = above.line, below.line
    drop = following.baseline - line.baseline if above.page is below.page else 0
    is_rough = above.page.is_recognised or below.page.is_recognised
    is_far = drop > (1.45 if is_rough else 1.3) * above.pitch and _overlap(line, following)
    return not is_far and _is_full(line, following, above.width) and _goes_on(line, following, below.width, is_rough)


def _joined(lines: list[str]) -> list[str]:
    """Each line with what follows it: a space, a line feed, or nothing where a word was broken."""
    between = "\n" if is_verse(lines) else " "
    pieces = [
        line[:-1] if _BROKEN_WORD.search(f"{line[-3:]}\n{following[:2]}") else line + between
        for line, following in pairwise(lines)
    ]
    return [*pieces, lines[-1] + "\n"]


def _overlap(line: Line, other: Line) -> bool:
    return min(line.right, other.right) > max(line.left, other.left)


def _pitch(lines: list[Line]) -> float:
    """The distance between the lines of a paragraph: the usual one below the longer lines."""
    usual_width = median(line.width for line in lines) if lines else 0
    drops = [
        below.baseline - line.baseline
        for line, below in pairwise(lines)
        if below.baseline - line.baseline > line.size / 2 and line.width >= usual_width and _overlap(line, below)
    ]
    return median(drops) if drops else float("inf")


def _column_width(lines: list[Line], index: int) -> float:
    """The width of the column that a line stands in, going by the lines around it."""
    line = lines[index]
    # A title or an abstract may span the column beside this one too.
    beside = [each for each in lines if abs(each.baseline - line.baseline) < 3 * line.size and not _overlap(each, line)]
    beside = [each for each in beside if min(each.width, line.width) > MIN_COLUMN_EMS * line.size]
    widths = [
        each.width
        for each in lines[max(0, index - NEIGHBOURS) : index + NEIGHBOURS + 1]
        if _overlap(each, line) and not any(_overlap(each, other) for other in beside)
    ]
    # A quotation may be set narrower than its column.
    adjacent = lines[max(0, index - 3) : index + 4]
    is_justified = sum(abs(each.width - line.width) < 0.02 * line.width for each in adjacent) >= 3
    if is_justified and len(line.text.split()) >= 8:
        return line.width
    is_in_narrow_column = sum(abs(each.width - line.width) < 0.12 * line.width for each in adjacent) >= 3
    if is_in_narrow_column and len(line.text.split()) >= 5:
        widths = [width for width in widths if width < 1.6 * line.width]
    return max(widths, default=0)


def _is_full(line: Line, following: Line, column_width: float) -> bool:
    """Whether the next word would not have fitted, allowing for letters of uneven width."""
    if column_width < MIN_COLUMN_EMS * line.size or not following.width or len(line.text.split()) < 3:
        return False
    word = (len(following.text.split()[0]) + 1) * following.width / len(following.text)
    return line.width + 1.4 * word + 2 * line.size > column_width and line.width > 0.6 * column_width


def _goes_on(line: Line, following: Line, column_width: float, is_rough: bool) -> bool:
    if starts_item(following.text) or _SECTION_NUMBER.match(following.text):
        return False
    if not is_rough and abs(line.size - following.size) > 0.1 * line.size:
        return False
    looks_like_heading = following.width < 0.7 * column_width and not ends_sentence(following.text)
    if ends_sentence(line.text):
        # A break after a sentence cuts no phrase, so it goes only where a short last line would pass for a heading.
        return not looks_like_heading and following.width < 0.7 * column_width
    return not (looks_like_heading and line.font != following.font and _is_same_script(line, following))


def _is_same_script(line: Line, other: Line) -> bool:
    """Latin words in Arabic text come in another font, which makes no heading."""
    return not any(re.search("[A-Za-z0-9]", each.text) for each in (line, other)) or (line.text + other.text).isascii()
