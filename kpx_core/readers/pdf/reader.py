"""Decides which pages go to OCR. This runs in a thread of the caller's process, and leaves the work to the workers."""

from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers.building import with_properties
from kpx_core.readers.discovery import Source
from kpx_core.readers.faults import OcrFault, ReadFault
from kpx_core.readers.pdf import tesseract
from kpx_core.readers.pdf.page import GARBAGE, GARBAGE_BY_OCR, SOUND, Page
from kpx_core.readers.workers import FileWorkers
from kpx_core.text.letters import plain, unvowelled

TRIAL_PAGES = 2
"""OCR is tried on this many doubtful pages, and on the rest only if it did better. Old books have rare words."""
CLEARLY_BETTER = 0.03
FEW_WORDS = 30
VOWELLED_SHARE = 0.15


@dataclass
class OcrCount:
    """Pages of one file, for progress reports."""

    done: int = 0
    total: int = 0


# These run in the workers, which alone import the libraries.


def _layer_pages(path: str, name: str) -> Iterator[Page]:
    from kpx_core.readers.pdf.layer import read_pages

    yield from read_pages(path, name)


def _picture_pages(path: str, name: str) -> Iterator[Page]:
    from kpx_core.readers.pdf.pictures import picture_pages

    yield from picture_pages(path, name)


def _recognise_page(path: str, name: str, index: int, program: tesseract.Tesseract) -> Page:
    from kpx_core.readers.pdf.ocr import recognise_page

    return recognise_page(path, name, index, program)


def _assemble(path: str, name: str, pages: list[Page], is_picture: bool) -> Document:
    from kpx_core.readers.pdf.furniture import without_furniture
    from kpx_core.readers.pdf.layer import read_properties
    from kpx_core.readers.pdf.paragraphs import join_lines

    document = join_lines(without_furniture(pages))
    return document if is_picture else with_properties(document, read_properties(path))


def page_picture(path: str, name: str, index: int, dots_per_inch: float) -> bytes:
    """A task for `FileWorkers`: the page as a PNG file."""
    from kpx_core.readers.pdf.pictures import page_as_png

    return page_as_png(path, name, index, dots_per_inch)


class PageReader:
    """Reads PDFs and pictures."""

    def __init__(self, workers: FileWorkers, ocr_workers: FileWorkers, threads: Executor) -> None:
        self._workers = workers
        self._ocr_workers = ocr_workers
        self._threads = threads

    @cached_property
    def _installed(self) -> tesseract.Tesseract | None:
        return tesseract.find()

    @property
    def _can_recognise(self) -> bool:
        return self._installed is not None and "ara" in self._installed.languages

    def read(self, source: Source, count: OcrCount, *, is_picture: bool) -> list[Document | KpxError]:
        """Give a problem first if pages are missing from the document. Raise when no page could be read."""
        path, name = source.path, source.name
        pages = _with_short_pages_judged(
            list(self._workers.stream(_picture_pages if is_picture else _layer_pages, path, name))
        )
        needy = [index for index, page in enumerate(pages) if page.is_picture or page.quality < GARBAGE]
        doubtful = [index for index, page in enumerate(pages) if _is_doubtful(page) and index not in needy]
        recognised: dict[int, Page | KpxError] = {}
        if (needy or doubtful) and self._can_recognise:
            trial = sorted(doubtful, key=lambda index: -pages[index].words)[:TRIAL_PAGES]
            recognised = self._recognise(source, needy + trial, count)
            if any(_is_better(recognised[index], pages[index]) for index in trial):
                recognised |= self._recognise(source, [index for index in doubtful if index not in trial], count)
        is_mostly_text = 2 * sum(bool(page.words) for page in pages) > len(pages)
        lost = []
        for index in sorted({*needy, *recognised}):
            page, by_ocr = pages[index], recognised.get(index)
            if isinstance(by_ocr, Page) and _is_better(by_ocr, page):
                pages[index] = by_ocr
            elif page.quality < GARBAGE and not (isinstance(by_ocr, Page) and _agrees(by_ocr, page)):
                pages[index] = page._replace(lines=[])
                lost.append(index + 1)
            elif page.is_picture and not _is_illustration(by_ocr, has_title=is_mostly_text and bool(page.words)):
                lost.append(index + 1)
        document = self._workers.call(_assemble, path, name, pages, is_picture)
        is_unread = ((needy or is_picture) and not document.text) or len(lost) == len(pages) > 0
        if not (lost or is_unread):
            return [document]
        problem = self._problem(name, recognised, [] if is_unread else lost)
        if is_picture and source.is_found and problem.cause is OcrFault.UNREADABLE and not lost:
            problem = KpxError(ReadFault.ONLY_A_PICTURE, path=name)
        return [problem] if is_unread else [problem, replace(document, is_partial=True)]

    def _problem(self, name: str, recognised: dict[int, Page | KpxError], lost: list[int]) -> KpxError:
        """About these pages, or with none about the whole file."""
        for each in recognised.values():
            if isinstance(each, KpxError) and each.cause is OcrFault.NO_PERSIAN:
                return each
        if self._can_recognise:
            cause = OcrFault.UNREADABLE_PAGES if lost else OcrFault.UNREADABLE
        else:
            cause = OcrFault.NO_ARABIC if self._installed else OcrFault.NEEDED_FOR_PAGES if lost else OcrFault.NEEDED
        return KpxError(cause, path=name, pages=_ranges(lost))

    def _recognise(self, source: Source, indexes: list[int], count: OcrCount) -> dict[int, Page | KpxError]:
        def recognise(index: int) -> Page | KpxError:
            try:
                return self._ocr_workers.call(_recognise_page, source.path, source.name, index, self._installed)
            except KpxError as error:  # It is reported with the file's other lost pages.
                return error

        count.total += len(indexes)
        pages = {}
        for index, page in zip(indexes, self._threads.map(recognise, indexes), strict=True):
            pages[index] = page
            count.done += 1
        return pages


