"""A page's glyphs, as PDFium finds them."""

import ctypes
import math
import unicodedata
from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw as pdfium

from kpx_core.readers.pdf.cleaning import LOST_GLYPH

RULE_WIDTH = 2.5
REPEAT_REACH = 60
"""PDFium can put the glyph of a raised mark this many places from that of its letter."""

_BLANKS = frozenset((0x09, 0x0A, 0x0D, 0x20, 0xA0, 0x200B, 0x200E, 0x200F, 0xFEFF))
_ALEFS = "اأإآ"

Rule = tuple[float, float, float]
"""Where a thin upright line stands, and the depths of its top and its foot."""


@dataclass(slots=True)
class Glyph:
    """Lengths are in points, from the top left corner of the page as its text stands."""

    text: str
    """Several letters for a ligature, in reading order, and with their marks."""
    left: float
    right: float
    baseline: float
    size: float
    index: int
    """Its place among PDFium's characters."""
    follows_space: bool
    other_text: str = ""
    """What the glyph may stand for instead, if the word is then a known one."""


def is_mark(char: str) -> bool:
    return "\u064b" <= char <= "\u065f" or char == "\u0670"


class _Frame:
    """Turns the page so that most of its text runs level."""

    def __init__(self, page: pypdfium2.PdfPage, handle: object, count: int) -> None:
        self._handle, self._matrix = handle, pdfium.FS_MATRIX()
        turns = [self.turn_and_size(index)[0] for index in range(0, count, count // 9 + 1)]
        self.turn = max(turns, key=turns.count, default=0)
        left, bottom, right, top = page.get_bbox()
        corners = [self.place(left, bottom), self.place(right, top)]
        self.top = min(depth for _, depth in corners)
        self.height = max(depth for _, depth in corners) - self.top

    def turn_and_size(self, index: int) -> tuple[int, float]:
        """In quarters anticlockwise, or -1 for a slant such as a watermark's."""
        matrix = self._matrix
        pdfium.FPDFText_GetMatrix(self._handle, index, matrix)
        quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        size = abs(pdfium.FPDFText_GetFontSize(self._handle, index)) * math.hypot(matrix.a, matrix.b)
        return round(quarters) % 4 if abs(quarters - round(quarters)) < 0.1 else -1, size

    def place(self, x: float, y: float) -> tuple[float, float]:
        return ((x, -y), (y, x), (-x, y), (-y, -x))[self.turn]


def read_glyphs(page: pypdfium2.PdfPage, text_page: pypdfium2.PdfTextPage) -> tuple[list[Glyph], float]:
    """The glyphs in PDFium's order, which is reading order within a word, and the page's height."""
    handle, count = text_page.raw, text_page.count_chars()
    frame = _Frame(page, handle, count)
    box, x, y = pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    get_code, get_origin, get_box = (
        pdfium.FPDFText_GetUnicode,
        pdfium.FPDFText_GetCharOrigin,
        pdfium.FPDFText_GetLooseCharBox,
    )
    glyphs: list[Glyph] = []
    at_origin: dict[tuple[float, float], Glyph] = {}
    last_origin = math.nan, math.nan
    follows_space, turn, size = False, 0, 0.0
    for index in range(count):
        code = get_code(handle, index)
        if code in _BLANKS or code > 0x10FFFF:
            follows_space = follows_space or code in (0x20, 0xA0)
            continue
        get_origin(handle, index, x, y)
        get_box(handle, index, box)
        origin = x.value, y.value
        if origin[1] != last_origin[1] or abs(origin[0] - last_origin[0]) > 2 * size:
            turn, size = frame.turn_and_size(index)
        is_lost = code < 0x600 and pdfium.FPDFText_HasUnicodeMapError(handle, index)
        char = (
            LOST_GLYPH if is_lost else "-" if code == 2 else chr(code)
        )  # PDFium gives 2 for a hyphen that ends a line.
        if turn == frame.turn and size > 0:
            left, depth, right = origin[0], -origin[1], box.right
            if turn:
                left, depth = frame.place(*origin)
                right = max(frame.place(box.left, box.top)[0], frame.place(box.right, box.bottom)[0])
            if same := at_origin.get(origin):
                _add_char(same, char, right)
            else:
                glyphs.append(Glyph(char, left, right, depth - frame.top, size, index, follows_space))
                at_origin[origin] = glyphs[-1]
        last_origin, follows_space = origin, False
    return _settled(glyphs), frame.height


def _add_char(glyph: Glyph, char: str, right: float) -> None:
    """Letters that share a glyph are gathered from left to right, as PDFium gives those that share its box."""
    if right < glyph.right:
        glyph.text = char + glyph.text
    elif right > glyph.right or char not in glyph.text or char == "ل" or char.isascii():
        glyph.text += char
    glyph.right = max(glyph.right, right)


def _settled(glyphs: list[Glyph]) -> list[Glyph]:
    """Put ligatures in order and marks on their letters, and drop a letter that is given twice."""
    result: list[Glyph] = []
    loose: list[Glyph] = []
    for glyph in glyphs:
        if len(glyph.text) > 1 or glyph.text > "\ufb00":
            _order_letters(glyph)
        if not glyph.text or is_mark(glyph.text[0]):
            loose.append(glyph)
            continue
        last = result[-1] if result else None
        nearby = result[-REPEAT_REACH:] if len(glyph.text) > 1 else result[-1:]
        if twin := next((each for each in nearby if each.text[0] == glyph.text[0] and _is_repeat(each, glyph)), None):
            twin.text = max(twin.text, glyph.text, key=len)
            if glyph.right - glyph.left > twin.right - twin.left:
                twin.left, twin.right, twin.baseline = glyph.left, glyph.right, glyph.baseline
            continue
        if loose:
            for mark in loose:
                bearer = min(filter(None, (last, glyph)), key=lambda each: _distance(each, mark))
                bearer.text += mark.text * (mark.text not in bearer.text)
                glyph.follows_space |= mark.follows_space
            loose = []
        result.append(glyph)
    return result


def _order_letters(glyph: Glyph) -> None:
    """PDFium reverses a right-to-left ligature along with its line."""
    text = glyph.text
    if len(text) == 1:
        text = unicodedata.normalize("NFKC", text)
        glyph.text = text if len(text) > 4 else text.replace(" ", "").replace("ـ", "")
        return
    if not "\u0600" <= text[0] <= "\u06ff":
        return
    letters = "".join(char for char in text if not is_mark(char))
    marks = "".join(char for char in reversed(text) if is_mark(char))
    if len(letters) == 2 and "ل" in letters and letters.strip("ل") in tuple(_ALEFS):
        glyph.text = "ل" + letters.strip("ل") + marks  # No font joins an alef to the lam after it.
    else:
        glyph.text = letters[::-1] + marks
        glyph.other_text = letters + marks if len(letters) > 1 else ""


def _is_repeat(one: Glyph, other: Glyph) -> bool:
    """Programs draw a letter twice to embolden it, and give a mark's glyph the text of its letter too."""
    if abs(one.baseline - other.baseline) > 0.8 * one.size:
        return False
    overlap = min(one.right, other.right) - max(one.left, other.left)
    has_marks = len(one.text) > 1 and one.text == other.text and one.baseline != other.baseline
    if has_marks and overlap > -0.1 * one.size:
        return True
    return overlap > 0.7 * min(one.right - one.left, other.right - other.left) > 0 and one.text[0] != LOST_GLYPH


def _distance(letter: Glyph, mark: Glyph) -> float:
    middle = (mark.left + mark.right) / 2
    return max(letter.left - middle, middle - letter.right, 0) + abs(letter.baseline - mark.baseline) / 4


def font_of(text_page: pypdfium2.PdfTextPage, glyph: Glyph) -> str:
    name = ctypes.create_string_buffer(100)
    pdfium.FPDFText_GetFontInfo(text_page.raw, glyph.index, name, len(name), None)
    return name.value.decode(errors="replace").rpartition("+")[2]


def upright_rules(page: pypdfium2.PdfPage) -> list[Rule]:
    """From left to right."""
    page_top, rules = page.get_bbox()[3], list[Rule]()
    if page.get_rotation():
        return rules
    left, bottom, right, top = bounds = [ctypes.c_float() for _ in range(4)]
    for index in range(pdfium.FPDFPage_CountObjects(page.raw)):
        item = pdfium.FPDFPage_GetObject(page.raw, index)
        is_path = pdfium.FPDFPageObj_GetType(item) == pdfium.FPDF_PAGEOBJ_PATH
        if is_path and pdfium.FPDFPageObj_GetBounds(item, *bounds) and right.value - left.value < RULE_WIDTH:
            rules.append(((left.value + right.value) / 2, page_top - top.value, page_top - bottom.value))
    return sorted(rules)
