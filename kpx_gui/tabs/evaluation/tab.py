"""The Evaluation tab: what to run, and running it."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QStackedWidget

from kpx_core.base.progress import Progress
from kpx_core.charts.evaluation import MethodName
from kpx_core.evaluation.matching import Match
from kpx_core.evaluation.outcomes import Scenario
from kpx_core.evaluation.sweep import PAPER_PLAN, Evaluation, Plan, evaluate
from kpx_core.model.options import PAPER, ExtractionOptions, Method
from kpx_core.project.actions.learning import gold_counts, with_gold
from kpx_core.project.origins import sources
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester
from kpx_core.readers import find_orphan_gold
from kpx_gui.i18n import tr, word
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.evaluation.headings import ask_to_check_headings
from kpx_gui.tabs.evaluation.results import EvaluationResults
from kpx_gui.widgets.controls import (
    GAP,
    STRETCH,
    Elided,
    EmptyState,
    button,
    choice,
    column,
    holder,
    named,
    row,
    scrolling,
)
from kpx_gui.widgets.lazy import LazyPane


class EvaluationTab(LazyPane):
    def __init__(self, workspace: Workspace, open_sample: Callable[[], None]) -> None:
        super().__init__()
        self._workspace = workspace
        self._orphans = 0
        self.methods = {method: named(QCheckBox(name := word(MethodName[method.name])), name) for method in Method}
        for box in self.methods.values():
            box.setChecked(True)
            box.toggled.connect(self.invalidate)
        self.match = choice(
            tr("How a phrase matches a gold one"), {Match.STEMS: tr("Match by stems"), Match.EXACT: tr("Match exactly")}
        )
        golds = {
            "both": tr("All gold phrases"),
            "files": tr("Gold files only"),
            "finished": tr("Finished documents only"),
        }
        self.gold = choice(tr("Which phrases count as gold"), golds, self.invalidate)
        self.run = button(tr("Run"), self._run, "play", primary=True)
        self.run_paper = button(tr("Run the paper's experiment"), lambda: self._run(as_paper=True), "flask-outline")
        self.check_headings = button(tr("Check headings…"), lambda: ask_to_check_headings(self, workspace))
        self.counts = Elided(role="muted")
        actions = row(self.run, self.run_paper, (self.counts, 1), self.check_headings)
        bar = holder(
            column(actions, row(*self.methods.values(), self.match, self.gold, STRETCH), margin=GAP - 2), "card"
        )

        advice = tr(
            "No document here has gold phrases to score against. Put NAME.key, with one phrase a line, beside each "
            "NAME.txt and open the folder again; or give a table a keyphrases column; or finish reviewing "
            "some documents."
        )
        self.no_gold = EmptyState(
            "star-off-outline", advice, button(tr("Try the sample"), open_sample, "flask-outline")
        )
        invitation = tr(
            "Run scores each method against the gold phrases, for α from 0.1 to 0.9, the top 5, 10 and 15, "
            "and both of the paper's scenarios."
        )
        self._ready, self.results = EmptyState("chart-line", invitation), EvaluationResults(workspace)
        self.pages = QStackedWidget()
        for page in (self._ready, self.no_gold, self.results):
            self.pages.addWidget(page)
        self.setLayout(column(bar, (scrolling(self.pages, tr("Evaluation")), 1)))
        workspace.project_changed.connect(self._clear)
        for signal in (workspace.documents_changed, workspace.reviews_changed):
            signal.connect(self.invalidate)

    def _clear(self) -> None:
        self._orphans = 0
        self.results.show_evaluation(None, [])
        self.invalidate()

    def _golds(self) -> dict[str, bool]:
        return {"files": self.gold.currentData() != "finished", "finished": self.gold.currentData() != "files"}

    def refresh(self) -> None:
        project = self._workspace.project
        labelled, total = gold_counts(project, **self._golds()) if project else (0, 0)
        counts = tr("Documents with gold: {labelled} · Without: {others}").format(
            labelled=f"{labelled:,}", others=f"{total - labelled:,}"
        )
        orphans = " · " + tr("Gold without a document: {count}").format(count=self._orphans) if self._orphans else ""
        self.counts.setText(counts + orphans)
        self.run.setEnabled(labelled > 0 and any(box.isChecked() for box in self.methods.values()))
        self.run_paper.setEnabled(labelled > 0)
        self.pages.setCurrentWidget(
            self.results if self.results.evaluation else self._ready if labelled else self.no_gold
        )
        paths = sources(project) if project else []
        self._workspace.tasks.start(
            Job.ORPHANS, lambda _: len(find_orphan_gold(paths)), self._count_orphans, shown=False
        )

    def _count_orphans(self, count: int) -> None:
        if count != self._orphans:
            self._orphans = count
            self.invalidate()

    def _run(self, *, as_paper: bool = False) -> None:
        methods = tuple(method for method, box in self.methods.items() if box.isChecked())
        plan = (
            PAPER_PLAN if as_paper else Plan(methods, scenarios=tuple(Scenario), match=Match(self.match.currentData()))
        )
        golds = self._golds()

        def start(project: Project, suggester: Suggester) -> None:
            def work(progress: Progress) -> tuple[Evaluation, list[int]]:
                ids: list[int] = []
                options, ranker = suggester.extractor.options, suggester.extractor.ranker
                options = ExtractionOptions(**PAPER, language=options.language) if as_paper else options
                evaluation = evaluate(with_gold(project, ids, **golds), options, plan, progress, ranker)
                for outcome in progress.checked(evaluation.outcomes.values()):
                    outcome.as_row()  # Works out the intervals here, and not in the window's thread.
                return evaluation, [ids[position] for position in evaluation.positions]

            self._workspace.tasks.start(Job.EVALUATE, work, self.show_results)

        self._workspace.when_indexed(start)

    def show_results(self, result: tuple[Evaluation | None, list[int]]) -> None:
        self.results.show_evaluation(*result)
        self.pages.setCurrentWidget(self.results)
