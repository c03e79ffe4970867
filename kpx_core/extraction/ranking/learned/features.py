"""The numbers that the learned method sees: a few for every candidate, and many for a shortlist."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Floats, Ints, spread
from kpx_core.extraction.analysis import Analysis, PhraseShapes
from kpx_core.extraction.ranking.hybrid import HybridRanking
from kpx_core.extraction.ranking.learned.columns import BROAD, WORD
from kpx_core.extraction.ranking.learned.network import Matrix, Network
from kpx_core.extraction.ranking.selection import lowest
from kpx_core.extraction.usage import HEADING_WORDS, LEAD_WORDS, STEPS_PER_DOUBLING, Setting, Use, settings_of
from kpx_core.model.options import DEFAULT_ALPHA
from kpx_core.text.letters import BREAK, END, NEWLINE
from kpx_core.text.lexicon import background_table
from kpx_core.text.tokens import fold

SHORTLIST = 120
TITLE_WORDS = 11
OPENING_WORDS = 200
NEAR_WORDS = 40
LOG_STEP = np.float32(np.log(2) / STEPS_PER_DOUBLING)

Column = NDArray[Any]


_OPENING, _CLOSING = slice(Setting.CLOSES), slice(Setting.CLOSES, None)


def _log(values: Floats | Ints) -> Matrix:
    return np.log(values, dtype=np.float32)


class _Shortlist(NamedTuple):
    first: Ints
    sizes: Ints
    counts: Ints
    starts: Ints
    """Of every occurrence, candidate after candidate."""
    offsets: Ints
    edges: Ints
    """The terms of the first words, and those of the last."""
    shapes: PhraseShapes

    def sums(self, rows: Column) -> Matrix:
        """From rows with an entry an occurrence, rows with an entry a candidate."""
        return np.add.reduceat(rows, self.offsets, axis=1, dtype=np.float32)


class Features:
    def __init__(self, analysis: Analysis, idf: Floats) -> None:
        self._analysis, self._idf = analysis, idf
        tokens = self._tokens = analysis.tokens
        self.folding = tokens.folding or fold(tokens.words, tokens.language)
        self._keys = self.folding.keys[tokens.terms.words]
        self._settings = settings_of(tokens, self.folding)
        self._first_places = np.full(len(idf), len(tokens.term_ids))
        np.minimum.at(self._first_places, tokens.term_ids[tokens.words.first], tokens.words.first)

        words = self._words = np.empty((len(idf), len(WORD)), np.float32)
        usage = background_table("terms")[self._keys] * LOG_STEP
        words[:, : Use.ALONE + 1] = usage - usage[:, Use.COUNT, None]
        words[:, Use.COUNT] = usage[:, Use.COUNT]
        words[:, Use.REPEATED : Use.ALONE] -= words[:, Use.DOCUMENTS, None]
        words[:, -3], words[:, -2], words[:, -1] = _log(tokens.terms.counts), _log(self._first_places + 2), idf

    def _broad_parts(self) -> tuple[Ints, Ints, Matrix]:
        """Every candidate's first and last term, and the `BROAD` columns that are its own, as rows."""
        candidates, term_ids, settings = self._analysis.candidates, self._tokens.term_ids, self._settings
        first, sizes = candidates.first, candidates.sizes
        last = first + (sizes - 1)
        is_stop = self._tokens.terms.is_stop[term_ids]
        own = np.empty((len(BROAD) - 2 * len(WORD), len(first)), np.float32)
        own[0], own[2] = candidates.counts, first + 2
        np.log(own[:3:2], out=own[:3:2])
        own[1], own[3], own[4] = candidates.counts > 1, sizes == 2, sizes > 2
        own[5], own[6] = is_stop[(first + last) >> 1], np.log(len(term_ids))
        own[7], own[8] = settings[Setting.OPENS][first], settings[Setting.CLOSES][last]
        own[9] = settings[Setting.IN_HEADING][first]
        return term_ids[first], term_ids[last], own

    def _joined(self, first: Ints, last: Ints, own: Matrix) -> Matrix:
        return np.concatenate([self._words.take(first, 0), self._words.take(last, 0), own.T], axis=1)

    def broad(self) -> Matrix:
        """The `BROAD` columns of every candidate."""
        return self._joined(*self._broad_parts())

    def shortlist(self, network: Network) -> tuple[Ints, Matrix, Matrix]:
        """The network's best candidates in order, their `FEATURES`, and its log-odds for every candidate."""
        first, last, own = self._broad_parts()
        # The same as ``network(self.broad())``, but a word's part is worked out once and not for each candidate.
        weights, size = network.hidden, len(WORD)
        units = own.T @ weights[2 * size :]
        units += (self._words @ weights[:size] + network.bias).take(first, 0)
        units += (self._words @ weights[size : 2 * size]).take(last, 0)
        odds = network.from_units(units)
        chosen = lowest(-odds, SHORTLIST, self._analysis.candidates)[:SHORTLIST]
        return chosen, self._full(chosen, self._joined(first[chosen], last[chosen], own[:, chosen]), odds[chosen]), odds

    def _full(self, chosen: Ints, broad: Matrix, broad_scores: Matrix) -> Matrix:
        analysis, candidates = self._analysis, self._analysis.candidates
        first, sizes, counts = candidates.first[chosen], candidates.sizes[chosen], candidates.counts[chosen]
        starts = candidates.places[spread(candidates.offsets[chosen], counts)]
        edges = self._tokens.term_ids[np.array([first, first + sizes - 1])]
        short = _Shortlist(first, sizes, counts, starts, counts.cumsum() - counts, edges, analysis.shapes_of(chosen))
        topic = int((self._tokens.terms.counts * self._idf * ~self._tokens.terms.is_stop).argmax())
        lines = (self._tokens.words.gaps == NEWLINE).nonzero()[0]
        line = lines.searchsorted(starts, "right") - 1
        columns = [
            *self._surroundings(short),
            *self._places(short, topic, lines, line),
            *_sections(short, lines, line),
            *self._of_its_words(short, topic, lines),
            *background_table("phrases")[candidates.keys[chosen]].T * LOG_STEP,
            *_rivalry(broad_scores, short, len(self._idf)),
            *self._word_shapes(edges),
        ]
        return np.concatenate([broad, np.array(columns, np.float32).T], axis=1)

    def _surroundings(self, short: _Shortlist) -> list[Column]:
        """What stands on either side, over all occurrences."""
        words, settings, starts = self._tokens.words, self._settings, short.starts
        ends = starts + (short.sizes - 1).repeat(short.counts)
        before, after = settings[_OPENING].take(starts, axis=1), settings[_CLOSING].take(ends, axis=1)
        clitics = self.folding.clitics
        more = [
            settings[Setting.ARTICLE][ends],
            before[Setting.OPENS] & after[0],
            (words.gaps[starts] == BREAK) & (words.gaps[ends + 1] == BREAK),
            clitics[words.ids[starts]] == 0,
            before[Setting.OPENS_LINE] & after[-1],
        ]
        *shares, whole_line = short.sums(np.concatenate([before, after, more])) / short.counts.astype(np.float32)
        later = clitics[words.ids[short.first + np.array([short.sizes // 2, short.sizes - 1])]]

        # How much of its use is as a piece of one longer phrase.
        pairs, own = self._analysis.pair_counts, self._tokens.terms.counts[short.edges]
        joins = [pairs[starts - 1] * ~before[Setting.OPENS], pairs[ends] * ~after[0]]
        growth = np.maximum.reduceat(joins, short.offsets, axis=1) / (own + 1)
        alone_count = np.log1p(shares[-3] * short.counts)
        return [
            *shares,
            later.any(axis=0) & (short.sizes > 1),
            alone_count,
            *growth,
            *short.counts / own,
            whole_line > 0,
        ]

    def _places(self, short: _Shortlist, topic: int, lines: Ints, line: Ints) -> list[Column]:
        """Where it occurs: in the text, in its sentences and lines, and beside the text's main word."""
        starts, offsets, counts, first = short.starts, short.offsets, short.counts, short.first
        sentences, length = self._analysis.sentences, len(self._tokens.term_ids)
        sentence = sentences[starts]
        has_topic = np.zeros(sentences[-1] + 1, np.bool_)
        has_topic[sentences[self._tokens.term_ids == topic]] = True
        into_sentence = _log(starts + 1 - (self._tokens.words.gaps >= END).nonzero()[0][sentence])
        new_line = np.empty(len(line), np.bool_)
        np.not_equal(line[1:], line[:-1], out=new_line[1:])
        new_line[offsets] = True
        sums = short.sums(
            np.array([has_topic[sentence], into_sentence, starts < length / 5, starts < OPENING_WORDS, new_line])
        )
        second = np.where(counts > 1, starts.take(offsets + 1, mode="clip"), length)
        first_line = line[offsets]
        return [
            *sums[:2] / counts,
            _log(np.minimum.reduceat(starts - lines[line], offsets) + 1),
            *np.log1p(sums[2:]),
            first / length,
            starts[offsets + counts - 1] / length,
            _log(second + 2),
            starts[offsets + counts // 2] / length,
            *_log(np.array([sentence[offsets] + 1, first_line + 1, lines[first_line + 1] - lines[first_line]])),
        ]

    def _of_its_words(self, short: _Shortlist, topic: int, lines: Ints) -> list[Column]:
        term_ids, terms, counts = self._tokens.term_ids, short.shapes.terms, self._tokens.terms.counts
        present = terms >= 0
        places = self._first_places[terms] * present
        in_heading = np.zeros(len(counts), np.bool_)
        in_heading[term_ids[self._settings[Setting.IN_HEADING]]] = True
        title_end = lines[1] if lines[1] <= TITLE_WORDS else 0
        marks = np.array([places < LEAD_WORDS, in_heading[terms], places < title_end])
        word_scores = HybridRanking(self._analysis, self._idf).word_scores(DEFAULT_ALPHA)
        return [
            _log(places.max(axis=0) + 2),
            *(marks & present).sum(axis=1) / present.sum(axis=0),
            (terms == topic).any(axis=0),
            _log(np.where(present, counts[terms], len(term_ids)).min(axis=0)),
            _log(short.shapes.scores(word_scores)),
            np.log1p(short.counts * (self._idf[terms] * present).sum(axis=0)),
            *_log(self._analysis.weights.spread[short.edges]),
        ]

    def _word_shapes(self, edges: Ints) -> list[Column]:
        """Letters that hint at a word's class, which matters most for words that the background lacks."""
        words, letters = self._tokens.terms.words[edges], np.frombuffer(self.folding.letters.encode("utf-32-le"), "<u4")
        starts, ends = self.folding.starts[words], self.folding.ends[words]
        initial, final = letters[starts], letters[ends - 1]
        marks = [
            _log(ends - starts),
            (initial == ord("ي")) | (initial == ord("ت")),
            initial == ord("م"),
            final == ord("ه"),
            (final == ord("ي")) | (letters[ends - 2] == ord("ي")) & (final == ord("ه")),
            final == ord("ا"),
            (letters[ends - 2] == ord("ا")) & (final == ord("ت")),
            initial < ord("ء"),
        ]
        return [mark[side] for side in (0, 1) for mark in marks]


def _sections(short: _Shortlist, lines: Ints, line: Ints) -> list[Column]:
    """What a candidate heads below the title, and through how many sections it runs."""
    lengths = lines[1:] - lines[:-1]
    is_heading = lengths <= HEADING_WORDS
    headings, section = is_heading.nonzero()[0], is_heading.cumsum()
    of_line = np.zeros((6, len(lengths)), np.float32)
    below = np.append(lines[headings[1:]], lines[-1])[: len(headings)] - lines[headings + 1]
    of_line[0, headings], of_line[1, headings], of_line[2] = np.log1p(below), below == 0, 1 / lengths
    of_line[3, 1:], of_line[4], of_line[5] = is_heading[:-1], np.log1p(section), section / (len(headings) + 1)
    of_line *= is_heading
    of_line[:, 0] = 0
    words_below, has_subheading, brevity, *rest = np.maximum.reduceat(of_line.take(line, 1), short.offsets, axis=1)
    section, steps = section[line], np.diff(short.starts, prepend=0)
    marks = np.array([is_heading[line] & (line > 0), np.diff(section, prepend=0) > 0, steps < NEAR_WORDS])
    marks[1, short.offsets], marks[2, short.offsets] = True, False
    headed, sections, near = short.sums(marks)
    return [
        words_below,
        has_subheading,
        brevity * short.sizes,
        *rest,
        np.log1p(headed),
        np.full(len(headed), np.log1p(len(headings))),
        np.log(sections),
        near / short.counts,
    ]


def _rivalry(scores: Matrix, short: _Shortlist, size: int) -> list[Column]:
    """How a candidate stands against the shortlist, and against those that share its first or last word."""
    terms, repeated = short.shapes.terms.ravel(), np.concatenate([scores] * len(short.shapes.terms))
    best = np.full(size + 1, scores[-1], np.float32)
    np.maximum.at(best, terms, repeated)
    support = np.bincount(terms + 1, np.exp(repeated - scores[0]), size + 1)[1:]
    rank = _log(np.arange(1, len(scores) + 1))
    return [scores, scores - scores[0], rank, *(best[short.edges] - scores), *_log(support[short.edges] + 1e-6)]
