"""The method, α, and the number and length of phrases."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QSlider, QStyle

from kpx_core.charts.evaluation import MethodName
from kpx_core.model.options import DEFAULT_ALPHA, MAX_WORDS, PAPER, ExtractionOptions, Method
from kpx_gui.dialogs.matching import MatchingDialog
from kpx_gui.i18n import tr, word
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.widgets.controls import GAP, action, choice, label, named, number, row, select, tool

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


class MethodBar(QFrame):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._opened, workspace = opened, opened.workspace
        self._workspace = workspace
        methods = {method.value: word(MethodName[method.name]) for method in Method}
        self.method = choice(tr("Method"), methods | {PAPER_PRESET: tr("Paper")}, self._choose_method)
        paper = tr("The published method: hybrid weighting, exact matching, and IDF from this collection alone.")
        self.method.setItemData(len(methods), paper, Qt.ItemDataRole.ToolTipRole)
        self.slider = named(_Slider(Qt.Orientation.Horizontal), "α")
        self.slider.setRange(1, 99)
        self.slider.setMinimumWidth(120)
        self._ends = label(tr("rare elsewhere"), "muted"), label(tr("frequent here"), "muted")
        self._alpha, self.note = label(role="heading"), label(role="muted")
        self.note.setMinimumWidth(1)
        self._alpha.setMinimumWidth(52)
        self.top, self.length = (
            number(tr("Number of phrases"), 1, MAX_TOP),
            number(tr("Longest phrase, in words"), 1, MAX_WORDS),
        )
        self.length.setToolTip(self.length.accessibleName())
        self.matching = action(
            self, tr("&Matching and stop words…"), lambda: MatchingDialog.ask(self, opened), "tune-variant", "Ctrl+,"
        )
        alpha = self._ends[0], (self.slider, 3), self._ends[1], self._alpha
        sizes = label(tr("Top")), self.top, label(tr("Words")), self.length
        self.setLayout(
            row(
                label(tr("Method")),
                self.method,
                label(),
                *alpha,
                (self.note, 3),
                *sizes,
                tool(self.matching),
                margin=GAP - 2,
            )
        )

        self.slider.valueChanged.connect(lambda value: workspace.change_options(alpha=value / 100))
        self.top.valueChanged.connect(lambda value: workspace.change_options(top=value))
        self.length.valueChanged.connect(lambda value: workspace.change_options(max_words=value))
        opened.rows_changed.connect(self._show)
        self._show()

    def _is_paper(self) -> bool:
        return all(getattr(self._workspace.options, name) == value for name, value in PAPER.items())

    def _choose_method(self) -> None:
        chosen = self.method.currentData()
        if chosen == PAPER_PRESET:
            self._workspace.change_options(**PAPER, alpha=DEFAULT_ALPHA, max_words=3)
        else:
            usual = {name: getattr(ExtractionOptions(), name) for name in PAPER} if self._is_paper() else {}
            self._workspace.change_options(**usual | {"method": Method(chosen)})

    def _show(self) -> None:
        options, review_list = self._workspace.options, self._opened.review_list
        select(self.method, PAPER_PRESET if self._is_paper() else options.method.value)
        for control, value in (
            (self.slider, round(options.alpha * 100)),
            (self.top, options.top),
            (self.length, options.max_words),
        ):
            with QSignalBlocker(control):
                control.setValue(value)
        self._alpha.setText(f"\u200eα {options.alpha:.2f}")
        for part in (self.slider, self._alpha):
            part.setEnabled(options.method.uses_alpha)
        note = ""
        if not options.method.uses_alpha:
            note = tr("{method} blends nothing, so it has no α.").format(method=word(MethodName[options.method.name]))
        elif review_list and review_list.extraction.method_for(options.method) != options.method:
            note = tr("This language uses the hybrid method.")
        self.slider.setToolTip(note)
        if review_list and review_list.allowed is not None:
            note = tr("Only vocabulary terms are suggested.")
        self.note.setText(note)
