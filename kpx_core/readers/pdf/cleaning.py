"""Mends the marks that fonts and page layout leave on Arabic text."""

import re
import unicodedata

from kpx_core.readers.pdf.page import Line

MARKS = "\u064b-\u065f\u0670"
LOST_GLYPH = "\ufffd"

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_LOOSE_MARKS = re.compile(f"(?:^|(?<= ))[{MARKS}\u06d6-\u06ed]+")
# These end a word. A mark's own width can hide the space that follows it.
_LOST_SPACE = re.compile(f"(ة[{MARKS}]*|ا\u064b|\u064bا|[\u064c\u064d]\u0651?)(?=[ء-غف-ي]{{2}})")
_STRAY_MARKS = re.compile("[\u064b-\u0650\u0652]{2}|[ةىا]\u0651")
# A font without a letter for a ligature gives its glyphs the codes of signs.
_SIGNS_IN_WORD = re.compile("(?<=[ء-ي])(?:[!-+]{2}|[#-'*])(?=[ء-ي])")
_SYMBOL_BULLET = re.compile("^[\uf020-\uf0ff] ")

_NEIGHBOUR_WORDS = frozenset(
    " ".join(
        (
            "از به در که را این است برای شده آن با هستند های",  # Persian
            "کے کی میں ہے ہیں اور سے کا کو نے پر یہ",  # Urdu
            "د په چې او ته سره",  # Pashto
            "لە بە کە بۆ ئەو ئەم",  # Kurdish
        )
    ).split()
)
_SHARED_WITH_ARABIC = frozenset(("به", "او", "د", "در", "با", "آن", "ته"))
_PERSIAN_SHAPES = str.maketrans("يك", "یک")
_ARABIC_SHAPES = str.maketrans("یھکہ", "يهكه")


def is_neighbour_language(text: str) -> bool:
    """Whether text in Arabic letters is Persian, Urdu, Pashto or Kurdish, going by its function words."""
    words = re.findall("[ء-يٮ-ۓە]+", text.translate(_PERSIAN_SHAPES))
    found = [word for word in words if word in _NEIGHBOUR_WORDS]
    return len(found) >= 0.08 * len(words) and len(set(found) - _SHARED_WITH_ARABIC) >= (2 if len(words) > 20 else 1)


def clean_lines(lines: list[Line]) -> list[Line]:
    """Clean a page's lines. Lost glyphs stay, for `judge` to see."""
    texts = [" ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", line.text)).split()) for line in lines]
    page = "\n".join(texts)
    if not is_neighbour_language(page):
        # Fonts share glyphs between Arabic letters and their Persian twins, and a layer may name either.
        if "ى" not in page and "ي" in page:
            texts = [re.sub("ی(?![ء-يیھک])", "ى", text) for text in texts]
        texts = [text.translate(_ARABIC_SHAPES) for text in texts]
    texts = [_SYMBOL_BULLET.sub("• ", _LOST_SPACE.sub(r"\1 ", _LOOSE_MARKS.sub("", text))).strip() for text in texts]
    texts = [_SIGNS_IN_WORD.sub(LOST_GLYPH, text) for text in texts]
    if len(_STRAY_MARKS.findall(page)) > 2:  # The marks have slipped to other letters, and none is better than wrong.
        texts = [re.sub(f"[{MARKS}]", "", text) for text in texts]
    return [line._replace(text=text) for line, text in zip(lines, texts, strict=True) if text]


def in_logical_order(lines: list[Line]) -> list[Line]:
    """Undo visual order. The bidirectional algorithm is its own inverse on a line of simple nesting."""
    from bidi import get_display

    return [line._replace(text=str(get_display(line.text, base_dir="R"))) for line in lines]
