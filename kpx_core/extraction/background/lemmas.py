"""Finds the singular of each plural, and the bare form of each accusative, among the words of a background."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kpx_core.base.arrays import Table
from kpx_core.extraction.background.usage import Setting, Use
from kpx_core.extraction.background.vectors import WordVectors

SOUND, LISTED, BROKEN = 0.2, 0.15, 0.62
"""How alike in topic two words must be to be one term, by the kind of evidence that their letters give."""
BROKEN_PATTERNS = [
    (re.compile(plural), singulars.split())
    for plural, singulars in {
        "ا(.)(.)ا(.)": r"\1\2\3",
        "(.)(.)و(.)": r"\1\2\3",
        "م(.)ا(.)(.)": r"م\1\2\3 م\1\2\3ه",
        "(.)(.)ا(.)ي(.)": r"\1\2\3و\4 \1\2\3ا\4 \1\2\3ي\4",
        "(.)وا(.)(.)": r"\1ا\2\3ه \1ا\2\3",
        "(.)(.)ا[ئي](.)": r"\1\2ي\3ه \1\2ا\3ه",
        "ا(.)(.)(.)ه": r"\1\2ا\3",
        "(.)(.)(.)اء": r"\1\2ي\3 \1ا\2\3",
    }.items()
]


class _Guess(NamedTuple):
    form: str
    lemma: str
    least_likeness: float


def find_lemmas(
    stems: Mapping[str, int], usage: Table, vectors: WordVectors, plurals: Sequence[tuple[str, str]]
) -> Table:
    """For the key of each form, its lemma's. `plurals` has the stems of singulars with their broken plurals."""
    rows = dict(zip(stems, usage[np.fromiter(stems.values(), np.int64)].tolist(), strict=True))
    nouns = {stem for stem, row in rows.items() if row[Setting.ARTICLE] > max(1, 0.03 * row[Use.COUNT])}
    guesses = [_Guess(plural, singular, LISTED) for singular, plural in plurals if plural in stems]
    singulars = {singular for singular, _ in plurals}  # كتاب is a plural of كاتب, but first of all a word itself.
    guesses += [guess for stem in stems for guess in _guesses(stem, rows, nouns)]
    guesses = [each for each in guesses if each.lemma in nouns and each.form not in singulars and len(each.lemma) > 1]
    pairs = np.array([(stems[each.form], stems[each.lemma]) for each in guesses], np.int64).reshape(-1, 2)
    best: dict[int, tuple[float, int]] = {}
    for guess, (form, lemma), likeness in zip(guesses, pairs.tolist(), vectors.likeness(*pairs.T), strict=True):
        if np.isnan(likeness):  # A rare word is taken on trust only where its letters leave little doubt.
            likeness = SOUND + 1e-9 * rows[guess.lemma][Use.COUNT]
        if likeness >= guess.least_likeness:
            best[form] = max(best.get(form, (0, 0)), (likeness, lemma))
    forms = sorted(form for form, (_, lemma) in best.items() if lemma not in best)
    return Table(np.array(forms, np.int64), np.array([best[form][1] for form in forms], np.int64)[:, None])


def _guesses(stem: str, rows: Mapping[str, list[int]], nouns: set[str]) -> Iterator[_Guess]:
    base, row = stem[:-2], rows[stem]
    if stem.endswith("ات") and len(base) > 1:
        yield _Guess(stem, base + "ه", SOUND)
        if len(base) > 2:
            yield _Guess(stem, base, SOUND)
    elif stem.endswith(("ون", "ين")) and len(base) > 2:
        has_both_cases = base + "ون" in rows and base + "ين" in rows
        if has_both_cases and (stem in nouns or base[0] not in "يت"):
            yield _Guess(stem, base, SOUND)
    elif stem.endswith("ا") and len(stem) > 3 and stem not in nouns:
        # An accusative never follows a preposition, as the name of a place does.
        is_governed = row[Setting.AFTER_PREPOSITION] > 0.03 * row[Use.COUNT]
        if not is_governed and stem[-2] != "ه":
            yield _Guess(stem, stem[:-1], SOUND)
    if stem in nouns:
        for pattern, singulars in BROKEN_PATTERNS:
            if found := pattern.fullmatch(stem):
                yield from (_Guess(stem, found.expand(singular), BROKEN) for singular in singulars)
