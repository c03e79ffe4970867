"""Gathers the tables that a background has beyond an ordinary index."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from kpx_core.base.arrays import Keys, Table, Tally
from kpx_core.base.files import Arrays
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.background.lemmas import find_lemmas
from kpx_core.extraction.background.usage import LEAD_WORDS, Listed, PhraseUse, Setting, Use, as_steps, settings_of
from kpx_core.extraction.background.vectors import WordVectors
from kpx_core.model.document import Metadata
from kpx_core.model.options import ExtractionOptions
from kpx_core.text.forms.folding import fold_list
from kpx_core.text.forms.lexicon import BACKGROUND_LANGUAGE, DEFINITE, lexicon_rows
from kpx_core.text.forms.spelling import spell, spell_list
from kpx_core.text.runs import candidate_keys
from kpx_core.text.tokens import Tokens
from kpx_core.text.words import split_words

MIN_WORD_COUNT = 2
MIN_PHRASE_DOCUMENTS = 3
_QUALIFIER = re.compile(r"\s*\(.*?\)")
_GIVEN_NAME = re.compile(r"[،,]\s*([ء-ي]{3,})")


class BackgroundBuilder:
    def __init__(self) -> None:
        self._spellings, self._terms, self._phrases = Tally(3), Tally(max(Use) + 1), Tally(len(PhraseUse))
        self._stems: dict[str, int] = {}
        self._running: list[Keys] = []
        self._listed: dict[Listed, list[str]] = {column: [] for column in Listed}
        self._first_names: list[str] = []

    def add_details(self, metadata: Metadata) -> None:
        self.add_titles([metadata.title])
        self._listed[Listed.HEADING] += [part for each in metadata.headings for part in each.parts]
        self._first_names += [name for author in metadata.authors for name in _GIVEN_NAME.findall(author)]

    def add_titles(self, titles: Iterable[str]) -> None:
        self._listed[Listed.TITLE] += titles

    def add(self, tokens: Tokens) -> None:
        """The tokens must be folded."""
        assert tokens.folding
        analysis = Analysis(tokens, ExtractionOptions(), np.zeros(len(tokens.forms), np.uint8))
        self._spellings.add(*lexicon_rows(spell(tokens.words), tokens.words.counts))
        self._stems.update(zip(tokens.folding.stems(), tokens.folding.keys.tolist(), strict=True))
        self._running.append(analysis.folded_keys)
        settings, terms = settings_of(analysis), tokens.terms
        is_alone = settings[Setting.OPENS] & settings[Setting.CLOSES]
        *columns, alone = (
            np.bincount(tokens.term_ids[row], minlength=len(terms.keys)) for row in (*settings, is_alone)
        )
        in_lead = terms.first - tokens.words.bounds[terms.owners] < LEAD_WORDS
        counts = terms.counts
        self._terms.add(terms.keys, np.column_stack([*columns, counts, counts > 0, counts > 2, in_lead, alone]))

        phrases = analysis.candidates
        lasts = phrases.places + phrases.sizes.repeat(phrases.counts) - 1
        is_alone = settings[Setting.OPENS, phrases.places] & settings[Setting.CLOSES, lasts]
        marks = np.column_stack([is_alone, is_alone & settings[Setting.IN_HEADING, lasts]])
        sums = np.add.reduceat(marks, phrases.offsets, dtype=np.int64)
        longer = phrases.sizes > 1
        self._phrases.add(phrases.keys[longer], np.column_stack([phrases.counts, phrases.counts > 0, sums])[longer])

    def arrays(self, plurals: Sequence[tuple[str, str]] = ()) -> Arrays:
        """`plurals` has singulars with their broken plurals."""
        spellings, terms, phrases = self._spellings.table(), self._terms.table(), self._phrases.table()
        spellings = spellings.where(spellings.rows[:, : DEFINITE + 1].sum(axis=1) >= MIN_WORD_COUNT)
        vectors = WordVectors(np.concatenate([terms.keys[:0], *self._running]))
        lemmas = find_lemmas(self._stems, terms, vectors, [(_stem(one), _stem(many)) for one, many in plurals])
        terms = terms.where(terms.rows[:, Use.COUNT] >= MIN_WORD_COUNT)
        common = phrases.rows[:, PhraseUse.DOCUMENTS] >= MIN_PHRASE_DOCUMENTS
        phrases = phrases.where(common | (phrases.rows[:, PhraseUse.IN_HEADING] > 0))
        tables = {
            "spellings": spellings,
            "terms": Table(terms.keys, as_steps(terms.rows)),
            "phrases": Table(phrases.keys, as_steps(phrases.rows)),
            "lemmas": lemmas,
            "vectors": vectors.table(),
            "titles": self._titles(),
            "first_names": Table.counting(spell_list(self._first_names or [""]).keys()),
        }
        return {part: values for name, table in tables.items() for part, values in table.packed(name).items()}

    def _titles(self) -> Table:
        tally = Tally(len(Listed))
        for column, labels in self._listed.items():
            keys = candidate_keys([_QUALIFIER.sub("", label) for label in labels], BACKGROUND_LANGUAGE)
            tally.add(keys, np.tile(np.arange(len(Listed)) == column, (len(keys), 1)))
        return Table(tally.table().keys, as_steps(tally.table().rows))


def _stem(word: str) -> str:
    return " ".join(fold_list(split_words(word), BACKGROUND_LANGUAGE).stems())
