"""An evaluation's figures, charts and documents."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kpx_core.base.assets import SAMPLE
from kpx_core.charts.evaluation import FigureName, MethodName, conditions_of, evaluation_charts
from kpx_core.evaluation.figures import save_figures
from kpx_core.evaluation.outcomes import Outcome, Scenario
from kpx_core.evaluation.sweep import TOPS, Evaluation
from kpx_core.project.origins import sources
from kpx_gui.i18n import tr, word
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.evaluation.marked_documents import MarkedDocuments
from kpx_gui.widgets.chart import Chart
from kpx_gui.widgets.choosers import save_file
from kpx_gui.widgets.controls import STRETCH, button, card, choice, column, holder, label, row, select, tabs
from kpx_gui.widgets.equations import equation, note, result
from kpx_gui.widgets.explanation import Explanation
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column


def _figure(name: FigureName) -> Column[Outcome]:
    return Column(word(name), lambda outcome: outcome.figures[name.name.lower()], "{:.3f}")


def _formulas(outcome: Outcome) -> list[str]:
    figures = outcome.figures
    tp, fp, fn, _ = (f"{count:,}" for count in outcome.counts.sum(axis=0).tolist())
    return [
        equation("P =", ("TP", "TP + FP"), "=", (tp, f"{tp} + {fp}"), result(figures["micro_precision"])),
        equation("R =", ("TP", "TP + FN"), "=", (tp, f"{tp} + {fn}"), result(figures["micro_recall"])),
        equation("F1 =", ("2 × P × R", "P + R"), result(figures["micro_f1"])),
        equation("MCC =", ("TP × TN − FP × FN", "√((TP+FP)(TP+FN)(TN+FP)(TN+FN))"), result(figures["mcc"])),
        note(tr("These follow from the four cells, which are sums, so they differ a little from the means.")),
        note(tr("Accuracy says little here, because nearly all candidates are rightly left out. Read F1 and MCC.")),
    ]


class EvaluationResults(QWidget):
    alpha_used = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.evaluation: Evaluation | None = None
        self.ids: list[int] = []
        self._changed = False
        scenarios = {Scenario.ALL: tr("IDF from all documents"), Scenario.QUARTER: tr("IDF from 25%, scored on 75%")}
        self.scenario = choice(tr("Scenario"), scenarios, self._show_methods)
        self.top = choice(
            tr("Number of phrases"), {top: tr("Top {count}").format(count=top) for top in TOPS}, self._show_methods
        )
        select(self.top, 10)
        self.use_best = button(tr("Use the best α"), self._use_best, "target")
        self.methods = Table[Outcome](
            tr("Results by method"),
            [
                Column(
                    tr("Method"), lambda outcome: word(MethodName[outcome.setting.method.name]), own_direction=False
                ),
                Column(tr("Best α"), lambda outcome: outcome.setting.alpha or "", "{}"),
                *map(_figure, (FigureName.PRECISION, FigureName.RECALL, FigureName.F1)),
                Column(tr("95% interval of F1"), lambda outcome: outcome.intervals["f1"], "{0[0]:.3f} – {0[1]:.3f}"),
                *map(_figure, (FigureName.MCC, FigureName.ACCURACY)),
            ],
        )
        self.methods.setSortingEnabled(False)
        self.methods.verticalHeader().setDefaultSectionSize(26)
        self.verdict, self.caution = label(role="heading", wrap=True), label(role="warning", wrap=True)
        self.conditions, self.formulas = label(role="muted", wrap=True), Explanation(tr("Figures of the matrix"))
        choices = row(
            self.scenario,
            self.top,
            STRETCH,
            self.use_best,
            button(tr("Save figures…"), self._ask_save, "download-outline"),
        )
        summary = card(choices, self.methods, row((self.verdict, 1), (self.conditions, 1)), self.caution)

        names = {
            "f1": tr("F1 against α"),
            "mcc": tr("MCC against α"),
            "confusion": tr("Confusion matrix"),
            "methods": tr("By method"),
            "categories": tr("By category"),
        }
        self.charts = charts = {key: Chart(workspace, name) for key, name in names.items()}
        self.documents = MarkedDocuments(workspace)
        pages = {
            tr("Against α"): holder(row(charts["f1"], charts["mcc"])),
            tr("Confusion matrix"): holder(row((charts["confusion"], 1), (self.formulas, 1))),
            tr("By method"): charts["methods"],
            tr("By category"): charts["categories"],
            tr("By document"): self.documents,
        }
        self.pages = tabs(tr("Charts and documents"), pages)
        self.pages.setMinimumHeight(330)
        self.setLayout(column(summary, (card(self.pages), 1)))
        self.methods.moved.connect(self._show_outcome)
        workspace.suggester_changed.connect(self._note_change)

    def show_evaluation(self, evaluation: Evaluation | None, ids: list[int]) -> None:
        """`ids` are those of the evaluation's documents."""
        self.evaluation, self.ids, self._changed = evaluation, ids, False
        self._show_methods()

    def _note_change(self) -> None:
        self._changed = True
        self._show_caution()

    def _show_caution(self) -> None:
        cautions = []
        if self.evaluation and self.evaluation.trained_on:
            cautions.append(
                tr(
                    "The learned method was trained on %n of these documents, so its figures are too high.",
                    self.evaluation.trained_on,
                )
            )
        if self.evaluation and (project := self._workspace.project) and SAMPLE.resolve() in sources(project):
            cautions.append(tr("The sample is model-written and model-labelled, so these figures prove nothing."))
        if self._changed:
            cautions.append(tr("The documents or settings have changed since this run."))
        self.caution.setText(" ".join(cautions))
        self.caution.setVisible(bool(cautions))

    def _show_methods(self) -> None:
        before, scenario = self.methods.current(), Scenario(self.scenario.currentData())
        outcomes = self.evaluation.best_of_each(scenario, self.top.currentData()) if self.evaluation else []
        self.methods.table.set_rows(outcomes)
        methods = [outcome.setting.method for outcome in outcomes]
        self.methods.go_to(methods.index(before.setting.method) if before and before.setting.method in methods else 0)
        verdict = ""
        if len(outcomes) > 1:
            first, second = (word(MethodName[method.name]) for method in methods[:2])
            tied = outcomes[0].ties_with(outcomes[1])
            sentence = (
                tr("{first} and {second} are tied: the gap is within chance.")
                if tied
                else tr("{first} beats {second} by more than chance.")
            )
            verdict = sentence.format(first=first, second=second)
        self.verdict.setText(verdict)
        conditions = conditions_of(self.evaluation, scenario, word) if self.evaluation and outcomes else ""
        self.conditions.setText(f"{conditions}\n" + tr("Precision, recall and F1 here are means over documents."))
        self.methods.setFixedHeight(
            max(len(outcomes), 1) * self.methods.verticalHeader().defaultSectionSize()
            + self.methods.horizontalHeader().sizeHint().height()
            + 6
        )
        self.use_best.setEnabled(any(method.uses_alpha for method in methods))
        self._show_caution()
        if not outcomes:
            self._show_outcome()

    def _show_outcome(self) -> None:
        outcome = self.methods.current()
        drawings = evaluation_charts(self.evaluation, outcome) if self.evaluation and outcome else {}
        for key, chart in self.charts.items():
            chart.show_drawing(drawings.get(key))
        self.formulas.show_blocks(_formulas(outcome) if outcome else [])
        self.documents.show_outcome(self.evaluation, outcome, self.ids)

    def _use_best(self) -> None:
        """That of the chosen method, or else of the best method that has one."""
        for outcome in (self.methods.current(), *self.methods.table.rows):
            if self.evaluation and outcome and outcome.setting.alpha:
                used = self.evaluation.extractors[Scenario.ALL].options
                self._workspace.change_options(matching=used.matching, idf=used.idf)
                self._workspace.change_options(method=outcome.setting.method, alpha=outcome.setting.alpha)
                self.alpha_used.emit()
                return

    def _ask_save(self) -> None:
        if self.evaluation:
            kinds, write = {".csv": "CSV", ".json": "JSON"}, partial(save_figures, self.evaluation)
            save_file(self, self._workspace, tr("Save figures"), "evaluation", kinds, write)
