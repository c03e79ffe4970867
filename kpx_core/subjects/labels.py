"""The headings and classes of a catalogue, and their pieces, as numbered labels."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cached_property

import numpy as np
import scipy  # Its parts load at first use, which spares the window at its start.

from kpx_core.base.arrays import Ints
from kpx_core.model.concept import DEWEY, LCC, SUBDIVISION_MARK, Concept
from kpx_core.text.direction import is_right_to_left
from kpx_core.text.letters import plain

TOPIC_TAGS = ("650", "651")
_CLASS = re.compile(r"\d{3}|[A-Z]{1,3}")


class Kind(IntEnum):
    ARABIC = 0
    LATIN = 1
    """In the catalogue's main scheme, which is usually LCSH."""
    NAME = 2
    """A person, a body or a work as a subject."""
    DEWEY = 3
    LCC = 4


class Piece(IntEnum):
    WHOLE = 0
    MAIN = 1
    TAIL = 2
    """All the subdivisions of a heading, which may be none."""
    PART = 3
    """A main heading or one subdivision, wherever it stands; or the first figures of a class."""
    ANY = 4
    """Stands for having any heading of its kind."""


def kind_of(concept: Concept) -> Kind:
    if concept.is_class:
        return Kind.DEWEY if concept.tag == DEWEY else Kind.LCC
    if concept.tag not in TOPIC_TAGS:
        return Kind.NAME
    return Kind.ARABIC if is_right_to_left(concept.label) else Kind.LATIN


def key_of(text: str) -> str:
    """The same however a heading is spelt and punctuated."""
    return " ".join(re.sub(r"[\W_]+", " ", plain(text)).split())


def learnable(records: Sequence[Sequence[Concept]]) -> list[list[Concept]]:
    """Classes are cut to three digits or their letters. Of schemes in Latin letters, only the commonest is kept."""
    latin = Counter(each.source for headings in records for each in headings if kind_of(each) == Kind.LATIN)
    scheme = max(
        latin, key=lambda source: (source == "lcsh" and 5 * latin[source] > latin.total(), latin[source]), default=""
    )

    def kept(concept: Concept) -> Concept | None:
        if concept.is_class:
            return Concept(found[0], tag=concept.tag) if (found := _CLASS.match(concept.label)) else None
        is_wanted = is_right_to_left(concept.label) or concept.source == scheme
        return concept if is_wanted and concept.tag != "655" and key_of(concept.label) else None

    return [list(filter(None, map(kept, headings))) for headings in records]


class Labels:
    """Arrays have an entry for each label. The first ones are the whole headings, as `concepts` has them."""

    def __init__(self, concepts: Sequence[Concept]) -> None:
        self.concepts = list(concepts)
        self._numbers: dict[tuple[Kind, Piece, str], int] = {}
        self.texts: list[str] = []
        self.examples: list[int] = []
        """A whole heading that has the label."""
        self._kinds: list[tuple[int, int]] = []
        for number, concept in enumerate(concepts):
            self._label(kind_of(concept), Piece.WHOLE, concept.label, number, str(number))
        pieces = [self._pieces(concept, number) for number, concept in enumerate(concepts)]
        self.mains = np.array([each[1] for each in pieces], np.int64)
        self.tails = np.array([each[2] for each in pieces], np.int64)
        self.kinds, self.pieces = np.array(self._kinds, np.int64).reshape(-1, 2).T
        self.implied = as_matrix(pieces, len(self.texts))
        """A row for each whole heading, marking its own label and those of its pieces."""
        self.parts = np.full((len(self.texts), 3), -1)
        """For a main heading or a tail, its first few parts."""
        for _, main, tail, _, first, *rest in pieces:
            self.parts[main, 0], self.parts[tail, : len(rest[:3])] = first, rest[:3]

    def _label(self, kind: Kind, piece: Piece, text: str, example: int, key: str = "") -> int:
        number = self._numbers.setdefault((kind, piece, key or key_of(text)), len(self.texts))
        if number == len(self.texts):
            self.texts.append(text)
            self.examples.append(example)
            self._kinds.append((kind, piece))
        return number

    def _pieces(self, concept: Concept, number: int) -> list[int]:
        kind, (main, *below) = kind_of(concept), concept.parts
        parts = [main[: 1 if concept.tag == LCC else 2]] if concept.is_class else [main, *below]
        named = [(Piece.MAIN, main), (Piece.TAIL, SUBDIVISION_MARK.join(below)), (Piece.ANY, "")]
        named += [(Piece.PART, part) for part in parts]
        return [number, *(self._label(kind, piece, text, number) for piece, text in named)]

    def number_of(self, concept: Concept) -> int | None:
        """The label of a heading, or of its main heading where the catalogue does not have the whole."""
        kind, (main, *below) = kind_of(concept), concept.parts or [""]
        number = self._numbers.get((kind, Piece.MAIN, key_of(main)))
        tail = self._numbers.get((kind, Piece.TAIL, key_of(" ".join(below))))
        if number is None or tail is None:
            return number
        [whole] = self.wholes(np.array([number]), np.array([tail]))
        return int(whole) if whole >= 0 else number

    def any_of(self, kind: Kind) -> int | None:
        return self._numbers.get((kind, Piece.ANY, ""))

    @cached_property
    def _wholes(self) -> tuple[Ints, Ints]:
        pairs = self.mains * len(self.texts) + self.tails
        return np.sort(pairs), pairs.argsort()

    def wholes(self, mains: Ints, tails: Ints) -> Ints:
        """The heading that each main heading makes with each tail, or -1 where the catalogue has none."""
        pairs, order = self._wholes
        wanted = mains * len(self.texts) + tails
        places = np.minimum(pairs.searchsorted(wanted), len(pairs) - 1)
        return np.where(pairs[places] == wanted, order[places], -1)

    def concept(self, main: int, tail: int) -> Concept:
        [whole] = self.wholes(np.array([main]), np.array([tail]))
        if whole >= 0:
            return self.concepts[whole]
        head, rest = self.concepts[self.examples[main]], self.concepts[self.examples[tail]]
        label = SUBDIVISION_MARK.join(filter(None, [self.texts[main], self.texts[tail]]))
        return Concept(label, "", head.source, head.tag, rest.codes)


def numbered(records: Sequence[Sequence[Concept]]) -> tuple[list[Concept], scipy.sparse.csr_array]:
    """Each heading in its commonest form, and a row for each record that marks its own."""
    forms = Counter(concept for headings in records for concept in headings)
    numbers: dict[tuple[Kind, str], int] = {}
    concepts: list[Concept] = []
    of_form = {}
    for concept, _ in forms.most_common():
        of_form[concept] = numbers.setdefault((kind_of(concept), key_of(concept.label)), len(numbers))
        if of_form[concept] == len(concepts):
            concepts.append(concept)
    return concepts, as_matrix([[of_form[each] for each in headings] for headings in records], len(concepts))


def as_matrix(rows: Sequence[Iterable[int]], columns: int) -> scipy.sparse.csr_array:
    listed = [sorted(set(row)) for row in rows]
    indices = np.array([column for row in listed for column in row], np.int32)
    bounds = np.cumsum([0, *map(len, listed)], dtype=np.int32)
    return scipy.sparse.csr_array((np.ones(len(indices), np.float32), indices, bounds), shape=(len(listed), columns))
