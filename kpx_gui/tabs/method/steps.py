"""The paper's steps: for each, its table and its explanation with the chosen row's own numbers."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple

from kpx_core.evaluation.walkthrough import Phrase, Walkthrough, Word
from kpx_gui.i18n import isolated, tr
from kpx_gui.widgets.equations import equation, line, note, phrase_equations, result
from kpx_gui.widgets.table_model import Column


class Step(NamedTuple):
    name: str
    columns: Sequence[Column[Any]]
    rows: Callable[[Walkthrough], Sequence[Any]]
    explain: Callable[[Walkthrough, Any], list[str]]


def _number(title: str, field: str, pattern: str = "{:.3f}", blank: object = "") -> Column[Any]:
    return Column(title, lambda row: getattr(row, field), pattern, blank=blank)


def steps() -> list[Step]:
    word, phrase = (Column[Any](title, lambda row: row.text) for title in (tr("Word"), tr("Phrase")))
    sentence, freq = Column[Any](tr("Sentence"), lambda row: row.text), _number("freq", "freq", "{:,}")
    weights = [_number("W freq", "frequency"), _number("W rel", "relatedness"), _number("W spread", "spread")]
    score = _number(tr("Score"), "score", "{:.4f}")
    removals = [_number(tr("Rank"), "rank", "{}", 0), phrase, score, Column[Any](tr("Removed for"), _removed_for)]
    return [
        Step(
            tr("Sentences"),
            [_number("#", "number", "{}"), sentence, _number(tr("Words"), "words", "{:,}")],
            lambda each: each.sentences,
            _sentences,
        ),
        Step(tr("Stop words"), [word, freq], lambda each: each.stop_words, _stop_words),
        Step(tr("Weights"), [word, freq, *weights], lambda each: each.terms, _weights),
        Step("IDF", [word, _number("nₜ", "holders", "{:,}"), _number("IDF", "idf")], lambda each: each.terms, _idf),
        Step(tr("Word scores"), [word, *weights, _number("IDF", "idf"), score], lambda each: each.terms, _word_score),
        Step(
            tr("Candidates"),
            [phrase, freq],
            lambda each: sorted(each.candidates, key=lambda row: row.spans),
            _candidates,
        ),
        Step(tr("Phrase scores"), [phrase, freq, score], lambda each: each.candidates, _phrase_score),
        Step(
            tr("Final list"),
            [*removals, _number(tr("Ratio"), "likeness", "{:.2f}", 0)],
            lambda each: each.final,
            _removal,
        ),
    ]


def _removed_for(phrase: Phrase) -> str:
    return "" if phrase.rank else phrase.like


def _said(text: str) -> str:
    return line(escape(text))


def _named(row: Word | Phrase) -> str:
    return f"<p align='center' style='margin:4px 0;font-weight:bold'>{escape(isolated(row.text))}</p>"


def _sentences(walk: Walkthrough, _: object) -> list[str]:
    counts = tr("Sentences: {sentences}. Words: {words}.").format(
        sentences=f"{walk.sentence_count:,}", words=f"{walk.word_count:,}"
    )
    rule = tr(
        "A sentence ends at a full stop, a question or exclamation mark, or a line break. "
        "Other punctuation and numbers end a phrase, but not the sentence."
    )
    return [_said(counts), note(rule)]


def _stop_words(_walk: Walkthrough, _row: object) -> list[str]:
    return [_said(tr("A stop word gets no score, and cannot start or end a phrase. It still counts as a neighbour."))]


def _weights(walk: Walkthrough, row: Word) -> list[str]:
    return [
        _named(row),
        equation(
            "W_freq =",
            ("freq_t", "mean + σ"),
            "=",
            (f"{row.freq}", f"{walk.mean:.3f} + {walk.deviation:.3f}"),
            result(row.frequency),
            number=3,
        ),
        equation("D =", ("|T_t|", "Σ Co(t, k)"), f"&nbsp;&nbsp; D_L + D_R = <b>{row.variety:.3f}</b>", number=4),
        equation(
            "W_rel = 1 + (D_L + D_R) ×",
            ("freq_t", "freq_max"),
            f"= 1 + {row.variety:.3f} ×",
            (f"{row.freq}", f"{walk.largest_count}"),
            result(row.relatedness),
            number=5,
        ),
        equation(
            "W_spread =",
            ("|sent_t|", "|sent|"),
            "=",
            (f"{row.sentences}", f"{walk.sentence_count}"),
            result(row.spread),
            number=6,
        ),
        note(tr("D is the number of different neighbours on one side, over all the neighbours on that side.")),
    ]


def _idf(walk: Walkthrough, row: Word) -> list[str]:
    counts = (f"{walk.documents:,}", f"{row.holders:,}")
    alone = tr("With one text alone, N is 1, so every IDF is 0. Add more documents.")
    return [
        _named(row),
        equation("IDF_t = log<sub>10</sub>", ("N", "n_t"), "= log<sub>10</sub>", counts, result(row.idf), number=2),
        note(alone if walk.documents < 2 else tr("N counts all the documents, and nₜ those that hold the word.")),
    ]


def _word_score(walk: Walkthrough, row: Word) -> list[str]:
    below = f"{walk.alpha:.2f} × ({row.frequency:.3f} + {row.spread:.3f}) + (1 − {walk.alpha:.2f}) × {row.idf:.3f}"
    return [
        _named(row),
        equation("S_t =", ("W_rel", "α × (W_freq + W_spread) + (1 − α) × IDF_t"), number=7),
        equation("=", (f"{row.relatedness:.3f}", below), result(row.score, ".4f")),
        note(tr("Lower is better.")),
    ]


def _candidates(walk: Walkthrough, _: object) -> list[str]:
    rule = tr(
        "A candidate is a run of up to three words that crosses no punctuation, "
        "and neither starts nor ends with a stop word."
    )
    return [
        _said(
            tr("Candidates: {count}. Listed here: {listed}.").format(
                count=f"{walk.candidate_count:,}", listed=f"{len(walk.candidates):,}"
            )
        ),
        note(rule),
    ]


def _phrase_score(walk: Walkthrough, row: Phrase) -> list[str]:
    parts = walk.parts(row)
    misprint = tr("The paper prints 1 − S₂ above the line. Its own text and YAKE have 1 + S₂, which KPX uses.")
    return [
        _named(row),
        *phrase_equations(parts, row.freq, row.score),
        note(misprint if parts.stop_word else tr("Lower is better.")),
    ]


def _removal(walk: Walkthrough, row: Phrase) -> list[str]:
    rule = tr(
        "Going down the list, a phrase is removed when its Levenshtein ratio to a better one is above {limit}. The "
        "ratio is the Indel one: d counts insertions and deletions, so a changed letter costs 2."
    )
    blocks = [
        _named(row),
        equation("ratio = 1 −", ("d(a, b)", "|a| + |b|"), result(row.likeness, ".2f") if row.like else ""),
    ]
    blocks += [_said(tr("The nearest better phrase: {phrase}").format(phrase=isolated(row.like)))] if row.like else []
    return [*blocks, note(rule.format(limit=walk.extraction.options.similarity))]
