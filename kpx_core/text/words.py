"""Splits texts into written words, and says what lies between them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Flags, Ints, Keys, group, owners_of
from kpx_core.text import letters
from kpx_core.text.hashing import Hasher
from kpx_core.text.letters import BREAK, DIGIT, INVISIBLE, LATIN, LETTER, MARK, NEWLINE, SPACE, UNSPACED
from kpx_core.text.wrapping import unwrap

_DOMAINS = "com|org|net|edu|gov|int|info|io|sa|eg|ae|uk|pdf|docx|html"
ADDRESS_SIGN = re.compile(rf"://|(?<=www)\.|@[a-z0-9-]{{1,63}}\.|\.(?:{_DOMAINS})\b", re.IGNORECASE | re.ASCII)
ADDRESS = re.compile(
    r"(?:[a-z]{2,8}://|www\.)[^\s<>\"«»،؛]*[^\s<>\"«»،؛.,;:!?؟)\]]"
    r"|[a-z0-9._%+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+"
    rf"|(?:[a-z0-9-]{{1,63}}\.){{1,6}}(?:{_DOMAINS})\b(?:\.[a-z]{{2}}\b)?(?:/[!-~]*[a-z0-9/])?",
    re.IGNORECASE | re.ASCII,
)
ADDRESS_LEAD = 64
"""How far before its first dot, colon or at sign an address can start."""
ADDRESS_LENGTH = 2048

Kinds = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Words:
    """Of one text or many. ``text[starts[i]:ends[i]]`` is word i, and ``keys[ids[i]]`` its key without case."""

    text: str
    """The texts, with a line feed between each two."""
    text_starts: Ints
    """Where each text starts in it, and then where another would."""
    bounds: Ints
    """The first word of each text, and then the number of words."""
    starts: Ints
    ends: Ints
    gaps: Kinds
    """The strongest divider before each word, and after the last: SPACE, BREAK, END or NEWLINE."""
    ids: Ints
    keys: Keys
    """Of the distinct words of all the texts, in rising order."""
    examples: tuple[Ints, Ints]
    """Where an occurrence of each distinct word starts and ends in the text."""
    initials: Ints
    """The first code point of each distinct word."""
    unspaced: Ints
    """For each text, how many letters were passed over because their script puts no space between words."""

    @property
    def texts(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def owners(self) -> Ints:
        """The text of each word."""
        return owners_of(self.bounds)

    @property
    def counts(self) -> Ints:
        return np.bincount(self.ids, minlength=len(self.keys))

    def written(self, word: int) -> str:
        """A distinct word as it is first written."""
        return self.text[self.examples[0][word] : self.examples[1][word]]

    def keeping(self, kept: Flags) -> "Words":
        """Without the other words. A line ends wherever some have gone."""
        places = kept.nonzero()[0]
        gaps = self.gaps.take(np.append(places, len(kept)))
        gaps[:-1][np.diff(places, prepend=-1) > 1] = NEWLINE
        starts, ends, ids = (each.take(places) for each in (self.starts, self.ends, self.ids))
        return replace(self, bounds=places.searchsorted(self.bounds), starts=starts, ends=ends, gaps=gaps, ids=ids)


def split_words(texts: str | Sequence[str], *, with_numbers: bool = False) -> Words:
    """A number breaks a phrase. `with_numbers` makes it a word instead, and reads a hashtag's underscores as spaces."""
    texts = [texts] if isinstance(texts, str) else texts
    text_starts = np.cumsum([0, *(len(text) + 1 for text in texts)])
    # The line breaks on both sides give every character two neighbours.
    padded = "\n".join(["", *map(unwrap, texts), ""])
    points = letters.code_points(padded)
    kinds = letters.kinds_of(points)
    others = (kinds - BREAK < LATIN - BREAK).nonzero()[0]  # A space wraps round to 255.
    other_kinds = kinds.take(others)
    present = np.bincount(other_kinds, minlength=LATIN).tolist()
    unspaced = np.diff(others.compress(other_kinds == UNSPACED).searchsorted(text_starts + 1))
    if present[INVISIBLE]:
        _settle_invisibles(kinds, others)
    if present[MARK] or present[INVISIBLE]:
        _settle_marks(kinds, others)
    if present[DIGIT]:
        _settle_digits(kinds, others, points, with_numbers)
    if with_numbers and "_" in padded:
        _settle_underscores(kinds, others, points)
    others = _mask_addresses(kinds, others, points, padded)

    inside = kinds >= MARK
    edges = (inside[1:] != inside[:-1]).nonzero()[0]
    starts, ends = edges[::2].copy(), edges[1::2].copy()
    keys = Hasher(letters.LOWER, points[1:]).keys(starts, ends)
    dividers = others.compress(~inside.take(others))
    gaps = np.full(len(starts) + 1, SPACE, np.uint8)
    np.maximum.at(gaps, starts.searchsorted(dividers), kinds.take(dividers))

    groups = group(keys)
    first = groups.first
    examples = starts.take(first), ends.take(first)
    bounds = starts.searchsorted(text_starts)
    # Batches wait in memory, and touching fresh memory costs more than the arithmetic.
    narrow = starts.astype(np.int32), ends.astype(np.int32)
    initials = points.take(examples[0] + 1)
    return Words(
        "\n".join(texts),
        text_starts,
        bounds,
        *narrow,
        gaps,
        groups.ids(),
        keys.take(first),
        examples,
        initials,
        unspaced,
    )


