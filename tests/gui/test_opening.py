"""Bad files, interrupted work, and a project that is open twice."""

import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QTableView, QToolButton

from kpx_core.base.progress import Progress
from kpx_core.model.document import Document
from kpx_core.readers import read_documents
from kpx_gui.state.tasks import Job
from tests.gui.texts import write
from tests.gui.user import User, click


@pytest.fixture
def gate(user: User, folder: Path, monkeypatch: pytest.MonkeyPatch) -> threading.Event:
    """Opens the folder, whose import stands still after one document until the gate is set or it is cancelled."""
    opened = threading.Event()

    def held(*arguments: Any, progress: Progress, **options: Any) -> Iterator[Document]:
        for document in read_documents(*arguments, progress=progress, **options):
            yield document
            while not opened.wait(0.005):
                progress.step(0)

    monkeypatch.setattr("kpx_core.project.actions.adding.read_documents", held)
    user.workspace.open([folder])
    user.wait(user.phrases)
    return opened


def test_a_bad_file_is_listed_and_the_rest_load(user: User, folder: Path) -> None:
    def look(dialog: QDialog) -> None:
        [table] = dialog.findChildren(QTableView)
        assert "0-broken.docx" in table.model().index(0, 0).data()

    user.open(write(folder, {"0-broken.docx": "PK\x03\x04\x00\x00"}))
    assert user.tab.documents.shown_ids() == [1, 2, 3]
    assert user.window.status.problems.text() == "Needs a look: 1 file"
    user.answer(lambda: click(user.window.status.problems), look)


def test_a_table_without_a_plain_text_column_asks_for_it(user: User, tmp_path: Path) -> None:
    table = write(tmp_path, {"rows.csv": "a,b\nالطاقة الشمسية نظيفة ورخيصة,المكتبة الوطنية تحفظ الكتب\n"}) / "rows.csv"
    user.answer(lambda: user.workspace.open([table]), lambda dialog: dialog.accept())
    user.settle()
    assert user.tab.reading.reader.text == "الطاقة الشمسية نظيفة ورخيصة"
    assert not user.workspace.problems.listed


def test_cancel_keeps_what_was_read(user: User, gate: threading.Event) -> None:
    user.wait(user.window.status.cancel.isVisible)
    click(user.window.status.cancel)
    user.settle()
    assert user.tab.documents.shown_ids() == [1]
    assert not user.window.status.cancel.isVisible()


def test_closing_during_work_keeps_the_decisions(user: User, gate: threading.Event) -> None:
    user.press("A")
    path = user.project.path
    user.restart()
    user.open(path)
    assert user.opened.review.accepted


def test_an_import_outlives_saving_and_a_change_of_language(user: User, gate: threading.Event, tmp_path: Path) -> None:
    user.workspace.save_as(tmp_path / "named.kpx")
    user.wait(lambda: not user.workspace.tasks.is_running(Job.SAVE))
    user.switch_language("ar")
    gate.set()
    user.settle()
    assert user.tab.documents.shown_ids() == [1, 2, 3]


def test_a_change_of_language_keeps_the_place(reviewer: User) -> None:
    reviewer.press("Alt+Down", "Ctrl+2")
    reviewer.switch_language("ar")
    reviewer.settle()
    assert reviewer.window.isRightToLeft()
    assert (reviewer.opened.id, reviewer.window.tabs.currentIndex()) == (2, 1)


def test_a_second_window_is_told_that_the_project_is_in_use(reviewer: User) -> None:
    path = reviewer.project.path
    reviewer.start()
    reviewer.open(path)
    assert "open in another KPX window" in reviewer.message
    assert reviewer.workspace.project is None
    reviewer.quit()
    reviewer.activate()
    reviewer.press("A")
    assert reviewer.project.review(1).accepted


def test_a_file_that_is_no_project_leaves_the_open_one(reviewer: User, tmp_path: Path) -> None:
    reviewer.open(write(tmp_path, {"notes.kpx": "not a project"}) / "notes.kpx")
    assert "is not a KPX project" in reviewer.message
    assert reviewer.phrases()


def test_the_same_folder_offers_back_the_work_the_place_and_the_problems(user: User, folder: Path) -> None:
    user.open(write(folder, {"old.doc": "x"}))
    user.press("Alt+Down", "A")
    path = user.project.path
    user.restart()
    user.open(path)
    assert (user.opened.id, len(user.workspace.problems.listed)) == (2, 1)
    user.restart()
    user.open(folder)
    assert "earlier work" in user.message
    click(user.window.banner.resume)
    user.settle()
    assert user.workspace.unnamed.left_behind() == [user.project.path] == [path]
    assert user.opened.review.accepted
    (folder / "old.doc").unlink()
    user.open(folder)
    assert not user.workspace.problems.listed


def test_earlier_work_is_named_and_can_be_discarded(reviewer: User) -> None:
    reviewer.press("A", "Ctrl+Return", "Ctrl+W")
    recent = reviewer.window.start.recent
    assert all(part in recent.findChild(QPushButton).text() for part in ("articles", "1 of 3 done"))
    reviewer.answer(recent.findChild(QToolButton).click, lambda dialog: dialog.main.click())
    assert not reviewer.workspace.unnamed.left_behind()


def test_the_window_takes_no_input_while_a_copy_is_written(
    reviewer: User, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    copy, release = reviewer.project.copy_to, threading.Event()
    monkeypatch.setattr(reviewer.project, "copy_to", lambda path: (release.wait(30), copy(path)))
    reviewer.files = [tmp_path / "named.kpx"]
    reviewer.press("A", "Ctrl+S")
    QApplication.activeModalWidget().close()
    is_still_modal = QApplication.activeModalWidget() is not None
    release.set()
    reviewer.settle()
    assert is_still_modal
    assert not QApplication.activeModalWidget()
    assert reviewer.project.path == tmp_path / "named.kpx"
    assert reviewer.project.review(1).accepted
    reviewer.activate()
    reviewer.press("Ctrl+S")
    assert "already saved" in reviewer.message
