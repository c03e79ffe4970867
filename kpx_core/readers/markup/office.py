"""DOCX and PPTX: the body with its tables, then the notes. Headers, footers, comments and deletions are left out."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace

from kpx_core.errors import KpxError
from kpx_core.model.document import NO_METADATA, Document, Metadata, Part
from kpx_core.readers.archive import Archive
from kpx_core.readers.building import Paragraph, build, with_properties
from kpx_core.readers.datasets import split_phrases
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.markup.collector import (
    Attributes,
    ElementRoles,
    Role,
    attribute,
    html_paragraphs,
    names,
    text_at,
    xml_elements,
    xml_paragraphs,
    xml_tree,
)
from kpx_core.readers.markup.web import HTML, mhtml_page, page_of
from kpx_core.text.decoding import decode

_TEXT_RUNS = ElementRoles(
    blocks=names("p br cr sp"),
    # A text box is stored twice, the second time as a Fallback for old programs.
    skipped=names("tabs tabLst del moveFrom Fallback oMath rt pPrChange rPrChange"),
    characters={"tab": " ", "ptab": " ", "noBreakHyphen": "-"},
    asides={"txbxContent": Part.PARAGRAPH},
    text_only_in="t",
)
_STYLE_PARTS = {
    "title": Part.TITLE,
    "abstract": Part.ABSTRACT,
    "bibliography": Part.REFERENCES,
    "toc": Part.FRONT_MATTER,
    "contents": Part.FRONT_MATTER,
    "author": Part.FRONT_MATTER,
    "table of figures": Part.FRONT_MATTER,
}
_OFF = ("0", "false", "off")


def role_of_style(name: str) -> Role | None:
    """Word stores the names of its own styles in English, whatever its language."""
    name = name.lower().replace("_20_", " ")
    words, level = name.rstrip(" 0123456789"), name[-1:] if name[-1:].isdecimal() else ""
    if words == "heading" and level:
        return Part.HEADING, int(level)
    return (_STYLE_PARTS[words], 0) if words in _STYLE_PARTS else None


def _relations(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """By id, the kind and the name of each part inside the archive that `part` points to."""
    folder, own_name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", own_name + ".rels")
    found = {}
    for number, each in enumerate(xml_elements(archive.part(listing), "Relationship") if archive.has(listing) else []):
        target = posixpath.normpath(posixpath.join(folder, each.get("Target", ""))).lstrip("/")
        if archive.has(target):
            found[each.get("Id", str(number))] = each.get("Type", "").rpartition("/")[2], target
    return found


def _related(archive: Archive, part: str, *kinds: str) -> list[str]:
    relations = _relations(archive, part).values()
    return [target for wanted in kinds for kind, target in relations if kind == wanted]


def _properties(archive: Archive) -> Metadata:
    """The dates there are those of the file, and not of the work."""
    if not archive.has("docProps/core.xml"):
        return NO_METADATA
    tree = xml_tree(archive.part("docProps/core.xml"))
    authors, keywords = text_at(tree, "creator").split(";"), split_phrases(text_at(tree, "keywords"))
    return Metadata(text_at(tree, "title"), tuple(authors), keywords=keywords)


class _WordFile:
    def __init__(self, archive: Archive, name: str) -> None:
        self._archive, self._name = archive, name
        self._body = next(iter(_related(archive, "", "officeDocument")), "word/document.xml")
        self._relations = _relations(archive, self._body)
        self._style_roles: dict[str, Role | None] = {}
        self._hidden_styles: set[str] = set()
        self.unread = 0
        """Embedded files whose text could not be read."""
        for part in _related(archive, self._body, "styles"):
            for style in xml_tree(archive.part(part)).iterfind("{*}style"):
                id, properties = attribute(style.attrib, "styleId"), {}
                for each in style.iter("{*}name", "{*}outlineLvl", "{*}vanish"):
                    properties[each.tag.rpartition("}")[2]] = attribute(each.attrib, "val")
                self._style_roles[id] = role_of_style(properties.get("name", "")) or _outline(
                    properties.get("outlineLvl", "")
                )
                if properties.get("vanish", "0") not in _OFF:
                    self._hidden_styles.add(id)

    def paragraphs(self) -> Iterator[Paragraph]:
        roles = replace(_TEXT_RUNS, hides=self._hides, role_of=self._role_of, embeds=self._embedded)
        yield from xml_paragraphs(self._archive.part(self._body), roles, self._name)
        for part in _related(self._archive, self._body, "diagramData"):
            yield from xml_paragraphs(self._archive.part(part), _TEXT_RUNS, self._name)
        for part in _related(self._archive, self._body, "footnotes", "endnotes"):
            yield from xml_paragraphs(self._archive.part(part), roles, self._name, Part.NOTE)

    def _hides(self, path: list[str], attributes: Attributes) -> int | None:
        tag = path[-1]
        if tag not in ("vanish", "rStyle", "pStyle", "showingPlcHdr"):
            return None
        value = attribute(attributes, "val")
        is_on = value in self._hidden_styles if tag.endswith("Style") else value not in _OFF
        # Two levels up is the run, the paragraph or the form field. A hidden paragraph mark hides no text.
        return 2 if is_on and path[-3:-2] != ["pPr"] else None

    def _role_of(self, path: list[str], attributes: Attributes) -> Role | None:
        if path[-1] == "pStyle":
            style = attribute(attributes, "val")
            return self._style_roles.get(style) or role_of_style(style)
        return _outline(attribute(attributes, "val")) if path[-1] == "outlineLvl" else None

    def _embedded(self, tag: str, attributes: Attributes) -> list[Paragraph] | None:
        if tag == "OLEObject" and not attributes.get("ProgID", "").startswith(("Equation", "PBrush", "Paint")):
            self.unread += 1
        if tag != "altChunk":
            return None
        _, part = self._relations.get(attribute(attributes, "id"), ("", ""))
        if part.lower().endswith((".htm", ".html", ".xhtml")):
            return html_paragraphs(page_of(self._archive.part(part)), HTML, self._name)
        if part.lower().endswith((".mht", ".mhtml")):
            return html_paragraphs(mhtml_page(self._archive.part(part), self._name), HTML, self._name)
        if part.lower().endswith(".txt"):
            return [Paragraph(decode(self._archive.part(part)))]
        self.unread += 1
        return None


def _outline(level: str) -> Role | None:
    """Level 9 is that of body text."""
    return (Part.HEADING, int(level) + 1) if level in tuple("012345678") else None


def read_docx(path: str, name: str) -> Iterator[Document | KpxError]:
    with Archive(path, name, ".docx") as archive:
        file = _WordFile(archive, name)
        document = with_properties(build(file.paragraphs()), _properties(archive))
    if file.unread:
        yield KpxError(ReadFault.EMBEDDED, path=name, count=file.unread)
    yield document


def _slide_hides(path: list[str], attributes: Attributes) -> int | None:
    """The shape of a footer, a date or a slide number lies three levels above its placeholder."""
    return 3 if path[-1] == "ph" and attributes.get("type") in ("ftr", "hdr", "dt", "sldNum") else None


def _slide_role(path: list[str], attributes: Attributes) -> Role | None:
    roles = {"ctrTitle": (Part.TITLE, 0), "title": (Part.HEADING, 1)}
    return roles.get(attributes.get("type", "")) if path[-1] == "ph" else None


def read_pptx(path: str, name: str) -> Iterator[Document]:
    """A slide is a page. The speaker's notes are notes."""
    roles = replace(_TEXT_RUNS, hides=_slide_hides, role_of=_slide_role)
    paragraphs: list[Paragraph] = []
    with Archive(path, name, ".pptx") as archive:
        main = next(iter(_related(archive, "", "officeDocument")), "ppt/presentation.xml")
        relations = _relations(archive, main)
        ids = (value for each in xml_elements(archive.part(main), "sldId") for key, value in each.items() if "}" in key)
        for number, slide in enumerate((relations[id][1] for id in ids if id in relations), 1):
            paragraphs.append(Paragraph("", Part.PAGE, number))
            for part in (slide, *_related(archive, slide, "diagramData")):
                paragraphs += xml_paragraphs(archive.part(part), roles, name)
            for part in _related(archive, slide, "notesSlide"):
                paragraphs += xml_paragraphs(archive.part(part), roles, name, Part.NOTE)
        yield with_properties(build(paragraphs), _properties(archive))
