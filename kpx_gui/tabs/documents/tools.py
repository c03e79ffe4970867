"""Review tools that work on the whole project: accepting in bulk, terms, learning, and the vocabularies."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout

from kpx_core.model.concept import Concept
from kpx_core.project.actions import vocabularies
from kpx_core.project.actions.learning import forget_ranker, learn_from_decisions
from kpx_core.project.actions.reviewing import accept_top, add_terms
from kpx_core.project.actions.vocabularies import Offer
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester
from kpx_core.training.training import LearningResult
from kpx_core.vocabulary import SUFFIXES, Vocabulary
from kpx_gui.dialogs.offers import OffersDialog
from kpx_gui.dialogs.phrase import PhraseDialog
from kpx_gui.dialogs.terms import TermsDialog
from kpx_gui.dialogs.vocabularies import VocabulariesDialog
from kpx_gui.i18n import isolated, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.tabs.documents.method_bar import MAX_TOP
from kpx_gui.tabs.documents.tab import DocumentsTab
from kpx_gui.widgets import asking, choosers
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
        self.vocabularies = action(tab, tr("Vocabular&ies…"), self._manage_vocabularies)
        self.match_terms = action(
            tab, tr("Match accepted terms to the vocabulary…"), partial(self._find_offers, is_asked=True)
        )
        self.terms = action(
            tab, tr("Accepted term&s…"), lambda: TermsDialog(tab, workspace).run(), "tag-edit-outline", "Ctrl+T"
        )
        self.add_to_many = action(
            tab, tr("Add a term to the selected documents…"), self._ask_terms_for_many, "tag-plus-outline"
        )
        tab.documents.list.addActions([self.accept_many, self.add_to_many])
        workspace.upgraded.connect(self._find_offers)
        workspace.suggester_changed.connect(self._show_state)
        workspace.project_changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        suggester = self._workspace.suggester
        self.revert.setEnabled(bool(suggester and suggester.extractor.ranker))
        self.limit.setChecked(bool(suggester and suggester.shelf and suggester.limited))
        for each in (self.limit, self.match_terms, self.vocabularies):
            each.setEnabled(bool(suggester and suggester.shelf))

    def _ask_accept_many(self) -> None:
        workspace, selected, shown = (
            self._workspace,
            self._tab.documents.selected_ids(),
            self._tab.documents.shown_ids(),
        )
        dialog, form = asking.Dialog(self._tab, tr("Accept the top phrases"), tr("Accept")), QFormLayout()
        top = number(tr("Number of phrases"), 1, MAX_TOP)
        top.setValue(workspace.options.length)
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

        def start(_: Project, suggester: Suggester) -> None:
            shorter = suggester.with_options(replace(suggester.extractor.options, top=top))
            workspace.history.change_many(
                tr("Accept the top phrases"),
                lambda project, progress: accept_top(project, shorter, ids, progress),
                lambda count: workspace.note(tr("Accepted phrases in %n document(s).", count)),
            )

        workspace.when_indexed(start)

    def _ask_terms_for_many(self) -> None:
        workspace, ids = self._workspace, self._tab.documents.selected_ids()
        language, title = workspace.options.language or "ar", tr("Add a term to %n document(s)", len(ids))
        if ids and (terms := PhraseDialog.ask(self._tab, workspace, title, "", language, several=True)):
            workspace.history.change_many(
                title, lambda project, progress: add_terms(project, ids, terms, language, progress)
            )

    def _learn(self, project: Project, suggester: Suggester) -> None:
        self._workspace.tasks.start(Job.LEARN, partial(learn_from_decisions, project, suggester), self._learned)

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
        self._workspace.note(
            f"{figures.format(before=f'{learned.before:.3f}', after=f'{learned.after:.3f}')} {verdict}"
        )

    def _revert(self) -> None:
        project = self._workspace.project
        if project and self._workspace.attempt(partial(forget_ranker, project)):
            self._workspace.reload()

    def _ask_vocabulary(self) -> None:
        workspace, wanted = self._workspace, choosers.kind(tr("SKOS, MARC and lists"), SUFFIXES)
        paths = choosers.ask_files(self._tab, workspace.settings, tr("Load vocabulary"), wanted)
        if paths:
            self._load_vocabulary(paths[0])

    def _load_vocabulary(self, path: Path) -> None:
        workspace = self._workspace

        def done(vocabulary: Vocabulary) -> None:
            workspace.reload()
            workspace.note(
                tr("Loaded {name}, with %n concept(s).", len(vocabulary)).format(name=isolated(vocabulary.name))
            )
            self._find_offers()

        if project := workspace.project:
            workspace.tasks.start(Job.VOCABULARY, partial(vocabularies.load_vocabulary, project, path), done)

    def _find_offers(self, *, is_asked: bool = False) -> None:
        workspace = self._workspace

        def show(offers: list[Offer]) -> None:
            if offers and workspace.suggester:
                dialog = OffersDialog(self._tab, offers, workspace.suggester.shelf, workspace.options.language or "ar")
                dialog.accepted.connect(lambda: self._take_offers(dialog.approved()))
                dialog.finished.connect(dialog.deleteLater)
                dialog.open()
            elif is_asked:
                workspace.note(tr("The vocabulary offers no change to any accepted term."))

        def start(project: Project, _: Suggester) -> None:
            workspace.tasks.start(Job.VOCABULARY, partial(vocabularies.offers_for, project), show, supersede=False)

        workspace.when_indexed(start)

    def _take_offers(self, approved: list[tuple[Offer, Concept]]) -> None:
        self._workspace.history.change_many(
            tr("Match accepted terms to the vocabulary"),
            lambda project, progress: vocabularies.take_offers(project, approved, progress),
        )

    def _set_limit(self) -> None:
        if project := self._workspace.project:
            self._workspace.attempt(partial(vocabularies.limit_to_vocabularies, project, self.limit.isChecked()))
            self._workspace.reload()

    def _manage_vocabularies(self) -> None:
        if self._workspace.suggester:
            VocabulariesDialog(self._tab, self._workspace, self._workspace.suggester.shelf).run()
