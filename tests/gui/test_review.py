"""The librarian's job."""

import csv
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from kpx_core.model.review import Verdict
from kpx_gui.dialogs.exporting import CLIPBOARD, ExportDialog
from kpx_gui.tabs.documents.phrases.phrase_rows import BUTTON
from tests.gui.texts import write
from tests.gui.user import User, click

ACCEPTED, REJECTED = Verdict.ACCEPTED, Verdict.REJECTED


def verdicts(user: User) -> list[Verdict | None]:
    return [row.verdict for row in user.tab.phrases.list.table.rows[:3]]


@pytest.mark.parametrize("arabic_layout", [False, True])
def test_the_whole_job_by_keyboard(user: User, folder: Path, tmp_path: Path, arabic_layout: bool) -> None:
    user.arabic_layout = arabic_layout
    project, table = tmp_path / "library.kpx", tmp_path / "terms.csv"
    user.files = [folder, project, project, table]
    user.press("Ctrl+Shift+O")
    user.settle()
    first = user.phrases()[0]
    user.press("A", "R", "A")
    assert verdicts(user) == [ACCEPTED, REJECTED, ACCEPTED]
    user.press("Ctrl+Z", "Ctrl+Z")
    assert verdicts(user) == [ACCEPTED, None, None]
    user.press("Ctrl+Y")
    assert verdicts(user) == [ACCEPTED, REJECTED, None]
    user.confirm(lambda: user.press("E"), "مصادر متجددة")
    user.press("Ctrl+Return")
    assert user.opened.id == 2
    user.press("Ctrl+S")
    user.settle()
    user.activate()
    user.press("Ctrl+W")
    assert user.window.start.isVisible()

    user.restart()
    user.press("Ctrl+Alt+O")
    user.settle()
    assert user.window.windowTitle() == "library — KPX"
    assert user.opened.id == 2
    user.confirm(lambda: user.press("Ctrl+E"))
    user.settle()
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert [row["phrase"] for row in rows] == [first, "مصادر متجددة"]


def test_unnamed_work_is_offered_back(reviewer: User) -> None:
    reviewer.press("A")
    reviewer.restart()
    [offer] = reviewer.window.start.recent.findChildren(QPushButton)
    click(offer)
    reviewer.settle()
    assert verdicts(reviewer) == [ACCEPTED, None, None]


def test_a_project_without_work_is_not_kept(reviewer: User) -> None:
    reviewer.restart()
    assert not reviewer.window.start.recent.findChildren(QPushButton)


def test_a_click_accepts_and_another_withdraws(reviewer: User) -> None:
    view = reviewer.tab.phrases.list
    area = view.visualRect(view.table.index(1, 0))
    tick = QPoint(area.left() + BUTTON * 3 // 2, area.center().y())
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=tick)
    assert verdicts(reviewer) == [None, ACCEPTED, None]
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=tick)
    assert verdicts(reviewer) == [None, None, None]


def test_a_selection_is_added_as_a_phrase(reviewer: User) -> None:
    reviewer.tab.reading.reader.find("ضوء النهار إلى كهرباء")
    reviewer.confirm(lambda: reviewer.press("Ctrl+K"))
    assert reviewer.phrases()[-1] == "ضوء النهار إلى كهرباء"
    assert "ضوء النهار إلى كهرباء" in reviewer.highlighted()


def test_excluding_is_undone(reviewer: User) -> None:
    before = reviewer.phrases()
    reviewer.press("X")
    assert before[0] not in reviewer.phrases()
    reviewer.press("Ctrl+Z")
    assert reviewer.phrases() == before


def test_undo_goes_back_to_its_document(reviewer: User) -> None:
    reviewer.press("A", "Alt+Down", "Ctrl+Z")
    assert reviewer.opened.id == 1
    assert verdicts(reviewer) == [None, None, None]


def test_accepting_in_bulk_is_one_step(reviewer: User) -> None:
    reviewer.tab.documents.list.selectAll()
    reviewer.confirm(lambda: reviewer.press("Ctrl+Shift+A"))
    reviewer.settle()
    assert all(reviewer.project.review(id).accepted for id in (1, 2, 3))
    reviewer.press("Ctrl+Z")
    assert not any(reviewer.project.review(id).accepted for id in (1, 2, 3))


def test_review_keys_do_nothing_in_other_tabs(reviewer: User) -> None:
    reviewer.press("Ctrl+2", "Ctrl+Return", "Alt+Down", "A", "Ctrl+F")
    assert (reviewer.opened.id, reviewer.workspace.history.count()) == (1, 0)
    assert reviewer.window.collection.search_box.hasFocus()


