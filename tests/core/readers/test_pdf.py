import os
from collections import Counter

import pytest

from kpx_core.base.progress import Progress
from kpx_core.errors import Cancelled
from kpx_core.readers import read_documents
from kpx_core.readers.faults import OcrFault, ReadingStage
from kpx_core.readers.pdf import tesseract
from kpx_core.readers.pdf.cleaning import clean_lines
from kpx_core.readers.pdf.furniture import without_furniture
from kpx_core.readers.pdf.layer import read_pages
from kpx_core.readers.pdf.page import GARBAGE, SOUND, Line, Page
from kpx_core.readers.pdf.paragraphs import join_lines
from kpx_core.readers.pdf.quality import judge, with_lost_ligatures
from tests.core.readers.pdfs import column, combined, pdf, scan
from tests.core.readers.samples import FIRST, HEADING, SECOND, TEXT, read, read_files, write

needs_tesseract = pytest.mark.skipif(not os.environ.get("CI") and not tesseract.find(), reason="needs Tesseract")

SCRAMBLED = TEXT.translate(str.maketrans("لمنرت", "منرتل"))
PERSIAN = "کتابخانه شهر در فصل بهار برای کودکان باز است و خانواده‌ها از این برنامه که رایگان است استقبال می‌کنند."
URDU = "شہر کے کتب خانے میں بچوں کے لیے نئی کتابیں موجود ہیں اور لوگ وہاں شوق سے پڑھتے ہیں"
ENGLISH = "Farmers grow date palms near the river, because the trees bear great heat and need little water in winter. "


@pytest.fixture
def text_of(tmp_path):
    def text_of(data):
        path = str(write(tmp_path, {"a.pdf": data}) / "a.pdf")
        return join_lines(without_furniture(list(read_pages(path, path)))).text

    return text_of


def recovered(text):
    words = [Counter(each.replace("،", " ").replace(".", " ").split()) for each in (TEXT, text)]
    return (words[0] & words[1]).total() / words[0].total()


def test_headers_and_page_numbers_go_and_paragraphs_cross_pages(text_of):
    lines = [line for line, *_ in column(TEXT)]
    pages = [
        [("مجلة الفلاحة", 540, 40), *column("\n".join(part)), (f"صفحة {number}", 320, 810)]
        for number, part in enumerate((lines[:2], lines[2:5], lines[5:]), 1)
    ]
    assert text_of(pdf(*pages)) == TEXT


def test_copies_of_a_page_keep_their_first_lines(text_of):
    assert text_of(pdf(*[column(TEXT, top=40)] * 3)) == TEXT * 3


def test_columns_under_a_line_that_spans_them(text_of):
    title = "زراعة النخيل في الواحات القريبة من النهر منذ زمن بعيد."
    page = [(title, 460, 112), *column(FIRST, letters=38), *column(SECOND, right=290, letters=38)]
    assert text_of(pdf(sorted(page, key=lambda line: line[2]))) == f"{title}\n{FIRST}\n{SECOND}\n"


def test_text_in_visual_order_is_repaired(text_of):
    assert text_of(pdf([(text[::-1], *place) for text, *place in column(TEXT)])) == TEXT


def test_a_password_that_only_forbids_changes_does_not_lock(text_of):
    assert text_of(combined(pdf(column(TEXT)), password="")) == TEXT


def test_english_words_broken_at_the_line_end(text_of):
    page = column("Farmers grow date palms near the river, because the trees bear very high temper-\natures.")
    assert text_of(pdf(page, is_right_to_left=False)).endswith("high temperatures.\n")


@pytest.mark.parametrize(
    ("stored", "cleaned"),
    [("ﺍﻟﻨﺨﻴﻞ\u200f", "النخيل"), ("ھذا کتاب جدید", "هذا كتاب جديد"), ("أيضاًفي", "أيضاً في"), (PERSIAN, PERSIAN)],
)
def test_cleaning(stored, cleaned):
    assert clean_lines([Line(stored, 0, 0, 0, 0)])[0].text == cleaned


def test_lost_glyphs_are_ligatures_or_strokes():
    assert with_lost_ligatures("الف�حون الف�حة ا�ول").count("لا") == 3
    assert with_lost_ligatures("النخ�يل الن�هر الص�يف") == "النخ�يل الن�هر الص�يف"


