"""Puts glyphs together into rows of words.

PDFium's order is trusted only while it moves leftwards, as it often gives words, or even letters, in visual order.
Where the page leaves a doubt about a space or a ligature, the lexicon decides.
"""

import re
from dataclasses import dataclass
from statistics import median

from kpx_core.readers.pdf.cleaning import LOST_GLYPH, MARKS
from kpx_core.readers.pdf.glyphs import Glyph
from kpx_core.text.forms.lexicon import word_counts

SURE_GAP, DOUBTFUL_GAP, TOUCHING = 0.17, 0.09, 0.04
"""In ems. With a stored space, anything wider than `TOUCHING` is a gap."""
ROW_REACH = 0.45
WIDE_ALEF = 1.55
"""An alef this many times as wide as the usual one may be a lam-alef whose lam the file leaves out."""

_UNCOUNTED = re.compile(f"[{MARKS}ـ{LOST_GLYPH}]")


@dataclass(slots=True)
class Word:
    """A run of Arabic letters from right to left, or any one other glyph."""

    glyphs: list[Glyph]
    left: float
    right: float
    is_arabic: bool
    gap: bool | None = False
    """Whether a space stands between it and the word to its right. None until a doubt is settled."""

    @property
    def text(self) -> str:
        return "".join([glyph.text for glyph in self.glyphs])

    @property
    def letters(self) -> str:
        return _UNCOUNTED.sub("", self.text)


Row = list[Word]
"""From right to left."""


def rows_of(glyphs: list[Glyph]) -> list[Row]:
    """From the top of the page."""
    _note_wide_alefs(glyphs)
    rows: list[Row] = []
    level = size = 0.0
    for word in sorted(_runs(glyphs), key=_baseline):
        if not rows or _baseline(word) - level > ROW_REACH * max(min(size, word.glyphs[0].size), 0.6 * size):
            rows.append([])
            level, size = _baseline(word), 0.0
        rows[-1].append(word)
        if len(word.glyphs) > 2 or word.glyphs[0].size > size:  # A raised number or a lone letter sets no level.
            level, size = _baseline(word), max(size, word.glyphs[0].size)
    rows = [_spaced(sorted(row, key=lambda word: -word.glyphs[0].right - word.glyphs[0].left)) for row in rows]
    rows = _with_doubts_settled(rows)
    _choose_ligatures([word for row in rows for word in row if any(glyph.other_text for glyph in word.glyphs)])
    return rows


def _baseline(word: Word) -> float:
    """Fonts such as Amiri raise the first letters of a word."""
    return word.glyphs[-1].baseline


def _is_arabic(glyph: Glyph) -> bool:
    char = glyph.text[0]
    return "ء" <= char <= "ي" or "ٱ" <= char <= "ۓ" or char == LOST_GLYPH


def _note_wide_alefs(glyphs: list[Glyph]) -> None:
    alefs = [(glyph, (glyph.right - glyph.left) / glyph.size) for glyph in glyphs if glyph.text in ("ا", "أ", "إ", "آ")]
    usual = median([width for _, width in alefs] or [0])
    for glyph, width in alefs:
        if width > WIDE_ALEF * usual:
            glyph.other_text = "ل" + glyph.text


def _runs(glyphs: list[Glyph]) -> list[Word]:
    runs: list[Word] = []
    run = None
    for glyph in glyphs:
        is_arabic = _is_arabic(glyph)
        if run and is_arabic and not glyph.follows_space:
            last = run.glyphs[-1]
            goes_on = run.left - DOUBTFUL_GAP * last.size <= glyph.right and glyph.left < last.left
            if goes_on and abs(glyph.baseline - last.baseline) < 0.7 * last.size:
                run.glyphs.append(glyph)
                run.left = glyph.left
                continue
        runs.append(Word([glyph], glyph.left, glyph.right, is_arabic))
        run = runs[-1] if is_arabic else None
    return runs


