"""The table of formats: which one a file's name promises, and whether its first bytes agree."""

import re
from typing import NamedTuple

from kpx_core.errors import KpxError
from kpx_core.readers import limits, loaders
from kpx_core.readers.faults import ReadFault, cannot_open
from kpx_core.readers.loaders import Reader


class Format(NamedTuple):
    read: Reader | None
    """None for PDFs and pictures, whose pages are shared among the workers."""
    max_bytes: int
    signatures: tuple[str, ...] = ("",)
    """The entries of `SIGNATURES` that its files may start with; an empty one for formats that are text."""
    has_rows: bool = False
    """Whether a file can hold many documents, which are then read as they are needed."""
    in_worker: bool = True


_ZIP, _OLD_OFFICE = (".zip",), (".doc",)
TEXT = Format(loaders.text, limits.TEXT_BYTES, in_worker=False)
HTML = Format(loaders.html, limits.TEXT_BYTES)
PDF = Format(None, limits.FILE_BYTES, (".pdf",))
PICTURE = Format(None, limits.FILE_BYTES, (".png", ".jpg", ".tif"))
XML = Format(loaders.xml, limits.TABLE_BYTES, has_rows=True)
_WORKBOOK = Format(loaders.workbook, limits.FILE_BYTES, _ZIP, has_rows=True)
_JSON_LINES = Format(loaders.json_lines, limits.TABLE_BYTES, has_rows=True, in_worker=False)

FORMATS = {
    suffix: format
    for suffixes, format in {
        ".txt .text": TEXT,
        ".md .markdown .completed .inprogress": Format(loaders.markdown, limits.TEXT_BYTES),
        ".srt .vtt": Format(loaders.subtitles, limits.TEXT_BYTES, in_worker=False),
        ".pdf": PDF,
        ".png .jpg .jpeg .tif .tiff": PICTURE,
        ".docx .docm .dotx": Format(loaders.docx, limits.FILE_BYTES, _ZIP),
        ".doc": Format(loaders.doc, limits.FILE_BYTES, _OLD_OFFICE),
        ".pptx .ppsx": Format(loaders.pptx, limits.FILE_BYTES, _ZIP),
        ".odt .odp": Format(loaders.open_document, limits.FILE_BYTES, _ZIP),
        ".rtf": Format(loaders.rtf, limits.RTF_BYTES, (".rtf",)),
        ".html .htm .xhtml": HTML,
        ".mhtml .mht": Format(loaders.mhtml, limits.RTF_BYTES),
        ".epub": Format(loaders.epub, limits.FILE_BYTES, _ZIP),
        ".xml .tei .nxml .marcxml .mods": XML,
        ".csv .tsv": Format(loaders.delimited, limits.TABLE_BYTES, has_rows=True, in_worker=False),
        ".xlsx .xlsm .ods": _WORKBOOK,
        ".xls": _WORKBOOK._replace(signatures=_OLD_OFFICE),
        ".jsonl .ndjson": _JSON_LINES,
        ".jsonl.gz": _JSON_LINES._replace(signatures=(".gz",)),
        ".jsonl.xz": _JSON_LINES._replace(signatures=(".xz",)),
        ".mrc .marc .mrk": Format(loaders.marc, limits.TABLE_BYTES, has_rows=True, in_worker=False),
        ".ris": Format(loaders.ris, limits.TEXT_BYTES, has_rows=True, in_worker=False),
        ".bib": Format(loaders.bibtex, limits.TEXT_BYTES, has_rows=True),
    }.items()
    for suffix in suffixes.split()
}
DOCUMENT_SUFFIXES = tuple(FORMATS)

