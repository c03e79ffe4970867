"""The ranked phrases of the open document, and the actions that review them."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame

from kpx_core.export import clipboard_text
from kpx_core.project.sheet import Row, terms_of
from kpx_core.review import TaggedDocument, Verdict
from kpx_core.text.direction import is_right_to_left
from kpx_core.text.letters import tidy
from kpx_gui.desk import Desk
from kpx_gui.dialogs.phrase import PhraseDialog
from kpx_gui.i18n import direction, tr, word
from kpx_gui.models.table import Column
from kpx_gui.views.phrase_rows import PhraseRows
from kpx_gui.views.table import Table
from kpx_gui.views.verdicts import verdict_actions
from kpx_gui.widgets import GAP, STRETCH, action, button, column, label, row, tool

MOVEMENT_MS = 4000
"""How long after α stops the list still shows what rose and fell."""
LEAST_ROW, MOST_ROW = 25, 32
"""Rows grow and shrink between these heights, so that the whole list shows where it can."""
MAX_PHRASE_CHARS = 200


class PhraseList(QFrame):
    def __init__(self, desk: Desk, selected_text: Callable[[], str], finish: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._desk, self._workspace, self._selected_text = desk, desk.workspace, selected_text
        self._alpha = self._workspace.options.alpha
        self._updating = False
        view = self.list = Table(
            tr("Keyphrases"), [Column[Row](tr("Keyphrases"), _described)], headed=False, multiple=True
        )
        self._painter = PhraseRows(desk, view)
        view.setItemDelegate(self._painter)
        view.verticalHeader().setMinimumSectionSize(LEAST_ROW)

        self.accept, self.reject, self.clear = verdict_actions(
            view, self._judge, lambda: desk.withdraw(view.selected())
        )
        self.edit = action(view, tr("&Edit phrase…"), self._edit, "pencil-outline", "E", "F2", local=True)
        self.exclude = action(view, tr("E&xclude everywhere"), self._exclude, "cancel", "X", "Shift+Del", local=True)
        self.copy = action(self, tr("&Copy phrases"), self._copy, "content-copy", "Ctrl+Shift+C")
        self.add = action(self, tr("Add p&hrase…"), self._add, "plus", "Ctrl+K", "Ins")
        self.finish = action(self, tr("Mark &done and go on"), finish, "check-all", "Ctrl+Return", "Ctrl+Enter")
        self.reopen = action(self, tr("Mark &not done"), lambda: desk.set_done(False), "undo-variant")
        self._done = button(tr("Done"), self.finish.trigger, "check-all", primary=True)
        self._done.setToolTip(self.finish.toolTip())
        self._reopen = button(self.reopen.iconText(), self.reopen.trigger, "undo-variant")
        keys = label(tr("A accept · R reject · E edit"), "muted")
        keys.setMinimumWidth(1)
        self.setLayout(
            column(
                (view, 1),
                row(tool(self.add), tool(self.copy), (keys, 9), STRETCH, self._done, self._reopen),
                margin=GAP,
            )
        )

        self._settling = QTimer(self, singleShot=True, interval=MOVEMENT_MS)
        self._settling.timeout.connect(self._forget_movement)
        view.moved.connect(self._choose_current)
        view.clicked.connect(self._click)
        view.entered_row.connect(self._edit_by_mouse)
        desk.document_changed.connect(self._forget_movement)
        desk.rows_changed.connect(self._show_rows)
        desk.choice_changed.connect(self._follow_choice)
        self._show_rows()

    def _show_rows(self) -> None:
        desk, table = self._desk, self.list.table
        if self._workspace.options.alpha != self._alpha:
            self._alpha = self._workspace.options.alpha
            if self._painter.ranks_before is None and table.rows:
                self._painter.ranks_before = {each.key: each.rank for each in table.rows if each.rank}
            self._settling.start()
        self._updating = True
        same = [each.key for each in table.rows] == [each.key for each in desk.rows]
        (table.update if same else table.set_rows)(desk.rows)
        self._updating = False
        if desk.rows:
            self.list.setLayoutDirection(direction(is_right_to_left(" ".join(each.phrase for each in desk.rows))))
        self._fit_rows()
        self.list.hint = self._why_empty()
        self.list.viewport().update()
        self._follow_choice()
        for each in (self.accept, self.reject, self.clear, self.edit, self.exclude, self.copy):
            each.setEnabled(bool(desk.rows))
        for control in (self.add, self.finish, self._done):
            control.setEnabled(desk.sheet is not None)
        self.reopen.setEnabled(desk.review.done)
        self._done.setVisible(not desk.review.done)
        self._reopen.setVisible(desk.review.done)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        height = self.list.contentsRect().height() // self._workspace.options.top
        self.list.verticalHeader().setDefaultSectionSize(max(LEAST_ROW, min(height, MOST_ROW)))

    def _why_empty(self) -> str:
        if not self._desk.sheet:
            return tr("Finding phrases…") if self._desk.document else tr("Choose a document to see its phrases.")
        reason = self._desk.sheet.extraction.no_phrases
        return word(reason) if reason else tr("No phrase of this document is in the vocabulary.")

    def _forget_movement(self) -> None:
        self._painter.ranks_before = None
        self.list.viewport().update()

    def _follow_choice(self) -> None:
        chosen, current = self._desk.chosen, self.list.current()
        if chosen and not (current and current.key == chosen.key) and chosen in self.list.table.rows:
            self.list.go_to(self.list.table.rows.index(chosen))

    def _choose_current(self) -> None:
        if (current := self.list.current()) and not self._updating:
            self._desk.choose(current.key)

    def _judge(self, verdict: Verdict) -> None:
        rows, place = self.list.selected(), self.list.currentIndex().row()
        if rows and self._desk.judge(rows, verdict) and len(rows) == 1:
            self.list.go_to(min(place + 1, len(self._desk.rows) - 1))

    def _verdict_under_pointer(self) -> Verdict | None:
        return self._painter.verdict_at(self.list.visualRect(self.list.currentIndex()), self.list.pressed_at)

    def _click(self, index: QModelIndex) -> None:
        clicked, verdict = self.list.table.rows[index.row()], self._verdict_under_pointer()
        if verdict and verdict == clicked.verdict:
            self._desk.withdraw([clicked])
        elif verdict:
            self._desk.judge([clicked], verdict)

    def _edit_by_mouse(self) -> None:
        if not self._verdict_under_pointer():
            self._edit()

    def _edit(self) -> None:
        chosen, sheet, id = self._desk.chosen, self._desk.sheet, self._desk.id
        if (
            chosen
            and sheet
            and (answer := PhraseDialog.ask(self, tr("Edit phrase"), chosen.wording, sheet, chosen.decision))
            and id == self._desk.id
        ):
            self._desk.reword(chosen, *answer)

    def _add(self) -> None:
        sheet, id, selected = self._desk.sheet, self._desk.id, tidy(self._selected_text())[:MAX_PHRASE_CHARS]
        if sheet and (answer := PhraseDialog.ask(self, tr("Add phrase"), selected, sheet)) and id == self._desk.id:
            self._desk.add(*answer)
            self.list.setFocus()

    def _exclude(self) -> None:
        self._workspace.exclude([each.phrase for each in self.list.selected()])

    def _copy(self) -> None:
        """The accepted phrases or, before any is accepted, the suggestions."""
        if document := self._desk.document:
            terms = terms_of(self._desk.rows, suggested=not self._desk.review.accepted)
            QApplication.clipboard().setText(clipboard_text([TaggedDocument(document, terms)]))
            self._workspace.noted.emit(tr("Copied %n phrase(s).", len(terms)))


def _described(row: Row) -> str:
    """For screen readers and tooltips."""
    states = {Verdict.ACCEPTED: tr("Accepted"), Verdict.REJECTED: tr("Rejected"), None: tr("Suggested")}
    lines = [row.wording, f"{states[row.verdict]} · {tr('%n occurrence(s)', len(row.occurrences))}"]
    return "\n".join(filter(None, lines + ([row.concept.label, row.concept.uri] if row.concept else [])))
