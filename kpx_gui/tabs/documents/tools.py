"""Review tools that work on the whole project: accepting in bulk, learning, and the vocabulary."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout

from kpx_core.base.progress import Progress
from kpx_core.model.review import Review
from kpx_core.project.store import Project
from kpx_core.project.suggesting import LIMITED, VOCABULARY, Suggester, accept_top, store_ranker, with_gold
from kpx_core.training.training import LearningResult, learn_further
from kpx_core.vocabulary import SUFFIXES, Vocabulary, read_vocabulary
from kpx_gui.dialogs import asking
from kpx_gui.i18n import isolated, tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.documents.method_bar import MAX_TOP
from kpx_gui.tabs.documents.tab import DocumentsTab
from kpx_gui.widgets import choosers
from kpx_gui.widgets.controls import action, choice, label, number


class Tools(QObject):
    def __init__(self, workspace: Workspace, tab: DocumentsTab) -> None:
        super().__init__(tab)
        self._workspace, self._tab = workspace, tab
        self.accept_many = action(
            tab, tr("Accept the &top phrases…"), self._ask_accept_many, "playlist-check", "Ctrl+Shift+A"
        )
        self.learn = action(
            tab, tr("&Learn from my decisions"), lambda: workspace.when_indexed(self._learn), "school-outline"
        )
        self.revert = action(tab, tr("Go &back to the bundled ranker"), self._revert, "backup-restore")
        self.load_vocabulary = action(tab, tr("Load &vocabulary…"), self._ask_vocabulary, "book-alphabet")
        self.limit = action(tab, tr("Suggest &only vocabulary terms"), self._set_limit)
        self.limit.setCheckable(True)
        self.drop_vocabulary = action(tab, tr("Remove vocabular&y"), self._drop_vocabulary)
        tab.documents.list.addAction(self.accept_many)
        workspace.suggester_changed.connect(self._show_state)
        workspace.project_changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        suggester = self._workspace.suggester
        self.revert.setEnabled(bool(suggester and suggester.extractor.ranker))
        self.limit.setChecked(bool(suggester and suggester.vocabulary and suggester.limited))
        for each in (self.limit, self.drop_vocabulary):
            each.setEnabled(bool(suggester and suggester.vocabulary))

    def _ask_accept_many(self) -> None:
        workspace, selected, shown = (
            self._workspace,
            self._tab.documents.selected_ids(),
            self._tab.documents.shown_ids(),
        )
        dialog, form = asking.Dialog(self._tab, tr("Accept the top phrases"), tr("Accept")), QFormLayout()
        top = number(tr("Number of phrases"), 1, MAX_TOP)
        top.setValue(workspace.options.top)
        scopes = {
            False: tr("The selection: %n document(s)", len(selected)),
            True: tr("The whole list: %n document(s)", len(shown)),
        }
        scope = choice(tr("Documents"), scopes)
        for control in (top, scope):
            form.addRow(control.accessibleName(), control)
        dialog.fill(
            form,
            label(
                tr("Phrases that you rejected stay rejected, and finished documents stay as they are."),
                "muted",
                wrap=True,
            ),
        )
        if dialog.run():
            self.accept_top(shown if scope.currentData() else selected, top.value())

    def accept_top(self, ids: list[int], top: int) -> None:
        workspace = self._workspace

        def done(changes: tuple[dict[int, Review], dict[int, Review]]) -> None:
            if changes[1]:
                workspace.note_reviews(tr("Accept the top phrases"), *changes)
            workspace.noted.emit(tr("Accepted phrases in %n document(s).", len(changes[1])))

        def start(project: Project, suggester: Suggester) -> None:
            shorter = suggester.with_options(replace(suggester.extractor.options, top=top))
            workspace.tasks.start(
                "accept", lambda progress: accept_top(project, shorter, ids, progress), done, supersede=False
            )

        workspace.when_indexed(start)

    def _learn(self, project: Project, suggester: Suggester) -> None:
        def work(progress: Progress) -> LearningResult:
            documents = [each for each in progress.checked(with_gold(project, [])) if each.gold]
            learned = learn_further(documents, replace(suggester.extractor, ranker=None), progress)
            if learned.after > learned.before:
                store_ranker(project, learned.ranker)
            return learned

        self._workspace.tasks.start("learn", work, self._learned)

    def _learned(self, learned: LearningResult) -> None:
        figures = tr(
            "F1 by cross-validation on %n document(s): {before} with the bundled ranker, {after} after learning.",
            learned.documents,
        )
        if learned.after > learned.before:
            self._workspace.reload()
            verdict = tr("The new ranker is now in use. The Review menu can take you back.")
        else:
            verdict = tr("That is no better, so nothing was changed. Finish more documents and try again.")
        self._workspace.noted.emit(
            f"{figures.format(before=f'{learned.before:.3f}', after=f'{learned.after:.3f}')} {verdict}"
        )

    def _revert(self) -> None:
        project = self._workspace.project
        if project and self._workspace.attempt(partial(store_ranker, project, None)):
            self._workspace.reload()

    def _ask_vocabulary(self) -> None:
        workspace, wanted = self._workspace, choosers.kind(tr("SKOS files and lists"), SUFFIXES)
        paths = choosers.ask_files(self._tab, workspace.settings, tr("Load vocabulary"), wanted)
        if not (paths and (project := workspace.project)):
            return

        def work(progress: Progress) -> Vocabulary:
            vocabulary = read_vocabulary(paths[0], progress)
            project.set_file(VOCABULARY, vocabulary.to_bytes())
            return vocabulary

        def done(vocabulary: Vocabulary) -> None:
            workspace.reload()
            workspace.noted.emit(
                tr("Loaded {name}, with %n concept(s).", len(vocabulary)).format(name=isolated(vocabulary.name))
            )

        workspace.tasks.start("vocabulary", work, done)

    def _set_limit(self) -> None:
        if project := self._workspace.project:
            self._workspace.attempt(lambda: project.set_setting(LIMITED, int(self.limit.isChecked())))
            self._workspace.reload()

    def _drop_vocabulary(self) -> None:
        project = self._workspace.project
        if project and self._workspace.attempt(partial(project.set_file, VOCABULARY, None)):
            self._workspace.reload()
