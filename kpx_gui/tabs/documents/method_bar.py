"""The method, α, and the number and length of phrases."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QSlider, QStyle, QWidget

from kpx_core.charts.evaluation import MethodName
from kpx_core.model.options import DEFAULT_ALPHA, MAX_WORDS, PAPER, ExtractionOptions, Method
from kpx_gui.dialogs.matching import MatchingDialog
from kpx_gui.i18n import tr, word
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.controls import GAP, Elided, action, choice, label, named, number, row, select, tool

MAX_TOP = 100
HANDLE = 18
PAPER_PRESET = "paper"


class _Slider(QSlider):
    """A click anywhere along it brings the handle there, and can go on as a drag."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            place, span = round(event.position().x()) - HANDLE // 2, self.width() - HANDLE
            self.setValue(QStyle.sliderValueFromPosition(1, self.maximum(), place, span, self.isRightToLeft()))


class AlphaSlider(QWidget):
    def __init__(self, workspace: Workspace, *, always: bool = False) -> None:
        """Unless `always`, it is greyed out for a method that has no α."""
        super().__init__()
        self._workspace, self._always = workspace, always
        self.slider = named(_Slider(Qt.Orientation.Horizontal), "α")
        self.slider.setRange(1, 99)
        self.slider.setMinimumWidth(90)
        self._value = label(role="heading")
        self._value.setMinimumWidth(52)
        ends = Elided(tr("rare elsewhere"), "muted"), Elided(tr("frequent here"), "muted")
        self.setLayout(row(ends[0], (self.slider, 1), ends[1], self._value))
        self.slider.valueChanged.connect(lambda value: workspace.change_options(alpha=value / 100))
        workspace.options_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        options = self._workspace.options
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(options.alpha * 100))
        self._value.setText(f"\u200eα {options.alpha:.2f}")
        self.setEnabled(self._always or options.method.uses_alpha)


class MethodBar(QFrame):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._opened, workspace = opened, opened.workspace
        self._workspace = workspace
        methods = {method.value: word(MethodName[method.name]) for method in Method}
        self.method = choice(tr("Method"), methods | {PAPER_PRESET: tr("As in the paper")}, self._choose_method)
        paper = tr("The published method: hybrid weighting, exact matching, and IDF from this collection alone.")
        self.method.setItemData(len(methods), paper, Qt.ItemDataRole.ToolTipRole)
        alpha, self.note = AlphaSlider(workspace), Elided(role="muted")
        self.slider = alpha.slider
        self.top, self.length = (
            number(tr("Number of phrases"), 0, MAX_TOP),
            number(tr("Longest phrase, in words"), 0, MAX_WORDS),
        )
        for box in (self.top, self.length):
            box.setSpecialValueText(tr("Auto"))
        self.length.setToolTip(self.length.accessibleName())
        self.matching = action(
            self, tr("&Matching and stop words…"), lambda: MatchingDialog.ask(self, opened), "tune-variant", "Ctrl+,"
        )
        sizes = label(tr("Top")), self.top, label(tr("Words")), self.length
        self.setLayout(
            row(
                label(tr("Method")),
                self.method,
                label(),
                (alpha, 6),
                (self.note, 1),
                *sizes,
                tool(self.matching),
                margin=GAP - 2,
            )
        )

        self.top.valueChanged.connect(lambda value: workspace.change_options(top=value or None))
        self.length.valueChanged.connect(lambda value: workspace.change_options(max_words=value or None))
        opened.rows_changed.connect(self._show)
        self._show()

    def _is_paper(self) -> bool:
        return all(getattr(self._workspace.options, name) == value for name, value in PAPER.items())

    def _choose_method(self) -> None:
        chosen = self.method.currentData()
        if chosen == PAPER_PRESET:
            self._workspace.change_options(**PAPER, alpha=DEFAULT_ALPHA, max_words=None)
        else:
            usual = {name: getattr(ExtractionOptions(), name) for name in PAPER} if self._is_paper() else {}
            self._workspace.change_options(**usual | {"method": Method(chosen)})

    def _show(self) -> None:
        options, review_list = self._workspace.options, self._opened.review_list
        select(self.method, PAPER_PRESET if self._is_paper() else options.method.value)
        for control, value in (
            (self.top, options.top or 0),
            (self.length, options.max_words or 0),
        ):
            with QSignalBlocker(control):
                control.setValue(value)
        note = ""
        if not options.method.uses_alpha:
            note = tr("{method} blends nothing, so it has no α.").format(method=word(MethodName[options.method.name]))
        self.slider.setToolTip(note)
        if review_list and review_list.is_limited:
            note = tr("Only vocabulary terms are suggested.")
        self.note.setText(note)
        self.note.setToolTip(note)
