"""The runs of words that could be keyphrases, each with all its occurrences in its text."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kpx_core.base.arrays import Flags, Ints, Keys, bounds_of, covered, group, spread
from kpx_core.model.options import USUAL_WORDS, ExtractionOptions
from kpx_core.text.hashing import combine
from kpx_core.text.runs import locate, pattern_of, run_of
from kpx_core.text.tokens import Tokens


class Rules(NamedTuple):
    """Where a phrase may start, end and run. Each array has an entry a word, or one for each two neighbours."""

    first_keys: Keys
    """What a word gives a phrase that it starts."""
    linked_keys: Keys
    """What it adds to a phrase that it continues, where its clitic counts."""
    may_start: Flags
    may_end: Flags
    joined: Flags
    is_stop: Flags
    """A phrase holds at most one of these."""
    longest: int
    tight: Flags | None = None
    """Joints inside a name. If given, words that they join count as one towards `USUAL_WORDS`."""
    repeated: Flags | None = None
    """Joints that recur in the text. A longer phrase can also be made of these alone."""


@dataclass(frozen=True, eq=False)
class Candidates:
    """One entry a candidate, text after text.

    Its occurrences start at the words ``places[offsets[c] : offsets[c] + counts[c]]``.
    """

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

    @cached_property
    def owners(self) -> Ints:
        return self.tokens.words.owners.take(self.first)

    @cached_property
    def bounds(self) -> Ints:
        return bounds_of(self.owners, self.tokens.words.texts)

    def places_of(self, chosen: Ints) -> Ints:
        """Candidate after candidate."""
        return self.places.take(spread(self.offsets.take(chosen), self.counts.take(chosen)))

    def content_terms(self, chosen: Ints | slice = slice(None)) -> Ints:
        """A row for each place in a phrase, and a column a candidate: the term there, or -1 for a stop word or none."""
        first, sizes = self.first[chosen], self.sizes[chosen]
        steps = np.arange(1, sizes.max(initial=1) + 1)[:, None]
        places = first + steps
        places *= sizes >= steps  # Past a phrase's end the place becomes 0, where the added entry stands.
        return self._content.take(places)

    @cached_property
    def _content(self) -> Ints:
        return np.concatenate([[-1], (self.tokens.term_ids + 1) * ~self.tokens.is_stop - 1])


def find_candidates(tokens: Tokens, rules: Rules, options: ExtractionOptions) -> Candidates:
    """Runs of words that cross no punctuation, neither start nor end with a stop word, and hold at most one."""
    keys, unbroken = rules.first_keys, rules.may_start
    found, found_keys = [], []
    for last in range(min(rules.longest, USUAL_WORDS)):
        if last:
            keys = combine(keys[:-1], rules.linked_keys[last:])
            unbroken = unbroken[:-1] & rules.joined[last - 1 :]
        places = (unbroken & rules.may_end[last:]).nonzero()[0]
        found.append(places)
        found_keys.append(keys.take(places))
    if rules.longest > USUAL_WORDS:
        _add_longer(rules, unbroken, keys, found, found_keys)
    places, keys = np.concatenate(found), np.concatenate(found_keys)
    sizes = np.arange(1, len(found) + 1).repeat([len(each) for each in found])
    if options.excluded:
        kept = ~_excluded(tokens, options, places, places + sizes)
        places, keys, sizes = places[kept], keys[kept], sizes[kept]
    groups = group(keys, owners=tokens.words.owners.take(places))
    first, places = groups.first, places.take(groups.order)
    return Candidates(
        tokens, keys.take(first), sizes.take(first), places.take(groups.offsets), groups.counts, groups.offsets, places
    )


def _add_longer(rules: Rules, unbroken: Flags, keys: Keys, found: list[Ints], found_keys: list[Keys]) -> None:
    """Few phrases go on past three words, so only those are followed."""
    joined = np.append(rules.joined, False)
    tight = np.append(rules.joined if rules.tight is None else rules.tight, False)
    repeated = np.append(rules.joined if rules.repeated is None else rules.repeated, False)
    size = len(unbroken)
    may_grow = tight[:size] | tight[1 : size + 1] | tight[2 : size + 2] | (repeated[:size] & repeated[1 : size + 1])
    places = (unbroken & joined[2 : size + 2] & may_grow).nonzero()[0]
    keys = keys.take(places)
    stops = rules.is_stop.take(places + 1).astype(np.int8) + rules.is_stop.take(places + 2)
    loose = (~tight.take(places)).astype(np.int8) + ~tight.take(places + 1)
    is_repeated = repeated.take(places) & repeated.take(places + 1)
    for last in range(USUAL_WORDS, rules.longest):
        joints = places + last - 1
        stops = stops + rules.is_stop.take(joints + 1, mode="clip")
        loose = loose + ~tight.take(joints)
        is_repeated &= repeated.take(joints)
        kept = joined.take(joints) & (stops < 2) & ((loose < USUAL_WORDS) | is_repeated)
        places, keys, stops, loose, is_repeated = (each[kept] for each in (places, keys, stops, loose, is_repeated))
        keys = combine(keys, rules.linked_keys.take(places + last))
        ends = rules.may_end.take(places + last)
        found.append(places[ends])
        found_keys.append(keys[ends])


def _excluded(tokens: Tokens, options: ExtractionOptions, starts: Ints, ends: Ints) -> Flags:
    """Occurrences that are, or cut into, an excluded phrase. A longer phrase that holds it whole stays."""
    dropped, run = np.zeros(len(starts), np.bool_), run_of(tokens)
    for phrase in options.excluded:
        pattern = pattern_of(phrase, tokens.language, tokens.folding is not None)
        if len(places := locate(run, pattern)):
            before = np.append(0, covered(places, places + len(pattern), len(run)).cumsum())
            overlap = before[ends] - before[starts]
            dropped |= (overlap > 0) & ((overlap < len(pattern)) | (overlap == ends - starts))
    return dropped
