"""Why a phrase ranks where it does: reasons or the formula, its written forms, and its rank against α."""

from html import escape

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from kpx_core.evaluation.sweep import ALPHAS
from kpx_core.extraction.pipeline import Extraction
from kpx_core.extraction.ranking.parts import Parts
from kpx_core.model.options import Method
from kpx_core.project.review_list import Row
from kpx_core.text.letters import tidy
from kpx_gui import theme
from kpx_gui.i18n import isolated, tr, word
from kpx_gui.state.open_document import OpenDocument
from kpx_gui.state.tasks import Job
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import STRETCH, action, card, column, tool
from kpx_gui.widgets.controls import row as side_by_side
from kpx_gui.widgets.equations import equation, line, maths, note, phrase_equations, result
from kpx_gui.widgets.explanation import Explanation
from kpx_gui.widgets.lazy import LazyPane

DEEPEST_RANK = 40
MAX_REASONS, MAX_FORMS = 4, 8
LARGE_SIZE, LARGE_POINTS = (860, 620), 15


class WhyPane(LazyPane):
    def __init__(self, opened: OpenDocument, *, large: bool = False) -> None:
        super().__init__()
        self._opened, self._task = opened, (Job.RANKS, id(self))
        self._plotted: tuple[Extraction, Method, int] | None = None
        self._large: Dialog | None = None
        self.text, self.plot = Explanation(tr("Why")), RankPlot()
        self.enlarge = action(self, tr("Show in a large window"), self._show_large, "arrow-expand")
        self.setLayout(
            column((self.text, 1), side_by_side((self.plot, 99), STRETCH, *([] if large else [tool(self.enlarge)])))
        )
        if large:
            self.text.setFont(theme.reading_font(LARGE_POINTS))
        opened.rows_changed.connect(self.invalidate)
        opened.choice_changed.connect(self.invalidate)

    def _show_large(self) -> None:
        if not self._large:
            self._large = Dialog(self, tr("Why"))
            self._large.fill((card(WhyPane(self._opened, large=True)), 1))
            self._large.fit(*LARGE_SIZE)
        self._large.show()
        self._large.raise_()

    def refresh(self) -> None:
        row, review_list, options = self._opened.chosen, self._opened.review_list, self._opened.workspace.options
        self.plot.alpha = options.alpha
        if not (row and review_list and row.candidate is not None):
            self.text.show_blocks([note(_why_unranked(row))])
            self.plot.hide()
            return
        extraction, candidate, method = review_list.extraction, row.candidate, options.method
        parts = extraction.explain(candidate, method, options.alpha)
        blocks = _reasons(row, parts) if method == Method.LEARNED else _formula(row, parts, method, options.alpha)
        if method in (Method.HYBRID, Method.TFIDF) and extraction.rankings.rarity.is_blind(extraction.language):
            blocks.insert(0, note(tr("With one text alone, N is 1, so every IDF is 0. Add more documents.")))
        if concept := row.concept:
            blocks += [note(tr("In the vocabulary: {label}").format(label=isolated(concept.label)))]
            blocks += [note(isolated(concept.uri))] if concept.uri else []
        forms = extraction.forms(row.occurrences).most_common(MAX_FORMS)
        written = " · ".join(isolated(f"{tidy(form)} ({count})") for form, count in forms)
        self.text.show_blocks([*blocks, note(tr("Written as: {forms}").format(forms=written))])
        self.plot.setVisible(method.uses_alpha)
        self.plot.update()
        if method.uses_alpha and self._plotted != (wanted := (extraction, method, candidate)):

            def show(ranks: list[int | None]) -> None:
                self._plotted, self.plot.ranks = wanted, ranks
                self.plot.update()

            self._plotted, self.plot.ranks = None, []
            self._opened.workspace.tasks.start(
                self._task,
                lambda progress: [
                    extraction.rank_of(candidate, method, alpha, DEEPEST_RANK, review_list.allowed(options))
                    for alpha in progress.checked(ALPHAS)
                ],
                show,
                shown=False,
            )


def _why_unranked(row: Row | None) -> str:
    if not row:
        return tr("Choose a phrase to see why it ranks where it does.")
    return tr("The author's own keyword") if row.is_authors else tr("This phrase is listed because of your decision.")


def _reasons(row: Row, parts: Parts) -> list[str]:
    colours = theme.colours()
    blocks = [line(escape(tr("Score: {score}").format(score=f"{row.score:.2f}")), "font-weight:bold")]
    for reason, effect in parts.reasons[:MAX_REASONS]:
        colour, sign = (colours.good, "▲") if effect > 0 else (colours.bad, "▼")
        blocks.append(line(f"<span style='color:{colour}'>{sign}</span>&nbsp; {escape(word(reason))}"))
    return blocks


def _formula(row: Row, parts: Parts, method: Method, alpha: float) -> list[str]:
    count, score = len(row.occurrences), row.score or 0
    if method == Method.TFIDF:
        total = " + ".join(f"{each.weights['IDF']:.3f}" for each in parts.words)
        blocks = [equation(f"freq × ΣIDF = {count} × ({total})", result(score)), note(tr("Higher is better."))]
    else:
        hybrid = equation("S_t =", ("W_rel", f"{alpha:.2f} × (W_freq + W_spread) + (1 − {alpha:.2f}) × IDF"), number=7)
        yake = equation("S_t =", ("W_rel × W_pos", "W_case + (W_freq + W_spread) / W_rel"))
        blocks = [*phrase_equations(parts, count, score), hybrid if method == Method.HYBRID else yake]
        blocks.append(note(tr("Lower is better.")))
    muted = theme.colours().muted
    head = "".join(
        f"<td align='center' style='color:{muted}'>{maths(name)}</td>" for name in ("", "freq", *parts.words[0].weights)
    )
    lines = [
        f"<td>{escape(each.word)}</td><td align='center'>{each.count}</td>"
        + "".join(f"<td align='center'>{value:.2f}</td>" for value in each.weights.values())
        for each in parts.words
    ]
    blocks.insert(-1, "<table width='100%'>" + "".join(f"<tr>{cells}</tr>" for cells in (head, *lines)) + "</table>")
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
    return [*blocks, *(maths(note(each)) for each in key)]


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
        area = QRectF(self.rect()).adjusted(42, 17, -42, -18)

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
