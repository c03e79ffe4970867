"""Cuts rows of words into the lines of columns and cells, and writes each in logical order."""

import re
from collections.abc import Callable, Iterator
from statistics import median

from kpx_core.readers.pdf.glyphs import Glyph, Rule
from kpx_core.readers.pdf.order import in_reading_order
from kpx_core.readers.pdf.page import Line
from kpx_core.readers.pdf.words import Row

GUTTER_EMS = 0.45
WIDE_GAP_EMS = 3
GUTTER_LINES = 4
"""Wide spaces seldom fall under one another in this many lines."""
COLUMN_EMS = 5
NEARBY_ROWS = 50

_LATIN = "A-Za-zÀ-ɏͰ-ԯ"
_LEFT_TO_RIGHT = re.compile(
    rf"[{_LATIN}\d]*[{_LATIN}](?:[^\u0600-\u06ff]*[{_LATIN}\d])?|\d+(?:[^\u0600-\u06ff]*[{_LATIN}][{_LATIN}\d]*)|\d+(?:[.,:/٫٬]\d+)*"
)
_RIGHT_TO_LEFT = re.compile(r"[ء-ۓ](?:[^A-Za-z]*[ء-ۓ])?")
_BRACKETS = {"(": ")", "[": "]", "«": "»", "{": "}"}

COLUMN_RULE_POINTS = 300
"""A page's only upright rule, if it is this long, parts columns and not cells."""


def lines_of(rows: list[Row], rules: list[Rule], font_of: Callable[[Glyph], str]) -> list[Line]:
    arabic = sum(len(word.glyphs) for row in rows for word in row if word.is_arabic)
    is_right_to_left = 3 * arabic > sum(len(word.glyphs) for row in rows for word in row)
    lines = []
    for place in range(len(rows)):
        parts = [_line(part, is_cell, is_right_to_left, font_of) for part, is_cell in _parts(rows, place, rules)]
        lines += parts if is_right_to_left else parts[::-1]
    return in_reading_order(lines, is_right_to_left)


def _parts(rows: list[Row], place: int, rules: list[Rule]) -> Iterator[tuple[Row, bool]]:
    """Each stretch of the row, and whether it is a ruled cell."""
    row, start, is_ruled = rows[place], 0, False
    is_divided_page = len(rules) == 1 and rules[0][2] - rules[0][1] > COLUMN_RULE_POINTS
    glyph = row[0].glyphs[0]
    beside = [x for x, top, foot in rules if top < glyph.baseline - glyph.size / 2 and glyph.baseline < foot]
    cuts = []
    for at in range(1, len(row)):
        left, right, size = row[at].right, row[at - 1].left, row[at].glyphs[0].size
        if right - left > GUTTER_EMS * size and _is_gutter(rows, place, left, right, size):
            cuts.append(at)
        elif row[at].gap and any(left - 0.5 < x < right + 0.5 for x in beside):
            cuts.append(at)
            is_ruled = True
        elif right - left > WIDE_GAP_EMS * size:
            cuts.append(at)
    for end in (*cuts, len(row)):
        yield row[start:end], is_ruled and not is_divided_page
        start = end


def _is_gutter(rows: list[Row], place: int, left: float, right: float, size: float) -> bool:
    """Whether the gap is part of an empty strip that has the edge of a column on one side and text on both."""
    lefts: list[float] = []
    rights: list[float] = []
    for nearby in (rows[place : place + NEARBY_ROWS], rows[max(place - NEARBY_ROWS, 0) : place][::-1]):
        for row in nearby:
            middle = (left + right) / 2
            on_left = max((word.right for word in row if word.left + word.right < 2 * middle), default=None)
            on_right = min((word.left for word in row if word.left + word.right >= 2 * middle), default=None)
            low, high = max(left, on_left or left), min(right, on_right or right)
            if high - low < GUTTER_EMS * size:
                break
            left, right = low, high
            # The strip after a list's bullets or numbers parts no columns.
            if on_left is not None and on_left - row[-1].left > COLUMN_EMS * size:
                lefts.append(on_left)
            if on_right is not None and row[0].right - on_right > COLUMN_EMS * size:
                rights.append(on_right)
    aligned = max(sum(left - each < size / 4 for each in lefts), sum(each - right < size / 4 for each in rights))
    return aligned >= GUTTER_LINES and min(len(lefts), len(rights)) >= GUTTER_LINES - 1


def _line(row: Row, is_cell: bool, page_is_right_to_left: bool, font_of: Callable[[Glyph], str]) -> Line:
    arabic = sum(len(word.glyphs) for word in row if word.is_arabic)
    others = sum(word.glyphs[0].text.isalpha() for word in row if not word.is_arabic)
    # From right to left, with the letters of a Latin ligature turned to match.
    text = "".join(
        [(" " if word.gap else "") + (word.text if word.is_arabic else word.text[::-1]) for word in row]
    ).strip()
    if arabic and (page_is_right_to_left or arabic > others):
        text = _with_brackets_facing(_LEFT_TO_RIGHT.sub(_turned, text))
    else:
        text = _RIGHT_TO_LEFT.sub(_turned, text[::-1])
    main = max(row, key=lambda word: len(word.glyphs)).glyphs[-1]
    left, right = row[-1].left, row[0].right
    size = median(word.glyphs[0].size for word in row)
    # A cell gets no width, so that it is joined to no other.
    return Line(text, left, left if is_cell else right, main.baseline, size, font_of(main))


def _turned(run: re.Match[str]) -> str:
    return run[0][::-1]


def _with_brackets_facing(text: str) -> str:
    """Files name a mirrored bracket by its shape or by its meaning, so its place has to say whether it opens."""
    for opener, closer in _BRACKETS.items():
        if opener not in text and closer not in text:
            continue
        chars, depth = list(text), 0
        for found in re.finditer(f"[{re.escape(opener + closer)}]", text):
            before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
            ends_word, starts_word = bool(before.strip()), bool(after.strip(" .,،؛:"))
            opens = starts_word if starts_word != ends_word else not depth
            chars[found.start()] = opener if opens else closer
            depth = max(depth + (1 if opens else -1), 0)
        text = "".join(chars)
    return text
