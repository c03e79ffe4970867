"""The runs of words that could be keyphrases, each with all its occurrences."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Flags, Ints, Keys, KeySet, among, group, spread
from kpx_core.base.assets import asset
from kpx_core.model.document import Span
from kpx_core.model.options import ExtractionOptions, Matching
from kpx_core.text.clitics import Folding
from kpx_core.text.hashing import combine
from kpx_core.text.letters import SPACE, tidy, unvowelled
from kpx_core.text.tokens import Tokens, term_keys, tokenize
from kpx_core.text.words import split_words

NAME_PARTS = "عبد أبو أبي ابن بن آل"
"""A phrase does not stop between one of these and the rest of the name."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """One entry a candidate. Its occurrences start at the words ``places[offsets[c] : offsets[c] + counts[c]]``."""

    tokens: Tokens
    keys: Keys
    sizes: Ints
    """In words."""
    first: Ints
    counts: Ints
    offsets: Ints
    places: Ints

    def __len__(self) -> int:
        return len(self.keys)

    def places_of(self, candidate: int) -> Ints:
        offset = self.offsets[candidate]
        return self.places[offset : offset + self.counts[candidate]]

    def spans(self, candidate: int) -> Ints:
        """A row for each occurrence: where it starts and ends in the text."""
        places, words = self.places_of(candidate), self.tokens.words
        spans = np.empty((len(places), 2), np.int64)
        spans[:, 0], spans[:, 1] = words.starts[places], words.ends[self.sizes[candidate] - 1 :][places]
        return spans

    def occurrences(self, candidate: int) -> tuple[Span, ...]:
        return tuple(zip(*self.spans(candidate).T.tolist(), strict=True))

    def forms(self, candidate: int) -> Counter[str]:
        """The ways in which it is written, in order of appearance."""
        text = self.tokens.words.text
        return Counter([text[start:end] for start, end in self.occurrences(candidate)])

    def surface(self, candidate: int) -> str:
        """Its best written form: the commonest without a leading clitic, or else the first with the clitic cut off."""
        words, folding = self.tokens.words, self.tokens.folding
        first, last = self.first[candidate], self.sizes[candidate] - 1
        if folding is None:
            return " ".join(words.text[words.starts[first] : words.ends[first + last]].split())
        places = self.places_of(candidate)
        places = places[folding.clitics[words.ids[places]] == 0]
        text = words.text
        if not len(places):
            return folding.without_clitic(words.ids[first], tidy(text[words.starts[first] : words.ends[first + last]]))
        spans = zip(words.starts[places].tolist(), words.ends[last:][places].tolist(), strict=True)
        written = [text[start:end] for start, end in spans]
        if 2 * written.count(written[0]) > len(written):
            return tidy(written[0])
        # Case endings do not make forms differ, and of the commonest form the least vowelled writing is shown.
        forms: dict[str, list[str]] = {}
        for each, count in Counter(written).items():
            form = tidy(each)
            forms.setdefault(unvowelled(form), []).extend([form] * count)
        commonest = max(forms.values(), key=len)
        return min(commonest, key=len)

    def content_terms(self, chosen: Ints | slice = slice(None)) -> Ints:
        """A row for each place in a phrase, and a column a candidate: the term there, or -1 for a stop word or none."""
        terms, term_ids = self.tokens.terms, self.tokens.term_ids
        first, sizes = self.first[chosen], self.sizes[chosen]
        content = np.concatenate([[-1], (np.arange(1, len(terms.keys) + 1) * ~terms.is_stop - 1).take(term_ids)])
        steps = np.arange(1, sizes.max(initial=1) + 1)[:, None]
        places = first + steps
        places *= sizes >= steps  # Past a phrase's end the place becomes 0, where the added entry stands.
        return content.take(places)


def linked_keys(tokens: Tokens, places: Ints | slice = slice(None)) -> Keys:
    """What each word adds to a phrase that it continues. There a clitic counts: الصحة والتعليم is not صحة التعليم."""
    keys = tokens.terms.keys[tokens.term_ids[places]]
    return keys + tokens.folding.clitics[tokens.words.ids[places]] if tokens.folding else keys


def find_candidates(tokens: Tokens, options: ExtractionOptions) -> Candidates:
    """Runs of words that cross no punctuation, neither start nor end with a stop word, and hold at most one."""
    is_stop = tokens.terms.is_stop.take(tokens.term_ids)
    joined = tokens.words.gaps[1:-1] == SPACE
    keys = tokens.terms.keys.take(tokens.term_ids)
    linked = linked_keys(tokens) if tokens.folding else keys
    may_start = may_end = ~is_stop
    if tokens.folding and tokens.language == "ar":
        listed = _pairs(options.stop_words, options.added_stop_words)
        pairs = (listed.holds(combine(keys[:-1], linked[1:])) & joined & (options.max_words > 1)).nonzero()[0]
        may_start, may_end = _ends_allowed(tokens, tokens.folding, ~is_stop, joined, pairs)
        is_stop[pairs] = is_stop[pairs + 1] = False
    unbroken, stops = may_start, is_stop.view(np.int8)
    found, found_keys = [], []
    for last in range(options.max_words):
        if last:
            keys = combine(keys[:-1], linked[last:])
            unbroken = unbroken[:-1] & joined[last - 1 :]
        if last and options.max_words > 3:
            stops = stops[:-1] + is_stop[last:]
            unbroken &= stops < 2
        places = (unbroken & may_end[last:]).nonzero()[0]
        found.append(places)
        found_keys.append(keys.take(places))
    places, keys = np.concatenate(found), np.concatenate(found_keys)
    sizes = np.arange(1, len(found) + 1).repeat([len(each) for each in found])
    if options.excluded:
        kept = ~_excluded(tokens, options, places, places + sizes)
        places, keys, sizes = places[kept], keys[kept], sizes[kept]
    groups = group(keys)
    first, places = groups.first, places.take(groups.order)
    return Candidates(
        tokens, keys.take(first), sizes.take(first), places.take(groups.offsets), groups.counts, groups.offsets, places
    )


def _ends_allowed(
    tokens: Tokens, folding: Folding, is_content: Flags, joined: Flags, pairs: Ints
) -> tuple[Flags, Flags]:
    """Where an Arabic phrase may start and end, so as to cut neither a name nor one of the listed `pairs`."""
    ids = tokens.words.ids
    parts = (_name_parts().holds(folding.keys) & ~folding.has_article).take(ids[:-1]).nonzero()[0]
    parts = parts[joined[parts] & is_content[parts + 1] & (folding.clitics[ids[parts + 1]] == 0)]
    may_start, may_end = is_content.copy(), is_content.copy()
    may_start[pairs], may_end[pairs + 1] = is_content[pairs] | is_content[pairs + 1], True
    for first in (parts, pairs):
        may_start[first + 1] = may_end[first] = False
    return may_start, may_end


@lru_cache(maxsize=8)
def _pairs(stop_words: frozenset[str] | None, added_stop_words: frozenset[str]) -> KeySet:
    """The listed pairs, less those with a word that the user has stopped."""
    lines = asset("stopwords/ar-pairs.txt").read_text("utf-8").splitlines()
    users_stop_words = added_stop_words.union(stop_words or ())
    keys, stopped = (
        term_keys(split_words(",".join(words)), "ar", Matching.FOLDED) for words in (lines[1:], users_stop_words)
    )
    first, second = keys.reshape(-1, 2)[~among(keys, np.sort(stopped)).reshape(-1, 2).any(axis=1)].T
    return KeySet(combine(first, second))


@cache
def _name_parts() -> KeySet:
    return KeySet(term_keys(split_words(NAME_PARTS), "ar", Matching.FOLDED))


@lru_cache(maxsize=8192)
def _pattern(phrase: str, language: str, matching: Matching) -> tuple[Keys, NDArray[np.uint8]]:
    """The keys of a phrase's words, and the dividers before them."""
    tokens = tokenize(phrase, ExtractionOptions(language=language, matching=matching))
    return np.concatenate([tokens.terms.keys[tokens.term_ids[:1]], linked_keys(tokens)[1:]]), tokens.words.gaps


