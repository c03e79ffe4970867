"""The files that could not be read, each with its cause, and the choice of a table's columns."""

from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QHeaderView, QWidget

from kpx_core.errors import KpxError
from kpx_core.readers import AmbiguousColumns
from kpx_gui.i18n import isolated, say, tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.theme import icon
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, button, choice, label, row
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column


def ask_columns(parent: QWidget, workspace: Workspace, problem: AmbiguousColumns) -> None:
    """Ask which column fills which role, and read the table again."""
    path = Path(str(problem.fields["path"]))
    roles = {
        "text": tr("Text"),
        "title": tr("Title"),
        "id": tr("Identifier"),
        "category": tr("Category"),
        "keyphrases": tr("Keyphrases"),
    }
    names = {name: isolated(name) for name in problem.columns}
    usual: dict[str | None, str] = {None: tr("Recognise by name"), "": tr("None")}
    boxes = {role: choice(title, names if role == problem.role else usual | names) for role, title in roles.items()}
    dialog, form = Dialog(parent, tr("Choose columns"), tr("Read the table")), QFormLayout()
    for role, box in boxes.items():
        form.addRow(roles[role], box)
    dialog.fill(label(tr("Which columns of {file} hold what?").format(file=isolated(path.name)), wrap=True), form)
    if dialog.run():
        workspace.add_files(
            [path], {role: box.currentData() for role, box in boxes.items() if box.currentData() is not None}
        )


def problem_table(problems: list[KpxError]) -> Table[KpxError]:
    causes = Column[KpxError](tr("Problem"), say, picture=lambda _: icon("alert-outline", "bad"), own_direction=False)
    table = Table(tr("Problems"), [causes], headed=False)
    table.setWordWrap(True)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setDefaultSectionSize(3 * table.fontMetrics().height() + 8)
    table.table.set_rows(problems)
    table.setMinimumSize(720, 320)
    return table


def show_problems(parent: QWidget, workspace: Workspace) -> None:
    dialog, table = Dialog(parent, tr("Files that need a look")), problem_table(workspace.problems.listed)

    def choose_columns() -> None:
        if isinstance(problem := table.current(), AmbiguousColumns):
            dialog.reject()
            ask_columns(parent, workspace, problem)

    def clear() -> None:
        workspace.problems.clear()
        dialog.reject()

    columns = button(tr("Choose columns…"), choose_columns)
    table.moved.connect(lambda: columns.setEnabled(isinstance(table.current(), AmbiguousColumns)))
    table.entered_row.connect(choose_columns)
    table.go_to(0)
    dialog.fill((table, 1), row(columns, button(tr("Clear the list"), clear), STRETCH))
    dialog.run()
