"""Renders a page and reads it with Tesseract."""

import re
import subprocess
from statistics import mean, median
from typing import NamedTuple

import pypdfium2

from kpx_core.readers.pdf.cleaning import clean_lines
from kpx_core.readers.pdf.page import GARBAGE, Line, Page
from kpx_core.readers.pdf.quality import judge
from kpx_core.readers.pdf.tesseract import Tesseract
from kpx_core.readers.reading import WordCheck

DOTS_PER_INCH = 300
MAX_PIXELS = 20_000_000
MIN_CONFIDENCE = 35
"""Lines below this are the specks and strokes of a picture."""


class _Word(NamedTuple):
    text: str
    left: int
    top: int
    width: int
    height: int
    confidence: float


def recognise_page(path: str, name: str, index: int, tesseract: Tesseract, is_known_word: WordCheck | None) -> Page:
    with pypdfium2.PdfDocument(path) as document:
        page = document[index]
        result, confidence = _recognise(page, 0, tesseract, is_known_word)
        if (result.quality < GARBAGE or confidence < 60) and (rotation := _rotation(page, tesseract)):
            turned, turned_confidence = _recognise(page, rotation, tesseract, is_known_word)
            if turned_confidence > confidence:
                return turned
        return result


def _render(page: pypdfium2.PdfPage, rotation: int) -> tuple[bytes, float, float]:
    """Give a PGM image, its pixels to a point, and its height in points."""
    width, height = page.get_size()
    scale = min(DOTS_PER_INCH / 72, (MAX_PIXELS / (width * height)) ** 0.5)
    bitmap = page.render(scale=scale, rotation=rotation, grayscale=True, may_draw_forms=False)
    return b"P5 %d %d 255\n" % (bitmap.stride, bitmap.height) + bytes(bitmap.buffer), scale, bitmap.height / scale


def _rotation(page: pypdfium2.PdfPage, tesseract: Tesseract) -> int:
    """The clockwise turn that makes the page upright."""
    try:
        report = tesseract.run("stdin", "stdout", "--psm", "0", "--dpi", str(DOTS_PER_INCH), image=_render(page, 0)[0])
    except subprocess.SubprocessError:  # Too few letters, or its orientation model is not installed.
        return 0
    found = re.search(r"Rotate: (\d+)", report)
    return int(found[1]) if found else 0


def _recognise(
    page: pypdfium2.PdfPage, rotation: int, tesseract: Tesseract, is_known_word: WordCheck | None
) -> tuple[Page, float]:
    """Give the page and Tesseract's mean confidence in its words."""
    image, scale, height = _render(page, rotation)
    languages = "ara+eng" if "eng" in tesseract.languages else "ara"
    options = ("-l", languages, "--dpi", str(DOTS_PER_INCH), "-c", "tessedit_create_tsv=1")
    found = _words_by_line(tesseract.run("stdin", "stdout", *options, image=image))
    lines = [_line(words, scale) for words in found if mean(word.confidence for word in words) >= MIN_CONFIDENCE]
    lines = clean_lines(lines)
    quality, count = judge("\n".join(line.text for line in lines), is_known_word)
    confidence = mean([word.confidence for words in found for word in words] or [0])
    return Page(lines, height, quality, count, is_recognised=True), confidence


def _words_by_line(table: str) -> list[list[_Word]]:
    lines: dict[tuple[str, ...], list[_Word]] = {}
    for cells in (row.split("\t") for row in table.splitlines()):
        if len(cells) == 12 and cells[0] == "5" and cells[11].strip():
            left, top, width, height = map(int, cells[6:10])
            lines.setdefault(tuple(cells[1:5]), []).append(_Word(cells[11], left, top, width, height, float(cells[10])))
    return list(lines.values())


def _line(words: list[_Word], scale: float) -> Line:
    return Line(
        " ".join(word.text for word in words),
        left=min(word.left for word in words) / scale,
        right=max(word.left + word.width for word in words) / scale,
        baseline=median(word.top + 0.7 * word.height for word in words) / scale,
        size=median(word.height for word in words) / scale,
    )
