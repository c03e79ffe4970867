"""A seeded random sequence of actions, most of them taken while the work of earlier ones is under way.

KPX_RANDOM_STEPS sets the length of a run, and KPX_RANDOM_SEEDS lists the seeds, as in ``1,2,3``.
"""

import os
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import pytest
from PySide6.QtWidgets import QApplication, QTabWidget

from kpx_core.base.assets import asset
from kpx_core.base.progress import Progress
from kpx_core.project.collection.collection import Collection
from kpx_core.project.suggesting import load_suggester
from kpx_gui.state.tasks import Job
from kpx_gui.widgets.table import Table
from tests.core.project.searching import search
from tests.gui.texts import ARTICLES, write
from tests.gui.user import User

STEPS = int(os.environ.get("KPX_RANDOM_STEPS", "60"))
SEEDS = [int(seed) for seed in os.environ.get("KPX_RANDOM_SEEDS", "1").split(",")]
TEXTS = [*ARTICLES.values(), "", "📚 مكتبة", "Solar power is clean. Solar power is cheap.", "قمح وشعير. " * 15_000]
KEYS = ("A", "R", "X", "Backspace", "Down", "Up", "Shift+Down", "Alt+Down", "Alt+Up", "Ctrl+Return", "F3", "Ctrl+=")


