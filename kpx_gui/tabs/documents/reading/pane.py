"""The reader of the Documents tab, with its title, Find, and next and previous."""

from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame, QSizePolicy

from kpx_core.model.document import APPARATUS, Block, Part, Span
from kpx_core.model.review import Verdict
from kpx_core.readers import DOCUMENT_SUFFIXES
from kpx_core.text.finding import Finder
from kpx_core.text.structure import marked_blocks, passage_of, with_passages
from kpx_core.text.structure.outline import page_at, pages_of
from kpx_core.text.wrapping import unwrap
from kpx_gui.i18n import isolated, language_name, listed, tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.tabs.documents.reading.page import PagePicture
from kpx_gui.widgets.controls import GAP, Elided, action, column, label, plain_tip, row, search_box, split, tool
from kpx_gui.widgets.reader import Marking, Reader

FOUND_COLOUR = 2


class ReadingPane(QFrame):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._opened = opened
        self._finder: Finder | None = None
        self._found: list[Span] = []
        self._pointed = 0
        self.reader = Reader(opened.workspace.settings)
        self._title, self._facts, self._place = Elided(role="heading"), Elided(role="muted"), label(role="muted")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._pages: list[Block] = []
        self.page_label, self.picture = Elided(role="muted"), PagePicture(opened.workspace)
        self.show_page = action(
            self, tr("Show the pa&ge"), self._follow_page, "book-open-page-variant-outline", "Ctrl+G"
        )
        self.show_page.setCheckable(True)
        self.open_original = action(self, tr("Open the o&riginal"), self._open_original, "open-in-new")
        self.leave_out = action(
            self.reader, tr("Leave this passage out"), lambda: self._set_passage(True), "format-strikethrough"
        )
        self.put_back = action(self.reader, tr("Put this passage back"), lambda: self._set_passage(False), "restore")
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
        header = row((self._title, 1), self._place, self.find_box, tool(self.previous), tool(self.next))
        footer = row((self._facts, 1), self.page_label, tool(self.show_page), tool(self.open_original))
        self.setLayout(column(header, (split({self.reader: 1, self.picture: 1}), 1), footer, margin=GAP))
        self.picture.hide()

        self.find_box.textChanged.connect(self._search)
        self.find_box.returnPressed.connect(self.next.trigger)
        self.reader.marking_clicked.connect(opened.choose)
        self.reader.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.reader.customContextMenuRequested.connect(self._show_menu)
        opened.document_changed.connect(self._show_document)
        self.reader.verticalScrollBar().valueChanged.connect(self._follow_page)
        opened.passages_changed.connect(self._dim)
        opened.rows_changed.connect(self._mark)
        opened.choice_changed.connect(self._follow_choice)

    def _focus_find(self) -> None:
        self.find_box.setFocus()
        self.find_box.selectAll()

    def _show_menu(self, point: QPoint) -> None:
        self._pointed = self.reader.offset_at(point)
        self.put_back.setEnabled(bool(self._chosen_passage(is_dimmed=True)))
        menu = self.reader.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.insertActions(menu.actions()[0], self.reader.actions())
        menu.popup(self.reader.viewport().mapToGlobal(point))

    def _show_document(self) -> None:
        document = self._opened.document
        self._title.setText(isolated(document.shown_title) if document else "")
        self._title.setToolTip(plain_tip(document.path or document.title) if document else "")
        self._finder = None
        self.reader.set_text(document.text if document else "")
        self._pages = pages_of(document) if document else []
        has_file = bool(document and document.path)
        self.show_page.setVisible(bool(self._pages) and has_file)
        self.open_original.setEnabled(has_file)
        self._dim()
        self._search()

    def _dim(self) -> None:
        document = self._opened.document
        blocks = marked_blocks(with_passages(document, self._opened.review.passages)) if document else []
        self.reader.set_dimmed([(block.start, block.end) for block in blocks if block.part in APPARATUS])

    def _chosen_passage(self, *, is_dimmed: bool) -> Span | None:
        """The selection, or else the dimmed block or the paragraph under the pointer."""
        start, end = self.reader.selected_span()
        if end > start:
            return start, end
        if is_dimmed:
            return next((span for span in self.reader.dimmed if span[0] <= self._pointed <= span[1]), None)
        text = unwrap(self.reader.text) + "\n"
        start, end = text.rfind("\n", 0, self._pointed) + 1, text.find("\n", self._pointed)
        return (start, end) if end > start else None

    def _set_passage(self, is_left_out: bool) -> None:
        if span := self._chosen_passage(is_dimmed=not is_left_out):
            passage = passage_of(self.reader.text, span, is_left_out=is_left_out)
            text = (self.leave_out if is_left_out else self.put_back).text()
            self._opened.change_review(text, passages=(*self._opened.review.passages, passage))

    def _follow_page(self) -> None:
        """The page of the chosen occurrence while that can be seen, and otherwise of the top of the screen."""
        document, page = self._opened.document, None
        if self._pages:
            (top, bottom), focus = self.reader.visible_span(), self.reader.focus_span
            page = page_at(self._pages, focus[0] if focus and top <= focus[0] <= bottom else top)
        self.picture.setVisible(bool(page) and self.show_page.isChecked() and self.show_page.isVisible())
        self.page_label.clear()
        if page and document:
            text = tr("Page {page} of {pages}").format(page=page.number, pages=self._pages[-1].number)
            self.page_label.setText(listed([text, *[tr("read by OCR")] * (page.part == Part.SCANNED_PAGE)]))
            self.picture.show_page(document.path, document.name, page.number)

    def _open_original(self) -> None:
        """A project can come from anyone, so only a file of a kind that KPX reads is handed to the system."""
        path = Path(self._opened.document.path if self._opened.document else "")
        can_open = path.suffix.lower() in DOCUMENT_SUFFIXES and path.is_file()
        if not (can_open and QDesktopServices.openUrl(QUrl.fromLocalFile(path))):
            self._opened.workspace.note(
                tr("{file} cannot be opened. It may have been moved.").format(file=isolated(path.name))
            )

    def _search(self) -> None:
        typed, text = self.find_box.text(), self.reader.text
        self._found = []
        if typed.strip() and not self._finder:

            def ready(finder: Finder) -> None:
                self._finder = finder if text is self.reader.text else None
                self._search()

            self._opened.workspace.tasks.start(Job.FIND, lambda _: Finder(text), ready, shown=False)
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
                tr("%n word(s)", opened.review_list.extraction.word_count),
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
        self._follow_page()
