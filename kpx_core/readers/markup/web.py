"""Web pages, alone or saved as MHTML, and Markdown by way of HTML."""

import re
from collections.abc import Iterator
from itertools import islice

from lxml import etree

from kpx_core.errors import KpxError
from kpx_core.model.document import NO_METADATA, Document, Metadata, Part
from kpx_core.readers.building import Paragraph, build, label, with_properties
from kpx_core.readers.datasets import split_phrases
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.formats import REPORT_MARK
from kpx_core.readers.markup.collector import Attributes, ElementRoles, Role, html_paragraphs, names
from kpx_core.readers.markup.lined import OPENITI_MARK, openiti_document
from kpx_core.readers.plain import check_is_text, read_plain
from kpx_core.text.decoding import decode, settle

_INVISIBLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_NOTE_MARK = re.compile(
    r"noteref|backlink|pagebreak|sd(?:foot|end)note(?:anc|sym)|footnote-(?:ref|back)|mw-editsection"
)
_MENU = re.compile(
    r"(?:^| )(?:(?:main|site|top|primary|footer)[-_]?)?(?:nav|navbar|navigation|navbox|menu|breadcrumbs?)(?: |$)",
    re.IGNORECASE,
)
_HEADINGS = names("h1 h2 h3 h4 h5 h6")
_EPUB_TYPE = "{http://www.idpf.org/2007/ops}type"
_PARTS = {
    **dict.fromkeys(("footnote", "footnotes", "endnote", "endnotes", "rearnotes"), Part.NOTE),
    **dict.fromkeys(("bibliography", "references", "reflist"), Part.REFERENCES),
    **dict.fromkeys(
        ("dedication", "acknowledgments", "copyright-page", "colophon", "toc", "byline"), Part.FRONT_MATTER
    ),
    "abstract": Part.ABSTRACT,
}
"""By EPUB's types, ARIA's roles and the usual classes."""
_DECLARES_ENCODING = re.compile(rb"<meta[^>]+charset\s*=", re.IGNORECASE)
_LINK = re.compile(r"<a\s[^>]*href\s*=\s*[\"']?[^#\"'\s]", re.IGNORECASE)
_OPENING_LETTERS = 40
MIN_LINKS = 4
"""A page with fewer links has no menus to lose."""
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:)(.*?)\n(?:---|\.\.\.)\n", re.DOTALL)


def _kinds(attributes: Attributes) -> str:
    return " ".join(attributes.get(name) or "" for name in ("class", "role", "epub:type", _EPUB_TYPE))


def _hides(path: list[str], attributes: Attributes) -> int | None:
    return 0 if attributes and _is_hidden(path[-1], attributes) else None


def _role_of(path: list[str], attributes: Attributes) -> Role | None:
    tag = path[-1]
    if tag in _HEADINGS:
        return Part.HEADING, int(tag[1])
    if not attributes or tag not in ("div", "section", "aside", "ol", "ul", "li", "p"):
        return None
    kinds = _kinds(attributes)
    named = (_PARTS.get(kind.removeprefix("doc-")) for kind in kinds.split())
    part = Part.NOTE if (attributes.get("id") or "").startswith("sdfootnote") else next(filter(None, named), None)
    return (part, 0) if part else None


def _is_hidden(tag: str, attributes: Attributes) -> bool:
    """Menus, what a browser would not show, and the marks that point to footnotes."""
    if tag in ("html", "body"):  # Pages hide these until their scripts have run.
        return False
    kind = _kinds(attributes)
    return (
        ("hidden" in attributes and attributes["hidden"] != "until-found")
        or attributes.get("role") in ("navigation", "contentinfo")
        or (tag == "div" and attributes.get("title") in ("header", "footer"))  # LibreOffice's running lines.
        or (tag == "sup" and "reference" in kind)
        or (tag in ("a", "span", "sup") and _NOTE_MARK.search(kind) is not None)
        or _INVISIBLE.search(attributes.get("style") or "") is not None
    )


def _is_menu(attributes: Attributes) -> bool:
    return any(_MENU.search(attributes.get(name) or "") for name in ("class", "id"))


HTML = ElementRoles(
    blocks=names(
        "address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption "
        "figure footer form h1 h2 h3 h4 h5 h6 header hr label legend li main ol p pre section summary table td th tr ul"
    ),
    skipped=names("audio button iframe math nav noscript rp rt script select style svg template title video xml"),
    characters={"img": " "},
    preformatted=names("pre"),
    hides=_hides,
    role_of=_role_of,
    is_menu=_is_menu,
)


