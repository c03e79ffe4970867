"""The Categories tab: trains, checks and applies a subject classifier. The work runs in a process of its own."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from kpx_core import classify
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.project.actions import classifying
from kpx_core.project.store import Project
from kpx_core.readers import read_documents
from kpx_gui.i18n import say, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.categories.check import CategoryCheck, Source
from kpx_gui.tabs.categories.review import CategoryReview
from kpx_gui.widgets import asking, choosers
from kpx_gui.widgets.choosers import save_file
from kpx_gui.widgets.controls import GAP, STRETCH, action, button, card, choice, column, holder, label, named, row, tabs

T = TypeVar("T")
MODEL_SUFFIX = ".kpxmodel"
MAX_NOTES = 4


class CategoriesTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.kind = choice(
            tr("Model"),
            {"tfidf": tr("TF-IDF: fast, one language"), "xlmr": tr("XLM-R: across languages")},
            self._show_state,
        )
        self.encoder = named(QLineEdit(classify.DEFAULT_ENCODER), tr("A model's name, or its folder"))
        self.encoder.setToolTip(self.encoder.accessibleName())
        self.train = self._menu(
            tr("Train"),
            "school-outline",
            {tr("On this project's documents"): self.train_here, **self._from_files(self.train_on_files)},
        )
        self.check = button(tr("Check"), self._cross_validate, "check-decagram-outline")
        self.check.setToolTip(tr("Cross-validate on this project's labelled documents."))
        self.test = self._menu(tr("Test"), "file-check-outline", self._from_files(self.test_on_files))
        self.suggest = button(tr("Suggest"), self._suggest, "tag-multiple-outline", primary=True)
        self.suggest.setToolTip(tr("Suggest a category for every document."))
        files = self._menu(
            tr("Model file"),
            "content-save-outline",
            {tr("Open a model…"): self._ask_open, tr("Save the model as…"): self._ask_save},
        )
        bar = row(
            label(tr("Model")),
            self.kind,
            (self.encoder, 2),
            STRETCH,
            self.check,
            self.train,
            self.test,
            self.suggest,
            files,
            margin=GAP - 2,
        )
        self.state = label(role="muted", wrap=True)
        self.review, self.results = CategoryReview(workspace), CategoryCheck(workspace)
        self.pages = tabs(tr("Categories"), {tr("Review"): self.review, tr("Results"): self.results})
        self.setLayout(column(holder(bar, "card"), self.state, (card(self.pages), 1)))
        workspace.project_changed.connect(self._show_state)
        self._show_state()

    def _menu(self, text: str, picture: str, entries: dict[str, Callable[[], None]]) -> QPushButton:
        opener, menu = button(text, None, picture), QMenu(self)
        for title, slot in entries.items():
            action(menu, title, slot)
        opener.setMenu(menu)
        return opener

    def _from_files(self, use: Callable[[list[Path]], None]) -> dict[str, Callable[[], None]]:
        def ask(dialog: Callable[..., list[Path]]) -> None:
            if paths := dialog(self, self._workspace.settings, tr("Choose labelled documents")):
                use(paths)

        return {
            tr("On a table with a category column…"): partial(ask, choosers.ask_documents),
            tr("On a folder with a folder for each category…"): partial(ask, choosers.ask_folder),
        }

    def _choice(self) -> classify.ModelChoice:
        return classify.ModelChoice(self.kind.currentData(), self.encoder.text().strip() or classify.DEFAULT_ENCODER)

    def _show_state(self) -> None:
        project = self._workspace.project
        missing, model = classify.missing_extra(self._choice()), project and classifying.has_model(project)
        self.encoder.setVisible(self.kind.currentData() == "xlmr")
        for control, enabled in (
            (self.train, not missing),
            (self.check, not missing),
            (self.test, model),
            (self.suggest, model),
        ):
            control.setEnabled(bool(enabled))
        untrained = tr(
            "Train a model on documents whose categories are known: from their folders, from a table's "
            "category column, or from your choices below."
        )
        self.state.setText(
            say(missing)
            if missing
            else tr("A trained model is ready. Suggest applies it to every document.")
            if model
            else untrained
        )

    def _start(
        self, choice: classify.ModelChoice | None, work: Callable[[Project, Progress], T], done: Callable[[T], None]
    ) -> None:
        """Run the work, after announcing any download that this choice, or with None the saved model, needs."""
        tasks, project = self._workspace.tasks, self._workspace.project
        if not project:
            return

        def proceed(size: int | None) -> None:
            if size:
                question = tr(
                    "The model must first be downloaded: {size} MB. No document leaves this computer."
                ).format(size=f"{size / 1e6:,.0f}")
            else:
                question = tr(
                    "The model must first be downloaded, and its size could not be found out. No document "
                    "leaves this computer."
                )
            if size == 0 or asking.confirm(self, question, tr("Download")):
                tasks.start(Job.CLASSIFY, partial(work, project), done, supersede=False)

        tasks.start(Job.CLASSIFY, partial(classifying.download_size, project, choice), proceed, supersede=False)

    def _report(self, sentence: str, notes: Sequence[KpxError]) -> None:
        self._workspace.note(" ".join([sentence, *map(say, notes[:MAX_NOTES])]))

    def train_here(self) -> None:
        self._train(None)

    def train_on_files(self, paths: list[Path]) -> None:
        self._train(paths)

    def _train(self, paths: list[Path] | None) -> None:
        choice = self._choice()

        def work(project: Project, progress: Progress) -> classify.Training:
            return classifying.train_model(project, choice, self._read(paths, progress) if paths else None, progress)

        def done(training: classify.Training) -> None:
            self._show_state()
            sentence = tr("The model is trained. Documents: {documents}. Categories: {categories}.")
            counts = {"documents": f"{sum(training.counts):,}", "categories": len(training.labels)}
            self._report(sentence.format(**counts), training.notes)

        self._start(choice, work, done)

    def _read(self, paths: list[Path], progress: Progress) -> list[Document]:
        return list(read_documents(paths, progress=progress, on_problem=self._workspace.tasks.report_failure))

    def _cross_validate(self) -> None:
        choice = self._choice()
        self._start(
            choice, lambda project, progress: classifying.cross_validate(project, choice, progress), self._show_check
        )

    def test_on_files(self, paths: list[Path]) -> None:
        def work(project: Project, progress: Progress) -> tuple[classify.Check, list[Source]]:
            documents = self._read(paths, progress)
            check = classifying.check_model(project, documents, progress)
            return check, [(document.text, document.title) for document in documents]

        self._start(None, work, self._show_check)

    def _show_check(self, result: tuple[classify.Check, Sequence[Source]]) -> None:
        self.results.show_check(*result)
        self.pages.setCurrentWidget(self.results)

    def _suggest(self) -> None:
        def done(result: tuple[int, list[KpxError]]) -> None:
            self.review.invalidate()
            self.pages.setCurrentWidget(self.review)
            self._report(tr("Suggested a category for %n document(s).", result[0]), result[1])

        self._start(None, classifying.suggest_categories, done)

    def _ask_open(self) -> None:
        workspace, wanted = self._workspace, choosers.kind(tr("KPX model"), [MODEL_SUFFIX])
        paths = choosers.ask_files(self, workspace.settings, tr("Open a model"), wanted)
        if paths and (project := workspace.project):
            workspace.tasks.start(
                Job.CLASSIFY,
                lambda _: classifying.open_model(project, paths[0]),
                lambda _: self._show_state(),
                supersede=False,
            )

    def _ask_save(self) -> None:
        workspace, project = self._workspace, self._workspace.project
        if project and classifying.has_model(project):
            kinds = {MODEL_SUFFIX: tr("KPX model")}
            save_file(
                self, workspace, tr("Save the model"), "categories", kinds, partial(classifying.save_model, project)
            )
