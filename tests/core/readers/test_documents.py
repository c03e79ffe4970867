import pytest

from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.readers import decode, limits, read_text
from kpx_core.readers.archive import Archive
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.markup.epub import read_epub
from kpx_core.readers.markup.office import read_docx
from kpx_core.readers.markup.open_document import read_open_document
from kpx_core.readers.markup.rtf import read_rtf
from kpx_core.readers.markup.web import read_html, read_markdown
from tests.core.readers.pdfs import column, combined, pdf
from tests.core.readers.samples import (
    NOTE,
    TEXT,
    documents_of,
    docx,
    epub,
    odt,
    read_files,
    rtf_escaped,
    word_paragraphs,
    write,
    zipped,
)


@pytest.fixture
def text_of(tmp_path):
    def text_of(reader, content):
        results = reader(str(write(tmp_path, {"file": content}) / "file"), "file")
        [document] = [each for each in results if isinstance(each, Document)]
        return document.text

    return text_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256", "iso8859-6"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_stray_byte_costs_one_character():
    assert decode(TEXT.encode() + b"\xff" + TEXT.encode()) == f"{TEXT}\ufffd{TEXT}"


def test_read_text_names_a_missing_file(tmp_path):
    with pytest.raises(KpxError, match=r"gone\.txt was not found"):
        read_text(tmp_path / "gone.txt")


def test_every_format_gives_the_same_text_and_finds_its_gold(tmp_path):
    files = {f"a{suffix}": data for suffix, data in documents_of(TEXT).items()} | {"a.pdf": pdf(column(TEXT))}
    documents, problems = read_files(tmp_path, {**files, "a.key": "نخيل"}, jobs=2)
    assert {name: (each.text, each.gold) for name, each in documents.items()} == dict.fromkeys(files, (TEXT, ("نخيل",)))
    assert list(documents) == sorted(files)
    assert not problems


def test_docx(text_of):
    body = (
        "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>زرا</w:t></w:r><w:hyperlink><w:r><w:t>عة</w:t></w:r>"
        "</w:hyperlink><w:r><w:footnoteReference/><w:instrText>PAGE</w:instrText><w:tab/></w:r>"
        f"<w:del><w:r><w:t>قديم</w:t></w:r></w:del><w:txbxContent>{word_paragraphs('إطار')}</w:txbxContent>"
        f"<Fallback>{word_paragraphs('إطار')}</Fallback><w:ins><w:r><w:t>النخيل</w:t></w:r></w:ins></w:p>"
        f"<w:tbl><w:tr><w:tc>{word_paragraphs('تمر')}</w:tc><w:tc>{word_paragraphs('رطب')}</w:tc></w:tr></w:tbl>"
    )
    file = docx(body, footnotes=word_paragraphs(NOTE), header=word_paragraphs("ترويسة"))
    assert text_of(read_docx, file) == f"زراعة النخيل\nتمر\nرطب\nإطار\n{NOTE}\n"


def test_odt(text_of):
    body = (
        f"<h>زرا<span>عة</span><note><note-citation>1</note-citation><note-body><p>{NOTE}</p></note-body></note><s/>"
        "النخيل<annotation><p>تعليق</p></annotation></h><table><cell><p>تمر</p></cell><cell><p>رطب</p></cell></table>"
    )
    assert text_of(read_open_document, odt(body)) == f"زراعة النخيل\nتمر\nرطب\n{NOTE}\n"


def test_html(text_of):
    page = (
        '<meta charset="windows-1256"><title>موقع</title><style>p{}</style><nav>قائمة</nav><h1>زرا<b>عة</b>\n النخيل'
        '<sup class="reference">[1]</sup></h1><script>x</script><!-- y --><p hidden>مخفي<table><tr><td>تمر<td>رطب'
        "</table><p>ماء&nbsp;&amp; ظل<br>سطر<pre>أول\nثان</pre>"
    )
    assert text_of(read_html, page) == "زراعة النخيل\nتمر\nرطب\nماء & ظل\nسطر\nأول\nثان\n"


def test_unclosed_html_tags_lose_no_text(text_of):
    assert text_of(read_html, "<font>تمر " * 1000).split() == ["تمر"] * 1000


def test_markdown(text_of):
    page = (
        "---\ntitle: النخيل\nlayout: post\n---\n"
        "## الري\nيحتاج **الشجر**[^1] إلى\n[الماء](water.md).\n\n- تمر\n- رطب\n\n"
        f"| صيف | شتاء |\n|---|---|\n\n[^1]: {NOTE}\n"
    )
    assert text_of(read_markdown, page) == f"النخيل\nالري\nيحتاج الشجر إلى الماء.\nتمر\nرطب\nصيف\nشتاء\n{NOTE}\n"


