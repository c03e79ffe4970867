"""Groups the written words of each text into terms, by exact or folded matching. Many texts go through together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from kpx_core.base.arrays import Flags, Ints, Keys, KeySet, bounds_of, group
from kpx_core.model.options import ExtractionOptions, Matching
from kpx_core.text.forms.clitics import Folding
from kpx_core.text.forms.folding import fold, fold_list
from kpx_core.text.language import LANGUAGES_BY_SCRIPT, recognise_each
from kpx_core.text.letters import DIGIT, LATIN, NEWLINE, kinds_of
from kpx_core.text.stopwords import stop_list
from kpx_core.text.words import Words, split_words

MAX_WORD_LETTERS = 60
"""Anything longer is data, not language, and is stopped, as single letters are."""
MIN_FOREIGN_WORDS = 5
"""A paragraph needs this many Latin words before it is asked which language they are in."""
USUAL_STOP_SHARE = 0.25


@dataclass(frozen=True, eq=False)
class Stems:
    """One entry for each distinct key of all the texts, in rising order."""

    keys: Keys
    forms: Ints
    """One of the forms that it groups."""
    is_stop: Flags
    is_number: Flags


@dataclass(frozen=True, eq=False)
class Terms:
    """One entry for each stem of each text, text after text."""

    stems: Ints
    keys: Keys
    counts: Ints
    is_stop: Flags
    first: Ints
    """The word at which it first occurs."""
    owners: Ints
    bounds: Ints


@dataclass(frozen=True, eq=False)
class Tokens:
    """Of texts in one language. Arrays named for no other thing have an entry for each word of the texts."""

    words: Words
    language: str
    folding: Folding | None
    """None with exact matching."""
    forms: Ints
    """Places in `folding`, or with exact matching in `Words.keys`."""
    stems: Stems
    stem_ids: Ints
    is_stop: Flags

    @cached_property
    def _by_term(self) -> tuple[Terms, Ints]:
        words = self.words
        groups = group(self.stem_ids, len(self.stems.keys), words.owners)
        first, term_ids = groups.first, groups.ids()
        stems, owners = self.stem_ids.take(first), words.owners.take(first)
        is_stop = self.is_stop.take(first)
        is_stop[term_ids.compress(~self.is_stop & self.stems.is_stop.take(self.stem_ids))] = False
        keys, bounds = self.stems.keys.take(stems), bounds_of(owners, words.texts)
        return Terms(stems, keys, groups.counts, is_stop, first, owners, bounds), term_ids

    @property
    def terms(self) -> Terms:
        return self._by_term[0]

    @property
    def term_ids(self) -> Ints:
        return self._by_term[1]

    def keeping(self, kept: Flags) -> "Tokens":
        if kept.all():
            return self
        arrays = {"forms": self.forms[kept], "stem_ids": self.stem_ids[kept], "is_stop": self.is_stop[kept]}
        return replace(self, words=self.words.keeping(kept), **arrays)  # type: ignore[arg-type]


def tokenize(text: str, options: ExtractionOptions = ExtractionOptions(), *, with_numbers: bool = False) -> Tokens:
    return next(tokenize_all([text], options, with_numbers=with_numbers))[1]


def tokenize_all(
    texts: Sequence[str], options: ExtractionOptions, *, with_numbers: bool = False
) -> Iterator[tuple[list[int], Tokens]]:
    """For each language, the places of its texts and their tokens."""
    words = split_words(texts, with_numbers=with_numbers)
    by_language = defaultdict(list)
    for place, language in enumerate([options.language] * len(texts) if options.language else recognise_each(words)):
        by_language[language].append(place)
    for language, places in by_language.items():
        if len(places) < len(texts):
            words = split_words([texts[place] for place in places], with_numbers=with_numbers)
        yield places, match_words(words, language, options)


def match_words(words: Words, language: str, options: ExtractionOptions) -> Tokens:
    folding = None
    is_number = kinds_of(words.initials) == DIGIT
    if options.matching == Matching.EXACT:
        forms = stem_ids = words.ids
        keys, examples = words.keys, np.arange(len(words.keys))
        lengths = words.examples[1] - words.examples[0]
    else:
        folding, forms = fold(words, language)
        groups = group(folding.keys)
        examples = groups.first
        stem_ids, keys = groups.ids().take(forms), folding.keys.take(examples)
        lengths = (folding.ends - folding.starts).take(examples)
        is_number = is_number.take(examples, mode="clip") & (examples < len(is_number))
    for stem in is_number.nonzero()[0].tolist():  # 3D and 4G are words.
        is_number[stem] = words.written(examples[stem]).isdecimal()
    is_unfit = (lengths < 2) | (lengths > MAX_WORD_LETTERS) | is_number
    is_stop = is_unfit | _stop_keys(stop_list(language, options), language, options.matching).holds(keys)
    tokens = Tokens(
        words, language, folding, forms, Stems(keys, examples, is_stop, is_number), stem_ids, is_stop.take(stem_ids)
    )
    if folding and options.stop_words is None:
        _stop_by_paragraph(tokens, is_unfit, options)
    return tokens


def _stop_by_paragraph(tokens: Tokens, is_unfit: Flags, options: ExtractionOptions) -> None:
    """Give the Latin words of each paragraph the stop list that most of them are in, where that is not the text's."""
    words = tokens.words
    places = (kinds_of(words.initials) == LATIN).take(words.ids).nonzero()[0]
    if len(places) < MIN_FOREIGN_WORDS:
        return
    lines = (words.gaps == NEWLINE).nonzero()[0].searchsorted(places, "right")
    stems = tokens.stem_ids.take(places)
    counts = np.bincount(lines)
    best = np.bincount(lines, tokens.is_stop.take(places) & ~is_unfit.take(stems))
    is_doubtful = (counts >= MIN_FOREIGN_WORDS) & (best < USUAL_STOP_SHARE * counts)
    chosen = is_doubtful.take(lines)
    places, lines, stems = places[chosen], lines[chosen], stems[chosen]
    for language in LANGUAGES_BY_SCRIPT["LATIN"][:2] if len(places) else ():
        is_stop = _stop_keys(stop_list(language, options), language, Matching.FOLDED).holds(
            tokens.stems.keys.take(stems)
        )
        hits = np.bincount(lines, is_stop & ~is_unfit.take(stems), len(counts))
        wins = (hits > best + 1) & (hits >= USUAL_STOP_SHARE * counts)
        best = np.where(wins, hits, best)
        changed = wins.take(lines)
        tokens.is_stop[places[changed]] = (is_stop | is_unfit.take(stems))[changed]


def term_keys(words: Words, language: str, matching: Matching) -> Keys:
    """The term key of each word of a list."""
    keys = words.keys if matching == Matching.EXACT else fold_list(words, language).keys
    return keys[words.ids]


@lru_cache(maxsize=64)
def _stop_keys(listed: frozenset[str], language: str, matching: Matching) -> KeySet:
    # An entry of several words, as public lists have, does not stop each of them.
    single = [word for word in listed if len(word.split()) == 1]
    return KeySet(term_keys(split_words(",".join(single)), language, matching))
