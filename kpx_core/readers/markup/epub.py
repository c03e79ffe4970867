"""EPUB: the chapters in the order of the book's spine."""

import posixpath
from urllib.parse import unquote

from kpx_core.errors import KpxError
from kpx_core.readers.archive import Archive
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.markup.collector import html_text, xml_elements
from kpx_core.readers.markup.web import HTML
from kpx_core.readers.plain import decode

_ENCRYPTION = "META-INF/encryption.xml"


def read_epub(path: str, name: str) -> str:
    with Archive(path, name, ".epub") as archive:
        chapters = _chapters(archive)
        # Free books list their obfuscated fonts there too.
        locked = xml_elements(archive.part(_ENCRYPTION), "CipherReference") if archive.has(_ENCRYPTION) else []
        if {unquote(each.get("URI", "")) for each in locked} & set(chapters):
            raise KpxError(ReadFault.PROTECTED, path=name)
        if not chapters:
            raise KpxError(ReadFault.DAMAGED, path=name)
        return "".join(html_text(decode(archive.part(chapter)), HTML, name) for chapter in chapters)


def _chapters(archive: Archive) -> list[str]:
    package_path = xml_elements(archive.part("META-INF/container.xml"), "rootfile")[0]["full-path"]
    package = archive.part(package_path)
    pages = {
        item.get("id"): posixpath.normpath(posixpath.join(posixpath.dirname(package_path), unquote(item["href"])))
        for item in xml_elements(package, "item")
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "").split()
    }
    spine = (pages.get(reference.get("idref"), "") for reference in xml_elements(package, "itemref"))
    return [chapter for chapter in dict.fromkeys(spine) if archive.has(chapter)]
