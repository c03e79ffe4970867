from html import unescape

from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from kpx_core.export import export
from kpx_core.export.report.highlights import paragraphs
from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument, Term
from tests.core.export.samples import SOLAR, TEXT, solar


def report(tmp_path, *documents):
    export(documents, tmp_path / "a.html")
    return html.parse(tmp_path / "a.html")


def test_the_text_is_whole_marked_and_directed(tmp_path):
    page = report(tmp_path, solar(), solar())
    lines = page.xpath("//article[1]/div/p")
    assert [line.text_content() for line in lines] == TEXT.split("\n")
    assert [line.get("dir") for line in lines] == ["rtl", "rtl", "ltr"]
    assert page.xpath("//article[1]//mark/text()") == ["الطاقة الشمسية", "الألواح"]
    assert page.xpath("//article[1]//*[@class='category']//text()") == ["علوم"]
    assert set(page.xpath("//@href")) - {f"#{name}" for name in page.xpath("//@id")} == {SOLAR.uri}
    assert not page.xpath("//script | //link | //@src")


def test_markup_in_users_text_stays_text(tmp_path):
    odd = '"><script>x</script><u>'
    term = Term(odd, True, Concept(odd, "javascript:x"), occurrences=((0, 5),))
    page = report(tmp_path, *[TaggedDocument(Document(odd, odd, odd), (term,), term)] * 2)
    assert not page.xpath("//script | //u | //a[starts-with(@href, 'javascript')]")
    assert page.xpath("string(//h2)") == page.xpath("string(//article/div/p)") == odd


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("اب<&\n📚", min_size=1), st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)), max_size=5))
def test_overlapping_occurrences_mark_exactly_their_characters(text, spans):
    terms = tuple(Term(f"t{index}", True, occurrences=(span,)) for index, span in enumerate(spans))
    found = []
    for line in paragraphs(TaggedDocument(Document("a", text), terms), "d"):
        for piece in html.fromstring(line.strip()).xpath("//text()"):
            names = set(unescape(piece.getparent().get("title", "")).split(" | ")) - {""} if piece.is_text else set()
            found += [(letter, names) for letter in piece]
    assert found == [
        (letter, {f"t{index}" for index, (start, end) in enumerate(spans) if start <= at < end <= len(text)})
        for at, letter in enumerate(text)
        if letter != "\n"
    ]