UNSUPPORTED = {
    **dict.fromkeys(
        (".dot", ".wps", ".wpd", ".pages", ".fodt", ".ppt", ".xps", ".ps", ".chm", ".tex"), ReadFault.UNSUPPORTED
    ),
    **dict.fromkeys((".djvu", ".djv", ".mobi", ".azw", ".azw3", ".fb2", ".bok"), ReadFault.UNSUPPORTED),
    **dict.fromkeys((".xlsb", ".numbers"), ReadFault.UNSUPPORTED_TABLE),
}
"""Documents that their owner would miss, so each is reported even when found in a folder."""
VOCABULARIES = (".ttl", ".rdf", ".owl", ".skos", ".n3", ".nt", ".nq")
NEVER_DOCUMENTS = frozenset(
    [
        ".kpx",
        ".kpx-journal",
        ".kpx-wal",
        ".kpx-shm",
        ".bak",
        ".kpxmodel",
        ".kpxsubjects",
        ".npz",
        ".ini",
        ".db",
        ".lnk",
        ".url",
        ".tmp",
        ".log",
        ".lock",
        ".exe",
        ".dll",
        ".so",
        ".py",
        ".pyc",
        ".js",
        ".css",
        ".sh",
        ".bat",
        ".ico",
        ".svg",
        ".gif",
        ".ttf",
        ".otf",
        ".woff",
        ".woff2",
        ".mp3",
        ".mp4",
        ".wav",
        ".avi",
        ".mov",
        ".yml",
        ".yaml",
    ]
)
"""Any other kind that is passed over in a folder is counted in a notice."""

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
_MARKS = re.compile(
    rb"(?P<html>(?i:(?:<\?xml[^>]*>\s*)?(?:<!doctype html|<html)))|(?P<xml><\?xml|<TEI)|(?P<md>######OpenITI)"
    rb"|(?P<ris>TY  - )|(?P<mrk>=LDR )|(?P<mrc>\d{5}[a-z]{2}.{3}22\d{5})|(?P<bib>@[A-Za-z]+\{[^\s,]+,)"
    rb"|(?P<vtt>WEBVTT|\d+\s+[\d:,]+ -->)|(?P<mht>(?:From: <Saved by|MIME-Version:))"
)
"""How formats that are text begin. A group is named for the suffix."""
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
    if "" not in expected.signatures and not found:
        # PDF readers allow a preamble, and editors put a byte order mark before RTF.
        found = ".pdf" if b"%PDF-" in head else signature_of(head.lstrip(b"\xef\xbb\xbf \r\n"))
    if found in expected.signatures:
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
        found = ".xls" if split_suffix(name)[1] in (".xlsx", ".csv", ".tsv") else found
    if found == split_suffix(name)[1] and found in FORMATS:
        return KpxError(ReadFault.NOT_PLAIN, path=name)
    if found in FORMATS and path:
        return KpxError(ReadFault.MISNAMED, path=name, suffix=found)
    if found in FORMATS:
        return KpxError(ReadFault.NOT_TEXT, path=name)
    if found in UNSUPPORTED:
        return KpxError(UNSUPPORTED[found], path=name)
    if found:
        return KpxError(ReadFault.ARCHIVE, path=name)
    return KpxError(ReadFault.NOT_AS_NAMED, path=name, suffix=split_suffix(name)[1])


def _is_encrypted_office_file(path: str) -> bool:
    """Office wraps a locked DOCX or XLSX in its old container, whose directory lies near one end or the other."""
    with open(path, "rb") as file:
        start = file.read(limits.MB)
        file.seek(max(0, file.seek(0, 2) - limits.MB))
        return "EncryptedPackage".encode("utf-16-le") in start + file.read()


def format_of(path: str, suffix: str) -> Format:
    """By the name, unless the first bytes show markup or records, which must never be ranked as plain text.

    Word also saves RTF, HTML and DOCX under the name .doc.
    """
    format = FORMATS.get(suffix, TEXT)
    if not (format is TEXT or suffix in (".doc", ".xls")):
        return format
    try:
        with open(path, "rb") as file:
            head = file.read(HEAD_BYTES)
    except OSError:
        return format  # It is reported when its turn comes.
    return FORMATS.get(_suffix_shown(head, suffix), format)


def _suffix_shown(head: bytes, suffix: str) -> str:
    if suffix in (".doc", ".xls") and (found := signature_of(head)) in (".zip", ".rtf"):
        return f"{suffix}x" if found == ".zip" else found
    found_mark = _MARKS.match(head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n"))
    return f".{found_mark.lastgroup}" if found_mark else ""
