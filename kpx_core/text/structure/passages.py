"""Passages that a reviewer has left out or put back."""

from collections.abc import Sequence
from dataclasses import replace

from kpx_core.model.document import Block, Document, Part, Span
from kpx_core.model.review import Passage

QUOTED_CHARS = 40


def passage_of(text: str, span: Span, *, is_left_out: bool) -> Passage:
    chosen = text[span[0] : span[1]]
    return Passage(span[0], chosen[:QUOTED_CHARS], len(chosen), chosen[-QUOTED_CHARS:], is_left_out)


def with_passages(document: Document, passages: Sequence[Passage]) -> Document:
    """A passage that is no longer in the text is passed over."""
    chosen: list[Block] = []
    for passage in passages:
        start = _nearest(document.text, passage.opening, passage.start)
        last = _nearest(document.text, passage.closing, start + passage.length - len(passage.closing))
        if 0 <= start <= last:
            end = last + len(passage.closing)
            before = [block._replace(end=min(block.end, start)) for block in chosen if block.start < start]
            after = [block._replace(start=max(block.start, end)) for block in chosen if block.end > end]
            chosen = [*before, Block(start, end, Part.LEFT_OUT if passage.is_left_out else Part.PARAGRAPH), *after]
    return replace(document, blocks=(*document.blocks, *chosen)) if chosen else document


def _nearest(text: str, quoted: str, place: int) -> int:
    found = (text.find(quoted, max(place, 0)), text.rfind(quoted, 0, max(place, 0) + len(quoted)))
    return min((at for at in found if at >= 0), key=lambda at: abs(at - place), default=-1)
