"""Renders a page and reads it with Tesseract."""

import re
import subprocess
from itertools import groupby
from statistics import mean, median
from typing import NamedTuple

from PIL import Image

from kpx_core.errors import KpxError
from kpx_core.readers.faults import OcrFault
from kpx_core.readers.pdf.cleaning import clean_lines, is_neighbour_language
from kpx_core.readers.pdf.page import GARBAGE, Line, Page
from kpx_core.readers.pdf.pictures import render
from kpx_core.readers.pdf.quality import judge
from kpx_core.readers.pdf.tesseract import Tesseract
from kpx_core.text.forms.lexicon import are_known, word_counts

DOTS_PER_INCH = 200
MIN_CONFIDENCE = 35
"""Lines below this are the specks and strokes of a picture."""
UNSURE, SURE, CLEAR_LEAD = 60, 85, 15

_LATIN_WORD, _ARABIC_WORD = re.compile("[A-Za-z]{3}"), re.compile("[ء-ي]{2}")


_FRENCH_WORD = re.compile(r"\b(?:les?|des?|du|la|une|et|dans|est)\b")
_BEFORE_HAMZA = re.compile(r"([ء-ي]{2,})ء[،»]?(?![ء-يً-ْ])")


class _Word(NamedTuple):
    text: str
    left: int
    top: int
    width: int
    height: int
    confidence: float


def recognise_page(path: str, name: str, index: int, tesseract: Tesseract) -> Page:
    image, scale = render(path, index, DOTS_PER_INCH, is_grey=True)
    result, confidence = _recognise(image, scale, tesseract, name)
    if (result.quality < GARBAGE or confidence < UNSURE) and (rotation := _rotation(image, tesseract)):
        turned, turned_confidence = _recognise(image.rotate(-rotation, expand=True), scale, tesseract, name)
        if turned_confidence > confidence:
            return turned
    return result


def _as_pgm(image: Image.Image) -> bytes:
    return b"P5 %d %d 255\n" % image.size + image.tobytes()


def _rotation(image: Image.Image, tesseract: Tesseract) -> int:
    """The clockwise turn that makes the page upright."""
    try:
        report = tesseract.run("stdin", "stdout", "--psm", "0", "--dpi", str(DOTS_PER_INCH), image=_as_pgm(image))
    except subprocess.SubprocessError:  # Too few letters, or its orientation model is not installed.
        return 0
    found = re.search(r"Rotate: (\d+)", report)
    return int(found[1]) if found else 0


def _recognise(image: Image.Image, scale: float, tesseract: Tesseract, name: str) -> tuple[Page, float]:
    """Give the page and Tesseract's mean confidence in its words."""

    def read(language: str, part: Image.Image = image) -> list[list[_Word]]:
        options = ("-l", language, "--dpi", str(DOTS_PER_INCH), "-c", "tessedit_create_tsv=1")
        return _words_by_line(tesseract.run("stdin", "stdout", *options, image=_as_pgm(part)))

    # Given "ara+eng", Tesseract turns one Arabic word in twenty into Latin letters, so the two are read apart.
    found = read("ara")
    if is_neighbour_language(_text_of(found)):
        if "fas" not in tesseract.languages:
            raise KpxError(OcrFault.NO_PERSIAN, path=name)
        found = read("fas")
    if "eng" in tesseract.languages and any(word.confidence < UNSURE for words in found for word in words):
        doubtful = _doubtful_lines(image, found)
        latin = read("eng", doubtful)
        if "fra" in tesseract.languages and len(_FRENCH_WORD.findall(_text_of(latin))) > 5:
            latin = read("fra+eng", doubtful)
        found = _merged(found, latin)
    lines = clean_lines([_line(words, scale) for words in found if _confidence([words]) >= MIN_CONFIDENCE])
    lines = [line._replace(text=_with_commas(line.text)) for line in lines]
    quality, count = judge("\n".join(line.text for line in lines))
    return Page(lines, image.height / scale, quality, count, is_recognised=True), _confidence(found)


def _text_of(lines: list[list[_Word]]) -> str:
    return " ".join(word.text for words in lines for word in words)


def _confidence(lines: list[list[_Word]]) -> float:
    return mean([word.confidence for words in lines for word in words] or [0])


def _box(words: list[_Word]) -> _Word:
    left, top = min(word.left for word in words), min(word.top for word in words)
    right, foot = max(word.left + word.width for word in words), max(word.top + word.height for word in words)
    return _Word("", left, top, right - left, foot - top, _confidence([words]))


def _doubtful_lines(image: Image.Image, lines: list[list[_Word]]) -> Image.Image:
    """The page without the lines that were read with confidence, which need no second reading."""
    rest = image.copy()
    for words in lines:
        if all(word.confidence >= UNSURE for word in words):
            box = _box(words)
            rest.paste(255, (box.left, box.top, box.left + box.width, box.top + box.height))
    return rest


def _merged(lines: list[list[_Word]], latin: list[list[_Word]]) -> list[list[_Word]]:
    """A line goes to the script that reads it better. In an Arabic line, only what is no Arabic word can be Latin."""
    whole = [
        words for words in latin if _confidence([words]) >= SURE - CLEAR_LEAD and _LATIN_WORD.search(_text_of([words]))
    ]
    sure = [word for words in latin for word in words if word.confidence >= SURE and _LATIN_WORD.search(word.text)]
    result: list[list[_Word]] = []
    for words in lines:
        box = _box(words)
        rivals = [each for each in whole if _overlap(box, _box(each))]
        if (
            rivals
            and _confidence(rivals) > box.confidence
            and sum(_box(each).width for each in rivals) > 0.7 * box.width
        ):
            result += [each for each in rivals if each not in result]
        else:
            result.append(_with_latin_words(words, sure))
    for words in whole:  # The Arabic model can miss a Latin line altogether.
        if words not in result and len(words) > 2 and not any(_overlap(_box(words), _box(each)) for each in result):
            result.insert(sum(each[0].top < words[0].top for each in result), words)
    return result


def _with_latin_words(words: list[_Word], sure: list[_Word]) -> list[_Word]:
    letters = [re.sub(r"\W", "", word.text) for word in words]
    real = [
        word
        for word, each, is_known in zip(words, letters, are_known(letters), strict=True)
        if is_known and len(each) > 2
    ]

    def is_better(other: _Word) -> bool:
        covered = [word for word in words if _overlap(word, other)]
        return (
            bool(covered)
            and not any(word in real for word in covered)
            and _confidence([covered]) < other.confidence - CLEAR_LEAD
        )

    better = list(filter(is_better, sure))
    kept: list[_Word] = []
    for is_replaced, run in groupby(words, lambda word: any(_overlap(word, other) for other in better)):
        own = list(run)
        kept += [other for other in better if any(_overlap(word, other) for word in own)] if is_replaced else own
    return list(dict.fromkeys(kept))


def _with_commas(text: str) -> str:
    """Tesseract reads a comma that touches its word as ء. A hamza that stands alone at a word's end is rare."""
    stems = _BEFORE_HAMZA.findall(text)
    counts = word_counts([*stems, *(f"{stem}ء" for stem in stems)]) if stems else []
    commas = {
        stem
        for stem, bare, with_hamza in zip(stems, counts, counts[len(stems) :], strict=False)
        if not with_hamza and (bare or stem[-1] not in "اويى")
    }
    return _BEFORE_HAMZA.sub(lambda found: f"{found[1]}،" if found[1] in commas else found[0], text)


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
