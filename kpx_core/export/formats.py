"""The formats, and the file names that choose them."""

from pathlib import Path

from kpx_core.errors import Message, WrongCall
from kpx_core.export.messages import ExportFault


class Format(Message):
    CSV = "CSV table"
    XLSX = "Excel workbook"
    JSONL = "JSON Lines"
    RIS = "RIS references"
    DUBLIN_CORE = "Dublin Core XML"
    MARCXML = "MARCXML records"
    MARC = "MARC 21 records"
    HTML = "HTML report"
    KEY = "Keyphrase lists"


SUFFIXES: dict[Format, str] = {
    Format.CSV: ".csv",
    Format.XLSX: ".xlsx",
    Format.JSONL: ".jsonl",
    Format.RIS: ".ris",
    Format.DUBLIN_CORE: ".xml",
    Format.MARCXML: ".marcxml",
    Format.MARC: ".mrc",
    Format.HTML: ".html",
    Format.KEY: ".key",
}

OWN_TABLES = (".csv", ".tsv", ".xlsx")
"""The tables that terms can be added to."""
_BY_SUFFIX = {suffix: format for format, suffix in SUFFIXES.items()} | {".htm": Format.HTML, ".marc": Format.MARC}


def format_of(path: Path, records: Path | None = None) -> Format:
    """Pick the format by extension. Where terms are added to `records`, ``.xml`` means MARCXML."""
    is_own_tsv = records and path.suffix.lower() == ".tsv"
    format = Format.CSV if is_own_tsv else _BY_SUFFIX.get(path.suffix.lower())
    if format is None:
        raise WrongCall(ExportFault.UNKNOWN_FORMAT, path=str(path), suffixes=" ".join(SUFFIXES.values()))
    return Format.MARCXML if records and format is Format.DUBLIN_CORE else format
