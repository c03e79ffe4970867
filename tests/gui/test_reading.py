"""The reader, the ranking controls, and the panes that explain a phrase."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from kpx_core.model.options import Matching, Method
from tests.gui.texts import write
from tests.gui.user import User


def paste(user: User, text: str, title: str = "نص") -> None:
    user.workspace.add_text(title, text)
    user.settle()


@pytest.mark.parametrize("start", ["📚📚 ", "\ufeff📚 عنوان.\r\n\r\n😀😀😀 ", "أولا\u2029📚\u2028ثانيا.\r"])
def test_highlights_cover_exactly_the_words(user: User, tmp_path: Path, start: str) -> None:
    user.open(write(tmp_path / "texts", {"a.txt": start + "افتتحت المكتبة. 📚 زرت المكتبة"}))
    assert user.opened.document
    text, rows = user.opened.document.text, user.opened.rows
    assert any("المكتبة" in row.phrase for row in rows)
    assert sorted(user.highlighted()) == sorted(text[start:end] for row in rows for start, end in row.occurrences)


def test_each_paragraph_runs_its_own_way(user: User) -> None:
    paste(user, "PDF هو نسق الملف.\n2024\nتقرير سنوي\nThis paragraph is in English.")
    document = user.tab.reading.reader.document()
    directions = [document.findBlockByNumber(place).textDirection() for place in range(document.blockCount())]
    assert directions == [Qt.LayoutDirection.RightToLeft] * 3 + [Qt.LayoutDirection.LeftToRight]


def test_a_name_like_markup_stays_text(user: User) -> None:
    paste(user, "<b>x مكتبة", "<b>x")
    table = user.tab.documents.list.table
    assert "<b>x" in table.index(0, 0).data()
    tip = table.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == "<b>x"
    [title] = [each for each in user.window.findChildren(QLabel) if "<b>x" in each.text()]
    assert title.textFormat() == Qt.TextFormat.PlainText
    assert user.tab.reading.reader.toPlainText() == "<b>x مكتبة"


def test_pasted_text_without_phrases_says_why(user: User) -> None:
    QApplication.clipboard().setText("في من على")
    user.answer(lambda: user.press("Ctrl+V"), lambda dialog: dialog.accept())
    user.settle()
    assert user.opened.review_list and not user.phrases()
    assert user.tab.phrases.list.hint


def test_find_ignores_diacritics(reviewer: User) -> None:
    reviewer.press("Alt+Down", "Ctrl+F")
    reviewer.type("المعلم")
    reviewer.settle()
    assert reviewer.highlighted()[-1] == "المُعَلِّمُ"


def test_zoom_keeps_the_highlights(presenter: User) -> None:
    reader = presenter.tab.reading.reader
    presenter.wait(reader.verticalScrollBar().maximum)
    reader.verticalScrollBar().setValue(reader.verticalScrollBar().maximum())
    size = reader.document().defaultFont().pointSize()
    presenter.press("Ctrl+=")
    assert reader.document().defaultFont().pointSize() == size + 1
    assert presenter.highlighted()


def test_a_click_on_a_highlight_chooses_its_phrase(user: User) -> None:
    paste(user, "📚📚 قمح. شعير. عدس.")
    reader = user.tab.reading.reader
    cursor = reader.document().find("شعير")
    cursor.setPosition(cursor.selectionStart() + 2)
    QTest.mouseClick(reader.viewport(), Qt.MouseButton.LeftButton, pos=reader.cursorRect(cursor).center())
    chosen = user.tab.phrases.list.current()
    assert chosen and chosen.phrase == "شعير"


def test_alpha_ranks_again_and_is_greyed_for_yake(presenter: User) -> None:
    bar = presenter.tab.bar
    presenter.choose(bar.method, "hybrid")
    phrases, highlighted = presenter.phrases(), presenter.highlighted()
    bar.slider.setValue(10)
    assert presenter.phrases() != phrases
    assert presenter.highlighted() != highlighted
    presenter.choose(bar.method, "yake")
    assert not bar.slider.isEnabled()
    assert "YAKE" in bar.note.text()


def test_the_paper_preset_comes_and_goes_without_losing_a_decision(reviewer: User) -> None:
    reviewer.press("A")
    review = reviewer.opened.review
    for name, method, matching in (("paper", Method.HYBRID, Matching.EXACT), ("yake", Method.YAKE, Matching.FOLDED)):
        reviewer.choose(reviewer.tab.bar.method, name)
        reviewer.settle()
        assert (reviewer.workspace.options.method, reviewer.workspace.options.matching) == (method, matching)
        assert [row.decision for row in reviewer.opened.rows if row.decision] == list(review.decisions)


def test_why_explains_every_method(reviewer: User) -> None:
    for method in Method:
        reviewer.choose(reviewer.tab.bar.method, method.value)
        reviewer.settle()
        assert "Written as" in reviewer.tab.why.text.toPlainText()
        assert reviewer.tab.why.plot.isVisible() == method.uses_alpha


def test_context_and_compare(reviewer: User) -> None:
    tab = reviewer.tab
    tab.phrases.list.go_to(reviewer.phrases().index("الطاقة الشمسية"))
    tab.details.setCurrentWidget(tab.context)
    for everywhere, documents in ((False, [1, 1, 1]), (True, [1, 1, 1, 2])):
        reviewer.choose(tab.context.scope, everywhere)
        reviewer.settle()
        assert [line.document_id for line in tab.context.lines.table.rows] == documents
    tab.details.setCurrentWidget(tab.compare)
    reviewer.settle()
    assert [ranks[0].phrase for ranks in tab.compare.lists.table.rows if ranks[0]] == reviewer.phrases()