def _is_doubtful(page: Page) -> bool:
    """OCR reads vowelled text worse than any layer that is not garbage, and such text has many rare words."""
    return page.quality < SOUND and not _is_vowelled(page)


def _is_vowelled(page: Page) -> bool:
    text = "".join(line.text for line in page.lines)
    return len(text) - len(unvowelled(text)) > VOWELLED_SHARE * len(text)


def _is_illustration(by_ocr: Page | KpxError | None, *, has_title: bool) -> bool:
    """A diagram on a slide is no lost page, and nor is a picture in which OCR finds hardly a word."""
    if not isinstance(by_ocr, Page):
        return has_title and by_ocr is None
    return has_title or by_ocr.words <= FEW_WORDS or by_ocr.quality >= GARBAGE_BY_OCR


def _with_short_pages_judged(pages: list[Page]) -> list[Page]:
    """A few words, such as the names on a title page, say less about a layer than the whole document does."""
    words = sum(page.words for page in pages)
    if words < FEW_WORDS:
        return [page._replace(quality=1.0) if page.quality >= 0.5 else page for page in pages]
    overall = sum(page.quality * page.words for page in pages) / words
    return [
        page._replace(quality=overall) if 0 < page.words < FEW_WORDS and page.quality > 0.2 else page for page in pages
    ]


def _is_better(by_ocr: Page | KpxError, layer: Page) -> bool:
    if isinstance(by_ocr, KpxError) or by_ocr.quality < GARBAGE_BY_OCR or not by_ocr.words:
        return False
    if _is_vowelled(layer) and _agrees(by_ocr, layer):
        return False
    if layer.is_picture and layer.quality >= GARBAGE:
        # A cover's own words are kept, though OCR finds a few more in its logo.
        return not layer.words or by_ocr.words > max(1.5 * layer.words, layer.words + FEW_WORDS / 2)
    return by_ocr.quality > layer.quality + CLEARLY_BETTER and (
        layer.quality < GARBAGE or by_ocr.words > layer.words / 2
    )


def _agrees(by_ocr: Page, layer: Page) -> bool:
    """Whether the page really shows the words of its layer, however rare they are, as in an index of names."""
    seen = {word for line in by_ocr.lines for word in plain(line.text).split()}
    stored = [word for line in layer.lines for word in plain(line.text).split()]
    return bool(stored) and sum(word in seen for word in stored) >= (0.4 if _is_vowelled(layer) else 0.7) * len(stored)


def _ranges(numbers: list[int]) -> str:
    present = set(numbers)
    firsts = [number for number in numbers if number - 1 not in present]
    lasts = [number for number in numbers if number + 1 not in present]
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