def page_of(data: bytes) -> str:
    """lxml follows an encoding that the page declares. Editors leave an old one in a page that they save as UTF-8."""
    if not _DECLARES_ENCODING.search(data[:4096]) or data.decode(errors="ignore").encode() == data:
        return decode(data)
    root = etree.fromstring(data[:4096], etree.HTMLParser(no_network=True))
    declared = root.getroottree().docinfo.encoding if root is not None else "utf-8"
    return settle(data.decode(declared, "replace"))


def mhtml_page(data: bytes, name: str) -> str:
    import email

    for part in email.message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(page := part.get_payload(decode=True), bytes):
            return page.decode(charset, "replace") if (charset := part.get_content_charset()) else page_of(page)
    raise KpxError(ReadFault.DAMAGED, path=name)


def read_html(path: str, name: str) -> Iterator[Document]:
    with open(path, "rb") as file:
        yield _article(page_of(file.read()), name)


def read_mhtml(path: str, name: str) -> Iterator[Document]:
    with open(path, "rb") as file:
        yield _article(mhtml_page(file.read(), name), name)


def _article(page: str, name: str) -> Document:
    check_is_text(page, name)
    if REPORT_MARK in page[:1000]:
        raise KpxError(ReadFault.OWN_RESULT, path=name)
    paragraphs = html_paragraphs(page, HTML, name)
    if len(list(islice(_LINK.finditer(page), MIN_LINKS))) == MIN_LINKS:
        paragraphs = _without_surroundings(paragraphs, page)
    return with_properties(build(_titled(paragraphs)), _metadata(page))


def _without_surroundings(paragraphs: list[Paragraph], page: str) -> list[Paragraph]:
    """trafilatura finds the article. Our own paragraphs are kept, since they know their parts."""
    from trafilatura import extract

    article = "".join((extract(page, include_comments=False, include_tables=True) or "").split())
    kept = []
    place = 0
    for paragraph in paragraphs:
        whole = "".join(paragraph.text.split())
        letters = whole[:_OPENING_LETTERS]
        # A link's few words can stand in the article by chance, so they must come where it has got to.
        reach = len(article) if len(letters) == _OPENING_LETTERS else place + 3 * len(letters) + 10
        found = article.find(letters, place, reach) if letters else -1
        if found >= 0:
            place = found + len(whole if article.startswith(whole, found) else letters)
        if found >= 0 or paragraph.part in (Part.NOTE, Part.REFERENCES) or paragraph[1:] == (Part.HEADING, 1):
            kept.append(paragraph)
    return kept if place else paragraphs


def _titled(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A page's only heading of the first level is its title."""
    first_level = [each for each in paragraphs if each[1:] == (Part.HEADING, 1) and each.text.strip()]
    return [Paragraph(each.text, Part.TITLE) if [each] == first_level else each for each in paragraphs]


def _metadata(page: str) -> Metadata:
    head = page[: page.find("<body") if "<body" in page else 5000]
    root = (
        etree.fromstring(head.encode(), etree.HTMLParser(encoding="utf-8"))
        if "<meta" in head or "<title" in head
        else None
    )
    if root is None:
        return NO_METADATA
    tags = [
        ((each.get("name") or each.get("property") or "").lower(), each.get("content", ""))
        for each in root.iter("meta")
    ]

    def values(*wanted: str) -> list[str]:
        return next(filter(None, ([value for key, value in tags if key == each and value] for each in wanted)), [])

    def value(*wanted: str) -> str:
        return label(next(iter(values(*wanted)), ""))

    # The plain keywords tag is left alone, since sites fill it with the same words on every page.
    keywords = values("citation_keywords", "dc.subject", "article:tag")
    return Metadata(
        title=value("citation_title", "dc.title", "og:title") or root.findtext(".//title") or "",
        authors=tuple(values("citation_author", "dc.creator", "author")),
        date=value("citation_publication_date", "citation_date", "dc.date", "article:published_time"),
        language=root.get("lang", ""),
        abstract=value("citation_abstract", "dc.description"),
        keywords=tuple(phrase for each in keywords for phrase in split_phrases(each)),
    )


def read_markdown(path: str, name: str) -> Iterator[Document]:
    from markdown_it import MarkdownIt

    text = read_plain(path, name)
    if text.startswith(OPENITI_MARK):
        yield openiti_document(text)
        return
    if front := _FRONT_MATTER.match(text):
        title = re.search(r"^title:[ \"']*(.*?)[\"']?$", front[1], re.MULTILINE)
        text = (f"# {title[1]}\n\n" if title else "") + text[front.end() :]
    # A footnote's definition becomes a paragraph, and its mark is dropped.
    text = re.sub(r"\[\^[^\]\s]{1,40}\]", "", re.sub(r"(?m)^\[\^[^\]\s]{1,40}\]: *", "\n", text))
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    yield build(_titled(html_paragraphs(parser.render(text), HTML, name)))
