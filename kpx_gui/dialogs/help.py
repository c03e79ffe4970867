"""The list of keys, and what KPX is."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from kpx_core.base.version import __version__
from kpx_gui.i18n import tr
from kpx_gui.widgets.asking import Dialog, tell
from kpx_gui.widgets.controls import label
from kpx_gui.widgets.table import Table
from kpx_gui.widgets.table_model import Column

Keys = tuple[str, str]


def show_keys(window: QMainWindow) -> None:
    table = Table(
        tr("Keyboard"),
        [Column[Keys](tr("Action"), lambda each: each[0]), Column[Keys](tr("Keys"), lambda each: each[1])],
    )
    actions = [each for menu in window.menuBar().findChildren(QMenu) for each in menu.actions() if each.shortcuts()]
    native = QKeySequence.SequenceFormat.NativeText
    table.table.set_rows(
        [
            (each.iconText(), ",  ".join(keys.toString(native) for keys in each.shortcuts()) + "\u200e")
            for each in actions
        ]
    )
    dialog = Dialog(window, tr("Keyboard"))
    dialog.fill(
        label(
            tr("Single letters act on the chosen phrase. The same keys work under an Arabic layout."),
            "muted",
            wrap=True,
        ),
        (table, 1),
    )
    dialog.fit(600, 600)
    dialog.run()


def show_about(window: QMainWindow) -> None:
    paragraphs = [
        f"KPX {__version__}",
        tr(
            "Finds the keyphrases of Arabic documents, offline. The hybrid weighting is that of Susanto and colleagues."
        ),
        tr(
            "Word statistics come from Arabic Wikipedia (CC BY-SA 4.0), and the ranker was trained on the "
            "dataset of Al Logmani and Al Muhtaseb."
        ),
        tr("The Arabic translation and the sample are model-written."),
    ]
    tell(window, tr("About KPX"), "\n\n".join(paragraphs))
