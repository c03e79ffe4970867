"""PDFs and scans: each page from its text layer where that is sound, and by OCR where it is not."""

from kpx_core.readers.pdf.reader import OcrCount, PageReader, page_picture

__all__ = ["OcrCount", "PageReader", "page_picture"]
