"""Why a phrase ranks where it does: reasons or the formula, its written forms, and its rank against α."""

from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QTextBrowser, QWidget

from kpx_core.evaluation.sweep import ALPHAS
from kpx_core.extraction.pipeline import Extraction
from kpx_core.extraction.ranking.parts import Parts
from kpx_core.model.options import Method
from kpx_core.project.review_list import Row
from kpx_core.text.letters import tidy
from kpx_gui import theme
from kpx_gui.i18n import isolated, tr, word
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.widgets.controls import column, named
from kpx_gui.widgets.lazy import LazyPane

DEEPEST_RANK = 40
MAX_REASONS, MAX_FORMS = 4, 8
WORD_FORMULAS = {
    Method.HYBRID: "S = W_rel / (α × (W_freq + W_spread) + (1 − α) × IDF)",
    Method.YAKE: "S = W_rel × W_pos / (W_case + (W_freq + W_spread) / W_rel)",
}


class WhyPane(LazyPane):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self._opened = opened
        self._plotted: tuple[Extraction, Method, int] | None = None
        self.text = named(QTextBrowser(openLinks=False), tr("Why"))
        self.text.setTabChangesFocus(True)
        self.plot = RankPlot()
        self.setLayout(column((self.text, 1), self.plot))
        opened.rows_changed.connect(self.invalidate)
        opened.choice_changed.connect(self.invalidate)

    def refresh(self) -> None:
        row, review_list, options = self._opened.chosen, self._opened.review_list, self._opened.workspace.options
        self.plot.alpha = options.alpha
        if not (row and review_list and row.candidate is not None):
            self._show(
                [
                    _note(
                        tr("This phrase is listed because of your decision.")
                        if row
                        else tr("Choose a phrase to see why it ranks where it does.")
                    )
                ]
            )
            self.plot.hide()
            return
        extraction, candidate = review_list.extraction, row.candidate
        method = extraction.method_for(options.method)
        parts = extraction.ranking(method).explain(candidate, options.alpha)
        blocks = _reasons(row, parts) if method == Method.LEARNED else _formula(row, parts, method, options.alpha)
        if concept := row.concept:
            blocks += [_note(tr("In the vocabulary: {label}").format(label=isolated(concept.label)))]
            blocks += [_note(isolated(concept.uri))] if concept.uri else []
        forms = extraction.analysis.candidates.forms(candidate).most_common(MAX_FORMS)
        written = " · ".join(isolated(f"{tidy(form)} ({count})") for form, count in forms)
        self._show([*blocks, _note(tr("Written as: {forms}").format(forms=written))])
        self.plot.setVisible(method.uses_alpha)
        self.plot.update()
        if method.uses_alpha and self._plotted != (wanted := (extraction, method, candidate)):

            def show(ranks: list[int | None]) -> None:
                self._plotted, self.plot.ranks = wanted, ranks
                self.plot.update()

            self._plotted, self.plot.ranks = None, []
            self._opened.workspace.tasks.start(
                "ranks",
                lambda progress: [
                    extraction.rank_of(candidate, method, alpha, DEEPEST_RANK, review_list.allowed)
                    for alpha in progress.checked(ALPHAS)
                ],
                show,
                shown=False,
            )

    def _show(self, blocks: list[str]) -> None:
        place = self.text.verticalScrollBar().value()
        self.text.setHtml(f"<div dir='{'rtl' if self.isRightToLeft() else 'ltr'}'>{''.join(blocks)}</div>")
        self.text.verticalScrollBar().setValue(place)


def _line(html: str, style: str = "") -> str:
    return f"<p style='margin:0 0 2px 0;{style}'>{html}</p>"


def _note(text: str) -> str:
    return _line(escape(text), f"color:{theme.colours().muted}")


def _maths(text: str) -> str:
    for name in ("rel", "freq", "spread", "pos", "case"):
        text = text.replace(f"_{name}", f"<sub>{name}</sub>")
    return text


def _equation(text: str) -> str:
    return f"<p dir='ltr' align='center' style='margin:2px 0'>\u200e{_maths(text)}</p>"