def _runs(kinds: Kinds, others: Ints, kind: int) -> tuple[Ints, Ints, Ints]:
    """The places of one kind and, for each, the places just before and just after its run."""
    places = others.compress(kinds.take(others) == kind)
    before, after = places - 1, places + 1
    before, after = before.compress(kinds.take(before) != kind), after.compress(kinds.take(after) != kind)
    lengths = after - before - 1
    return places, before.repeat(lengths), after.repeat(lengths)


def _settle_invisibles(kinds: Kinds, others: Ints) -> None:
    """A joiner or direction mark belongs to a word only in the middle of one."""
    places, before, after = _runs(kinds, others, INVISIBLE)
    kinds[places] = np.where((kinds[before] >= MARK) & (kinds[after] >= MARK), MARK, SPACE)


def _settle_marks(kinds: Kinds, others: Ints) -> None:
    """Marks need a letter to sit on. A tatweel on its own is a dash."""
    places, before, after = _runs(kinds, others, MARK)
    loose = kinds[before] < LATIN
    kinds[places[loose]] = np.where(kinds[after[loose]] >= LATIN, SPACE, BREAK)


def _settle_digits(kinds: Kinds, others: Ints, points: Ints, are_words: bool) -> None:
    """Digits are part of H2O and كوفيد-19, and otherwise break a phrase. The dot in 3.5 ends no sentence."""
    places, before, after = _runs(kinds, others, DIGIT)
    previous, two_back = points.take(before), kinds.take(before - 1)
    joined = (kinds.take(before) == LATIN) | (kinds.take(after) == LATIN)
    kinds[before[(previous == ord(".")) & (two_back == DIGIT)]] = BREAK
    if len(hyphened := (((previous == ord("-")) | (previous == 0x2011)) & (two_back >= LATIN)).nonzero()[0]):
        hyphens, ends = before[hyphened], after[hyphened]
        hyphened = hyphened[(kinds[hyphens - 2] >= MARK) & (points[ends] != ord("-")) & (kinds[ends] < LATIN)]
        joined[hyphened], kinds[before[hyphened]] = True, LATIN
    kinds[places] = BREAK
    kinds[places[joined]] = LATIN
    if are_words:
        # A number that touches an Arabic word, as in عام2020, still breaks the phrase there.
        kinds[places[~joined & (kinds.take(before) < MARK) & (kinds.take(after) < MARK)]] = LETTER


def _settle_underscores(kinds: Kinds, others: Ints, points: Ints) -> None:
    places = others.compress(points.take(others) == ord("_"))
    kinds[places[(kinds.take(places - 1) >= MARK) & (kinds.take(places + 1) >= MARK)]] = SPACE


def _mask_addresses(kinds: Kinds, others: Ints, points: Ints, padded: str) -> Ints:
    """Turn web and e-mail addresses into breaks. The pattern is tried only where Latin letters meet their signs."""
    signs = points[others]
    follows_latin = (kinds.take(others - 1) == LATIN) & ((signs == ord(".")) | (signs == ord(":")))
    masked, done = [], 0
    for hint in others[follows_latin | (signs == ord("@"))].tolist():
        if hint < done or not ADDRESS_SIGN.match(padded, hint):
            continue
        lead = max(done, hint - ADDRESS_LEAD, padded.rfind(" ", max(hint - ADDRESS_LEAD, 0), hint))
        if (found := ADDRESS.search(padded, lead, hint + ADDRESS_LEAD)) and found.start() < hint:
            start, done = (ADDRESS.match(padded, found.start(), hint + ADDRESS_LENGTH) or found).span()
            kinds[start:done] = BREAK
            masked.append(start)
    return np.append(others, masked) if masked else others
