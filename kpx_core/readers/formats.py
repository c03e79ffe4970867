"""Which format a file's name promises, and whether its first bytes agree."""

from typing import NamedTuple

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault, cannot_open


class Format(NamedTuple):
    name: str
    max_bytes: int
    is_table: bool = False
    signature: str = ""
    """The entry of `SIGNATURES` that its files start with; empty for formats that are text."""


TEXT = Format("text", limits.TEXT_BYTES)
MARKDOWN = Format("markdown", limits.TEXT_BYTES)
HTML = Format("html", limits.TEXT_BYTES)
RTF = Format("rtf", limits.RTF_BYTES, signature=".rtf")
PDF = Format("pdf", limits.FILE_BYTES, signature=".pdf")
DOCX = Format("docx", limits.FILE_BYTES, signature=".zip")
ODT = Format("odt", limits.FILE_BYTES, signature=".zip")
EPUB = Format("epub", limits.FILE_BYTES, signature=".zip")
XLSX = Format("xlsx", limits.FILE_BYTES, is_table=True, signature=".zip")
DELIMITED = Format("delimited", limits.TABLE_BYTES, is_table=True)
JSON_LINES = Format("jsonl", limits.TABLE_BYTES, is_table=True)

FORMATS = {
    ".txt": TEXT,
    ".text": TEXT,
    ".md": MARKDOWN,
    ".markdown": MARKDOWN,
    ".pdf": PDF,
    ".docx": DOCX,
    ".odt": ODT,
    ".rtf": RTF,
    ".html": HTML,
    ".htm": HTML,
    ".xhtml": HTML,
    ".epub": EPUB,
    ".csv": DELIMITED,
    ".tsv": DELIMITED,
    ".xlsx": XLSX,
    ".jsonl": JSON_LINES,
    ".ndjson": JSON_LINES,
    ".jsonl.gz": JSON_LINES._replace(signature=".gz"),
    ".jsonl.xz": JSON_LINES._replace(signature=".xz"),
}
DOCUMENT_SUFFIXES = tuple(FORMATS)

UNSUPPORTED = {
    **dict.fromkeys((".doc", ".docm", ".dot", ".dotx", ".wps", ".wpd", ".pages", ".fodt"), ReadFault.UNSUPPORTED),
    **dict.fromkeys((".ppt", ".pptx", ".odp", ".xps", ".ps", ".mht", ".mhtml", ".chm"), ReadFault.UNSUPPORTED),
    **dict.fromkeys((".djvu", ".djv", ".mobi", ".azw", ".azw3", ".fb2", ".bok"), ReadFault.UNSUPPORTED),
    **dict.fromkeys((".xls", ".xlsb", ".xlsm", ".ods", ".numbers"), ReadFault.UNSUPPORTED_TABLE),
}
"""Documents that their owner would miss, so they are reported even when found in a folder."""

SIGNATURES = {
    b"%PDF-": ".pdf",
    b"{\\rtf": ".rtf",
    b"PK\x03\x04": ".zip",
    b"PK\x05\x06": ".zip",
    b"\xd0\xcf\x11\xe0": ".doc",
    b"\x1f\x8b\x08": ".gz",
    b"\xfd7zXZ\x00": ".xz",
    b"Rar!\x1a": ".rar",
    b"7z\xbc\xaf": ".7z",
    b"\x89PNG": ".png",
    b"\xff\xd8\xff": ".jpg",
    b"II*\x00": ".tif",
    b"MM\x00*": ".tif",
}
_STARTS = tuple(SIGNATURES)
HEAD_BYTES = 1024
REPORT_MARK = '<meta name="generator" content="KPX">'
"""In the head of an exported report, which is no document."""


def split_suffix(name: str) -> tuple[str, str]:
    """Give a file name's stem and its lower-case suffix, counting ``.jsonl.xz`` as one."""
    dot = name.rfind(".")
    if dot <= 0:
        return name, ""
    if name[:dot].lower().endswith(".jsonl") and name[dot:].lower() in (".gz", ".xz"):
        dot -= len(".jsonl")
    return name[:dot], name[dot:].lower()


def signature_of(head: bytes) -> str:
    if not head.startswith(_STARTS):
        return ""
    return next(suffix for start, suffix in SIGNATURES.items() if head.startswith(start))


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise KpxError(ReadFault.TOO_LARGE, path=name, megabytes=limit // limits.MB)


def check_file(path: str, name: str, expected: Format) -> None:
    """Refuse a file by its size and its first bytes, before any library is loaded for it."""
    try:
        with open(path, "rb") as file:
            check_signature(path, name, expected, file.read(HEAD_BYTES))
            check_size(name, file.seek(0, 2), expected.max_bytes)
    except OSError as error:
        raise cannot_open(name, error) from error


def check_signature(path: str, name: str, expected: Format, head: bytes) -> None:
    """Raise, saying what the file really is, unless its first bytes suit the format."""
    found = signature_of(head)
    if expected.signature and not found:
        # PDF readers allow a preamble, and editors put a byte order mark before RTF.
        found = ".pdf" if b"%PDF-" in head else signature_of(head.lstrip(b"\xef\xbb\xbf \r\n"))
    if found == expected.signature:
        return
    if not head:
        raise KpxError(ReadFault.EMPTY, path=name)
    if any(start.startswith(head) for start in _STARTS):
        raise KpxError(ReadFault.DAMAGED, path=name)
    if found == ".zip" and path:
        from kpx_core.readers.archive import kind_of_archive

        found = kind_of_archive(path)
    elif not found and head.lstrip(b"\xef\xbb\xbf \r\n").lower().startswith((b"<!doctype html", b"<html")):
        found = ".html"
    raise mistaken_format(path, name, found)


def mistaken_format(path: str, name: str, found: str) -> KpxError:
    if found == ".doc":
        if path and _is_encrypted_office_file(path):
            return KpxError(ReadFault.LOCKED, path=name)
        is_table = split_suffix(name)[1] in (".xlsx", ".csv", ".tsv")
        return KpxError(ReadFault.UNSUPPORTED_TABLE if is_table else ReadFault.UNSUPPORTED, path=name)
    if found == split_suffix(name)[1] and found in FORMATS:
        return KpxError(ReadFault.NOT_PLAIN, path=name)
    if found in FORMATS and path:
        return KpxError(ReadFault.MISNAMED, path=name, suffix=found)
    if found in FORMATS:
        return KpxError(ReadFault.NOT_TEXT, path=name)
    if found in UNSUPPORTED:
        return KpxError(UNSUPPORTED[found], path=name)
    if found:
        return KpxError(ReadFault.PICTURE if found in (".png", ".jpg", ".tif") else ReadFault.ARCHIVE, path=name)
    return KpxError(ReadFault.NOT_AS_NAMED, path=name, suffix=split_suffix(name)[1])


def _is_encrypted_office_file(path: str) -> bool:
    """Office wraps a locked DOCX or XLSX in its old container, whose directory lies near one end or the other."""
    with open(path, "rb") as file:
        start = file.read(limits.MB)
        file.seek(max(0, file.seek(0, 2) - limits.MB))
        return "EncryptedPackage".encode("utf-16-le") in start + file.read()
