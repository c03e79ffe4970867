import threading

import pymarc
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from kpx_core.base.assets import asset
from kpx_core.errors import Cancelled
from kpx_core.export import Format
from kpx_core.project.collection import collection
from kpx_gui.state.tasks import Job
from kpx_gui.tabs.documents import document_list
from kpx_gui.tabs.documents.about.compare import ComparePane


def test_a_long_list_arrives_whole_and_keeps_states(user, monkeypatch, tmp_path):
    monkeypatch.setattr(document_list, "INSTANT_ENTRIES", 4)
    user.open(asset("sample.jsonl"))
    user.press("Ctrl+Return")
    user.workspace.save_as(tmp_path / "long.kpx")
    user.settle()
    user.restart()
    user.open(tmp_path / "long.kpx")
    assert user.tab.documents.shown_ids() == list(range(1, 31))
    assert user.opened.id == 2
    user.choose(user.tab.documents.filter, 2)
    assert user.tab.documents.shown_ids() == [1]


def test_saving_a_copy_waits_for_an_export(reviewer, tmp_path):
    release, target = threading.Event(), tmp_path / "copy.kpx"
    reviewer.workspace.tasks.start(Job.EXPORT, lambda _: release.wait(), lambda _: None)
    reviewer.workspace.save_as(target)
    release.set()
    assert "in progress" in reviewer.message
    assert not target.exists()
    reviewer.settle()
    reviewer.workspace.save_as(target)
    reviewer.settle()
    assert reviewer.project.path == target


def test_the_collection_says_what_it_has_not_counted(reviewer, monkeypatch):
    def cancelled(*_):
        raise Cancelled

    tab = reviewer.window.collection
    with monkeypatch.context() as patch:
        patch.setattr(collection, "refresh_tags", cancelled)
        reviewer.press("Ctrl+2")
        reviewer.settle()
    assert "not up to date" in tab.state.text()
    assert not tab.phrases.table.rows
    tab.resume.click()
    reviewer.settle()
    assert not tab.resume.isVisible()
    assert tab.phrases.table.rows


def test_dropped_files_and_text_become_documents(user):
    files, text = QMimeData(), QMimeData()
    files.setUrls([QUrl.fromLocalFile(str(asset("sample.jsonl")))])
    text.setText("زراعة النخيل\r\nتنتشر زراعة النخيل في الواحات.")
    for data in (files, text):
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, left, plain))
        user.settle()
    assert len(user.tab.documents.shown_ids()) == 31
    assert user.phrases()[0] == "زراعة النخيل"


def test_terms_go_into_the_librarians_own_records(user, tmp_path):
    record = pymarc.Record(force_utf8=True, fields=[pymarc.Field("001", data="science-01")])
    (tmp_path / "own.mrc").write_bytes(record.as_marc())
    user.open(asset("sample.jsonl"))
    user.press("A")
    user.files = [tmp_path / "own.mrc", tmp_path / "tagged.mrc"]

    def reply(dialog):
        user.choose(dialog.format, Format.MARC.name)
        user.choose(dialog.records, True)
        dialog.accept()

    user.answer(user.window.export.trigger, reply)
    user.settle()
    [tagged] = pymarc.MARCReader((tmp_path / "tagged.mrc").read_bytes())
    assert [field["a"] for field in tagged.get_fields("653")] == [user.phrases()[0]]


def test_a_closed_window_starts_no_more_work(reviewer):
    reviewer.window.close()
    reviewer.workspace.tasks.start(Job.LATE, lambda _: None, lambda _: None)
    assert not reviewer.workspace.tasks.is_running()


def test_the_samples_evaluation_is_qualified_and_outlives_a_change_of_language(presenter):
    presenter.press("Ctrl+4")
    presenter.settle()
    presenter.window.evaluation.run.click()
    presenter.settle()
    assert "model-labelled" in presenter.window.evaluation.results.caution.text()
    presenter.switch_language("ar")
    presenter.settle()
    assert len(presenter.window.evaluation.results.methods.table.rows) == 4


def test_a_click_moves_alpha_and_the_large_comparison_follows(presenter):
    presenter.tab.compare.enlarge.trigger()
    presenter.settle()
    large = presenter.window.findChild(QDialog).findChild(ComparePane)
    before, slider = large.lists.table.rows, presenter.tab.bar.slider
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(2, 1))
    presenter.settle()
    assert presenter.workspace.options.alpha == 0.01
    assert large.lists.table.rows != before


def test_a_name_with_a_dot_replaces_no_project_unasked(reviewer, tmp_path):
    (tmp_path / "thesis v1.2.kpx").write_bytes(b"a day's work")
    reviewer.files = [tmp_path / "thesis v1.2"]
    reviewer.confirm(reviewer.window.save_as.trigger)
    reviewer.settle()
    assert (tmp_path / "thesis v1.2.kpx").read_bytes() == b"a day's work"
