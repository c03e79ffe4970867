"""Asks what to export and where, and writes it in a worker."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFormLayout, QWidget

from kpx_core.export import SUFFIXES, Format, Summary, clipboard_text
from kpx_core.export.formats import OWN_TABLES
from kpx_core.project.actions.exporting import export_project, exportable, tagged_documents
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester
from kpx_gui.dialogs.problems import problem_table
from kpx_gui.i18n import isolated, tr, word
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets import asking, choosers
from kpx_gui.widgets.controls import choice, label

CLIPBOARD = "clipboard"
MARC_FORMATS = (Format.MARC.name, Format.MARCXML.name)
OWN_TABLE = "own table"


class ExportDialog(asking.Dialog):
    def __init__(self, parent: QWidget, has_decisions: bool, scopes: Iterable[str]) -> None:
        super().__init__(parent, tr("Export"), tr("Export"))
        formats = {each.name: f"{word(each)}  {isolated(SUFFIXES[each])}" for each in Format} | {
            OWN_TABLE: tr("My own table, with the terms added…"),
            CLIPBOARD: tr("Clipboard"),
        }
        self.format = choice(tr("Format"), formats, self._follow_format)
        self.scope = choice(tr("Documents"), {name: name for name in scopes})
        self.include = choice(
            tr("Terms"), {False: tr("Accepted only"), True: tr("Accepted, and suggestions not yet reviewed")}
        )
        self.include.setCurrentIndex(0 if has_decisions else 1)
        self.records = choice(
            tr("MARC records"), {False: tr("Make new records"), True: tr("Add the terms to my own records…")}
        )
        form = self._form = QFormLayout()
        for box in (self.format, self.scope, self.include, self.records):
            form.addRow(box.accessibleName(), box)
        advice = tr(
            "A catalogue may replace a full record with a new one of keywords alone, so prefer adding to your own."
        )
        self._advice = label(advice, "muted", wrap=True)
        self.fill(form, self._advice)
        self._follow_format()
        self.format.setFocus()

    def _follow_format(self) -> None:
        is_marc = self.format.currentData() in MARC_FORMATS
        self._form.setRowVisible(self.records, is_marc)
        self._advice.setVisible(is_marc)
        self.adjustSize()


def ask_export(parent: QWidget, workspace: Workspace, scopes: Mapping[str, list[int]]) -> None:
    if not workspace.project:
        return
    dialog = ExportDialog(parent, bool(exportable(workspace.project, suggested=False)), scopes)
    if workspace.browsing.filter and len(scopes) > 1:
        dialog.scope.setCurrentIndex(1)
    if not dialog.run():
        return
    name, suggested = dialog.format.currentData(), dialog.include.currentData()
    among = set(scopes[dialog.scope.currentData()]) if dialog.scope.currentIndex() else None
    if name == CLIPBOARD:
        workspace.when_indexed(lambda project, suggester: _copy(workspace, project, suggester, suggested, among))
        return
    records: list[Path] = []
    if name == OWN_TABLE:
        wanted = choosers.kind(tr("Tables"), OWN_TABLES)
        if not (records := choosers.ask_files(parent, workspace.settings, tr("Choose your table"), wanted)):
            return
        name = (Format.XLSX if records[0].suffix.lower() == ".xlsx" else Format.CSV).name
    format = Format[name]
    suffix = records[0].suffix.lower() if records else SUFFIXES[format]
    if name in MARC_FORMATS and dialog.records.currentData():
        wanted = choosers.kind(tr("MARC records"), [".mrc", ".marc", ".mrk", ".xml", ".marcxml"])
        if not (records := choosers.ask_files(parent, workspace.settings, tr("Choose your records"), wanted)):
            return
    if not (
        path := choosers.ask_target(parent, workspace.settings, tr("Export"), "keyphrases", {suffix: word(format)})
    ):
        return

    def report(summary: Summary) -> None:
        sentence = tr("Exported to {file}. Documents: {documents}. Terms: {terms}.")
        sentence = sentence.format(
            file=isolated(path.name), documents=f"{summary.documents:,}", terms=f"{summary.terms:,}"
        )
        workspace.note(sentence)
        if summary.problems:
            notes = asking.Dialog(parent, tr("Export"))
            notes.fill(label(sentence, wrap=True), (problem_table(list(summary.problems)), 1))
            notes.open()

    def start(project: Project, suggester: Suggester) -> None:
        own = next(iter(records), None)
        work = partial(export_project, project, suggester, path, suggested=suggested, format=format, records=own)
        workspace.tasks.start(Job.EXPORT, partial(work, among=among), report, supersede=False)

    workspace.when_indexed(start)


def _copy(
    workspace: Workspace, project: Project, suggester: Suggester, suggested: bool, among: set[int] | None
) -> None:
    def paste(text: str) -> None:
        QApplication.clipboard().setText(text)
        workspace.note(tr("The terms are on the clipboard."))

    ids = exportable(project, suggested=suggested, among=among)
    documents = tagged_documents(project, suggester, ids, suggested=suggested)
    workspace.tasks.start(
        Job.EXPORT, lambda progress: clipboard_text(progress.checked(documents)), paste, supersede=False
    )
