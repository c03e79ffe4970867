"""How words are matched and weighed, and the lists of stop words and excluded phrases."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QFormLayout, QTextEdit, QWidget

from kpx_core.model.options import Grouping, Idf, Matching
from kpx_core.text.language import LANGUAGES
from kpx_core.text.stopwords import bundled_list
from kpx_gui.i18n import isolated, language_name, tr
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.choosers import ask_files, kind
from kpx_gui.widgets.controls import button, choice, column, label, named, row, select

FROM_FILE = "?"


def _editor(name: str, lines: Iterable[str]) -> QTextEdit:
    editor = named(QTextEdit(acceptRichText=False, tabChangesFocus=True), name)
    editor.setProperty("role", "field")
    editor.setPlainText("\n".join(sorted(lines)))
    return editor


class MatchingDialog(Dialog):
    @classmethod
    def ask(cls, parent: QWidget, opened: OpenDocument) -> None:
        dialog = cls(parent, opened)
        if dialog.run():
            opened.workspace.change_options_undoably(tr("Matching and stop words"), **dialog.changes())

    def __init__(self, parent: QWidget, opened: OpenDocument) -> None:
        super().__init__(parent, tr("Matching and stop words"), tr("Apply"))
        self._settings, options = opened.workspace.settings, opened.workspace.options
        self._options = options
        matchings = {
            Matching.FOLDED: tr("Folded: group spellings, the article and clitics"),
            Matching.EXACT: tr("Exact: each written form apart"),
        }
        sources = {
            Idf.AUTO: tr("This collection and general Arabic"),
            Idf.COLLECTION: tr("This collection alone"),
            Idf.BACKGROUND: tr("General Arabic alone"),
        }
        saved = {} if options.idf in list(Idf) else {options.idf: isolated(options.idf)}
        groups = {
            Grouping.DOCUMENT: tr("Documents (IDF)"),
            Grouping.CATEGORY: tr("Categories (ICF)"),
            Grouping.FOLDER: tr("Folders (IBF)"),
        }
        languages = {"": tr("Recognise for each document")} | {code: language_name(code) for code in LANGUAGES}
        self.matching = choice(tr("Matching"), matchings)
        self.idf = choice(tr("Rarity from"), {**sources, **saved, FROM_FILE: tr("A saved index…")}, self._choose_source)
        self.group_by, self.language = choice(tr("Count rarity in"), groups), choice(tr("Language"), languages)
        form = QFormLayout()
        for box, value in (
            (self.matching, options.matching),
            (self.idf, options.idf),
            (self.group_by, options.group_by),
            (self.language, options.language or ""),
        ):
            select(box, value)
            form.addRow(box.accessibleName(), box)

        code = opened.review_list.language if opened.review_list else options.language or "ar"
        self._bundled = bundled_list(code)
        stop_title = tr("Stop words ({language}), one a line").format(language=isolated(language_name(code)))
        self.stop_words = _editor(stop_title, self._bundled - options.removed_stop_words)
        self.stop_words.setPlainText("\n".join([*sorted(options.added_stop_words), self.stop_words.toPlainText()]))
        self.excluded = _editor(tr("Excluded phrases, one a line"), options.excluded)
        restore = button(
            tr("Restore the usual stop words"), lambda: self.stop_words.setPlainText("\n".join(sorted(self._bundled)))
        )
        lists = row(
            column(label(stop_title), self.stop_words, restore),
            column(label(self.excluded.accessibleName()), self.excluded),
        )
        self.fill(form, (lists, 1))
        self.fit(620, 520)
        self.group_by.setEnabled(options.counts_collection)

    def changes(self) -> dict[str, Any]:
        stops = {line.strip() for line in self.stop_words.toPlainText().splitlines()} - {""}
        return {
            "matching": Matching(self.matching.currentData()),
            "idf": str(self.idf.currentData()),
            "group_by": Grouping(self.group_by.currentData()) if self.group_by.isEnabled() else Grouping.DOCUMENT,
            "language": self.language.currentData() or None,
            "added_stop_words": frozenset(stops - self._bundled),
            "removed_stop_words": (self._options.removed_stop_words | self._bundled) - stops,
            "excluded": frozenset(line.strip() for line in self.excluded.toPlainText().splitlines()) - {""},
        }

    def _choose_source(self) -> None:
        if self.idf.currentData() == FROM_FILE:
            paths = ask_files(self, self._settings, tr("Open a saved index"), kind(tr("KPX index"), [".npz", ".idx"]))
            for path in paths:
                self.idf.insertItem(self.idf.count() - 1, isolated(path.name), str(path))
            select(self.idf, str(paths[0]) if paths else self._options.idf)
        self.group_by.setEnabled(self.idf.currentData() in (Idf.AUTO, Idf.COLLECTION))
