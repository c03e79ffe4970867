"""Ways around a long document: its pages, and its chapters."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from kpx_core.model.document import PAGES, Block, Document, Part, Span
from kpx_core.text.letters import tidy

MAX_HEADING_CHARS = 150


class Chapter(NamedTuple):
    heading: str
    level: int
    span: Span
    """From its heading to the next one of its level or above."""


def pages_of(document: Document) -> list[Block]:
    return [block for block in document.blocks if block.part in PAGES]


def page_at(pages: Sequence[Block], offset: int) -> Block | None:
    return pages[max(bisect_right(pages, offset, key=lambda page: page.start) - 1, 0)] if pages else None


def chapters_of(text: str, blocks: Sequence[Block]) -> list[Chapter]:
    chapters: list[Chapter] = []
    later: list[Block] = []
    for block in reversed([each for each in blocks if each.part in (Part.TITLE, Part.HEADING)]):
        while later and later[-1].number > max(block.number, 1):
            later.pop()
        heading = tidy(text[block.start : block.end])[:MAX_HEADING_CHARS]
        chapters.append(Chapter(heading, max(block.number, 1), (block.start, later[-1].start if later else len(text))))
        later.append(block)
    return chapters[::-1]
