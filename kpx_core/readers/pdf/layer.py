"""Reads a PDF's text layer, from PDFium's glyphs and their boxes."""

import os
from collections.abc import Iterator
from functools import partial

import pypdfium2
import pypdfium2.raw as pdfium

from kpx_core.errors import KpxError
from kpx_core.model.document import Metadata
from kpx_core.readers import limits
from kpx_core.readers.datasets import split_phrases
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.pdf.cleaning import clean_lines, in_logical_order
from kpx_core.readers.pdf.glyphs import font_of, read_glyphs, upright_rules
from kpx_core.readers.pdf.lines import lines_of
from kpx_core.readers.pdf.page import GARBAGE, SOUND, Line, Page
from kpx_core.readers.pdf.quality import judge, looks_reversed, with_lost_ligatures
from kpx_core.readers.pdf.words import rows_of

CAPTION_WORDS = 40
OUTLINED_GLYPHS = 100
_TAIL_BYTES = 1 << 16


def read_pages(path: str, name: str) -> Iterator[Page]:
    with _open(path, name) as document:
        for page in document:
            text_page = page.get_textpage()
            glyphs, height = read_glyphs(page, text_page)
            lines = lines_of(rows_of(glyphs), upright_rules(page), partial(font_of, text_page)) if glyphs else []
            result = _judged(lines, height)
            yield result._replace(is_picture=result.words < CAPTION_WORDS and _is_picture(page, result.words))
            page.close()


def read_properties(path: str) -> Metadata:
    with pypdfium2.PdfDocument(path) as document:
        title, author, keywords = (document.get_metadata_value(key) for key in ("Title", "Author", "Keywords"))
    return Metadata(title, tuple(author.split(";")), keywords=split_phrases(keywords))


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


def _judged(lines: list[Line], height: float) -> Page:
    cleaned = clean_lines(lines)
    if looks_reversed(" ".join(line.text for line in cleaned)):
        cleaned = clean_lines(in_logical_order(lines))
    text = "\n".join(line.text for line in cleaned)
    quality, words = judge(text)
    if (mended := with_lost_ligatures(text)) != text:
        cleaned = [line._replace(text=each) for line, each in zip(cleaned, mended.split("\n"), strict=True)]
        # The guess cannot bring back a hamza, so OCR is to be preferred.
        quality = min(judge(mended)[0], (SOUND + GARBAGE) / 2)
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