def test_documents_are_searched_filtered_and_removed(reviewer: User) -> None:
    documents = reviewer.tab.documents
    reviewer.press("Ctrl+Return")
    reviewer.choose(documents.filter, 0)
    assert documents.shown_ids() == [2, 3]
    documents.search_box.setText("المعلم")
    reviewer.settle()
    assert documents.shown_ids() == [2]
    assert reviewer.tab.reading.reader.focus_span
    documents.remove.trigger()
    reviewer.settle()
    reviewer.press("Ctrl+Z")
    reviewer.settle()
    assert reviewer.project.ids() == [1, 2, 3]
    documents.go_to(2)
    documents.remove.trigger()
    reviewer.settle()
    assert reviewer.project.ids() == [1, 3]
    assert not reviewer.phrases()


def test_terms_go_to_the_clipboard(reviewer: User) -> None:
    def reply(dialog: QDialog) -> None:
        assert isinstance(dialog, ExportDialog)
        reviewer.choose(dialog.format, CLIPBOARD)
        dialog.accept()

    reviewer.press("A")
    reviewer.answer(reviewer.window.export.trigger, reply)
    reviewer.settle()
    assert reviewer.phrases()[0] in QApplication.clipboard().text()


def test_suggestions_are_limited_to_a_vocabulary(reviewer: User, tmp_path: Path) -> None:
    reviewer.files = [write(tmp_path, {"terms.txt": "الطاقة الشمسية\nزراعة القمح\n"}) / "terms.txt"]
    tools = reviewer.window.tools
    for step in (tools.load_vocabulary, tools.limit):
        step.trigger()
        reviewer.settle()
    assert [row.concept and row.concept.label for row in reviewer.opened.rows] == ["الطاقة الشمسية"]
    tools.limit.trigger()
    reviewer.settle()
    assert len(reviewer.phrases()) > 1


def test_learning_is_adopted_only_if_better_and_can_be_reverted(presenter: User) -> None:
    tools = presenter.window.tools
    tools.learn.trigger()
    presenter.settle()
    assert "cross-validation on 30 documents" in presenter.message
    assert tools.revert.isEnabled() == ("now in use" in presenter.message)
    tools.revert.trigger()
    presenter.settle()
    assert not tools.revert.isEnabled()


@pytest.mark.parametrize("arabic_layout", [False, True])
def test_letters_review_from_the_list_of_documents_and_the_reader(reviewer: User, arabic_layout: bool) -> None:
    reviewer.arabic_layout = arabic_layout
    for place, key in ((reviewer.tab.documents.list, "A"), (reviewer.tab.reading.reader, "R")):
        place.setFocus()
        reviewer.press(key)
    assert [each.verdict for each in reviewer.project.review(1).decisions] == [ACCEPTED, REJECTED]


def test_a_match_in_the_vocabulary_is_taken_only_when_chosen(reviewer: User, tmp_path: Path) -> None:
    def toggle(dialog: QDialog) -> None:
        dialog.use_term.toggle()
        dialog.accept()

    reviewer.files = [write(tmp_path, {"terms.txt": "طاقة شمسية\n"}) / "terms.txt"]
    reviewer.window.tools.load_vocabulary.trigger()
    reviewer.settle()
    assert reviewer.phrases()[0] == "الطاقة الشمسية"
    reviewer.answer(reviewer.tab.phrases.edit.trigger, toggle)
    reviewer.tab.phrases.copy.trigger()
    assert QApplication.clipboard().text().strip() == "طاقة شمسية"


def test_an_export_can_be_limited_to_finished_documents(reviewer: User, tmp_path: Path) -> None:
    def reply(dialog: QDialog) -> None:
        reviewer.choose(dialog.scope, "Done: 1 document")
        dialog.accept()

    reviewer.press("A", "Ctrl+Return", "A")
    reviewer.files = [tmp_path / "done.csv"]
    reviewer.answer(reviewer.window.export.trigger, reply)
    reviewer.settle()
    with (tmp_path / "done.csv").open(encoding="utf-8-sig") as file:
        assert [row["title"] for row in csv.DictReader(file)] == ["1-energy"]


def test_finishing_without_terms_and_excluding_are_announced(reviewer: User) -> None:
    reviewer.press("X")
    assert "الطاقة الشمسية" in reviewer.message
    reviewer.press("Ctrl+Return")
    assert "no phrase accepted" in reviewer.message
