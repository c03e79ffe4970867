"""Headings, details, pages and passages in the window."""

import pymarc
from PySide6.QtGui import QTextCursor

from kpx_core.base.progress import Progress
from kpx_core.project.actions.exporting import export_project
from tests.core.readers.pdfs import column, pdf
from tests.core.readers.samples import TEXT
from tests.core.test_subjects import catalogue
from tests.gui.texts import write


def test_records_get_headings_by_keyboard_and_go_back(user, tmp_path):
    blank = catalogue(tmp_path / "blank.mrc", 3, 5, blank=True)
    user.open(blank)
    user.press("Ctrl+H")
    user.settle()
    user.files = [catalogue(tmp_path / "learn.mrc", 80, 0)]
    user.tab.headings.learn.trigger()
    user.settle()
    user.tab.headings.list.setFocus()
    first = user.tab.headings.list.current().concept
    assert "most similar records" in user.tab.precedents.toPlainText()
    user.press("A", "R", "Ctrl+Z")
    user.confirm(user.tab.headings.add.trigger, "297.1")
    assert [each.label for each in user.project.review(1).headings] == [first.label, "297.1"]
    user.press("Ctrl+Return", "A")
    assert len(user.project.review(2).headings) == 1

    def reply(dialog):
        user.choose(dialog.format, "MARC")
        user.choose(dialog.records, True)
        dialog.accept()

    user.files = [blank, tmp_path / "out.mrc"]
    user.answer(user.window.export.trigger, reply)
    user.settle()
    record = next(pymarc.MARCReader((tmp_path / "out.mrc").read_bytes()))
    assert (record["650"].get_subfields("a", "z"), record["082"]["a"]) == (first.parts, "297.1")


def test_a_detail_being_typed_is_kept_when_the_document_changes(reviewer):
    details = reviewer.tab.fields
    reviewer.tab.lists.setCurrentWidget(details)
    reviewer.settle()
    details.boxes["authors"].setFocus()
    reviewer.type("ابن خلدون؛ ابن رشد")
    reviewer.tab.documents.step(1)
    reviewer.settle()
    assert [reviewer.project.document(id).metadata.authors for id in (1, 2)] == [("ابن خلدون", "ابن رشد"), ()]


def test_a_passage_is_left_out_and_put_back(reviewer):
    reading, before = reviewer.tab.reading, reviewer.phrases()
    cursor = reading.reader.textCursor()
    cursor.setPosition(len(reading.reader.text) // 2, QTextCursor.MoveMode.KeepAnchor)
    reading.reader.setTextCursor(cursor)
    reading.leave_out.trigger()
    assert reading.reader.dimmed == [(0, cursor.position())]
    assert all(start >= cursor.position() for row in reviewer.opened.rows for start, _ in row.occurrences)
    reading.put_back.trigger()
    assert (reading.reader.dimmed, reviewer.phrases()) == ([], before)


def test_the_page_is_shown_beside_the_text(user, tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf(column(TEXT)))
    user.open(tmp_path / "a.pdf")
    user.press("Ctrl+G")
    user.settle()
    assert "Page 1 of 1" in user.tab.reading.page_label.text()
    assert user.tab.reading.picture.image.height() > 500


def test_a_chapter_has_its_own_phrases(user, tmp_path):
    chapters = "# القمح\n\nيزرع القمح الصلب في الشمال، ويصدر القمح الصلب.\n\n# الصيد\n\nيكثر صيد الأسماك في الخليج."
    user.open(write(tmp_path, {"book.md": chapters}) / "book.md")
    outline = user.tab.outline
    user.tab.lists.setCurrentWidget(outline)
    user.settle()
    outline.chapters.go_to(1)
    user.settle()
    assert "الخليج" in outline.phrases.table.rows
    assert not any("القمح" in phrase for phrase in outline.phrases.table.rows)


def test_a_text_without_spaces_keeps_its_offsets(user):
    user.workspace.add_text("نص", "ب" * 20_000 + " زراعة النخيل")
    user.settle()
    user.tab.reading.find_box.setText("النخيل")
    user.settle()
    assert user.tab.reading.reader.document().blockCount() > 4
    assert "النخيل" in user.highlighted()


def test_a_file_joined_to_its_record_takes_its_terms_there(user, tmp_path):
    records = catalogue(tmp_path / "own.mrc", 1, 0)
    user.open(records, write(tmp_path, {"scan.txt": TEXT}) / "scan.txt")
    record = user.project.document(1)
    user.tab.documents.list.selectAll()
    user.tab.documents.join.trigger()
    user.settle()
    assert (user.project.ids(), user.opened.document.metadata.headings) == ([2], record.metadata.headings)
    user.open(records)
    assert user.project.ids() == [2]
    user.tab.phrases.accept.trigger()
    suggester, path = user.workspace.suggester, tmp_path / "out.mrc"
    assert export_project(user.project, suggester, path, Progress(), suggested=False, records=records).terms == 1
    for _ in range(2):
        user.window.undo.trigger()
        user.settle()
    assert (user.project.ids(), user.project.document(2).metadata.headings) == ([1, 2], ())
