"""Excludes phrases from all suggestions, and asks about the copies that have been accepted."""

from PySide6.QtWidgets import QWidget

from kpx_core.project.actions.reviewing import UsedTerm, accepted_forms, remove_terms
from kpx_gui.i18n import listed, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import label


def exclude(parent: QWidget, workspace: Workspace, phrases: list[str]) -> None:
    def carry_out(accepted: list[UsedTerm]) -> None:
        text = tr("Exclude everywhere")
        takes_out = bool(accepted) and _ask_to_take_out(parent, accepted)
        step = workspace.options_step(text, excluded=workspace.options.excluded.union(phrases))
        if takes_out:
            labels = [term.label for term in accepted]
            workspace.history.change_many(
                text, lambda project, progress: remove_terms(project, labels, progress), along=step
            )
        elif step:
            workspace.history.push(step)
        sentence = tr("No longer suggested for any document: {phrases}. Undo brings it back.")
        workspace.note(sentence.format(phrases=listed(phrases)))

    if phrases:
        language = workspace.options.language or "ar"
        workspace.hold(
            tr("Exclude everywhere"),
            Job.TERMS,
            lambda project, progress: accepted_forms(project, phrases, language, progress),
            carry_out,
        )


def _ask_to_take_out(parent: QWidget, accepted: list[UsedTerm]) -> bool:
    documents = len({id for term in accepted for id in term.documents})
    dialog = Dialog(parent, tr("Exclude everywhere"), tr("Take it out there too"))
    dialog.cancel.setText(tr("Keep it there"))
    dialog.fill(label(tr("It has already been accepted in %n document(s).", documents), wrap=True))
    dialog.cancel.setDefault(True)
    return dialog.run()
