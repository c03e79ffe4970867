"""Renders a page and reads it with Tesseract."""

import re
import subprocess
from itertools import groupby
from statistics import mean, median
from typing import NamedTuple

import pypdfium2

from kpx_core.readers.pdf.cleaning import clean_lines
from kpx_core.readers.pdf.page import GARBAGE, Line, Page
from kpx_core.readers.pdf.quality import judge
from kpx_core.readers.pdf.tesseract import Tesseract
from kpx_core.readers.reading import WordCheck

DOTS_PER_INCH = 200
MAX_PIXELS = 20_000_000
MIN_CONFIDENCE = 35
"""Lines below this are the specks and strokes of a picture."""
UNSURE, SURE, CLEAR_LEAD = 60, 85, 15

_LATIN_WORD, _ARABIC_WORD = re.compile("[A-Za-z]{3}"), re.compile("[ء-ي]{2}")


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
        if (result.quality < GARBAGE or confidence < UNSURE) and (rotation := _rotation(page, tesseract)):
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

    def read(language: str) -> list[list[_Word]]:
        options = ("-l", language, "--dpi", str(DOTS_PER_INCH), "-c", "tessedit_create_tsv=1")
        return _words_by_line(tesseract.run("stdin", "stdout", *options, image=image))

    # Given "ara+eng", Tesseract turns one Arabic word in twenty into Latin letters, so the two are read apart.
    found = read("ara")
    if "eng" in tesseract.languages and any(word.confidence < UNSURE for words in found for word in words):
        latin = read("eng")
        if _confidence(latin) > max(_confidence(found), UNSURE):
            found = _merged(latin, found, _ARABIC_WORD)
        else:
            found = _merged(found, latin, _LATIN_WORD)
    lines = clean_lines([_line(words, scale) for words in found if _confidence([words]) >= MIN_CONFIDENCE])
    quality, count = judge("\n".join(line.text for line in lines), is_known_word)
    return Page(lines, height, quality, count, is_recognised=True), _confidence(found)


def _confidence(lines: list[list[_Word]]) -> float:
    return mean([word.confidence for words in lines for word in words] or [0])


def _merged(lines: list[list[_Word]], others: list[list[_Word]], script: re.Pattern[str]) -> list[list[_Word]]:
    """Replace unsure words by those that the other language is sure of in the same place."""
    sure = [word for words in others for word in words if word.confidence >= SURE and script.search(word.text)]

    def is_better(other: _Word, words: list[_Word]) -> bool:
        covered = [word.confidence for word in words if _overlap(word, other)]
        return bool(covered) and mean(covered) < other.confidence - CLEAR_LEAD

    result = []
    for words in lines:
        better = [other for other in sure if is_better(other, words)]
        kept: list[_Word] = []
        for is_replaced, run in groupby(words, lambda word: any(_overlap(word, other) for other in better)):  # noqa: B023
            own = list(run)
            kept += [other for other in better if any(_overlap(word, other) for word in own)] if is_replaced else own
        result.append(list(dict.fromkeys(kept)))
    return result


def _overlap(one: _Word, other: _Word) -> bool:
    across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
    down = min(one.top + one.height, other.top + other.height) - max(one.top, other.top)
    return across > min(one.width, other.width) / 2 and down > min(one.height, other.height) / 2


def _words_by_line(table: str) -> list[list[_Word]]:
    lines: dict[tuple[str, ...], list[_Word]] = {}
    for cells in (row.split("\t") for row in table.splitlines()):
        if len(cells) == 12 and cells[0] == "5" and cells[11].strip():
            left, top, width, height = map(int, cells[6:10])
            lines.setdefault(tuple(cells[1:5]), []).append(_Word(cells[11], left, top, width, height, float(cells[10])))
    return list(lines.values())


def _line(words: list[_Word], scale: float) -> Line:
    """Tesseract's Arabic model has no Arabic comma, and writes a closing quotation mark for it."""
    text = " ".join(word.text for word in words)
    return Line(
        text if "«" in text or not _ARABIC_WORD.search(text) else text.replace("»", "،"),
        left=min(word.left for word in words) / scale,
        right=max(word.left + word.width for word in words) / scale,
        baseline=median(word.top + 0.7 * word.height for word in words) / scale,
        size=median(word.height for word in words) / scale,
    )
