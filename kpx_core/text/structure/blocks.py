"""Puts what a file marks together with what its text shows."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from kpx_core.model.document import PAGES, Block, Document, Part
from kpx_core.text.letters import tidy
from kpx_core.text.structure.apparatus import keyword_blocks, labelled_blocks
from kpx_core.text.structure.front import BYLINE, front_blocks
from kpx_core.text.structure.lines import DIVISION, HEADING_WORDS, PROSE_WORDS, Line, lines_from
from kpx_core.text.wrapping import ends_sentence, starts_item, unwrap

MAX_KEYWORD_WORDS = 8
MAX_AUTHOR_WORDS = 6
DEEPEST_LEVEL = 5

_PLAIN_PARTS = (*PAGES, Part.HEADING, Part.PARAGRAPH)
_BETWEEN_KEYWORDS = re.compile(r"[;؛,،|•*/\t]|\s[-–—ـ]+|[-–—]\s|(?<=[ء-ي])-(?=[ء-ي])")
_YEAR = re.compile(r"(?<!\d)(?:19|20|١٩|٢٠)\d\d(?!\d)")
_THESIS = re.compile("ماجستير|دكتوراه|الماستر|thesis|dissertation|mémoire|thèse", re.IGNORECASE)


def marked_blocks(document: Document) -> list[Block]:
    """All but pages, headings and paragraphs, in order. What the file or the reviewer marks stands above a guess."""
    text = document.text
    given = [block for block in document.blocks if block.part not in _PLAIN_PARTS]
    given.sort(key=lambda block: block.part != Part.LEFT_OUT)
    # A paragraph among the document's own blocks is one that the reviewer has put back.
    kept = [block for block in document.blocks if block.part == Part.PARAGRAPH]
    guessed = list(keyword_blocks(text))
    if "\n" in text:
        text = unwrap(text)
        title = next((block for block in given if block.part == Part.TITLE), None)
        headings = {block.start for block in document.blocks if block.part == Part.HEADING}
        if not (title and document.row):
            guessed += front_blocks(text, title)
        guessed += labelled_blocks(text, headings)
    return [block for block in _laid_out([*kept, *given, *guessed]) if block.part != Part.PARAGRAPH]


def all_blocks(document: Document) -> list[Block]:
    """The pages, and then a block for all of the text that is not blank, in order."""
    text = unwrap(document.text)
    headings = [block for block in document.blocks if block.part == Part.HEADING]
    lines = list(lines_from(text))
    paragraphs = [Block(line.start, line.end, Part.PARAGRAPH) for line in lines]
    laid_out = _laid_out([*marked_blocks(document), *(headings or _guessed_headings(lines)), *paragraphs])
    pages = [block for block in document.blocks if block.part in PAGES]
    return pages + [block for block in laid_out if text[block.start : block.end].strip(" .\n")]


def _guessed_headings(lines: list[Line]) -> Iterator[Block]:
    """A named division, or a short line without a full stop that prose follows."""
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.words >= PROSE_WORDS or line.text.rstrip().endswith((".", "،")):
            continue
        if division := DIVISION.match(line.label):
            yield Block(line.start, line.end, Part.HEADING, division.lastindex or 1)
        elif line.opens_a_part and line.words <= HEADING_WORDS:
            yield Block(line.start, line.end, Part.HEADING, 2)
        elif line.words <= HEADING_WORDS and following and following.words > 2 * HEADING_WORDS:
            is_sentence = ends_sentence(line.text) and not line.text.rstrip().endswith((":", "؟", "?"))
            if not is_sentence and not starts_item(line.text):
                yield Block(line.start, line.end, Part.HEADING, DEEPEST_LEVEL)


def _laid_out(blocks: Iterable[Block]) -> list[Block]:
    """In order and without overlaps: a block gets only what the earlier ones have left."""
    placed: list[Block] = []
    ends: list[int] = []
    for block in blocks:
        start = block.start
        at = bisect_right(ends, start)
        while start < block.end:
            free_to = min(block.end, placed[at].start) if at < len(placed) else block.end
            if start < free_to:
                placed.insert(at, Block(start, free_to, block.part, block.number))
                ends.insert(at, free_to)
                at += 1
            if at == len(placed):
                break
            start = ends[at]
            at += 1
    return placed


def printed_keywords(text: str, blocks: Iterable[Block]) -> list[str]:
    found = []
    for block in blocks:
        if block.part == Part.KEYWORDS:
            items = _BETWEEN_KEYWORDS.split(text[block.start : block.end])
            found += [tidy(item).strip(' .:-"«»') for item in items]
    return [item for item in dict.fromkeys(found) if 0 < len(item.split()) <= MAX_KEYWORD_WORDS]


def authors_keywords(document: Document) -> tuple[str, ...]:
    """Those printed in the text, and then those that its file or table carries."""
    has_list = any(block.part == Part.KEYWORDS for block in (*document.blocks, *keyword_blocks(document.text)))
    printed = printed_keywords(document.text, marked_blocks(document)) if has_list else []
    return tuple(dict.fromkeys([*printed, *document.metadata.keywords]))


def with_metadata(document: Document) -> Document:
    """Fill in, from the text, what the file does not say: the title, the abstract, and what a cover gives."""
    text, known, blocks = document.text, document.metadata, marked_blocks(document)
    if not blocks:
        return document

    def first(part: Part) -> str:
        return next((tidy(text[block.start : block.end]) for block in blocks if block.part == part), "")

    cover_end = next((block.start for block in blocks if block.part not in (Part.TITLE, Part.FRONT_MATTER)), len(text))
    cover = [text[each.start : each.end] for each in blocks if each.part == Part.FRONT_MATTER and each.end <= cover_end]
    years = _YEAR.findall(" ".join(cover))
    metadata = replace(
        known,
        title=known.title or first(Part.TITLE),
        abstract=known.abstract or first(Part.ABSTRACT),
        keywords=authors_keywords(document),
        authors=known.authors or _authors(cover),
        date=known.date or (str(int(years[-1])) if years else ""),
        type=known.type or ("thesis" if _THESIS.search(" ".join(cover)) else ""),
    )
    return replace(document, metadata=metadata)


def _authors(cover: list[str]) -> tuple[str, ...]:
    """The name after a byline's label, on its line or the next."""
    for line, following in zip(cover, [*cover[1:], ""], strict=False):
        label = Line(0, 0, line).label
        if byline := BYLINE.match(label):
            name_words = len(label[byline.end() :].split())
            name = line.replace(":", " ").split()[-name_words:] if name_words else following.split()
            if 1 < len(name) <= MAX_AUTHOR_WORDS:
                return (tidy(" ".join(name)),)
    return ()
