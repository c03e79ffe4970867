"""The project's documents, searched and filtered by state, with the progress of the review."""

from collections import Counter
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QProgressBar

from kpx_core.errors import KpxError
from kpx_core.model.review import Review, State
from kpx_core.project.actions.exporting import changed_since_export
from kpx_core.project.actions.joining import joined
from kpx_core.project.collection.query import parse_query
from kpx_core.project.collection.selection import Filter
from kpx_core.project.store import Entry
from kpx_gui.i18n import tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.tabs.filter_bar import FilterBar
from kpx_gui.theme import icon
from kpx_gui.widgets.controls import GAP, Elided, action, choice, column, named, select
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

INSTANT_ENTRIES = 20_000
PLACE = "document"
"""The project's setting that holds the document last open."""
STATE_ICONS = (("circle-outline", "muted"), ("circle-half-full", "accent"), ("check-circle", "good"))


class DocumentList(QFrame):
    searched = Signal(str)

    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._opened, self._workspace = opened, opened.workspace
        self._entries: list[Entry] = []
        self._states: dict[int, int] = {}
        self._counts: Counter[int] = Counter()
        self._found: set[int] | None = None
        self.filter_bar = FilterBar(self._workspace)
        self.search_box = self.filter_bar.search_box
        states = {None: tr("All documents"), 0: tr("Not started"), 1: tr("In progress"), 2: tr("Done")}
        self.filter = choice(tr("Show documents by state"), states, self._show)
        titles = Column[Entry](tr("Document"), lambda entry: entry[1], picture=self._state_icon)
        self.list = Table(tr("Documents"), [titles], headed=False, multiple=True)
        self._bar, self._tally = named(QProgressBar(textVisible=False), tr("Review progress")), Elided(role="muted")
        self.setLayout(column(self.filter_bar, self.filter, (self.list, 1), self._bar, self._tally, margin=GAP))

        self.search = action(
            self, tr("&Search all documents"), self.search_box.setFocus, "text-box-search-outline", "Ctrl+Shift+F"
        )
        self.next = action(self, tr("Next doc&ument"), lambda: self.step(1), "arrow-down", "Alt+Down")
        self.previous = action(self, tr("&Previous document"), lambda: self.step(-1), "arrow-up", "Alt+Up")
        self.remove = action(self.list, tr("Remove from project"), self._remove, "delete-outline")
        self.join = action(self.list, tr("Join the file and its record"), self._join, "link-variant")
        self._workspace.browsing.filter_changed.connect(self._search)
        self.search_box.returnPressed.connect(self.list.setFocus)
        opened.document_changed.connect(self._follow_title)
        self.list.moved.connect(self._open_current)
        self._workspace.project_changed.connect(self._start_afresh)
        self._workspace.closing.connect(self._remember_place)
        self._workspace.documents_added.connect(self._load_new)
        self._workspace.documents_changed.connect(self._load)
        self._workspace.suggester_changed.connect(self._search_again)
        self._workspace.reviews_changed.connect(self._follow_reviews)

    def shown_ids(self) -> list[int]:
        return [id for id, _, _ in self.list.table.rows]

    def selected_ids(self) -> list[int]:
        return [id for id, _, _ in self.list.selected()]

    def scopes(self) -> dict[str, list[int]]:
        """The sets of documents that an action may apply to, by name, from the widest."""
        everything, shown, selected = [id for id, _, _ in self._entries], self.shown_ids(), self.selected_ids()
        done = [id for id in everything if self._states[id] == State.DONE]
        scopes = {tr("All: %n document(s)", len(everything)): everything}
        if 0 < len(shown) < len(everything):
            scopes[tr("The list as filtered: %n document(s)", len(shown))] = shown
        if done:
            scopes[tr("Done: %n document(s)", len(done))] = done
        if project := self._workspace.project:
            changed = changed_since_export(project)
            if 0 < len(changed) < len(everything) - self._counts[State.NEW]:
                scopes[tr("Changed since the last export: %n document(s)", len(changed))] = changed
        if selected:
            scopes[tr("The selection: %n document(s)", len(selected))] = selected
        return scopes

    def go_to(self, id: int) -> None:
        if id not in self.shown_ids():
            self._workspace.browsing.set_filter(Filter())
            select(self.filter, None)
            self._found = None
            self._show()
        if id in (ids := self.shown_ids()):
            self.list.go_to(ids.index(id))

    def step(self, step: int) -> None:
        self.list.go_to(max(0, min(self.list.currentIndex().row() + step, len(self.list.table.rows) - 1)))

    def go_to_unfinished(self) -> bool:
        """Go to the next document that is not done, from the top if need be."""
        ids, at = self.shown_ids(), self.list.currentIndex().row()
        for place in (*range(at + 1, len(ids)), *range(at)):
            if self._states[ids[place]] != State.DONE:
                self.list.go_to(place)
                if self.filter.currentData() is not None:
                    self._show()
                return True
        return False

    def _state_icon(self, entry: Entry) -> QIcon:
        return icon(*STATE_ICONS[self._states.get(entry[0], State.NEW)])

    def _start_afresh(self) -> None:
        self._found, self._entries, self._states = None, [], {}
        select(self.filter, None)
        self._opened.show(0)
        self._load()
        last = project.setting(PLACE, 0) if (project := self._workspace.project) else 0
        unfinished = (id for id, _, state in self._entries if state != State.DONE)
        self.go_to(last if last in self._states else next(unfinished, self._opened.id))

    def _remember_place(self) -> None:
        if project := self._workspace.project:
            with suppress(KpxError):
                project.set_setting(PLACE, self._opened.id)

    def _load(self) -> None:
        """A long list is fetched by a worker, while what is known of it stays on show."""
        project, tasks = self._workspace.project, self._workspace.tasks
        tasks.drop(Job.ENTRIES)
        entries = project.entries(limit=INSTANT_ENTRIES) if project else []
        if project and len(entries) == INSTANT_ENTRIES:
            tasks.start(Job.ENTRIES, lambda _: project.entries(), self._replace, shown=False)
            if self._entries:
                return
        self._replace(entries)

    def _replace(self, entries: list[Entry]) -> None:
        reviewed, self._entries = self._states if len(entries) >= INSTANT_ENTRIES else {}, entries
        self._states = {id: reviewed.get(id, state) for id, _, state in entries}
        self._counts = Counter(self._states.values())
        if self._opened.id not in self._states:
            self._opened.show(0)
        self._show()

    def _load_new(self) -> None:
        project = self._workspace.project
        new = project.entries(after=self._entries[-1][0] if self._entries else 0) if project else []
        self._entries += new
        self._states.update({id: state for id, _, state in new})
        self._counts.update([state for _, _, state in new])
        self.list.table.append(self._passing(new))
        self._show_progress()
        if not self._opened.id:
            self.list.go_to(0)

    def _passing(self, entries: list[Entry]) -> list[Entry]:
        state, found = self.filter.currentData(), self._found
        entries = entries if found is None else [entry for entry in entries if entry[0] in found]
        return entries if state is None else [entry for entry in entries if self._states[entry[0]] == state]

    def _show(self) -> None:
        self.list.hint = tr("No document matches.") if self._entries else tr("Drop files or folders here.")
        self.list.table.set_rows(self._passing(self._entries))
        ids = self.shown_ids()
        self.list.go_to(ids.index(self._opened.id) if self._opened.id in ids else 0)
        self._show_progress()

    def _show_progress(self) -> None:
        done, total = self._counts[State.DONE], len(self._entries)
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(done)
        tally = tr("{done} of {total} done").format(done=f"{done:,}", total=f"{total:,}")
        self._tally.setText(tally if self._found is None else tr("Found in %n document(s)", len(self.list.table.rows)))

    def _open_current(self) -> None:
        if entry := self.list.current():
            self._opened.show(entry[0])

    def _search_again(self) -> None:
        if self._found is not None or self._workspace.browsing.filter:
            self._search()

    def _search(self) -> None:
        browsing = self._workspace.browsing
        chosen = browsing.filter

        def show(found: set[int] | None) -> None:
            if found != self._found:
                self._found = found
                self._show()
            self.searched.emit(next(iter(parse_query(chosen.query).phrases), ""))

        self._workspace.tasks.drop(Job.SEARCH)
        if chosen:
            browsing.ask(
                Job.SEARCH, lambda documents, _: set(documents.ids(chosen)), show, needs_reviews=bool(chosen.conditions)
            )
        else:
            show(None)

    def _follow_title(self) -> None:
        document, entry = self._opened.document, self.list.current()
        if document and entry and entry[0] == self._opened.id and entry[1] != document.shown_title:
            renamed = entry[0], document.shown_title, entry[2]
            self._entries = [renamed if each[0] == entry[0] else each for each in self._entries]
            self.list.table.update([renamed if each is entry else each for each in self.list.table.rows])

    def _follow_reviews(self, reviews: dict[int, Review]) -> None:
        for id in reviews.keys() & self._states.keys():
            self._counts[self._states[id]] -= 1
            self._states[id] = reviews[id].state
            self._counts[self._states[id]] += 1
        self.list.viewport().update()
        self._show_progress()

    def _join(self) -> None:
        project, history = self._workspace.project, self._workspace.history

        def join() -> None:
            assert project
            file_id, review, record_id = joined(project, self.selected_ids())
            history.beginMacro(self.join.text())
            if history.set_reviews(self.join.text(), {file_id: review}):
                self.go_to(file_id)
                history.remove([record_id])
            history.endMacro()

        self._workspace.attempt(join)

    def _remove(self) -> None:
        ids = self.selected_ids()
        if ids:
            self._workspace.history.remove(ids)
            self._workspace.note(
                tr("Removed %n document(s). Undo brings them back until the project is closed.", len(ids))
            )
