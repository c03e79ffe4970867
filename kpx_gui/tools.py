"""Review tools that work on the whole project: accepting in bulk, learning, and the vocabulary."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout

from kpx_core.progress import Progress
from kpx_core.project.store import Project
from kpx_core.project.tagging import LIMITED, VOCABULARY, Tagger, accept_top, store_ranker, with_gold
from kpx_core.review import Review
from kpx_core.training.training import Lesson, learn_further
from kpx_core.vocabulary import SUFFIXES, Vocabulary, read_vocabulary
from kpx_gui.dialogs import asking
from kpx_gui.i18n import isolated, tr
from kpx_gui.views.documents import DocumentsTab
from kpx_gui.views.method_bar import MAX_TOP
from kpx_gui.widgets import action, choice, label, number
from kpx_gui.workspace import Workspace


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
        workspace.tagger_changed.connect(self._show_state)
        workspace.project_changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        tagger = self._workspace.tagger
        self.revert.setEnabled(bool(tagger and tagger.extractor.ranker))
        self.limit.setChecked(bool(tagger and tagger.vocabulary and tagger.limited))
        for each in (self.limit, self.drop_vocabulary):
            each.setEnabled(bool(tagger and tagger.vocabulary))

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

        def start(project: Project, tagger: Tagger) -> None:
            shorter = tagger.with_options(replace(tagger.extractor.options, top=top))
            workspace.tasks.start(
                "accept", lambda progress: accept_top(project, shorter, ids, progress), done, supersede=False
            )

        workspace.when_indexed(start)

    def _learn(self, project: Project, tagger: Tagger) -> None:
        def work(progress: Progress) -> Lesson:
            documents = [each for each in progress.checked(with_gold(project, [])) if each.gold]
            lesson = learn_further(documents, replace(tagger.extractor, ranker=None), progress)
            if lesson.after > lesson.before:
                store_ranker(project, lesson.ranker)
            return lesson

        self._workspace.tasks.start("learn", work, self._learned)

    def _learned(self, lesson: Lesson) -> None:
        figures = tr(
            "F1 by cross-validation on %n document(s): {before} with the bundled ranker, {after} after learning.",
            lesson.documents,
        )
        if lesson.after > lesson.before:
            self._workspace.reload()
            verdict = tr("The new ranker is now in use. The Review menu can take you back.")
        else:
            verdict = tr("That is no better, so nothing was changed. Finish more documents and try again.")
        self._workspace.noted.emit(
            f"{figures.format(before=f'{lesson.before:.3f}', after=f'{lesson.after:.3f}')} {verdict}"
        )

    def _revert(self) -> None:
        project = self._workspace.project
        if project and self._workspace.attempt(partial(store_ranker, project, None)):
            self._workspace.reload()

    def _ask_vocabulary(self) -> None:
        workspace, wanted = self._workspace, asking.kind(tr("SKOS files and lists"), SUFFIXES)
        paths = asking.ask_files(self._tab, workspace.settings, tr("Load vocabulary"), wanted)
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
