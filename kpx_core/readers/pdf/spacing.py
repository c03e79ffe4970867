"""Checks qalam's lines against where PDFium finds each glyph.

qalam 0.1 drops a space that a vowel mark overhangs, and reads straight across ruled cells and across columns that a
header spans.
"""

import ctypes
import re
import unicodedata
from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from kpx_core.readers.pdf.cleaning import LOST_GLYPH, MARKS
from kpx_core.readers.pdf.order import in_reading_order
from kpx_core.readers.pdf.page import Line
from kpx_core.readers.reading import WordCheck

SPACE_EMS = 0.1
GUTTER_EMS = 0.9
RULE_WIDTH = 2.5
GUTTER_LINES = 5
"""Wide spaces seldom fall under one another in this many lines."""

_MARK = re.compile(f"[{MARKS}]")
_LETTER = re.compile("[ء-غف-يٱ-ۓ]")

_UP_TO_MARKS = re.compile(f"{_LETTER.pattern}+[{MARKS}]*")
_WORD = re.compile(f"(?:{_LETTER.pattern}[{MARKS}]*)+")
_LAM_ALEF = re.compile("ل [اأإآ]|ل[أإآ] ")
"""One glyph stands for both letters, so PDFium finds gaps beside it that are not there."""
_BLANKS = (0x0A, 0x0D, 0x20, 0xA0)

Gap = tuple[float, float]
Rule = tuple[float, float, float]
"""Where a thin upright line stands, and the depths of its top and its foot."""


class _Glyph(NamedTuple):
    baseline: float
    left: float
    right: float
    text: str


def respaced(lines: list[Line], page: pypdfium2.PdfPage, is_known_word: WordCheck | None) -> list[Line]:
    if not lines or page.get_rotation():
        return lines
    glyphs = _glyphs(page)
    heights = [glyph.baseline for glyph in glyphs]

    def row_of(line: Line) -> list[_Glyph]:
        reach = 0.45 * line.size
        level = glyphs[bisect_left(heights, line.baseline - reach) : bisect_right(heights, line.baseline + reach)]
        row = [glyph for glyph in level if line.left - 1 <= (glyph.left + glyph.right) / 2 <= line.right + 1]
        return sorted(row, key=lambda glyph: glyph.left + glyph.right)

    rows = list(map(row_of, lines))
    if is_known_word:
        marked = zip(lines, rows, strict=True)
        lines = [_with_spaces(line, row, is_known_word) if _MARK.search(line.text) else line for line, row in marked]
    is_right_to_left = sum(_LETTER.match(glyph.text) is not None for glyph in glyphs) * 3 > len(glyphs)
    lines = in_reading_order(_in_columns(lines, rows, is_right_to_left), is_right_to_left)
    # Last, because a rule between columns parts no cells.
    rules = _upright_rules(page)
    return [cell for line in lines for cell in _cells(line, row_of(line), rules, is_right_to_left)] if rules else lines


def _glyphs(page: pypdfium2.PdfPage) -> list[_Glyph]:
    """The stored characters other than marks and spaces, from the top of the page."""
    text_page, height = page.get_textpage(), page.get_height()
    handle, box, x, y = text_page.raw, pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    glyphs = []
    for index in range(text_page.count_chars()):
        code = pdfium.FPDFText_GetUnicode(handle, index)
        if 0x64B <= code <= 0x65F or code > 0x10FFFF or code in _BLANKS:
            continue
        pdfium.FPDFText_GetCharOrigin(handle, index, x, y)
        pdfium.FPDFText_GetLooseCharBox(handle, index, box)
        text = LOST_GLYPH if code < 0x600 and pdfium.FPDFText_HasUnicodeMapError(handle, index) else chr(code)
        glyphs.append(_Glyph(height - y.value, box.left, box.right, text))
    return sorted(glyphs)


def _with_spaces(line: Line, row: list[_Glyph], is_known_word: WordCheck) -> Line:
    """Part an unknown word where it has a mark, the page has a gap, and the letters before make a known word.

    Neither sign is enough alone, because the box of a letter with a mark is often too narrow.
    """
    shown, edge = "", line.right
    for glyph in reversed(row):
        shown += " " * (edge - glyph.right > SPACE_EMS * line.size) + unicodedata.normalize("NFKC", glyph.text)
        edge = min(edge, glyph.left)

    def parted(word: re.Match[str]) -> str:
        first, *pieces = _UP_TO_MARKS.findall(word[0])
        bare = [_MARK.sub("", piece) for piece in (first, *pieces)]
        gaps = [f"{before[-1]} {after[0]}" in shown for before, after in pairwise(bare)]
        if not any(gaps) or is_known_word(["".join(bare)])[0]:
            return word[0]
        letters = bare[0]
        for index, piece in enumerate(pieces):
            rest = "".join(bare[index + 1 :])
            is_gap = gaps[index] and not _LAM_ALEF.search(f"{letters} {rest}")
            if is_gap and len(letters) > 1 and len(rest) > 1 and is_known_word([letters])[0]:
                first, letters = first + " ", ""
            first, letters = first + piece, letters + bare[index + 1]
        return first

    return line._replace(text=_WORD.sub(parted, line.text))


