"""The open document's headings, and the phrases of the chosen chapter."""

from PySide6.QtCore import Signal

from kpx_core.model.review import Decision, Verdict
from kpx_core.text.structure import all_blocks
from kpx_core.text.structure.outline import Chapter, chapters_of
from kpx_gui.i18n import tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.widgets.controls import action, column
from kpx_gui.widgets.lazy import LazyPane
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

INDENT = "\u2003"


class OutlinePane(LazyPane):
    chapter_chosen = Signal(object)

    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self._opened, self._tasks = opened, opened.workspace.tasks
        headings = Column[Chapter](tr("Outline"), lambda each: INDENT * (each.level - 1) + each.heading)
        self.chapters = Table(tr("Outline"), [headings], headed=False)
        self.chapters.hint = tr("This document has no headings.")
        self.phrases = Table(
            tr("Phrases of the chapter"), [Column[str](tr("Phrases of the chapter"), str)], multiple=True
        )
        self.phrases.setSortingEnabled(False)
        self.take = action(self.phrases, tr("Add phrase"), self._take, "plus", "A", "Return", "Enter", local=True)
        self.setLayout(column((self.chapters, 1), (self.phrases, 1)))
        self.chapters.moved.connect(self._show_chapter)
        self.phrases.doubleClicked.connect(self._take)
        opened.document_changed.connect(self._forget)

    def _forget(self) -> None:
        self._tasks.drop(Job.OUTLINE)
        self.chapters.table.set_rows([])
        self.phrases.table.set_rows([])
        self.invalidate()

    def refresh(self) -> None:
        if document := self._opened.document:
            show = self.chapters.table.set_rows
            self._tasks.start(
                Job.OUTLINE, lambda _: chapters_of(document.text, all_blocks(document)), show, shown=False
            )

    def _show_chapter(self) -> None:
        chapter, document, suggester = self.chapters.current(), self._opened.document, self._opened.workspace.suggester
        if chapter and document and suggester:
            self.chapter_chosen.emit((chapter.span[0], chapter.span[0] + len(chapter.heading)))
            self._tasks.start(
                Job.OUTLINE,
                lambda _: [
                    each.phrase for each in suggester.extractor.analyse(document.text[slice(*chapter.span)]).top()
                ],
                self.phrases.table.set_rows,
                shown=False,
            )

    def _take(self) -> None:
        if phrases := self.phrases.selected():
            self._opened.add([Decision(phrase, Verdict.ACCEPTED) for phrase in phrases])
