"""The keys that review a row, which are the same for phrases and for categories."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from kpx_core.model.review import Verdict
from kpx_gui.i18n import tr
from kpx_gui.widgets.controls import action


def verdict_actions(
    view: QWidget, judge: Callable[[Verdict], None], clear: Callable[[], None]
) -> tuple[QAction, QAction, QAction]:
    """Accept, reject and clear, as the view's shortcuts and the start of its context menu."""
    local = partial(action, view, local=True)
    return (
        local(tr("&Accept"), partial(judge, Verdict.ACCEPTED), "check", "A", "Return", "Enter", "Space"),
        local(tr("&Reject"), partial(judge, Verdict.REJECTED), "close", "R", "Del"),
        local(tr("&Clear decision"), clear, "eraser", "Backspace"),
    )
