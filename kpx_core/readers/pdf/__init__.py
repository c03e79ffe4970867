"""PDF: each page from its text layer where that is sound, and by OCR where it is not."""

from kpx_core.readers.pdf.reader import OcrCount, PdfReader

__all__ = ["OcrCount", "PdfReader"]
