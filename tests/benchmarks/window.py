"""Each feature through the window, with the longest wait of the event loop. It uses the screen if there is one."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import articles, book, kpx, library, write_rows

SETTLE_SECONDS = 0.3


class Driver:
    def __init__(self, folder):
        from PySide6.QtCore import QSettings, Qt, QTimer
        from PySide6.QtWidgets import QApplication

        from kpx_gui.app import Application, prepare
        from kpx_gui.settings import Settings

        self.app = QApplication([])
        prepare(self.app)
        self.window = Application(
            Settings(QSettings(str(folder / "kpx.ini"), QSettings.Format.IniFormat)), folder
        ).window
        self.workspace, self.tab = self.window.workspace, self.window.documents
        self.workspace.warned.connect(print)
        self._pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._pulse.timeout.connect(self._beat)
        self._pulse.start()
        self._last = self._longest = 0.0
        self.app.processEvents()

    def _beat(self):
        now = time.perf_counter()
        self._longest, self._last = max(self._longest, now - self._last), now

    def _spin(self):
        from PySide6.QtCore import QEventLoop

        self.app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def measure(self, name, action, done=lambda: True):
        """Time until `done` holds and the workers are idle."""
        start = idle_since = self._last = time.perf_counter()
        self._longest = 0.0
        action()
        self._spin()
        idle_since = time.perf_counter()
        while True:
            if self.workspace.tasks.is_running() or not done():
                idle_since = time.perf_counter()
            elif time.perf_counter() - idle_since > SETTLE_SECONDS:
                break
            self._spin()
        print(f"  {name:44}{idle_since - start:8.3f} s, longest wait {1000 * self._longest:4.0f} ms", flush=True)

    def steps(self, name, action, values):
        """Time each step until it is on the screen."""
        times = []
        for value in values:
            start = time.perf_counter()
            action(value)
            self.app.processEvents()
            self.app.processEvents()
            times.append(1000 * (time.perf_counter() - start))
            while time.perf_counter() - start < 0.03:
                self._spin()
        print(f"  {name:44}{median(times):8.0f} ms a step, at most {max(times):.0f} ms", flush=True)

    def drag_alpha(self):
        from kpx_core.model.options import Method

        for method in (Method.HYBRID, Method.LEARNED):
            self.measure(
                f"choose the {method} method", lambda method=method: self.workspace.change_options(method=method)
            )
            self.steps(f"drag α, {method}", self.tab.bar.slider.setValue, range(10, 91, 2))

    def show(self, page):
        return lambda: self.window.tabs.setCurrentWidget(page)


def start_up(driver, _):
    print(f"  {'the window is up':44}{time.time() - float(os.environ['KPX_STARTED']):8.3f} s")
    driver.measure("open the sample", driver.window.sample.trigger)


def dataset(driver, folder):
    window, workspace, tab = driver.window, driver.workspace, driver.tab
    driver.measure("open and index", lambda: workspace.open([folder]))
    longest = max(workspace.project.documents(), key=lambda each: len(each[1].text))[0]
    driver.measure("choose the longest article", lambda: tab.show_document(longest))
    driver.drag_alpha()
    driver.steps("accept a phrase", lambda _: tab.phrases.accept.trigger(), range(10))
    driver.measure("Compare", lambda: tab.details.setCurrentWidget(tab.compare))
    driver.measure("accept the top 3 everywhere", lambda: window.tools.accept_top(tab.documents.shown_ids(), 3))
    driver.measure("undo that", workspace.history.undo)
    driver.measure("Collection", driver.show(window.collection))
    driver.measure("Method", driver.show(window.method))
    driver.measure("Evaluation", driver.show(window.evaluation))
    driver.measure("run the whole evaluation", window.evaluation.run.click)
    driver.measure("Categories", driver.show(window.categories))
    driver.measure("train TF-IDF", window.categories.train_here)
    driver.measure("suggest categories", window.categories.suggest.click)
    driver.measure("check TF-IDF", window.categories.check.click)


def long_text(driver, path):
    reader = driver.tab.reading.reader
    driver.measure(
        "open", lambda: driver.workspace.open([path]), lambda: reader.document().characterCount() > len(reader.text)
    )
    bar = reader.verticalScrollBar()
    driver.steps("scroll", bar.setValue, range(0, bar.maximum(), bar.maximum() // 60))
    driver.drag_alpha()
    driver.measure("find", lambda: driver.tab.reading.find_box.setText("الجامعة"))


def large_project(driver, path):
    from kpx_core.project.collection.selection import Filter

    workspace, tab = driver.workspace, driver.tab
    driver.measure("open", lambda: workspace.open([path]))
    driver.steps("choose a document", tab.documents.list.go_to, range(1, 100_000, 2503))
    for typed in ("الطاقة الشمسية", "مصر", "في", ""):
        driver.measure(f"search for “{typed}”", lambda typed=typed: tab.documents.search_box.setText(typed))
    driver.steps("mark done and go on", lambda _: tab.phrases.finish.trigger(), range(10))
    driver.measure("add ten documents", lambda: workspace.open([path.with_name("ten.jsonl")]))
    driver.measure("Categories", driver.show(driver.window.categories))
    driver.measure("Collection, the first time", driver.show(driver.window.collection))
    collection, browsing = driver.window.collection, workspace.browsing
    driver.measure("search the Collection", lambda: collection.search_box.setText("جامعة"))
    driver.measure("clear that", collection.search_box.clear)
    for place in range(1, collection.views.count()):
        driver.measure(collection.views.tabText(place), lambda place=place: collection.views.setCurrentIndex(place))
    driver.measure("filter", lambda: browsing.set_filter(Filter((("date", "2015..2018"), ("category", "c1")), "مصر")))


SCENES = {scene.__name__: scene for scene in (start_up, dataset, long_text, large_project)}


def play(title, scene, path):
    print(title, flush=True)
    subprocess.run(
        [sys.executable, "-m", __spec__.name, path, scene.__name__],
        env=os.environ | {"KPX_STARTED": str(time.time())},
        check=True,
    )


def main(data):
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    play("Start", start_up, data)
    play("Al-Logmani's articles", dataset, data / "logmani")
    with tempfile.TemporaryDirectory() as name:
        folder, rows = Path(name), articles(data)
        (folder / "book.txt").write_text(book(rows), "utf-8")
        write_rows(folder / "ten.jsonl", rows[:10])
        write_rows(folder / "library.jsonl", library(rows))
        play("A book of 250,000 words", long_text, folder / "book.txt")
        imported = kpx("import", folder / "library.kpx", folder / "library.jsonl")
        title = f"100,000 documents (kpx import: {imported.seconds:.0f} s, {imported.megabytes:.0f} MB)"
        play(title, large_project, folder / "library.kpx")


if __name__ == "__main__":
    if len(sys.argv) == 2:
        main(Path(sys.argv[1]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            driver = Driver(Path(scratch))
            SCENES[sys.argv[2]](driver, Path(sys.argv[1]))
            driver.window.close()
        print(f"  peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
