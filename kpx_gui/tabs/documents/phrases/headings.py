"""Subject headings and class numbers for the open document, reviewed with the keys of the phrases."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QStackedWidget

from kpx_core.model.concept import DEWEY, LCC, Concept
from kpx_core.model.review import Review, Verdict
from kpx_core.project.actions.headings import HeadingRow, deciding, heading_rows, suggest, work_of
from kpx_core.readers import DOCUMENT_SUFFIXES
from kpx_core.subjects.description import Description
from kpx_core.subjects.model import SUFFIX, Suggestion
from kpx_gui.dialogs.heading import HeadingDialog
from kpx_gui.i18n import isolated, tr
from kpx_gui.state.open_document import INSTANT_CHARS, OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.theme import icon
from kpx_gui.widgets import choosers
from kpx_gui.widgets.controls import STRETCH, action, button, column, holder, label, named, row, scrolling, tool
from kpx_gui.widgets.equations import line, note
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column
from kpx_gui.widgets.verdicts import verdict_actions

_ICONS = {Verdict.ACCEPTED: ("check-circle", "good"), Verdict.REJECTED: ("close-circle", "bad")}


def _icon(heading: HeadingRow) -> QIcon:
    if heading.verdict:
        return icon(*_ICONS[heading.verdict])
    return icon("book-lock-outline" if heading.is_own else "circle-outline", "muted")


def _wording(heading: HeadingRow) -> str:
    scheme = {DEWEY: tr("Dewey {number}"), LCC: tr("LCC {number}")}.get(heading.concept.tag, "{number}")
    return scheme.format(number=heading.concept.label)


class HeadingsPane(LazyPane):
    choice_changed = Signal()

    def __init__(self, opened: OpenDocument, finish: Callable[[], None]) -> None:
        super().__init__()
        self._opened, self._workspace, self._subjects = opened, opened.workspace, opened.workspace.subjects
        self._suggestions: list[Suggestion] = []
        self._description: Description | None = None
        columns = [
            Column[HeadingRow](tr("Heading"), _wording, picture=_icon),
            Column[HeadingRow](tr("Chance"), lambda each: each.chance or 0, "{:.0%}", blank=0),
        ]
        view = self.list = Table(tr("Headings"), columns, headed=False, multiple=True)
        self.accept, self.reject, self.clear = verdict_actions(view, self._judge, lambda: self._judge(None))
        self.edit = action(view, tr("Edit heading…"), self._edit, "pencil-outline", "E", "F2", local=True)
        self.add = action(view, tr("Add heading…"), self._add, "plus", "N", local=True)
        self.learn = action(self, tr("Learn from a catalogue…"), self._ask_catalogue, "school-outline")
        self.starter = action(self, tr("Use the starter model"), self._subjects.use_starter, "bookshelf")
        self.show_all = named(QCheckBox(tr("Long shots")), tr("Long shots"))
        self.show_all.setToolTip(tr("Also show suggestions with less than one chance in ten."))
        about = tr(
            "KPX can suggest subject headings and class numbers as your library assigns them. Choose a file of its "
            "records to learn from. The starter model knows mostly older Arabic books in the humanities."
        )
        starts = (
            button(self.learn.iconText(), self.learn.trigger, primary=True),
            button(self.starter.text(), self.starter.trigger),
        )
        self._start = holder(column(label(about, "muted", wrap=True), *starts, STRETCH))
        self._pages = QStackedWidget()
        self._pages.addWidget(view)
        self._pages.addWidget(scrolling(self._start, tr("Headings")))
        tools = row(
            tool(self.add),
            tool(self.learn),
            self.show_all,
            STRETCH,
            button(tr("Finish"), finish, "check-all", primary=True),
        )
        self.setLayout(column((self._pages, 1), tools))
        self.setFocusProxy(view)

        self.show_all.toggled.connect(self.invalidate)
        view.moved.connect(self.choice_changed)
        view.doubleClicked.connect(self._edit)
        opened.document_changed.connect(self._follow_document)
        self._workspace.reviews_changed.connect(self._show)
        self._subjects.changed.connect(self.invalidate)

    def _follow_document(self) -> None:
        """At once, so that a quick typist's next key meets the new document's headings."""
        self._suggestions, self._description = [], None
        self.list.table.set_rows([])
        if self.isVisible():
            self.refresh()
        else:
            self.invalidate()

    def refresh(self) -> None:
        self._subjects.load()
        model, document, all_of_them = self._subjects.model, self._opened.document, self.show_all.isChecked()

        def work(_: object) -> tuple[Description | None, list[Suggestion]]:
            if not (model and document):
                return None, []
            description = work_of(document).description
            return description, suggest(model, description, document.metadata.headings, all_of_them=all_of_them)

        def take(result: tuple[Description | None, list[Suggestion]]) -> None:
            self._description, self._suggestions = result
            self._show()

        self._workspace.tasks.drop(Job.HEADINGS)
        if document and len(document.text) > INSTANT_CHARS:
            self._workspace.tasks.start(Job.HEADINGS, work, take, shown=False)
        else:
            take(work(None))

    def _show(self) -> None:
        document, place = self._opened.document, max(self.list.currentIndex().row(), 0)
        rows = heading_rows(document, self._suggestions, self._opened.review) if document else []
        self.list.hint = tr("Learning headings") if self._subjects.is_busy else tr("No heading has a fair chance.")
        self.list.table.set_rows(rows)
        self.list.go_to(min(place, len(rows) - 1))
        self._pages.setCurrentIndex(0 if rows or self._subjects.model or self._subjects.is_busy else 1)
        self.choice_changed.emit()

    def why(self) -> list[str]:
        """Rich text on the chosen heading."""
        chosen, model = self.list.current(), self._subjects.model
        if not chosen:
            return [note(tr("Choose a heading to see the records that speak for it."))]
        blocks = [line(escape(isolated(_wording(chosen))), "font-weight:bold")]
        if chosen.is_own:
            blocks.append(note(tr("The record has this already.")))
        if model and self._description and (found := model.precedents(self._description, chosen.concept)):
            blocks.append(note(tr("The most similar records that have it, or its main heading:")))
            blocks += [line(f"{likeness:.0%}&nbsp; {escape(isolated(title))}") for title, likeness in found]
        return blocks

    def _change(self, text: str, review: Review) -> bool:
        return self._opened.change_review(text, headings=review.headings)

    def _judge(self, verdict: Verdict | None) -> None:
        concepts, place = (
            [each.concept for each in self.list.selected() if not each.is_own],
            self.list.currentIndex().row(),
        )
        text = {Verdict.ACCEPTED: tr("Accept"), Verdict.REJECTED: tr("Reject"), None: tr("Clear decision")}[verdict]
        if self._change(text, deciding(self._opened.review, concepts, verdict)) and verdict:
            self.list.go_to(min(place + 1, len(self.list.table.rows) - 1))

    def _add(self) -> None:
        self._ask(tr("Add heading"), None)

    def _edit(self) -> None:
        if chosen := self.list.current():
            self._ask(tr("Edit heading"), chosen.concept)

    def _ask(self, title: str, start: Concept | None) -> None:
        id = self._opened.id
        if id and (concept := HeadingDialog(self, title, self._subjects.model, start).ask()) and id == self._opened.id:
            review = deciding(self._opened.review, [start] if start else [], None)
            self._change(title, deciding(review, [concept], Verdict.ACCEPTED))

    def _ask_catalogue(self) -> None:
        wanted = choosers.kind(tr("Records, tables and models"), [*DOCUMENT_SUFFIXES, SUFFIX])
        if paths := choosers.ask_files(self, self._workspace.settings, self.learn.iconText(), wanted, several=True):
            self._subjects.learn(paths)