def _spaced(row: Row) -> Row:
    """Say where the spaces are, and join the runs that have none between them."""
    words = [row[0]]
    for word in row[1:]:
        last = words[-1]
        ours, theirs = word.glyphs[0], last.glyphs[-1]
        gap = (last.left - word.right) / max(min(ours.size, theirs.size), 1)
        is_stored = (
            max(ours, theirs, key=lambda glyph: glyph.index).follows_space and abs(ours.index - theirs.index) < 6
        )
        word.gap = gap > SURE_GAP or (is_stored and gap > TOUCHING)
        if not (word.is_arabic and last.is_arabic):
            word.gap = word.gap or (is_stored and not (word.is_arabic or last.is_arabic))
        elif not word.gap and (is_stored or gap > DOUBTFUL_GAP):
            word.gap = None
        elif not word.gap:
            _join(last, word)
            continue
        words.append(word)
    for word in words:
        _unkern(word)
    return words


def _unkern(word: Word) -> None:
    """Word kerns an alef inside the box of the ر or ز before it, so that by position the alef comes first."""
    glyphs = word.glyphs
    for place in range(1, len(glyphs)):
        alef, letter = glyphs[place - 1], glyphs[place]
        if (
            letter.text[0] in "رز"
            and alef.text[0] in "اأإآ"
            and letter.right > alef.right - (alef.right - alef.left) / 4
        ):
            glyphs[place - 1], glyphs[place] = letter, alef


def _join(word: Word, following: Word) -> None:
    word.glyphs += following.glyphs
    word.left = min(word.left, following.left)


def _with_doubts_settled(rows: list[Row]) -> list[Row]:
    """Of the ways to part a doubtful stretch, take the one whose words are likeliest."""
    stretches: list[list[Word]] = []
    for row in rows:
        for place, word in enumerate(row):
            if word.gap is None:
                if not stretches or stretches[-1][-1] is not row[place - 1]:
                    stretches.append([row[place - 1]])
                stretches[-1].append(word)
    if not stretches:
        return rows
    pieces = [[word.letters for word in stretch] for stretch in stretches]
    tried = list(
        {
            "".join(each[a:b])
            for each in pieces
            for a in range(len(each))
            for b in range(a + 1, min(a + 9, len(each) + 1))
        }
    )
    counts = dict(zip(tried, word_counts(tried), strict=True))
    for stretch, letters in zip(stretches, pieces, strict=True):
        starts = _likeliest_starts(letters, counts)
        for place, word in enumerate(stretch[1:], 1):
            word.gap = place in starts
    settled = []
    for row in rows:
        settled.append([row[0]])
        for word in row[1:]:
            if word.is_arabic and settled[-1][-1].is_arabic and not word.gap:
                _join(settled[-1][-1], word)
            else:
                settled[-1].append(word)
    return settled


def _likeliest_starts(pieces: list[str], counts: dict[str, int]) -> set[int]:
    best: list[tuple[float, frozenset[int]]] = [(0.0, frozenset())]
    for end in range(1, len(pieces) + 1):
        ways = [
            (best[start][0] + _cost("".join(pieces[start:end]), counts), best[start][1] | {start})
            for start in range(max(end - 8, 0), end)
        ]
        best.append(min(ways, key=lambda way: way[0]))
    return set(best[-1][1])


def _cost(word: str, counts: dict[str, int]) -> float:
    """About how many bits of surprise a word is. An unknown one costs more the longer it is."""
    return 23 - counts[word].bit_length() if counts[word] and len(word) > 1 else 22 + 1.5 * len(word)


def _choose_ligatures(words: list[Word]) -> None:
    """Take a glyph's other reading where that makes the commoner word."""
    doubts = [(word, glyph) for word in words for glyph in word.glyphs if glyph.other_text]
    others = [
        _UNCOUNTED.sub("", "".join(each.other_text if each is glyph else each.text for each in word.glyphs))
        for word, glyph in doubts
    ]
    counts = word_counts([word.letters for word, _ in doubts] + others) if doubts else []
    for (_, glyph), own, other in zip(doubts, counts, counts[len(doubts) :], strict=False):
        is_wide_alef = len(glyph.other_text) > len(glyph.text)
        if other > (own / 50 if is_wide_alef else 5 * own):
            glyph.text = glyph.other_text