def locate(tokens: Tokens, phrase: str) -> tuple[Ints, int]:
    """The words at which any phrase starts, in any form that the matching groups, and its length in words."""
    pattern, gaps = _pattern(phrase, tokens.language, Matching.FOLDED if tokens.folding else Matching.EXACT)
    keys, term_ids = tokens.terms.keys, tokens.term_ids
    if not len(pattern) or not among(pattern[:1], keys)[0]:
        return np.zeros(0, np.int64), len(pattern)
    places = (term_ids == keys.searchsorted(pattern[0])).nonzero()[0]
    places = places[places + len(pattern) <= len(term_ids)]
    for step in range(1, len(pattern)):
        at = places + step
        places = places[(linked_keys(tokens, at) == pattern[step]) & (tokens.words.gaps[at] <= gaps[step])]
    return places, len(pattern)


def find_phrase(tokens: Tokens, phrase: str) -> tuple[Span, ...]:
    places, size = locate(tokens, phrase)
    return tuple(zip(tokens.words.starts[places].tolist(), tokens.words.ends[places + size - 1].tolist(), strict=True))


def _excluded(tokens: Tokens, options: ExtractionOptions, starts: Ints, ends: Ints) -> Flags:
    """Occurrences that are, or cut into, an excluded phrase. A longer phrase that holds it whole stays."""
    dropped = np.zeros(len(starts), np.bool_)
    for phrase in options.excluded:
        places, size = locate(tokens, phrase)
        if len(places):
            covered = np.zeros(len(tokens.term_ids) + 1, np.int64)
            covered[spread(places, np.full(len(places), size)) + 1] = 1
            covered = covered.cumsum()
            overlap = covered[ends] - covered[starts]
            dropped |= (overlap > 0) & ((overlap < size) | (overlap == ends - starts))
    return dropped