def _reasons(row: Row, parts: Parts) -> list[str]:
    colours = theme.colours()
    blocks = [
        _line(
            escape(tr("Chance that a cataloguer picks it: {chance}").format(chance=isolated(f"{row.score:.0%}"))),
            "font-weight:bold",
        )
    ]
    for reason, effect in parts.reasons[:MAX_REASONS]:
        colour, sign = (colours.good, "▲") if effect > 0 else (colours.bad, "▼")
        blocks.append(_line(f"<span style='color:{colour}'>{sign}</span>&nbsp; {escape(word(reason))}"))
    return blocks


def _formula(row: Row, parts: Parts, method: Method, alpha: float) -> list[str]:
    count, stop = len(row.occurrences), parts.stop_score
    if method == Method.TFIDF:
        total = " + ".join(f"{each.weights['IDF']:.3f}" for each in parts.words)
        blocks = [
            _equation(f"freq × ΣIDF = {count} × ({total}) = <b>{row.score:.3f}</b>"),
            _note(tr("Higher is better.")),
        ]
    else:
        scores = [f"{each.weights['S']:.3f}" for each in parts.words]
        product = " × ".join(scores) + ("" if stop is None else f" × (1 + {stop:.3f})")
        total = " + ".join(scores) + ("" if stop is None else f" − {stop:.3f}")
        blocks = [
            _equation(f"∏S / (freq × (1 + ΣS))<br>= {product} / ({count} × (1 + {total})) = <b>{row.score:#.3g}</b>"),
            _equation(WORD_FORMULAS[method].replace("α", f"{alpha:.2f}")),
            _note(tr("Lower is better.")),
        ]
    muted = theme.colours().muted
    head = "".join(
        f"<td align='center' style='color:{muted}'>{_maths(name)}</td>"
        for name in ("", "freq", *parts.words[0].weights)
    )
    lines = [
        f"<td>{escape(each.word)}</td><td align='center'>{each.count}</td>"
        + "".join(f"<td align='center'>{value:.2f}</td>" for value in each.weights.values())
        for each in parts.words
    ]
    blocks.insert(-1, "<table width='100%'>" + "".join(f"<tr>{line}</tr>" for line in (head, *lines)) + "</table>")
    meanings = {
        "S": tr("the score of one word"),
        "W_rel": tr("how varied its neighbours are, which counts against it"),
        "W_freq": tr("how frequent it is here"),
        "W_spread": tr("the share of sentences that hold it"),
        "W_pos": tr("how late it comes"),
        "W_case": tr("how often it has capitals"),
        "IDF": tr("how rare it is elsewhere"),
    }
    key = (f"{isolated(name)}: {meaning}" for name, meaning in meanings.items() if name in parts.words[0].weights)
    return [*blocks, *(_maths(_note(each)) for each in key)]


class RankPlot(QWidget):
    """Drawn by Qt, because it follows the slider. The best rank is at the top."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rank against α"))
        self.setToolTip(tr("Rank against α"))
        self.setFixedHeight(58)
        self.ranks: list[int | None] = []
        self.alpha = 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ranks:
            return
        colours, ranks = theme.colours(), [rank or DEEPEST_RANK + 1 for rank in self.ranks]
        best, span = min(ranks), max(max(ranks) - min(ranks), 2)
        area = QRectF(self.rect()).adjusted(46, 17, -46, -18)

        def x_of(alpha: float) -> float:
            share = (alpha - ALPHAS[0]) / (ALPHAS[-1] - ALPHAS[0])
            return area.left() + area.width() * (1 - share if self.isRightToLeft() else share)

        points = [
            QPointF(x_of(alpha), area.top() + area.height() * (rank - best) / span)
            for alpha, rank in zip(ALPHAS, ranks, strict=True)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPointSizeF(8)
            painter.setFont(font)
            painter.fillRect(QRectF(x_of(self.alpha) - 9, 0, 18, self.height()), QColor(colours.selected))
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.drawPolyline(points)
            for point, alpha, rank in zip(points, ALPHAS, self.ranks, strict=True):
                painter.setPen(colours.ink)
                painter.drawText(
                    QRectF(point.x() - 16, point.y() - 18, 32, 16),
                    Qt.AlignmentFlag.AlignCenter,
                    str(rank or f"\u200e{DEEPEST_RANK}+"),
                )
                painter.setPen(colours.muted)
                painter.drawText(
                    QRectF(point.x() - 16, self.height() - 16, 32, 16), Qt.AlignmentFlag.AlignCenter, f"{alpha:g}"
                )
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop, tr("Rank"))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignBottom, "α")