class Monkey:
    def __init__(self, user: User, random: Random, home: Path) -> None:
        self.user, self.random, self.home = user, random, home
        self.weights: dict[Callable[[], None], int] = {
            self.add_documents: 8,
            self.review: 14,
            self.undo: 6,
            self.change_option: 10,
            self.turn_page: 10,
            self.choose_row: 8,
            self.search: 5,
            self.run_tool: 6,
            self.cancel: 4,
            self.remove: 2,
            self.save: 2,
            self.close: 3,
            self.change_look: 2,
            self.check: 14,
        }

    def step(self) -> None:
        [act] = self.random.choices(list(self.weights), list(self.weights.values()))
        act = act if self.user.workspace.project else self.add_documents
        print(act.__name__)  # Shown when the test fails.
        act()
        for _ in range(self.random.randrange(4)):
            QApplication.processEvents()

    def add_documents(self) -> None:
        workspace, pick = self.user.workspace, self.random.choice
        files = {f"{self.random.randrange(6)}.txt": pick(TEXTS), "bad.txt": "\0\1\2"}
        projects = [*workspace.unnamed.left_behind()[:1], *self.user.settings.recent()[:1]]
        if path := pick([write(self.home / "files", files), asset("sample.jsonl"), None, *projects]):
            workspace.open([path])
        else:
            workspace.add_text("نص", pick(TEXTS))

    def review(self) -> None:
        self.user.press("Ctrl+1")
        self.user.tab.phrases.list.setFocus()
        self.user.press(*self.random.choices(KEYS, k=3))

    def undo(self) -> None:
        self.random.choice([self.user.window.undo, self.user.window.undo, self.user.window.redo]).trigger()

    def change_option(self) -> None:
        bar, pick = self.user.tab.bar, self.random.choice
        if control := pick([bar.slider, bar.top, bar.length, None, None]):
            control.setValue(self.random.randint(control.minimum(), min(control.maximum(), 40)))
        else:
            self.user.choose(bar.method, pick(["learned", "hybrid", "yake", "tfidf", "paper"]))

    def turn_page(self) -> None:
        for tabs in self.user.window.findChildren(QTabWidget):
            tabs.setCurrentIndex(self.random.randrange(tabs.count()))
        self.user.window.method.bar.setCurrentIndex(self.random.randrange(8))

    def choose_row(self) -> None:
        tables: list[Table[Any]] = self.user.window.findChildren(Table)
        for table in tables:
            if table.isVisible() and table.table.rows and self.random.random() < 0.6:
                table.go_to(self.random.randrange(len(table.table.rows)))
                if table.isSortingEnabled():
                    table.sortByColumn(self.random.randrange(2), table.horizontalHeader().sortIndicatorOrder())

    def search(self) -> None:
        tab, pick = self.user.tab, self.random.choice
        box = pick([tab.documents.search_box, tab.reading.find_box, self.user.window.collection.search_box])
        box.setText(pick(["", "", "الطاقة", "قمح", '"*%']))
        self.user.choose(tab.documents.filter, pick([None, None, None, 0, 1, 2]))
        self.user.choose(tab.context.scope, pick([False, True]))

    def run_tool(self) -> None:
        user, window = self.user, self.user.window

        def export() -> None:
            user.files = [self.home / "terms.csv"]
            user.confirm(window.export.trigger)

        def load_vocabulary() -> None:
            user.files = [write(self.home, {"terms.txt": "الطاقة الشمسية\nقمح\n"}) / "terms.txt"]
            window.tools.load_vocabulary.trigger()

        def accept() -> None:
            window.tools.accept_top(user.tab.documents.shown_ids(), 2)
            user.settle()

        tools = window.tools
        actions = [
            each.trigger
            for each in (tools.learn, tools.revert, tools.limit, user.tab.headings.starter, user.tab.headings.accept)
        ]
        buttons = [each.click for each in (window.evaluation.run, window.evaluation.run_paper, window.categories.check)]
        self.random.choice([export, load_vocabulary, accept, *actions, *buttons])()

    def cancel(self) -> None:
        self.user.workspace.tasks.cancel_shown()

    def remove(self) -> None:
        self.user.tab.documents.remove.trigger()
        self.user.wait(lambda: not self.user.workspace.tasks.is_running(Job.CHANGE))

    def save(self) -> None:
        self.user.workspace.save_as(self.home / f"{self.random.randrange(2)}.kpx")
        self.user.wait(lambda: not self.user.workspace.tasks.is_running(Job.SAVE))

    def close(self) -> None:
        self.random.choice([self.user.window.close_project.trigger, self.user.restart])()

    def change_look(self) -> None:
        if self.random.random() < 0.3:
            self.user.window.themes[self.random.choice(["light", "dark"])].trigger()
        else:
            self.user.switch_language(self.random.choice(["en", "ar"]))

    def check(self) -> None:
        """At rest, the window shows what a fresh look at the project gives."""
        user = self.user
        user.settle()
        assert not user.bugs
        if not user.workspace.project:
            return
        if not user.workspace.is_indexed:
            assert user.window.status.resume.isVisible()
            user.window.status.resume.click()
            user.settle()
        project, options, opened, documents = user.project, user.workspace.options, user.opened, user.tab.documents
        typed, suggester = documents.search_box.text(), load_suggester(project, options, Progress())
        if documents.filter.currentData() is None:
            assert documents.shown_ids() == (sorted(search(project, typed)) if typed else project.ids())
        if entry := documents.list.current():
            assert entry[0] == opened.id
        document = project.document(opened.id) if opened.id else None
        review = project.review(opened.id)
        rows = suggester.review_list(document, review).rows(options, review) if document else []
        assert user.tab.reading.reader.text == (document.text if document else "")
        assert user.tab.phrases.list.table.rows == rows
        collection, browsing = user.window.collection, user.workspace.browsing
        if collection.isVisible() and browsing.is_counted and not collection.search_box.text():
            fresh = Collection(project, suggester, Progress())
            assert sorted(collection.phrases.table.rows) == sorted(fresh.counts(fresh.documents.part(browsing.filter)))
        if user.window.method.isVisible() and document:
            assert user.window.method.walk.extraction is opened.review_list.extraction
        if (review := user.window.categories.review).isVisible():
            assert sorted(row.id for row in review.table.table.rows) == project.ids()


@pytest.mark.parametrize("seed", SEEDS)
def test_random_actions(user: User, tmp_path: Path, seed: int) -> None:
    monkey = Monkey(user, Random(seed), tmp_path)
    for _ in range(STEPS):
        monkey.step()
    monkey.check()
