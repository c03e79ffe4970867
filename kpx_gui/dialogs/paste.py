"""Takes a text that is pasted or typed."""

from PySide6.QtWidgets import QApplication, QLineEdit, QTextEdit, QWidget

from kpx_core.text.direction import is_right_to_left
from kpx_gui.i18n import direction, tr
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import action, named

TITLE_WORDS = 6


def title_for(text: str) -> str:
    return " ".join(text.strip()[:200].partition("\n")[0].split()[:TITLE_WORDS])


def ask_text(parent: QWidget, workspace: Workspace) -> None:
    dialog = Dialog(parent, tr("Paste text"), tr("Find keyphrases"))
    title = named(QLineEdit(placeholderText=tr("Title (optional)")), tr("Title (optional)"))
    text = named(
        QTextEdit(acceptRichText=False, tabChangesFocus=True, placeholderText=tr("Paste or type the text here.")),
        tr("Document text"),
    )
    text.setProperty("role", "field")

    def follow_text() -> None:
        """Left to itself, Qt lays a paragraph out by its first letter."""
        document = text.document()
        dialog.main.setEnabled(not document.isEmpty())
        option, wanted = document.defaultTextOption(), direction(is_right_to_left(document.firstBlock().text()))
        if not document.isEmpty() and option.textDirection() != wanted:
            option.setTextDirection(wanted)
            document.setDefaultTextOption(option)

    text.textChanged.connect(follow_text)
    dialog.fill(title, (text, 1))
    dialog.fit(640, 440)
    dialog.main.setEnabled(False)
    action(dialog, dialog.main.text(), dialog.main.click, "", "Ctrl+Return", "Ctrl+Enter")
    text.setPlainText(QApplication.clipboard().text())
    text.selectAll()
    text.setFocus()
    if dialog.run():
        workspace.add_text(title.text().strip() or title_for(text.toPlainText()), text.toPlainText())
