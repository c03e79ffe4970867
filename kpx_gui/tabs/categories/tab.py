"""The Categories tab: trains, checks and applies a subject classifier. The work runs in a process of its own."""

import os
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from kpx_core import classify
from kpx_core.base.files import refuse_input, replacing
from kpx_core.base.processes import run_in_process
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.project.categories import store_suggestions
from kpx_core.project.classifying import MODEL, check_on, suggest_for, train_on
from kpx_core.readers import Reading, read_documents
from kpx_core.text.lexicon import are_known
from kpx_gui.dialogs import asking
from kpx_gui.i18n import isolated, say, tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.categories.check import CategoryCheck, Source
from kpx_gui.tabs.categories.review import CategoryReview
from kpx_gui.widgets import choosers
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

    def _model(self) -> Path | None:
        project = self._workspace.project
        path = Path(project.setting(MODEL, "") if project else "")
        return path if path.is_file() else None

    def _show_state(self) -> None:
        missing, model = classify.missing_extra(self._choice()), self._model()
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
        self, choice: classify.ModelChoice | Path, work: Callable[[Progress], T], done: Callable[[T], None]
    ) -> None:
        """Run the work, after announcing any download that this choice, or this saved model, needs."""
        tasks = self._workspace.tasks

        def measure(progress: Progress) -> int | None:
            wanted = classify.saved_choice(choice) if isinstance(choice, Path) else choice
            return 0 if wanted.kind == "tfidf" else run_in_process(partial(_download_size, wanted), progress)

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
                tasks.start("classify", work, done, supersede=False)

        tasks.start("classify", measure, proceed, supersede=False)

    def _report(self, sentence: str, notes: Sequence[KpxError]) -> None:
        self._workspace.noted.emit(" ".join([sentence, *map(say, notes[:MAX_NOTES])]))

    def train_here(self) -> None:
        if project := self._workspace.project:
            choice = self._choice()
            self._train(choice, lambda target, _: partial(train_on, project.path, choice, target))

    def train_on_files(self, paths: list[Path]) -> None:
        choice = self._choice()
        self._train(
            choice, lambda target, progress: partial(classify.train, self._read(paths, progress), choice, target)
        )

    def _train(
        self, choice: classify.ModelChoice, job: Callable[[Path, Progress], Callable[[Progress], classify.Training]]
    ) -> None:
        folder, old = self._workspace.data_folder / "models", self._model()
        target = old if old and old.parent == folder else folder / f"{os.urandom(6).hex()}{MODEL_SUFFIX}"

        def work(progress: Progress) -> classify.Training:
            folder.mkdir(parents=True, exist_ok=True)
            return run_in_process(job(target, progress), progress)

        def done(training: classify.Training) -> None:
            self._use(target)
            sentence = tr("The model is trained. Documents: {documents}. Categories: {categories}.")
            self._report(
                sentence.format(documents=sum(training.counts), categories=len(training.labels)), training.notes
            )

        self._start(choice, work, done)

    def _read(self, paths: list[Path], progress: Progress) -> list[Document]:
        return list(
            read_documents(
                paths, Reading(is_known_word=are_known), progress=progress, on_problem=self._workspace.tasks.failed.emit
            )
        )

    def _use(self, model: Path) -> None:
        if project := self._workspace.project:
            self._workspace.attempt(lambda: project.set_setting(MODEL, str(model)))
            self._show_state()

    def _cross_validate(self) -> None:
        if project := self._workspace.project:
            self._start(
                self._choice(),
                partial(run_in_process, partial(check_on, project.path, self._choice())),
                self._show_check,
            )

    def test_on_files(self, paths: list[Path]) -> None:
        if model := self._model():

            def work(progress: Progress) -> tuple[classify.Check, list[Source]]:
                documents = self._read(paths, progress)
                check = run_in_process(partial(classify.evaluate, model, documents), progress)
                return check, [(document.text, document.title) for document in documents]

            self._start(model, work, self._show_check)

    def _show_check(self, result: tuple[classify.Check, Sequence[Source]]) -> None:
        self.results.show_check(*result)
        self.pages.setCurrentWidget(self.results)

    def _suggest(self) -> None:
        if (project := self._workspace.project) and (model := self._model()):

            def work(progress: Progress) -> tuple[int, list[KpxError]]:
                suggestions, notes = run_in_process(partial(suggest_for, project.path, model), progress)
                store_suggestions(project, suggestions)
                return sum(bool(category) for _, category, _ in suggestions), notes

            def done(result: tuple[int, list[KpxError]]) -> None:
                self.review.invalidate()
                self.pages.setCurrentWidget(self.review)
                self._report(tr("Suggested a category for %n document(s).", result[0]), result[1])

            self._start(model, work, done)

    def _ask_open(self) -> None:
        for path in choosers.ask_files(
            self, self._workspace.settings, tr("Open a model"), choosers.kind(tr("KPX model"), [MODEL_SUFFIX])
        ):
            if self._workspace.attempt(partial(classify.saved_choice, path)):
                self._use(path)

    def _ask_save(self) -> None:
        workspace, model = self._workspace, self._model()
        if model and (
            path := choosers.ask_target(
                self, workspace.settings, tr("Save the model"), "categories", {MODEL_SUFFIX: tr("KPX model")}
            )
        ):

            def work(_: Progress) -> None:
                refuse_input(path, [model])
                with model.open("rb") as source, replacing(path) as file:
                    shutil.copyfileobj(source, file)

            workspace.tasks.start(
                "save",
                work,
                lambda _: self._report(tr("Saved {file}.").format(file=isolated(path.name)), ()),
                supersede=False,
            )


def _download_size(choice: classify.ModelChoice, _: Progress) -> int | None:
    return classify.download_size(choice)
