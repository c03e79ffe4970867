"""The ranked phrases of the open document, and the actions that review them."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame

from kpx_core.export import clipboard_text
from kpx_core.model.concept import NO_CONCEPT
from kpx_core.model.review import TaggedDocument, Verdict
from kpx_core.project.review_list import Row, terms_of
from kpx_core.text.direction import is_right_to_left
from kpx_core.text.letters import tidy
from kpx_gui.dialogs.concept import ConceptDialog
from kpx_gui.dialogs.excluding import exclude
from kpx_gui.dialogs.phrase import PhraseDialog
from kpx_gui.i18n import direction, isolated, tr, word
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.tabs.documents.phrases.phrase_rows import PhraseRows
from kpx_gui.widgets.controls import STRETCH, Elided, action, button, column, row, tool
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column
from kpx_gui.widgets.verdicts import verdict_actions

MOVEMENT_MS = 4000
"""How long after α stops the list still shows what rose and fell."""
LEAST_ROW, MOST_ROW = 25, 32
"""Rows grow and shrink between these heights, so that the whole list shows where it can."""
MAX_PHRASE_CHARS = 200


class PhraseList(QFrame):
    def __init__(self, opened: OpenDocument, selected_text: Callable[[], str], finish: Callable[[], None]) -> None:
        super().__init__()
        self._opened, self._workspace, self._selected_text = opened, opened.workspace, selected_text
        self._alpha = self._workspace.options.alpha
        self._updating = False
        view = self.list = Table(
            tr("Keyphrases"), [Column[Row](tr("Keyphrases"), _described)], headed=False, multiple=True
        )
        self._painter = PhraseRows(opened, view)
        view.setItemDelegate(self._painter)
        view.verticalHeader().setMinimumSectionSize(LEAST_ROW)

        self.accept, self.reject, self.clear = verdict_actions(
            view, self._judge, lambda: opened.withdraw(view.selected())
        )
        self.edit = action(view, tr("&Edit phrase…"), self._edit, "pencil-outline", "E", "F2", local=True)
        self.take = action(
            view, tr("Take the vocabulary's ter&m…"), self._take_concept, "book-alphabet", "V", local=True
        )
        self.exclude = action(view, tr("E&xclude everywhere"), self._exclude, "cancel", "X", "Shift+Del", local=True)
        self.copy = action(self, tr("&Copy phrases"), self._copy, "content-copy", "Ctrl+Shift+C")
        self.add = action(self, tr("Add p&hrase…"), self._add, "plus", "Ctrl+K", "Ins")
        self.finish = action(self, tr("Mark &done and go on"), finish, "check-all", "Ctrl+Return", "Ctrl+Enter")
        self.reopen = action(self, tr("Mark &not done"), lambda: opened.set_done(False), "undo-variant")
        self._done = button(tr("Finish"), self.finish.trigger, "check-all", primary=True)
        self._done.setToolTip(self.finish.toolTip())
        self._reopen = button(self.reopen.iconText(), self.reopen.trigger, "undo-variant")
        keys = Elided(tr("A accept · R reject · E edit"), "muted")
        self.setLayout(
            column(
                (view, 1),
                row(tool(self.add), tool(self.copy), (keys, 9), STRETCH, self._done, self._reopen),
            )
        )

        self._settling = QTimer(self, singleShot=True, interval=MOVEMENT_MS)
        self._settling.timeout.connect(self._forget_movement)
        view.moved.connect(self._choose_current)
        view.clicked.connect(self._click)
        view.entered_row.connect(self._edit_by_mouse)
        opened.document_changed.connect(self._forget_movement)
        opened.rows_changed.connect(self._show_rows)
        opened.choice_changed.connect(self._follow_choice)
        self._show_rows()

    def _show_rows(self) -> None:
        opened, table = self._opened, self.list.table
        if self._workspace.options.alpha != self._alpha:
            self._alpha = self._workspace.options.alpha
            if self._painter.ranks_before is None and table.rows:
                self._painter.ranks_before = {each.key: each.rank for each in table.rows if each.rank}
            self._settling.start()
        self._updating = True
        same = [each.key for each in table.rows] == [each.key for each in opened.rows]
        (table.update if same else table.set_rows)(opened.rows)
        self._updating = False
        if opened.rows:
            self.list.setLayoutDirection(direction(is_right_to_left(" ".join(each.phrase for each in opened.rows))))
        self._fit_rows()
        self.list.hint = self._why_empty()
        self.list.viewport().update()
        self._follow_choice()
        for each in (self.accept, self.reject, self.clear, self.edit, self.take, self.exclude, self.copy):
            each.setEnabled(bool(opened.rows))
        for control in (self.add, self.finish, self._done):
            control.setEnabled(opened.review_list is not None)
        self.reopen.setEnabled(opened.review.done)
        self._done.setVisible(not opened.review.done)
        self._reopen.setVisible(opened.review.done)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        height = self.list.contentsRect().height() // self._workspace.options.length
        self.list.verticalHeader().setDefaultSectionSize(max(LEAST_ROW, min(height, MOST_ROW)))

    def _why_empty(self) -> str:
        if not self._opened.review_list:
            return tr("Finding phrases…") if self._opened.document else tr("Choose a document to see its phrases.")
        reason = self._opened.review_list.extraction.no_phrases(self._workspace.options.method)
        return word(reason) if reason else tr("No phrase of this document is in the vocabulary.")

    def _forget_movement(self) -> None:
        self._painter.ranks_before = None
        self.list.viewport().update()

    def _follow_choice(self) -> None:
        chosen, current = self._opened.chosen, self.list.current()
        if chosen and not (current and current.key == chosen.key) and chosen in self.list.table.rows:
            self.list.go_to(self.list.table.rows.index(chosen))

    def _choose_current(self) -> None:
        if (current := self.list.current()) and not self._updating:
            self._opened.choose(current.key)

    def _judge(self, verdict: Verdict) -> None:
        rows, place = self.list.selected(), self.list.currentIndex().row()
        if rows and self._opened.judge(rows, verdict) and len(rows) == 1:
            self.list.go_to(min(place + 1, len(self._opened.rows) - 1))

    def _verdict_under_pointer(self) -> Verdict | None:
        return self._painter.verdict_at(self.list.visualRect(self.list.currentIndex()), self.list.pressed_at)

    def _click(self, index: QModelIndex) -> None:
        clicked, verdict = self.list.table.rows[index.row()], self._verdict_under_pointer()
        if verdict and verdict == clicked.verdict:
            self._opened.withdraw([clicked])
        elif verdict:
            self._opened.judge([clicked], verdict)

    def _edit_by_mouse(self) -> None:
        if not self._verdict_under_pointer():
            self._edit()

    def _edit(self) -> None:
        chosen, review_list, id = self._opened.chosen, self._opened.review_list, self._opened.id
        if not (chosen and review_list):
            return
        title, language = tr("Edit phrase"), review_list.language
        for typed in PhraseDialog.ask(self, self._workspace, title, chosen.wording, language, chosen.concept):
            # Unticking a concept that the row had declines it for good.
            is_declined = chosen.concept and not typed.concept and typed.phrase == chosen.wording
            if id == self._opened.id:
                self._opened.reword(chosen, typed.phrase, NO_CONCEPT if is_declined else typed.concept)

    def _take_concept(self) -> None:
        chosen, review_list, id = self._opened.chosen, self._opened.review_list, self._opened.id
        if not (chosen and review_list):
            return
        concepts = chosen.offers or tuple(filter(None, [chosen.concept]))
        if not concepts:
            self._workspace.note(tr("Not in the vocabulary."))
            return
        concept = ConceptDialog.ask(self, chosen.wording, concepts, review_list.shelf, review_list.language)
        if concept and id == self._opened.id:
            self._opened.reword(chosen, chosen.decision.wording if chosen.decision else "", concept)

    def _add(self) -> None:
        review_list, id = self._opened.review_list, self._opened.id
        if not review_list:
            return
        selected = tidy(self._selected_text())[:MAX_PHRASE_CHARS]
        terms = PhraseDialog.ask(self, self._workspace, tr("Add phrase"), selected, review_list.language, several=True)
        if terms and id == self._opened.id:
            self._opened.add(terms)
            self.list.setFocus()

    def _exclude(self) -> None:
        exclude(self, self._workspace, [each.phrase for each in self.list.selected()])

    def _copy(self) -> None:
        """The accepted phrases or, before any is accepted, the suggestions."""
        if document := self._opened.document:
            terms = terms_of(self._opened.rows, suggested=not self._opened.review.accepted)
            QApplication.clipboard().setText(clipboard_text([TaggedDocument(document, terms)]))
            self._workspace.note(tr("Copied %n phrase(s).", len(terms)))


def _described(row: Row) -> str:
    """For screen readers and tooltips."""
    states = {Verdict.ACCEPTED: tr("Accepted"), Verdict.REJECTED: tr("Rejected"), None: tr("Suggested")}
    lines = [row.wording, f"{states[row.verdict]} · {tr('%n occurrence(s)', len(row.occurrences))}"]
    lines += [tr("The author's own keyword")] if row.is_authors else []
    lines += [row.concept.uri] if row.concept else []
    lines += [tr("V takes the vocabulary's term: {label}").format(label=isolated(each.label)) for each in row.offers]
    return "\n".join(filter(None, lines))
