"""Reads a PDF's text layer: PDFium opens the file, qalam lays out its text, and pypdf gives a second opinion."""

import json
import os
from collections.abc import Iterator
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
import qalam

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.pdf.cleaning import clean_lines, in_logical_order
from kpx_core.readers.pdf.page import GARBAGE, SOUND, Line, Page
from kpx_core.readers.pdf.quality import judge, looks_reversed, with_lost_ligatures
from kpx_core.readers.pdf.spacing import respaced
from kpx_core.readers.reading import WordCheck

PAGES_AT_ONCE = 16
"""qalam 0.1 decodes every picture of a file at once, so it is given a few pages at a time."""
CAPTION_WORDS = 40
OUTLINED_GLYPHS = 100
_TAIL_BYTES = 1 << 16


def read_pages(path: str, name: str, is_known_word: WordCheck | None, scratch: str) -> Iterator[Page]:
    excerpt = os.path.join(scratch, f"{os.getpid()}.pdf")
    with _open(path, name) as document:
        for first in range(0, len(document), PAGES_AT_ONCE):
            pages = [document[index] for index in range(first, min(first + PAGES_AT_ONCE, len(document)))]
            letters = [sum(map(str.isalpha, page.get_textpage().get_text_range())) for page in pages]
            with_text = [first + offset for offset, page in enumerate(pages) if page.get_textpage().count_chars()]
            laid_out = _lay_out(document, with_text, excerpt) if with_text else {}
            for index, (page, expected) in enumerate(zip(pages, letters, strict=True), first):
                lines = respaced(laid_out.get(index, []), page, is_known_word)
                result = _judged(lines, page.get_height(), expected, is_known_word)
                if result.quality < GARBAGE:
                    lines = _second_opinion(excerpt, with_text.index(index), page)
                    other = _judged(lines, page.get_height(), expected, is_known_word)
                    result = other if other.quality >= SOUND else result
                yield result._replace(is_picture=result.words < CAPTION_WORDS and _is_picture(page, result.words))
                page.close()


def _open(path: str, name: str) -> pypdfium2.PdfDocument:
    with open(path, "rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        tail = file.read()
    if b"%%EOF" not in tail and b"startxref" not in tail:  # PDFium would give what is left as if it were whole.
        raise KpxError(ReadFault.DAMAGED, path=name)
    try:
        document = pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        causes = {pdfium.FPDF_ERR_PASSWORD: ReadFault.LOCKED, pdfium.FPDF_ERR_SECURITY: ReadFault.PROTECTED}
        raise KpxError(causes.get(error.err_code, ReadFault.DAMAGED), path=name) from error
    if (count := len(document)) > limits.PAGES:
        document.close()
        raise KpxError(ReadFault.TOO_MANY_PAGES, path=name, pages=count, limit=limits.PAGES)
    return document


def _lay_out(document: pypdfium2.PdfDocument, indexes: list[int], excerpt: str) -> dict[int, list[Line]]:
    """The copy is also free of encryption, of a damaged index, and of tags, which qalam mixes up across pages."""
    with pypdfium2.PdfDocument.new() as copy:
        copy.import_pages(document, indexes)
        copy.save(excerpt)
    try:
        pages = json.loads(qalam.Document(excerpt).to_json())["pages"]
        return {index: list(_lines_of(page)) for index, page in zip(indexes, pages, strict=True)}
    except (SystemExit, KeyboardInterrupt):
        raise
    except BaseException:  # A Rust panic is no Exception. The other readers may still manage.
        return {}


def _lines_of(page: dict[str, Any]) -> Iterator[Line]:
    height = page["height"]
    for block in page["blocks"]:
        for line in block.get("lines", ()):
            left, _, right, _ = line["bbox"]
            yield Line(line["text"], left, right, height - line["baseline"], line["size"], line["font"])
        for cell in (cell for row in block.get("rows", ()) for cell in row):
            left, _, _, top = cell["bbox"]
            yield Line(cell["text"], left, left, height - top, 0)


def _second_opinion(excerpt: str, index: int, page: pypdfium2.PdfPage) -> list[Line]:
    """pypdf gives no positions, so its lines are spread down the page and measured in letters."""
    from pypdf import PdfReader

    try:
        texts = [text for text in PdfReader(excerpt).pages[index].extract_text().splitlines() if text.strip()]
    except Exception:
        return []
    width, height = page.get_size()
    letter = width / max(80, *map(len, texts), 0)
    return [
        Line(text, (width - letter * len(text)) / 2, (width + letter * len(text)) / 2, height * n / len(texts), 12)
        for n, text in enumerate(texts)
    ]


def _judged(lines: list[Line], height: float, expected_letters: int, is_known_word: WordCheck | None) -> Page:
    cleaned = clean_lines(lines)
    if looks_reversed(" ".join(line.text for line in cleaned)):
        cleaned = clean_lines(in_logical_order(lines))
    text = "\n".join(line.text for line in cleaned)
    quality, words = judge(text, is_known_word)
    if sum(map(str.isalpha, text)) < 0.4 * expected_letters - 5:  # PDFium sees much that this reader did not.
        quality = 0.0
    elif (mended := with_lost_ligatures(text, is_known_word)) != text:
        cleaned = [line._replace(text=each) for line, each in zip(cleaned, mended.split("\n"), strict=True)]
        # The guess cannot bring back a hamza, so OCR is to be preferred.
        quality = min(judge(mended, is_known_word)[0], (SOUND + GARBAGE) / 2)
    return Page(cleaned, height, quality, words)


def _is_picture(page: pypdfium2.PdfPage, words: int) -> bool:
    """Whether the page may be a scan, perhaps with a stamp or a number in text, or has its letters as outlines."""
    covered = paths = 0.0
    for item in page.get_objects():
        if item.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            # The bounds of a picture inside a form are in the form's own units.
            while item.container is not None:
                item = item.container
            left, bottom, right, top = item.get_bounds()
            covered += (right - left) * (top - bottom)
        elif item.type == pdfium.FPDF_PAGEOBJ_PATH:
            paths += 1 + pdfium.FPDFPath_CountSegments(item) / 30
    share = covered / (page.get_width() * page.get_height())
    return share > (0.6 if words else 0.02) or (paths > OUTLINED_GLYPHS and words < 10)
