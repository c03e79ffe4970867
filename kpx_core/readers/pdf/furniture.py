"""Finds running headers, footers and page numbers."""

import re
from difflib import SequenceMatcher
from statistics import median

from kpx_core.readers.pdf.page import Line, Page

MARGIN = 0.16
"""The share of a page's height, at each end, where they can be."""
MAX_ROWS = 3
NEARBY_PAGES = 4
"""A header may change with each chapter, and differ between left and right pages."""

_PAGE_NUMBER = re.compile(
    r"\W*(?:(?:ال)?صفحة|ص|page|p\.)?\W*(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:من|of|/)\s*\d{1,4})?\W*(?:صفحة|page)?\W*",
    re.IGNORECASE,
)
_BROWSER_STAMP = re.compile(r"(?=.*\d/\d{1,2}/\d)(?=.*\d:\d\d)|.*(?:https?|file)://.*\b\d+/\d+$")
"""The date and time that a browser prints at the head, or the address and page count at the foot."""
STAMP_MARGIN, STAMP_SIZE = 0.05, 10.1

Row = list[Line]


def without_furniture(pages: list[Page]) -> list[Page]:
    rows = [_rows(page) for page in pages]
    result = []
    for index, page in enumerate(pages):
        nearby = [
            (pages[other], rows[other])
            for other in range(max(0, index - NEARBY_PAGES), min(len(pages), index + NEARBY_PAGES + 1))
            if other != index and rows[other]
        ]
        dropped = {id(line) for step in (1, -1) for line in _furniture(page, rows[index], nearby, step)}
        result.append(page._replace(lines=[line for line in page.lines if id(line) not in dropped]))
    return result


def _rows(page: Page) -> list[Row]:
    """The lines at each height, from the top."""
    rows: list[Row] = []
    for line in sorted(page.lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < 4:
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows


def _furniture(page: Page, rows: list[Row], nearby: list[tuple[Page, list[Row]]], step: int) -> list[Line]:
    """Peel rows from the top of a page, or with a `step` of -1 from its foot."""
    if not rows:
        return []
    needed = 1 if len(nearby) <= 3 else 2
    heading_size = 1.25 * median(line.size for line in page.lines)

    def recurs(row: Row) -> bool:
        matches = (
            any(
                _is_same(row, theirs, page.is_recognised or other.is_recognised)
                for theirs in its[::step][: MAX_ROWS + 2]
            )
            for other, its in nearby
        )
        return sum(matches) >= needed

    found: list[Line] = []
    numbers: list[Line] = []
    for depth, row in enumerate(rows[::step]):
        is_in_margin = not MARGIN < row[0].baseline / page.height < 1 - MARGIN
        is_number = is_in_margin and all(_PAGE_NUMBER.fullmatch(line.text) for line in row)
        # A year alone on a title page is not a page number, but it is no keyphrase either.
        if is_number and not numbers:
            numbers = row
        elif not depth and _is_stamp(row, page):
            pass
        elif not recurs(row):
            break
        elif depth >= MAX_ROWS or not is_in_margin:
            # The body recurs as well, so these are copies of a page or a form, and not headers.
            return numbers if _is_body(found, row) else found
        elif row[0].size > heading_size and not page.is_recognised:
            break  # A title that several slides share is large, as no running header is.
        found += row
    return found


def _is_stamp(row: Row, page: Page) -> bool:
    is_at_edge = not STAMP_MARGIN < row[0].baseline / page.height < 1 - STAMP_MARGIN
    is_small = 0 < row[0].size <= STAMP_SIZE
    return is_at_edge and is_small and _BROWSER_STAMP.match(" ".join(line.text for line in row)[:300]) is not None


def _is_body(found: list[Line], following: Row) -> bool:
    return bool(found) and abs(following[0].baseline - found[-1].baseline) < 3 * max(following[0].size, 10)


def _letters(row: Row) -> str:
    """The words are sorted, since a row's parts may be one line on one page and several on the next."""
    return "".join(sorted(word for line in row for word in re.findall(r"[^\W\d]+", line.text)))


def _is_same(row: Row, other: Row, is_recognised: bool) -> bool:
    """Scanned pages shift, and OCR reads a header a little differently each time."""
    if abs(row[0].baseline - other[0].baseline) > (20 if is_recognised else 5):
        return False
    ours, theirs = _letters(row), _letters(other)
    return ours == theirs or (is_recognised and SequenceMatcher(None, ours, theirs).ratio() >= 0.8)
