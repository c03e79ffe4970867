"""Finds the line breaks that an editor or a mail program put inside paragraphs."""

import re
from collections import Counter
from itertools import pairwise

MIN_WIDTH, MAX_WIDTH = 32, 132
NARROW = 56
"""Below this width, lists and verse look much like wrapped lines, so more evidence is asked for."""
SLACK = 3
"""Wrappers differ on whether the last space counts, and some balance their lines."""
SAMPLE_LINES = 1000

_ITEM = re.compile(r"\s*(?:[•◦▪●■|>#]|[-*–—+]\s|\(?(?:\d{1,2}|[^\W\d_])\s?[-)]\s|\d{1,2}\.\s)")
_HALF_LINES = re.compile(r"\S(?:\t| {3,}| (?:\*+|…|\.{3,}|=+|//) )\s*\S")
_TRAILERS = "\"'»”’)]\u200e\u200f "
_STOPS = (".", "!", "?", "؟", "…", ":", "۔")
_UNRHYMED = "ًٌٍَُِّْـ.,،؛!؟ "


def ends_sentence(line: str) -> bool:
    return line.rstrip(_TRAILERS).endswith(_STOPS)


def starts_item(line: str) -> bool:
    """Whether a line starts with a bullet or a list number."""
    return _ITEM.match(line) is not None


def is_verse(lines: list[str]) -> bool:
    """Whether every line, or every second one, ends in one rhyme, or the lines are set in two halves."""
    if len(lines) < 3:
        return False
    if sum(_HALF_LINES.search(line) is not None for line in lines) >= 0.8 * len(lines):
        return True
    endings = [line.rstrip(_UNRHYMED)[-1:] for line in lines]
    for rhymed, least in ((endings, 4), (endings[1::2], 5)):
        if len(rhymed) >= least:
            letter, count = Counter(rhymed).most_common(1)[0]
            # A quarter of the words of prose end in ة, and it makes no rhyme.
            if letter != "ة" and "ء" <= letter <= "ي" and count >= 0.9 * len(rhymed):
                return True
    return False


def unwrap(text: str) -> str:
    """Return a text of the same length, in which the line breaks of hard wrapping are spaces.

    A break is taken for wrapping when the next word would not have fitted on the line, and most lines of the text end
    that way at one width. Headings, lists, verse and one-line paragraphs stay lines.
    """
    if text.count("\n") * MAX_WIDTH < len(text):
        return text
    sample = [line.rstrip() for line in text[: SAMPLE_LINES * MAX_WIDTH].split("\n", SAMPLE_LINES)[:SAMPLE_LINES]]
    width = _wrapping_width(sample)
    if not width:
        return text
    written = text.split("\n")
    spaced = sum(not line for line in sample[:-1]) * 25 > len(sample)
    pieces: list[str] = []
    start = 0
    for end in _paragraph_ends([line.rstrip() for line in written], width, spaced):
        paragraph = written[start:end]
        if is_verse([line.strip() for line in paragraph]):
            pieces += paragraph
        else:
            pieces.append(" ".join([*(line.replace("\r", " ") for line in paragraph[:-1]), paragraph[-1]]))
        start = end
    return "\n".join(pieces)


def _reach(line: str, following: str) -> int:
    """How long the line would be with the next word on it."""
    return len(line) + 1 + len(following.lstrip().partition(" ")[0])


def _wrapping_width(lines: list[str]) -> int:
    """The width that explains most breaks inside sentences, or 0 when none does."""
    lengths = sorted(len(line) for line in lines if " " in line)
    if len(lengths) < 2:
        return 0
    outliers = max(len(lengths) // 10, 2 if len(lengths) >= 8 else 1 if len(lengths) >= 4 else 0)
    widths = sorted({length for length in lengths[-1 - outliers :] if MIN_WIDTH <= length <= MAX_WIDTH})
    if not widths:
        return 0
    breaks = [
        (len(line), _reach(line, following))
        for line, following in pairwise(lines)
        if following and len(line) * 2 > widths[0] and not ends_sentence(line) and not starts_item(following)
    ]
    full, width = max((sum(length <= width < reach for length, reach in breaks), width) for width in widths)
    nearly_full = sum(length <= width < reach + SLACK for length, reach in breaks)
    is_wrapped = (
        full >= (4 if width < NARROW else 2)
        and full >= 0.6 * len(breaks)
        and nearly_full >= 0.75 * len(breaks)
        and full >= 0.15 * len(lengths)
    )
    # Lines of one length that never end a sentence are a list or a poem.
    has_sentences = any(ends_sentence(line) or ". " in line for line in lines)
    return width if is_wrapped and (has_sentences or (width >= NARROW and full == len(breaks))) else 0


def _paragraph_ends(lines: list[str], width: int, spaced: bool) -> list[int]:
    """The index after each paragraph's last line. `spaced` says that blank lines part the paragraphs."""
    ends = []
    inside = False
    for index, (line, following) in enumerate(pairwise(lines), 1):
        if not line or not following or starts_item(following) or _reach(line, following) + SLACK <= width:
            inside = False
        elif not width / 2 < len(line) <= width + SLACK:
            # A long address leaves the line before it short, and its own line long.
            inside = inside and not ends_sentence(line)
        elif ends_sentence(line):
            # A break after a sentence cuts no phrase, so in doubt it stays, unless it would strand a short last line.
            is_tail_next = len(following) < 0.7 * width and ends_sentence(following)
            is_indented = following[0].isspace() and not line[0].isspace()
            inside = not is_indented and (spaced or (inside and is_tail_next))
        else:
            inside = inside or _reach(line, following) > width or spaced
        if not inside:
            ends.append(index)
    return [*ends, len(lines)]