def test_epub_follows_its_spine_and_nothing_outside(text_of, tmp_path):
    write(tmp_path, {"secret.xhtml": "<p>سر</p>"})
    chapters = {"z.xhtml": '<script src="a.js"/><p>أول</p>', f"{tmp_path}/secret.xhtml": "", "a.xhtml": "<p>ثان</p>"}
    assert text_of(read_epub, epub(chapters)) == "أول\nثان\n"


def test_rtf(text_of):
    body = (
        r"{\header ترويسة}زراعة{\super\chftn{\*\footnote\chftn NOTE}} "
        r'{\field{\*\fldinst{HYPERLINK "page.html"}}{\fldrslt \ul النخيل}}\par{\pict 0a0b}تمر\cell رطب\cell\row'
    )
    file = r"{\rtf1\ansi " + rtf_escaped(body.replace("NOTE", NOTE)) + r" \u-10179?\u-8998?}"
    assert text_of(read_rtf, file) == f"زراعة النخيل\nتمر\nرطب\n📚\n{NOTE}\n"


@pytest.mark.parametrize("encoding", ["cp1256", "utf-8"])
def test_rtf_with_unescaped_bytes(text_of, encoding):
    assert text_of(read_rtf, (r"{\rtf1\ansi\ansicpg1256 " + NOTE + "}").encode(encoding)) == NOTE + "\n"


def test_each_bad_file_gets_its_cause_and_the_rest_load(tmp_path):
    good = documents_of(TEXT) | {".pdf": pdf(column(TEXT))}
    binary = (".pdf", ".docx", ".odt", ".epub", ".rtf")
    old_office = b"\xd0\xcf\x11\xe0" + bytes(600)
    entity = f'<!DOCTYPE d [<!ENTITY x SYSTEM "{(tmp_path / "z.txt").as_uri()}">]>'
    encryption = '<encryption><CipherReference URI="book/a.xhtml"/></encryption>'
    cases = {
        **{f"empty{suffix}": (b"", ReadFault.EMPTY) for suffix in (*binary, ".xlsx", ".jsonl.xz")},
        **{f"cut{suffix}": (good[suffix][:-200], ReadFault.DAMAGED) for suffix in binary},
        "pdf.txt": (good[".pdf"], ReadFault.MISNAMED),
        "docx.pdf": (good[".docx"], ReadFault.MISNAMED),
        "odt.docx": (good[".odt"], ReadFault.MISNAMED),
        "page.pdf": ("<!DOCTYPE html><p>Not found", ReadFault.MISNAMED),
        "text.docx": (TEXT, ReadFault.NOT_AS_NAMED),
        "zip.docx": (zipped({"a": "b"}), ReadFault.ARCHIVE),
        "binary.txt": (bytes(range(256)), ReadFault.NOT_TEXT),
        "picture.pdf": (b"\x89PNG\r\n", ReadFault.MISNAMED),
        "doc.docx": (old_office, ReadFault.MISNAMED),
        "locked.docx": (old_office + "EncryptedPackage".encode("utf-16-le"), ReadFault.LOCKED),
        "locked.odt": (odt("", "<encryption-data/>"), ReadFault.LOCKED),
        "locked.pdf": (combined(good[".pdf"], password="secret"), ReadFault.LOCKED),
        "locked.epub": (epub({"a.xhtml": "x"}, {"META-INF/encryption.xml": encryption}), ReadFault.PROTECTED),
        "entity.docx": (docx("<w:t>&x;</w:t>", entity), ReadFault.DAMAGED),
        "deep.html": ("<div>" * (limits.MARKUP_DEPTH + 1), ReadFault.NESTED_TOO_DEEP),
        "deep.rtf": ("{\\rtf1" + "{" * limits.MARKUP_DEPTH, ReadFault.NESTED_TOO_DEEP),
        "long.pdf": (pdf(*[[]] * (limits.PAGES + 1)), ReadFault.TOO_MANY_PAGES),
    }
    documents, problems = read_files(
        tmp_path, {name: case[0] for name, case in cases.items()} | {"0.txt": "", "z.txt": TEXT}
    )
    assert problems == {name: case[1] for name, case in cases.items()}
    assert {name: document.text for name, document in documents.items()} == {"0.txt": "", "z.txt": TEXT}


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(limits.TEXT_BYTES + 1)
    assert read_files(tmp_path, {}) == ({}, {"large.txt": ReadFault.TOO_LARGE})


def test_an_archive_is_refused_by_its_unpacked_size(text_of):
    with pytest.raises(KpxError) as caught:
        text_of(lambda path, name: Archive(path, name, ".docx", limit=10_000), docx(" " * 10_000))
    assert caught.value.cause is ReadFault.UNPACKS_TOO_LARGE


def test_a_menu_loses_its_links_and_nothing_else(tmp_path):
    page = tmp_path / "page.html"
    page.write_text('<div class="x top-nav"><a>In</a><ul><li><a>Home</a></ul><p>A <a>link</a></div><li><a>Listed</a>')
    assert next(read_html(str(page), "page")).text == "A link\nListed\n"
