"""DOCX and ODT: the body with its tables, then the notes. Headers, footers, comments and deletions are left out."""

import posixpath

from kpx_core.errors import KpxError
from kpx_core.readers.archive import Archive
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.markup.collector import ElementRoles, names, xml_elements, xml_text

_WORD = ElementRoles(
    blocks=names("p br cr"),
    # A text box is stored twice, the second time as a Fallback for old programs.
    skipped=names("pPr rPr del moveFrom Fallback oMath rt"),
    characters={"tab": " ", "ptab": " ", "noBreakHyphen": "-"},
    notes=names("txbxContent"),
    text_only_in="t",
)
_OPEN_DOCUMENT = ElementRoles(
    blocks=names("p h line-break"),
    skipped=names(
        "annotation automatic-styles binary-data desc font-face-decls forms note-citation number ruby-text scripts "
        "table-of-content-source tracked-changes"
    ),
    characters={"s": " ", "tab": " "},
    notes=names("note-body frame custom-shape"),
)


def _related(archive: Archive, part: str, *kinds: str) -> list[str]:
    """The parts inside the archive that `part` points to."""
    folder, own_name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", own_name + ".rels")
    relations = xml_elements(archive.part(listing), "Relationship") if archive.has(listing) else []
    targets = (each.get("Target", "") for kind in kinds for each in relations if each.get("Type", "").endswith(kind))
    paths = (posixpath.normpath(posixpath.join(folder, target)).lstrip("/") for target in targets)
    return [path for path in paths if archive.has(path)]


def read_docx(path: str, name: str) -> str:
    with Archive(path, name, ".docx") as archive:
        body = next(iter(_related(archive, "", "/officeDocument")), "word/document.xml")
        parts = [body, *_related(archive, body, "/footnotes", "/endnotes")]
        return "".join(xml_text(archive.part(part), _WORD, name) for part in parts)


def read_odt(path: str, name: str) -> str:
    with Archive(path, name, ".odt") as archive:
        manifest = "META-INF/manifest.xml"
        if archive.has(manifest) and b"encryption-data" in archive.part(manifest):
            raise KpxError(ReadFault.LOCKED, path=name)
        return xml_text(archive.part("content.xml"), _OPEN_DOCUMENT, name)
