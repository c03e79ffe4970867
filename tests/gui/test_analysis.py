"""The Collection and Method tabs, and presenting."""

import json

import openpyxl
import pytest
from PySide6.QtWidgets import QApplication

from kpx_core.model.options import PAPER
from kpx_core.project.collection.selection import Filter
from tests.gui.texts import write

WORKED = (
    "الطاقة الشمسية مصدر نظيف. تنتشر الطاقة الشمسية في الصحراء، وتتراجع الطاقة النووية.\nمصدر الضوء في السماء",
    "الطاقة النووية مصدر قديم",
    "السماء صافية في الصحراء",
)


@pytest.fixture
def analyst(user, tmp_path):
    rows = [
        {
            "text": f"{'النفط' if n % 2 else 'البرلمان'}. خبر {n}",
            "category": "=ab"[n % 2 :],
            "date": f"2022-0{n % 4 + 1}-20",
        }
        for n in range(24)
    ]
    user.open(write(tmp_path, {"news.jsonl": "\n".join(map(json.dumps, rows))}) / "news.jsonl")
    user.press("Ctrl+2")
    user.settle()
    return user


def test_a_point_of_a_trend_leads_to_its_documents(analyst):
    tab = analyst.window.collection
    tab.search_box.setText("النفط")
    tab.views.setCurrentWidget(tab.trends)
    analyst.settle()
    assert tab.trends.trend.shares("النفط").tolist() == [0, 1, 0, 1]
    tab.trends.chart.clicked.emit(1, 0)
    analyst.settle()
    assert tab.holders.isVisible()
    assert len(tab.holders.table.table.rows) == 6


def test_a_comparison_is_copied_and_saved(analyst, tmp_path):
    tab = analyst.window.collection
    tab.views.setCurrentWidget(tab.comparison)
    analyst.settle()
    tab.comparison.table.setFocus()
    analyst.press("Ctrl+C")
    assert QApplication.clipboard().text().splitlines()[1].split("\t")[:3] == ["البرلمان", "12", "0"]
    analyst.files = [tmp_path / "table.xlsx", tmp_path / "chart.svg"]
    tab.comparison.table.ask_save()
    tab.comparison.chart.save.trigger()
    analyst.settle()
    assert list(openpyxl.load_workbook(tmp_path / "table.xlsx").active.values)[1][:3] == ("البرلمان", 12, 0)
    assert "24 documents" in (tmp_path / "chart.svg").read_text("utf-8")


def test_the_tabs_share_one_filter(analyst):
    def reply(dialog):
        dialog.ends[0].setText("مارس 2022")
        dialog.accept()

    analyst.answer(analyst.window.collection.filter_bar.choose.trigger, reply)
    analyst.settle()
    assert len(analyst.tab.documents.shown_ids()) == 12
    assert {each.phrase: each.documents for each in analyst.window.collection.phrases.table.rows}["النفط"] == 6
    analyst.workspace.browsing.set_filter(Filter())
    analyst.settle()
    assert len(analyst.tab.documents.shown_ids()) == 24


def test_the_method_tab_has_the_numbers_of_the_worked_example(user, tmp_path):
    user.open(write(tmp_path / "texts", {f"{place}.txt": text for place, text in enumerate(WORKED)}))
    user.workspace.change_options(**PAPER, stop_words=frozenset({"في", "من", "على"}))
    user.press("Ctrl+3")
    user.settle()
    tab = user.window.method

    def choose(step, text):
        tab.bar.setCurrentIndex(step)
        tab.tables[step].go_to([row.text for row in tab.tables[step].table.rows].index(text))
        return tab.tables[step].current()

    word = choose(4, "الطاقة")
    figures = word.freq, word.relatedness, word.frequency + word.spread, word.idf, word.score
    assert figures == pytest.approx((3, 2.666667, 2.120631, 0.176091, 1.985878), abs=1e-6)
    assert (tab.walk.documents, word.holders, tab.walk.candidate_count) == (3, 2, 23)
    assert user.window.method.reader.extraSelections()[0].cursor.selectedText() == "الطاقة"
    assert "1.9859" in tab.explanation.toPlainText()
    assert choose(6, "الشمسية في الصحراء").score == pytest.approx(1.637309, abs=1e-6)
    assert "(10)" in tab.explanation.toPlainText()
    tab.alpha.slider.setValue(20)
    user.settle()
    assert tab.tables[6].current().score != pytest.approx(1.637309, abs=1e-3)


def test_the_papers_experiment_is_one_click(presenter):
    presenter.press("Ctrl+4")
    presenter.settle()
    presenter.window.evaluation.run_paper.click()
    presenter.settle()
    rows = presenter.window.evaluation.results.evaluation.rows()
    assert {(row["matching"], row["idf"]) for row in rows} == {("exact", "collection")}
    assert {row["method"] for row in rows} == {"hybrid", "yake", "tfidf"}


def test_presenting_is_larger_and_ends_with_escape(reviewer):
    size = reviewer.tab.phrases.font().pointSizeF()
    reviewer.press("F5")
    assert reviewer.window.isFullScreen()
    assert reviewer.tab.phrases.font().pointSizeF() > size
    reviewer.press("Esc")
    assert (reviewer.window.isFullScreen(), reviewer.tab.phrases.font().pointSizeF()) == (False, pytest.approx(size))