@pytest.mark.parametrize("text", [TEXT, PERSIAN, URDU, ENGLISH, "Библиотека открыта", "图书馆每天开放", "12 3.5 2024"])
def test_sound_text_of_any_language(text):
    assert judge(f"{text} " * 3)[0] >= SOUND


@pytest.mark.parametrize(
    "text",
    [SCRAMBLED, " ".join(TEXT), TEXT.encode("cp1256").decode("latin-1"), "\uf041\uf042\uf043 " * 40, "#$% &!* " * 40],
)
def test_garbage(text):
    assert judge(text)[0] < GARBAGE


def test_without_tesseract_garbage_is_never_text(tmp_path, monkeypatch):
    monkeypatch.setattr(tesseract, "find", lambda: None)
    files = {
        "garbage.pdf": pdf(column(SCRAMBLED)),
        "mixed.pdf": combined(pdf(column(TEXT), []), scan(TEXT)),
        "persian.pdf": pdf(column(f"{PERSIAN} " * 3)),
        "scan.pdf": scan(TEXT),
    }
    documents, problems = read_files(tmp_path, files)
    assert list(documents) == ["mixed.pdf", "persian.pdf"]
    assert documents["mixed.pdf"].text == TEXT
    assert problems == {
        "garbage.pdf": OcrFault.NEEDED,
        "mixed.pdf": OcrFault.NEEDED_FOR_PAGES,
        "scan.pdf": OcrFault.NEEDED,
    }


@needs_tesseract
def test_ocr_reads_scans_and_replaces_garbage(tmp_path):
    files = {
        "blank.pdf": pdf(column(SCRAMBLED)),
        "garbage.pdf": combined(scan(TEXT), overlay=pdf(column(SCRAMBLED))),
        "mixed.pdf": combined(pdf(column(HEADING)), scan(f"{FIRST}\n{SECOND}")),
        "sideways.pdf": combined(scan(TEXT), rotation=90),
    }
    documents, problems = read_files(tmp_path, files, jobs=2)
    assert problems == {"blank.pdf": OcrFault.UNREADABLE}
    assert [recovered(document.text) > 0.85 for document in documents.values()] == [True] * 3


@needs_tesseract
def test_ocr_reads_english(tmp_path):
    (document,), _ = read(write(tmp_path, {"a.pdf": scan(ENGLISH * 2)}))
    assert "date palms near the river" in document.text


@needs_tesseract
def test_ocr_counts_pages_and_can_be_cancelled(tmp_path):
    def cancel_in_ocr(report):
        if report.stage is ReadingStage.RECOGNISING:
            assert report.total == 20
            progress.cancel()

    progress = Progress(cancel_in_ocr)
    write(tmp_path, {"a.pdf": combined(*[scan(TEXT)] * 20)})
    with pytest.raises(Cancelled):
        list(read_documents([tmp_path], progress=progress, on_problem=pytest.fail))


def test_ruled_cells_are_lines_of_their_own(text_of):
    rows = [("أحمد سالم الطاقة الشمسية", 540, 130), ("سعيد حسني تلوث المياه", 540, 148)]
    text = text_of(pdf(rows + column(TEXT, top=200), drawing="482.5 680 1 50 re f\n"))
    assert text.splitlines()[:4] == ["أحمد سالم", "الطاقة الشمسية", "سعيد حسني", "تلوث المياه"]


@pytest.mark.parametrize(("size", "kept"), [(8, 1), (14, 2)])
def test_a_browsers_small_header_is_dropped_from_a_single_page(size, kept):
    lines = [Line(f"{HEADING} 1/4/27, 12:22", 0, 300, 24, size), Line(FIRST, 0, 500, 300, 12)]
    assert without_furniture([Page(lines, 800)])[0].lines == lines[-kept:]


def test_a_rule_between_columns_changes_nothing(text_of):
    page = column(TEXT, letters=35) + column(f"{SECOND} {FIRST}", right=280, letters=35)
    assert text_of(pdf(page, drawing="300 300 1 450 re f\n")) == text_of(pdf(page))


def test_a_header_is_known_however_its_parts_are_grouped():
    def page(body, *header):
        return Page([*(Line(text, 0, 90, 50, 8) for text in header), Line(body, 0, 500, 300, 12)], 800)

    pages = without_furniture([page(FIRST, "مجلة المكتبات", "Vol"), page(SECOND, "مجلة المكتبات Vol")])
    assert [[line.text for line in each.lines] for each in pages] == [[FIRST], [SECOND]]
