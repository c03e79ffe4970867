"""Collection, Evaluation and Categories."""

from pathlib import Path

from kpx_core.model.options import Method
from kpx_core.model.review import Verdict
from tests.gui.user import User, click


def test_a_phrase_of_the_collection_leads_to_its_documents(reviewer: User) -> None:
    tab = reviewer.window.collection
    reviewer.workspace.change_options(top=30)
    reviewer.press("Ctrl+2")
    reviewer.settle()
    tab.phrases.go_to([each.phrase for each in tab.phrases.table.rows].index("الطاقة الشمسية"))
    reviewer.settle()
    assert tab.overview.chart.image
    tab.views.setCurrentWidget(tab.contexts)
    reviewer.settle()
    assert len(tab.contexts.lines.table.rows) == tab.phrases.current().occurrences == 4
    tab.views.setCurrentWidget(tab.holders)
    reviewer.settle()
    tab.holders.table.setFocus()
    tab.holders.table.go_to(1)
    reviewer.press("Return")
    assert reviewer.tab.isVisible()
    assert reviewer.opened.id == 2
    assert reviewer.opened.chosen and reviewer.opened.chosen.phrase == "الطاقة الشمسية"


def test_evaluation_needs_gold_and_takes_finished_documents(reviewer: User) -> None:
    tab = reviewer.window.evaluation
    reviewer.press("Ctrl+4")
    reviewer.settle()
    assert tab.no_gold.isVisible() and not tab.run.isEnabled()
    reviewer.press("Ctrl+1", "A", "Ctrl+Return", "Ctrl+4")
    reviewer.settle()
    click(tab.run)
    reviewer.settle()
    assert tab.results.isVisible()


def test_evaluation_of_the_sample(presenter: User, tmp_path: Path) -> None:
    results = presenter.window.evaluation.results
    presenter.window.resize(1280, 720)
    presenter.press("Ctrl+4")
    presenter.settle()
    click(presenter.window.evaluation.run)
    for page in range(results.pages.count()):
        results.pages.setCurrentIndex(page)
        presenter.settle()
    assert {outcome.setting.method for outcome in results.methods.table.rows} == set(Method)
    assert results.methods.horizontalScrollBar().maximum() == 0
    assert all(chart.image for chart in results.charts.values())
    assert len(results.documents.table.table.rows) == 30
    assert results.documents.reader.markings

    presenter.files = [tmp_path / "f1.svg"]
    results.charts["f1"].save.trigger()
    presenter.settle()
    assert (tmp_path / "f1.svg").stat().st_size

    best = next(each.setting for each in results.methods.table.rows if each.setting.alpha)
    click(results.use_best)
    assert presenter.tab.isVisible()
    assert (presenter.workspace.options.method, presenter.workspace.options.alpha) == (best.method, best.alpha)


def test_categories_are_checked_trained_suggested_and_reviewed(presenter: User) -> None:
    tab = presenter.window.categories
    presenter.press("Ctrl+5")
    assert not tab.suggest.isEnabled()
    click(tab.check)
    presenter.settle()
    assert len(tab.results.classes.table.rows) == 5
    tab.results.show_cell(0, 0)
    assert all(case.truth == case.predicted for case in tab.results.cases.table.rows)

    for step in (tab.train_here, tab.suggest.click):
        step()
        presenter.settle()
    assert all(row.suggested for row in tab.review.table.table.rows)
    tab.review.table.setFocus()
    presenter.press("R", "Ctrl+Z", "Up", "A")
    assert tab.isVisible()
    presenter.confirm(lambda: presenter.press("E"), "طب")
    accepted, typed = (presenter.project.review(id).category for id in (1, 2))
    assert accepted and accepted.verdict == Verdict.ACCEPTED
    assert typed and typed.phrase == "طب"
