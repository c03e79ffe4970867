"""The project's vocabularies: the code that each has in MARC, and removing one."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from kpx_core.base.progress import Progress
from kpx_core.project.actions.vocabularies import remove_vocabulary, set_source
from kpx_core.project.store import Project
from kpx_core.vocabulary import Shelf
from kpx_gui.i18n import isolated, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import label, named


class VocabulariesDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, shelf: Shelf) -> None:
        super().__init__(parent, tr("Vocabularies"), tr("Apply"))
        self._workspace = workspace
        self.rows: dict[str, tuple[QLineEdit, QCheckBox]] = {}
        grid = QGridLayout()
        for line, vocabulary in enumerate(shelf.vocabularies):
            code = named(QLineEdit(vocabulary.source, placeholderText=tr("Code for $2")), tr("Code for $2"))
            remove = named(QCheckBox(tr("Remove")), tr("Remove"))
            size = label(tr("%n concept(s)", len(vocabulary)), "muted")
            for place, widget in enumerate((label(isolated(vocabulary.name[:40])), size, code, remove)):
                grid.addWidget(widget, line, place)
            self.rows[vocabulary.name] = code, remove
        advice = tr("A code is needed only where the file names none. Terms already accepted stay as they are.")
        self.fill(grid, label(advice, "muted", wrap=True))
        self.accepted.connect(self._apply)

    def _apply(self) -> None:
        wanted = {name: (code.text().strip(), remove.isChecked()) for name, (code, remove) in self.rows.items()}

        def work(project: Project, _: Progress) -> None:
            for name, (code, is_removed) in wanted.items():
                if is_removed:
                    remove_vocabulary(project, name)
                else:
                    set_source(project, name, code)

        self._workspace.hold(tr("Saving the change"), Job.CHANGE, work, bool, self._workspace.reload)
