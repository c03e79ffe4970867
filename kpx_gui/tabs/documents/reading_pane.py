"""The reader of the Documents tab, with its title, Find, and next and previous."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from kpx_core.model.document import Span
from kpx_core.model.review import Verdict
from kpx_core.text.direction import is_right_to_left
from kpx_core.text.finding import Finder
from kpx_gui.i18n import direction, isolated, language_name, listed, tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.widgets.controls import GAP, action, column, label, plain_tip, row, search_box, tool
from kpx_gui.widgets.reader import Marking, Reader
from kpx_gui.widgets.table_model import SIDES

FOUND_COLOUR = 2


class ReadingPane(QFrame):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._opened = opened
        self._finder: Finder | None = None
        self._found: list[Span] = []
        self.reader = Reader(opened.workspace.settings)
        self._title, self._facts, self._place = label(role="heading"), label(role="muted"), label(role="muted")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.find_box = search_box(tr("Find in text"))
        self.find_box.setMaximumWidth(170)
        self.start_find = action(self, tr("&Find in text"), self._focus_find, "magnify", "Ctrl+F")
        self.next = action(self, tr("&Next occurrence"), lambda: self._step(1), "chevron-down", "F3")
        self.previous = action(self, tr("&Previous occurrence"), lambda: self._step(-1), "chevron-up", "Shift+F3")
        self.zoom_in = action(
            self, tr("Zoom &in"), lambda: self.reader.zoom(1), "magnify-plus-outline", "Ctrl++", "Ctrl+="
        )
        self.zoom_out = action(self, tr("Zoom &out"), lambda: self.reader.zoom(-1), "magnify-minus-outline", "Ctrl+-")
        action(self.find_box, tr("Clear"), self.find_box.clear, "", "Esc", local=True)
        self._header = header = row((self._title, 1), self._place, self.find_box, tool(self.previous), tool(self.next))
        self.setLayout(column(header, (self.reader, 1), self._facts, margin=GAP))

        self.find_box.textChanged.connect(self._search)
        self.find_box.returnPressed.connect(self.next.trigger)
        self.reader.marking_clicked.connect(opened.choose)
        self.reader.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.reader.customContextMenuRequested.connect(self._show_menu)
        opened.document_changed.connect(self._show_document)
        opened.rows_changed.connect(self._mark)
        opened.choice_changed.connect(self._follow_choice)

    def _focus_find(self) -> None:
        self.find_box.setFocus()
        self.find_box.selectAll()

    def _show_menu(self, point: QPoint) -> None:
        menu = self.reader.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.insertActions(menu.actions()[0], self.reader.actions())
        menu.popup(self.reader.viewport().mapToGlobal(point))

    def _show_document(self) -> None:
        document = self._opened.document
        self._title.setText(isolated(document.title) if document else "")
        self._place_title(is_right_to_left(document.title) if document else self.isRightToLeft())
        self._title.setToolTip(plain_tip(document.path or document.title) if document else "")
        self._finder = None
        self.reader.set_text(document.text if document else "")
        self._search()

    def _place_title(self, right_to_left: bool) -> None:
        """On the side where its text begins, whatever the language of the interface."""
        same, order = right_to_left == self.isRightToLeft(), QBoxLayout.Direction
        self._header.setDirection(order.LeftToRight if same else order.RightToLeft)
        self._title.setAlignment(SIDES[direction(right_to_left)])

    def _search(self) -> None:
        typed, text = self.find_box.text(), self.reader.text
        self._found = []
        if typed.strip() and not self._finder:

            def ready(finder: Finder) -> None:
                self._finder = finder if text is self.reader.text else None
                self._search()

            self._opened.workspace.tasks.start("find", lambda _: Finder(text), ready, shown=False)
        elif self._finder:
            self._found = self._finder.find(typed)
        self.reader.reveal(None)
        self._mark()
        if self._found:
            self._step(0)

    def _spans(self) -> list[Span] | tuple[Span, ...]:
        if self.find_box.text().strip():
            return self._found
        return self._opened.chosen.occurrences if self._opened.chosen else ()

    def _mark(self) -> None:
        opened, finding = self._opened, bool(self.find_box.text().strip())
        markings = [Marking("", self._found, FOUND_COLOUR, stressed=True)] if finding else []
        for each in opened.rows:
            is_chosen = each is opened.chosen and not finding
            if is_chosen or each.verdict != Verdict.REJECTED:
                markings.append(Marking(each.key, each.occurrences, opened.colours[each.key], is_chosen))
        if self.reader.focus_span not in self._spans():
            self.reader.focus_span = None
        self.reader.set_markings(markings)
        self._show_place()
        facts = [opened.document.category] if opened.document and opened.document.category else []
        if opened.review_list:
            facts += [
                language_name(opened.review_list.language),
                tr("%n word(s)", len(opened.review_list.extraction.analysis.tokens.term_ids)),
            ]
        self._facts.setText(listed(facts))

    def _follow_choice(self) -> None:
        self._mark()
        top, bottom = self.reader.visible_span()
        if not any(top <= start and end <= bottom for start, end in self._spans()):
            self._step(0)

    def _step(self, step: int) -> None:
        self.reader.step_through(self._spans(), step)
        self._show_place()

    def _show_place(self) -> None:
        spans, span = self._spans(), self.reader.focus_span
        if span and span in spans:
            self._place.setText(tr("{place} of {total}").format(place=spans.index(span) + 1, total=len(spans)))
        else:
            self._place.setText(tr("Not found") if self._finder and self.find_box.text().strip() and not spans else "")
        for each in (self.next, self.previous):
            each.setEnabled(bool(spans))
