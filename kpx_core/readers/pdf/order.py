"""Puts columns in reading order."""

from itertools import groupby

from kpx_core.readers.pdf.page import Line

COLUMN_LINES = 4
COLUMN_EMS = 8
"""A column has at least `COLUMN_LINES` lines this wide, which tells it from a table's."""
_MAX_TRIED = 200


def in_reading_order(lines: list[Line], is_right_to_left: bool) -> list[Line]:
    """Read one side of a gutter and then the other, between each two lines that span it."""
    gutter = _gutter(lines)
    if gutter is None:
        return lines
    result = []
    downwards = sorted(lines, key=lambda line: line.baseline)
    for spans, group in groupby(downwards, lambda line: line.left < gutter < line.right):
        band = list(group)
        if spans:
            result += in_reading_order(band, is_right_to_left)
            continue
        left = [line for line in band if line.right <= gutter]
        right = [line for line in band if line.right > gutter]
        for side in (right, left) if is_right_to_left else (left, right):
            result += in_reading_order(side, is_right_to_left)
    return result


def _gutter(lines: list[Line]) -> float | None:
    """The place with long lines on both sides that fewest lines cross."""
    long = [line for line in lines if line.width > COLUMN_EMS * line.size > 0]
    crossings = {
        place: sum(line.left < place < line.right for line in lines)
        for place in sorted({round(line.right) + 2.0 for line in long})[:_MAX_TRIED]
        if sum(line.right <= place for line in long) >= COLUMN_LINES
        and sum(line.left >= place for line in long) >= COLUMN_LINES
    }
    return min(crossings, key=crossings.__getitem__, default=None)
