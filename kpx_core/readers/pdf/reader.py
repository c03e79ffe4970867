"""Decides which pages go to OCR. This runs in a thread of the caller's process, and leaves the work to the workers."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

from kpx_core.errors import KpxError
from kpx_core.readers.faults import OcrFault
from kpx_core.readers.pdf import tesseract
from kpx_core.readers.pdf.page import GARBAGE, GARBAGE_BY_OCR, SOUND, Page
from kpx_core.readers.reading import WordCheck
from kpx_core.readers.workers import FileWorkers

TRIAL_PAGES = 2
"""OCR is tried on this many doubtful pages, and on the rest only if it did better. Old books have rare words."""
CLEARLY_BETTER = 0.03
FEW_WORDS = 30


@dataclass
class OcrCount:
    """Pages of one file, for progress reports."""

    done: int = 0
    total: int = 0


def _in_worker(path: str, name: str, module: str, function: str, *arguments: object) -> Any:
    """The PDF libraries are imported only there."""
    return getattr(import_module(f"kpx_core.readers.pdf.{module}"), function)(path, name, *arguments)


def _assemble(path: str, name: str, pages: list[Page]) -> str:
    from kpx_core.readers.pdf.furniture import without_furniture
    from kpx_core.readers.pdf.paragraphs import join_lines

    return join_lines(without_furniture(pages))


class PdfReader:
    def __init__(self, workers: FileWorkers, threads: Executor, is_known_word: WordCheck | None, scratch: str) -> None:
        self._workers, self._threads, self._is_known_word, self._scratch = workers, threads, is_known_word, scratch

    @cached_property
    def _tesseract(self) -> tesseract.Tesseract | None:
        return tesseract.find()

    def read(self, path: str, name: str, count: OcrCount) -> tuple[str, list[KpxError]]:
        """Give the text, and a problem if pages are missing from it. Raise when no page could be read."""
        layer = self._workers.stream(_in_worker, path, name, "layer", "read_pages", self._is_known_word, self._scratch)
        pages: list[Page] = _with_short_pages_judged(list(layer))
        needy = [index for index, page in enumerate(pages) if page.is_picture or page.quality < GARBAGE]
        doubtful = [index for index, page in enumerate(pages) if page.quality < SOUND and index not in needy]
        recognised: dict[int, Page | None] = {}
        if (needy or doubtful) and self._tesseract:
            trial = sorted(doubtful, key=lambda index: -pages[index].words)[:TRIAL_PAGES]
            recognised = self._recognise(path, name, needy + trial, count)
            if any(_is_better(recognised[index], pages[index]) for index in trial):
                recognised |= self._recognise(path, name, [index for index in doubtful if index not in trial], count)
        lost = []
        for index in sorted({*needy, *recognised}):
            page, by_ocr = pages[index], recognised.get(index)
            if by_ocr and _is_better(by_ocr, page):
                pages[index] = by_ocr
            elif page.quality < GARBAGE and not (by_ocr and _agrees(by_ocr, page)):
                pages[index] = page._replace(lines=[])
                lost.append(index + 1)
            elif page.is_picture and (not by_ocr or (by_ocr.words > FEW_WORDS and by_ocr.quality < GARBAGE_BY_OCR)):
                lost.append(index + 1)  # Where OCR finds hardly a word, the page is an illustration.
        text = self._workers.call(_assemble, path, name, pages)
        if (needy and not text) or (len(lost) == len(pages) > 0):
            raise KpxError(OcrFault.UNREADABLE if self._tesseract else OcrFault.NEEDED, path=name)
        cause = OcrFault.UNREADABLE_PAGES if self._tesseract else OcrFault.NEEDED_FOR_PAGES
        return text, [KpxError(cause, path=name, pages=_ranges(lost))] if lost else []

    def _recognise(self, path: str, name: str, indexes: list[int], count: OcrCount) -> dict[int, Page | None]:
        def recognise(index: int) -> Page | None:
            arguments = (index, self._tesseract, self._is_known_word)
            try:
                return self._workers.call(_in_worker, path, name, "ocr", "recognise_page", *arguments)
            except KpxError:  # It is reported with the file's other lost pages.
                return None

        count.total += len(indexes)
        pages = {}
        for index, page in zip(indexes, self._threads.map(recognise, indexes), strict=True):
            pages[index] = page
            count.done += 1
        return pages


def _with_short_pages_judged(pages: list[Page]) -> list[Page]:
    """A few words, such as the names on a title page, say less about a layer than the whole document does."""
    words = sum(page.words for page in pages)
    if words < FEW_WORDS:
        return [page._replace(quality=1.0) if page.quality >= 0.5 else page for page in pages]
    overall = sum(page.quality * page.words for page in pages) / words
    return [
        page._replace(quality=overall) if 0 < page.words < FEW_WORDS and page.quality > 0.2 else page for page in pages
    ]


def _is_better(by_ocr: Page | None, layer: Page) -> bool:
    if not by_ocr or by_ocr.quality < GARBAGE_BY_OCR or not by_ocr.words:
        return False
    if layer.is_picture and layer.quality >= GARBAGE:
        return by_ocr.words > 1.5 * layer.words
    return by_ocr.quality > layer.quality + CLEARLY_BETTER and (
        layer.quality < GARBAGE or by_ocr.words > layer.words / 2
    )


def _agrees(by_ocr: Page, layer: Page) -> bool:
    """Whether the page really shows the words of its layer, however rare they are, as in an index of names."""
    seen = {word for line in by_ocr.lines for word in line.text.split()}
    stored = [word for line in layer.lines for word in line.text.split()]
    return bool(stored) and sum(word in seen for word in stored) >= 0.7 * len(stored)


def _ranges(numbers: list[int]) -> str:
    present = set(numbers)
    firsts = [number for number in numbers if number - 1 not in present]
    lasts = [number for number in numbers if number + 1 not in present]
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
