"""A report in one HTML file, which needs no script, font or network."""

from collections.abc import Iterable, Iterator
from datetime import date
from html import escape
from typing import BinaryIO

from kpx_core.base.version import __version__
from kpx_core.export.report.highlights import colour_of, paragraphs
from kpx_core.export.report.style import STYLE
from kpx_core.export.values import one_line, title_of
from kpx_core.model.review import TaggedDocument, Term
from kpx_core.readers.formats import REPORT_MARK
from kpx_core.text.direction import is_right_to_left

_HEAD = f"""<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
{REPORT_MARK}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Keyphrases · العبارات المفتاحية</title>
<style>{STYLE}</style>
</head>
<body>
<header>
<h1><span lang="en">Keyphrases</span> <span lang="ar" dir="rtl">العبارات المفتاحية</span></h1>
<p><span>KPX {__version__} · DATE</span> <span>✓ accepted · <bdi lang="ar">مقبولة</bdi></span>
<span>○ suggested · <bdi lang="ar">مقترحة</bdi></span></p>
</header>
<main>
"""


def write(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    file.write(_HEAD.replace("DATE", date.today().isoformat()).encode())
    contents: list[str] = []
    terms = 0
    for number, tagged in enumerate(documents, 1):
        file.write("".join(_article(tagged, f"d{number}")).encode())
        contents.append(f'<li><a href="#d{number}">{_isolated(title_of(tagged.document))}</a></li>\n')
        terms += len(tagged.terms)
    file.write(b"</main>\n")
    if len(contents) > 1:
        # The list is known only now; the style sheet shows it above the documents.
        summary = f'<summary>Documents · <bdi lang="ar">الوثائق</bdi> · {len(contents):,}</summary>'
        file.write(f"<nav><details>{summary}<ol>\n{''.join(contents)}</ol></details></nav>\n".encode())
    file.write(b"</body>\n</html>\n")
    return terms


def _article(tagged: TaggedDocument, anchor: str) -> Iterator[str]:
    document = tagged.document
    yield f'<article id="{anchor}" dir="{_direction(document.text[:2000] or document.title)}">\n<header>'
    yield f"<h2>{_isolated(title_of(document))}</h2>"
    yield f'<span class="name"><bdi dir="ltr">{escape(one_line(document.name))}</bdi></span>'
    if tagged.category_name:
        yield f'<span class="category">{_isolated(tagged.category_name)}</span>'
    yield '</header>\n<ol class="terms">\n'
    for rank, term in enumerate(tagged.terms, 1):
        yield _term(term, rank, anchor)
    yield '</ol>\n<div class="text">\n'
    yield from paragraphs(tagged, anchor)
    yield "</div>\n</article>\n"


def _term(term: Term, rank: int, anchor: str) -> str:
    phrase = _isolated(term.phrase)
    if term.occurrences:
        phrase = f'<a href="#{anchor}-{rank}">{phrase}</a>'
    if term.concept:
        label, uri = _isolated(term.concept.label), one_line(term.concept.uri)
        if uri.lower().startswith(("http://", "https://")):
            label = f'<a href="{escape(uri)}" rel="noreferrer">{label}</a>'
        phrase += f"<small>{label}</small>"
    count = f"×{len(term.occurrences)}" if term.occurrences else ""
    state = '<i class="accepted" title="accepted">✓</i>' if term.reviewed else '<i title="suggested">○</i>'
    return f'<li><b class="{colour_of(rank)}">{rank}</b><span>{phrase}</span><i dir="ltr">{count}</i>{state}</li>\n'


def _isolated(text: str) -> str:
    return f'<bdi dir="{_direction(text)}">{escape(one_line(text))}</bdi>'


def _direction(text: str) -> str:
    return "rtl" if is_right_to_left(text) else "ltr"
