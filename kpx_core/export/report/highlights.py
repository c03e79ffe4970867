"""A document's text as HTML paragraphs, with the occurrences of its terms marked."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape
from itertools import pairwise

from kpx_core.export.values import one_line, printable
from kpx_core.model.review import TaggedDocument
from kpx_core.text.direction import paragraph_directions

COLOURS = 7

# Length first, so that the least of several is the innermost.
_Occurrence = tuple[int, int, int]  # length, rank, end


def colour_of(rank: int) -> str:
    return f"c{(rank - 1) % COLOURS}"


def paragraphs(tagged: TaggedDocument, anchor: str) -> Iterator[str]:
    """The first occurrence of the term of rank N has the id ``ANCHOR-N``."""
    # Marks hold no line feed, so the lines of the marked text are those of the plain one.
    marked = "".join(_pieces(tagged, anchor)).split("\n")
    lines = tagged.document.text.split("\n")
    for line, html, right_to_left in zip(lines, marked, paragraph_directions(lines), strict=True):
        if line.strip():
            yield f'<p dir="{"rtl" if right_to_left else "ltr"}">{html}</p>\n'


def _pieces(tagged: TaggedDocument, anchor: str) -> Iterator[str]:
    """Cut the text wherever an occurrence starts or ends, since elements cannot overlap as occurrences do."""
    text = printable(tagged.document.text)
    labels = [escape(one_line(term.label)) for term in tagged.terms]
    starting: defaultdict[int, list[_Occurrence]] = defaultdict(list)
    cuts = {0, len(text)}
    for rank, term in enumerate(tagged.terms, 1):
        for start, end in term.occurrences:
            if 0 <= start < end <= len(text):
                starting[start].append((end - start, rank, end))
                cuts.update((start, end))

    inside: list[_Occurrence] = []
    seen: set[int] = set()
    for start, end in pairwise(sorted(cuts)):
        inside = sorted([each for each in inside if each[2] > start] + starting.get(start, []))
        piece = escape(text[start:end], quote=False)
        if not inside:
            yield piece
            continue
        ranks = list(dict.fromkeys(rank for _, rank, _ in inside))
        yield "".join(f'<span id="{anchor}-{rank}"></span>' for rank in ranks if rank not in seen)
        seen.update(ranks)
        style = colour_of(ranks[0]) + (" shared" if len(ranks) > 1 else "")
        tip = " | ".join(labels[rank - 1] for rank in ranks)
        yield "\n".join(
            f'<mark class="{style}" title="{tip}">{part}</mark>' if part else "" for part in piece.split("\n")
        )
        # The number tells terms apart without colour. Within a word it would break the joining of the letters.
        ending = sorted({rank for _, rank, stop in inside if stop == end})
        if ending and not text[end : end + 1].isalpha():
            yield f'<sup data-rank="{",".join(map(str, ending))}"></sup>'
