"""MODS and Dublin Core, wherever their records stand in a file, as in an OAI-PMH reply."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kpx_core.model.concept import SUBDIVISION_MARK, Concept
from kpx_core.model.document import TYPES, Document, Metadata
from kpx_core.readers.building import entry
from kpx_core.readers.markup.collector import text_at, texts_at
from kpx_core.text.direction import is_right_to_left

_DUBLIN_CORE = ("{http://purl.org/dc/elements/1.1/}title", "{http://purl.org/dc/terms/}title")
_SUBDIVISION_CODES = {"topic": "x", "geographic": "z", "temporal": "y", "genre": "v"}


def records_in(root: Any) -> Iterator[Document]:
    """Nothing, if the file is of another kind."""
    if mods := list(root.iter("{*}mods")):
        described = [(_mods(each), text_at(each, "recordIdentifier", "identifier")) for each in mods]
    else:
        holders = dict.fromkeys(title.getparent() for title in root.iter(*_DUBLIN_CORE))
        described = [(dublin_core(each), text_at(each, "identifier")) for each in holders if each is not None]
    for metadata, id in described:
        yield replace(entry(metadata, metadata.abstract), record_id=id.rstrip("/").rpartition("/")[2])


def dublin_core(element: Any) -> Metadata:
    columns = {name: text_at(element, name) for name in ("publisher", "source")}
    return Metadata(
        title=text_at(element, "title"),
        authors=tuple(texts_at(element, "creator")),
        date=text_at(element, "issued", "date"),
        language=text_at(element, "language"),
        type=_type(text_at(element, "type")),
        abstract="\n".join(texts_at(element, "abstract") or texts_at(element, "description")),
        keywords=tuple(texts_at(element, "subject")),
        columns=tuple((name, value) for name, value in columns.items() if value),
    )


def _mods(element: Any) -> Metadata:
    titles = [
        " : ".join(texts_at(each, "title") + texts_at(each, "subTitle")) for each in element.iterfind("{*}titleInfo")
    ]
    names = (" ".join(texts_at(each, "namePart")[:2]) for each in element.iterfind("{*}name"))
    headings, keywords = [], []
    for subject in element.iterfind("{*}subject"):
        parts = [(each.tag.rpartition("}")[2], (each.text or "").strip()) for each in subject.iterchildren("*")]
        parts = [(kind, text) for kind, text in parts if text and kind in _SUBDIVISION_CODES]
        if parts and subject.get("authority"):
            wording = SUBDIVISION_MARK.join(text for _, text in parts)
            codes = "".join(_SUBDIVISION_CODES[kind] for kind, _ in parts[1:])
            headings.append(
                Concept(wording, "", subject.get("authority"), "651" if parts[0][0] == "geographic" else "650", codes)
            )
        else:
            keywords += [text for _, text in parts]
    return Metadata(
        title=next((title for title in titles if is_right_to_left(title)), next(iter(titles), "")),
        authors=tuple(filter(None, names)),
        date=text_at(element, "dateIssued", "dateCreated"),
        language=text_at(element, "languageTerm"),
        type=_type(text_at(element, "genre")),
        abstract="\n".join(texts_at(element, "abstract")),
        keywords=tuple(keywords),
        headings=tuple(headings),
    )


def _type(written: str) -> str:
    return next((each for each in TYPES if each in written.lower()), written)
