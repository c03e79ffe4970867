"""Joins the lines that the page wrapped, across columns and pages too."""

import re
from itertools import pairwise
from statistics import median

from kpx_core.readers.pdf.cleaning import LOST_GLYPH
from kpx_core.readers.pdf.page import Line, Page
from kpx_core.text.wrapping import ends_sentence, is_verse, starts_item

NEIGHBOURS = 12
MIN_COLUMN_EMS = 9

_BROKEN_WORD = re.compile(r"(?<=[a-zà-ÿ]{2})[-\u00ad]\n(?=[a-zà-ÿ]{2})")


def join_lines(pages: list[Page]) -> str:
    """Give a line of text for each paragraph, heading, list item or table cell."""
    placed = [
        (line._replace(text=line.text.replace(LOST_GLYPH, "").strip()), page, _column_width(page.lines, index), pitch)
        for page in pages
        for pitch in [_pitch(page.lines)]
        for index, line in enumerate(page.lines)
        if line.text.strip(LOST_GLYPH + " ")
    ]
    paragraphs = [[placed[0][0].text]] if placed else []
    for (line, page, width, pitch), (following, its_page, its_width, _) in pairwise(placed):
        drop = following.baseline - line.baseline if its_page is page else 0
        is_rough = page.is_recognised or its_page.is_recognised
        is_far = drop > (1.45 if is_rough else 1.3) * pitch and _overlap(line, following)
        if not is_far and _is_full(line, following, width) and _goes_on(line, following, its_width, is_rough):
            paragraphs[-1].append(following.text)
        else:
            paragraphs.append([following.text])
    return "".join(_joined(paragraph) + "\n" for paragraph in paragraphs)


def _joined(lines: list[str]) -> str:
    text = "\n".join(lines)
    return text if is_verse(lines) else _BROKEN_WORD.sub("", text).replace("\n", " ")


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
    if starts_item(following.text):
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
