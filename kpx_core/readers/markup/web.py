"""HTML, and Markdown by way of HTML."""

import re

from kpx_core.errors import KpxError
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.formats import REPORT_MARK
from kpx_core.readers.markup.collector import Attributes, ElementRoles, html_text, names
from kpx_core.readers.plain import read_plain

_INVISIBLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_NOTE_MARK = re.compile(
    r"noteref|backlink|pagebreak|sd(?:foot|end)note(?:anc|sym)|footnote-(?:ref|back)|mw-editsection"
)
_MENU = re.compile(
    r"(?:^| )(?:(?:main|site|top|primary|footer)[-_]?)?(?:nav|navbar|navigation|navbox|menu|breadcrumbs?)(?: |$)",
    re.IGNORECASE,
)
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:)(.*?)\n(?:---|\.\.\.)\n", re.DOTALL)


def _is_hidden(tag: str, attributes: Attributes) -> bool:
    """Menus, what a browser would not show, and the marks that point to footnotes."""
    if tag in ("html", "body"):  # Pages hide these until their scripts have run.
        return False
    kind = " ".join(attributes.get(name) or "" for name in ("class", "role", "epub:type"))
    return (
        "hidden" in attributes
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
    is_hidden=_is_hidden,
    is_menu=_is_menu,
)


def read_html(path: str, name: str) -> str:
    text = read_plain(path, name)
    if REPORT_MARK in text[:1000]:
        raise KpxError(ReadFault.OWN_RESULT, path=name)
    return html_text(text, HTML, name)


def read_markdown(path: str, name: str) -> str:
    from markdown_it import MarkdownIt

    text = read_plain(path, name)
    if front := _FRONT_MATTER.match(text):
        title = re.search(r"^title:[ \"']*(.*?)[\"']?$", front[1], re.MULTILINE)
        text = (f"# {title[1]}\n\n" if title else "") + text[front.end() :]
    # A footnote's definition becomes a paragraph, and its mark is dropped.
    text = re.sub(r"\[\^[^\]\s]{1,40}\]", "", re.sub(r"(?m)^\[\^[^\]\s]{1,40}\]: *", "\n", text))
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    return html_text(parser.render(text), HTML, name)
