"""EPUB: the chapters in the order of the book's spine."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote

from lxml.etree import XMLSyntaxError

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers.archive import Archive
from kpx_core.readers.building import Paragraph, build
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.markup.collector import html_paragraphs, xml_elements, xml_paragraphs, xml_tree
from kpx_core.readers.markup.web import HTML
from kpx_core.readers.records.xml_records import dublin_core
from kpx_core.text.decoding import decode

_HTML_ENTITY = re.compile(rb"&(?!#|(?:amp|lt|gt|quot|apos);)")
_ENCRYPTION = "META-INF/encryption.xml"


def read_epub(path: str, name: str) -> Iterator[Document | KpxError]:
    with Archive(path, name, ".epub") as archive:
        package_path = xml_elements(archive.part("META-INF/container.xml"), "rootfile")[0]["full-path"]
        package = archive.part(package_path)
        listed = _chapters(package, package_path)
        chapters = [chapter for chapter in listed if archive.has(chapter)]
        # Free books list their obfuscated fonts there too.
        locked = xml_elements(archive.part(_ENCRYPTION), "CipherReference") if archive.has(_ENCRYPTION) else []
        if {unquote(each.get("URI", "")) for each in locked} & set(chapters):
            raise KpxError(ReadFault.PROTECTED, path=name)
        if not chapters:
            raise KpxError(ReadFault.DAMAGED, path=name)
        paragraphs = [each for chapter in chapters for each in _paragraphs(archive.part(chapter), name)]
    if missing := len(listed) - len(chapters):
        yield KpxError(ReadFault.MISSING_CHAPTERS, path=name, count=missing)
    yield replace(build(paragraphs, dublin_core(xml_tree(package))), is_partial=bool(missing))


def _paragraphs(chapter: bytes, name: str) -> list[Paragraph]:
    """Chapters are meant to be XML, but many use HTML's entities or leave tags open."""
    if not _HTML_ENTITY.search(chapter):
        with suppress(XMLSyntaxError):
            return xml_paragraphs(chapter, HTML, name)
    return html_paragraphs(re.sub(r"<!\[CDATA\[|\]\]>", "", decode(chapter)), HTML, name)


def _chapters(package: bytes, package_path: str) -> list[str]:
    pages = {
        item.get("id"): posixpath.normpath(posixpath.join(posixpath.dirname(package_path), unquote(item["href"])))
        for item in xml_elements(package, "item")
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "").split()
    }
    spine = (pages.get(reference.get("idref")) for reference in xml_elements(package, "itemref"))
    return list(dict.fromkeys(filter(None, spine)))
