"""RIS and BibTeX, as reference managers write them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kpx_core.errors import KpxError
from kpx_core.model.document import RIS_TYPES, Document, Metadata
from kpx_core.readers.building import entry, label
from kpx_core.readers.datasets import split_phrases
from kpx_core.readers.faults import ReadFault, TableFault
from kpx_core.readers.plain import read_plain

_RIS_TAG = re.compile(r"^\s*([A-Z][A-Z0-9])[ \xa0]{1,2}[-–—](?:[ \xa0]|$)", re.MULTILINE)
_RIS_COLUMNS = {"JO": "source", "JF": "source", "T2": "source", "PB": "publisher", "CY": "place", "DO": "DOI"}
_BIBTEX_TYPES = {"phdthesis": "thesis", "mastersthesis": "thesis", "techreport": "report", "inproceedings": "article"}
_BIBTEX_USED = ("title", "author", "year", "date", "language", "abstract", "keywords")


def read_ris(path: str, name: str) -> Iterator[Document]:
    pieces = _RIS_TAG.split(read_plain(path, name))
    records: list[dict[str, list[str]]] = []
    for tag, value in zip(pieces[1::2], pieces[2::2], strict=True):
        if tag == "TY":
            records.append({})
        if records and value.strip():
            records[-1].setdefault(tag, []).append(value.strip())
    if any(record.get("DP") == ["KPX"] for record in records[:1]):
        raise KpxError(ReadFault.OWN_RESULT, path=name)
    return map(_ris_document, records)


def _ris_document(record: dict[str, list[str]]) -> Document:
    def first(*tags: str) -> str:
        return next((label(record[tag][0]) for tag in tags if tag in record), "")

    metadata = Metadata(
        title=first("TI", "T1", "BT"),
        authors=tuple(map(label, record.get("AU", []) + record.get("A1", []))),
        date=first("DA", "PY", "Y1").rstrip("/"),
        language=first("LA"),
        type=next((name for name, code in RIS_TYPES.items() if code == first("TY")), ""),
        abstract=first("AB", "N2"),
        keywords=tuple(
            label(line) for each in record.get("KW", []) for line in re.split("[\n;؛]", each) if line.strip()
        ),
        columns=tuple({column: first(tag) for tag, column in _RIS_COLUMNS.items() if tag in record}.items()),
    )
    return replace(entry(metadata, metadata.abstract), record_id=first("ID", "AN"))


def read_bibtex(path: str, name: str) -> Iterator[Document | KpxError]:
    from bibtexparser.entrypoint import parse_string
    from pylatexenc.latex2text import LatexNodes2Text

    converter = LatexNodes2Text()

    def plain(value: str) -> str:
        # A bare per cent sign would start a comment, and most programs leave it bare.
        is_marked = "\\" in value or "{" in value
        return label(converter.latex_to_text(re.sub(r"(?<!\\)([%&])", r"\\\1", value)) if is_marked else value)

    library = parse_string(read_plain(path, name))
    for block in library.failed_blocks:
        yield KpxError(TableFault.BAD_ENTRY, path=name, line=(block.start_line or 0) + 1)
    for each in library.entries:
        fields = {field.key.lower(): plain(str(field.value)) for field in each.fields}
        kind = each.entry_type.lower()
        metadata = Metadata(
            title=fields.get("title", ""),
            authors=tuple(filter(None, fields.get("author", "").split(" and "))),
            date=fields.get("date") or fields.get("year", ""),
            language=fields.get("language", ""),
            type=_BIBTEX_TYPES.get(kind, kind if kind in RIS_TYPES else ""),
            abstract=fields.get("abstract", ""),
            keywords=split_phrases(fields.get("keywords", "")),
            columns=tuple(field for field in fields.items() if field[0] not in _BIBTEX_USED),
        )
        yield replace(entry(metadata, metadata.abstract), record_id=each.key)
