"""Checks the project's model of subject headings on records that it did not learn from."""

from PySide6.QtWidgets import QWidget

from kpx_core.base.progress import Progress
from kpx_core.project.actions.headings import check_headings, stored_model
from kpx_core.subjects.labels import Kind
from kpx_core.subjects.learning import Figure
from kpx_gui.i18n import tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets import choosers
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import label
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

Checked = tuple[dict[Kind, Figure], int]


def ask_to_check_headings(parent: QWidget, workspace: Workspace) -> None:
    project, loaded = workspace.project, workspace.subjects.model
    paths = choosers.ask_documents(parent, workspace.settings, tr("Records to check on")) if project else []

    def work(progress: Progress) -> Checked | None:
        model = loaded or (project and stored_model(project))
        return check_headings(model, paths, workspace.tasks.report_failure, progress) if model else None

    def show(checked: Checked | None) -> None:
        if checked:
            _show_figures(parent, *checked)
        else:
            workspace.note(tr("There is no model to check yet. Learn one under Headings in the Documents tab."))

    if paths:
        workspace.tasks.start(Job.EVALUATE, work, show)


def _show_figures(parent: QWidget, figures: dict[Kind, Figure], learned: int) -> None:
    names = (
        tr("Arabic headings"),
        tr("Headings in Latin letters"),
        tr("Names as subjects"),
        tr("Dewey, three digits"),
        tr("LCC, letters"),
    )
    table = Table[Kind](
        tr("Headings"),
        [
            Column(tr("Headings"), names.__getitem__, own_direction=False),
            Column(tr("Records"), lambda kind: figures[kind].records, "{:,}"),
            Column("nDCG@5", lambda kind: figures[kind].ndcg, "{:.3f}"),
            Column(tr("First is right"), lambda kind: figures[kind].first, "{:.0%}"),
            Column(tr("One of five is right"), lambda kind: figures[kind].any_of_five, "{:.0%}"),
        ],
    )
    table.table.set_rows(list(figures))
    dialog = Dialog(parent, tr("Check headings"))
    dialog.fill(
        (table, 1),
        label(tr("Passed over, because the model learned from them: %n record(s)", learned), "muted", wrap=True),
    )
    dialog.fit(700, 320)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