def _upright_rules(page: pypdfium2.PdfPage) -> list[Rule]:
    """From left to right."""
    height, rules = page.get_height(), []
    left, bottom, right, top = bounds = [ctypes.c_float() for _ in range(4)]
    for index in range(pdfium.FPDFPage_CountObjects(page.raw)):
        item = pdfium.FPDFPage_GetObject(page.raw, index)
        is_path = pdfium.FPDFPageObj_GetType(item) == pdfium.FPDF_PAGEOBJ_PATH
        if is_path and pdfium.FPDFPageObj_GetBounds(item, *bounds) and right.value - left.value < RULE_WIDTH:
            rules.append(((left.value + right.value) / 2, height - top.value, height - bottom.value))
    return sorted(rules)


def _cells(line: Line, row: list[_Glyph], rules: list[Rule], is_right_to_left: bool) -> list[Line]:
    """Part a line where a rule passes between its words. A cell gets no width, so that it is joined to no other."""
    beside = [place for place, top, foot in rules if top < line.baseline - line.size / 2 and line.baseline < foot]
    cells = []
    for place in reversed(beside) if is_right_to_left else beside:
        if " " in line.text and any(left - 0.5 < place < right + 0.5 for left, right in _gaps(row, 1)):
            (cell, _), (line, row) = _cut(line, row, place, is_right_to_left)
            cells.append(cell)
    return [each._replace(right=each.left) for each in (*cells, line)] if cells else [line]


def _in_columns(lines: list[Line], rows: list[list[_Glyph]], is_right_to_left: bool) -> list[Line]:
    result: list[Line] = []
    start = 0
    while start < len(lines):
        end, middle = _gutter(lines, rows, start)
        if end == start:
            result.append(lines[start])
            start += 1
            continue
        halves = [_cut(lines[index], rows[index], middle, is_right_to_left) for index in range(start, end)]
        for column in zip(*halves, strict=True):
            filled = [(line, row) for line, row in column if row and line.text]
            result += _in_columns([line for line, _ in filled], [row for _, row in filled], is_right_to_left)
        start = end
    return result


def _gutter(lines: list[Line], rows: list[list[_Glyph]], start: int) -> tuple[int, float]:
    """The end of the run of lines from `start` that share an empty strip, and its middle."""
    least = GUTTER_EMS * lines[start].size
    for left, right in _gaps(rows[start], least):
        end, crossing = start + 1, 1
        while end < len(lines) and rows[end] and lines[end].baseline > lines[end - 1].baseline:
            row = rows[end]
            spaces = [(float("-inf"), row[0].left), *_gaps(row, least), (row[-1].right, float("inf"))]
            low, high = max(((max(left, a), min(right, b)) for a, b in spaces), key=lambda gap: gap[1] - gap[0])
            if high - low < least:
                break
            left, right = low, high
            crossing += row[0].left < left and right < row[-1].right
            end += 1
        middle = (left + right) / 2
        # The strip after a list's bullets or numbers parts no columns.
        sides = [(middle - line.left, line.right - middle) for line in lines[start:end]]
        if crossing >= GUTTER_LINES and min(map(max, zip(*sides, strict=True))) > 5 * lines[start].size:
            return end, middle
    return start, 0


def _gaps(row: list[_Glyph], least: float) -> list[Gap]:
    return [(one.right, other.left) for one, other in pairwise(row) if other.left - one.right >= least]


def _cut(line: Line, row: list[_Glyph], middle: float, is_right_to_left: bool) -> list[tuple[Line, list[_Glyph]]]:
    """Part a line at the space that has the same share of its characters before it as the gutter has."""
    sides = [[glyph for glyph in row if glyph.left < middle], [glyph for glyph in row if glyph.left >= middle]]
    first, second = reversed(sides) if is_right_to_left else sides
    words = line.text.split()
    counts = [0]
    for word in words:
        counts.append(counts[-1] + len(_MARK.sub("", word).replace(LOST_GLYPH, "")))
    before, after = (sum(glyph.text != LOST_GLYPH for glyph in side) for side in (first, second))
    wanted = counts[-1] * before / max(1, before + after)
    at = min(range(len(counts)), key=lambda index: abs(counts[index] - wanted)) if second else len(words)
    return [
        (line._replace(text=" ".join(part), left=side[0].left, right=side[-1].right) if side else line, side)
        for part, side in ((words[:at], first), (words[at:], second))
    ]
