"""XML that holds a text: TEI, JATS, and any other kind."""

from typing import Any

from kpx_core.model.document import Document, Metadata, Part
from kpx_core.readers.building import Paragraph, build
from kpx_core.readers.markup.collector import (
    Attributes,
    ElementRoles,
    Role,
    names,
    text_at,
    texts_at,
    xml_paragraphs,
    xml_tree,
)


def _tei_hides(path: list[str], attributes: Attributes) -> int | None:
    """Of an error and its correction, or an old spelling and a regular one, the second is read."""
    return 0 if path[-1] in ("sic", "orig", "abbr") and path[-2:-1] == ["choice"] else None


def _tei_role(path: list[str], attributes: Attributes) -> Role | None:
    tag = path[-1]
    if tag == "head":
        return Part.HEADING, max(sum(each.startswith("div") for each in path), 1)
    if tag == "pb" and attributes.get("n", "").isdecimal():
        return Part.PAGE, int(attributes["n"])
    part = {"front": Part.FRONT_MATTER, "byline": Part.FRONT_MATTER, "listBibl": Part.REFERENCES}.get(tag)
    return (part, 0) if part else None


_TEI = ElementRoles(
    blocks=names("p head l lg item cell div front back byline listBibl ab sp opener closer titlePart trailer"),
    skipped=names("teiHeader facsimile standOff del fw rdg figDesc gap"),
    characters={"lb": " ", "caesura": " "},
    asides={"note": Part.NOTE},
    hides=_tei_hides,
    role_of=_tei_role,
)


def _jats_role(path: list[str], attributes: Attributes) -> Role | None:
    if path[-2:] == ["sec", "title"]:
        return Part.HEADING, path.count("sec")
    part = {"ref-list": Part.REFERENCES, "ack": Part.FRONT_MATTER}.get(path[-1])
    return (part, 0) if part else None


_JATS = ElementRoles(
    blocks=names("p title sec td th ref ref-list ack list-item caption"),
    skipped=names("front xref label math tex-math object-id"),
    asides={"fn": Part.NOTE},
    role_of=_jats_role,
)


def xml_document(data: bytes, name: str) -> Document:
    root = xml_tree(data)
    kind = root.tag.rpartition("}")[2]
    if kind in ("TEI", "TEI.2", "teiCorpus"):
        return build(xml_paragraphs(data, _TEI, name), _tei_metadata(root))
    if kind == "article" and (front := root.find("{*}front")) is not None:
        metadata = _jats_metadata(front)
        opening = [Paragraph(metadata.title, Part.TITLE), Paragraph(metadata.abstract, Part.ABSTRACT)]
        return build([*opening, *xml_paragraphs(data, _JATS, name)], metadata)
    # An element that stands in the middle of text is inline, and any other starts a line.
    elements = list(root.iter("*"))
    inline = {each.tag for each in elements if f"{each.tail or ''}{_parent_text(each)}".strip()}
    blocks = frozenset(each.tag.rpartition("}")[2] for each in elements if each.tag not in inline)
    return build(xml_paragraphs(data, ElementRoles(blocks, names("script style binary")), name))


def _parent_text(element: Any) -> str:
    return "" if element.getparent() is None else element.getparent().text or ""


def _tei_metadata(root: Any) -> Metadata:
    dates = [each.get("when") for each in root.iterfind(".//{*}sourceDesc//{*}date") if each.get("when")]
    return Metadata(
        title=text_at(root, "titleStmt/title"),
        authors=tuple(texts_at(root, "titleStmt/author")),
        date=next(iter(dates), ""),
        keywords=tuple(texts_at(root, "keywords/term")),
    )


def _jats_metadata(front: Any) -> Metadata:
    people = front.iterfind(".//{*}contrib/{*}name")
    authors = (", ".join(filter(None, [text_at(each, "surname"), text_at(each, "given-names")])) for each in people)
    return Metadata(
        title=text_at(front, "article-title"),
        authors=tuple(authors),
        date=text_at(front, "pub-date/year"),
        type="article",
        abstract=text_at(front, "abstract"),
        keywords=tuple(texts_at(front, "kwd")),
    )
