"""Writes documents and their terms in the formats that catalogues, spreadsheets and people read."""

from kpx_core.export.formats import SUFFIXES, Format, format_of
from kpx_core.export.summary import Summary
from kpx_core.export.tables.clipboard import clipboard_text
from kpx_core.export.write import export

__all__ = ["SUFFIXES", "Format", "Summary", "clipboard_text", "export", "format_of"]
