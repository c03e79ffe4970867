"""Picks the documents that can serve as examples, and tells copies of a text by their fingerprint."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np

from kpx_core.classify.messages import ClassifyFault, ClassifyNote
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.text.letters import plain


@dataclass(frozen=True)
class Example:
    place: int
    """Its index among the documents given."""
    text: str
    category: str
    fingerprint: int


def fingerprint(text: str) -> int:
    """64 bits that are the same for copies that differ only in spacing, case or Unicode form."""
    bare = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    return int.from_bytes(blake2b(bare.encode(errors="replace"), digest_size=8).digest())


def has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def one_spelling(categories: Sequence[str], known: Sequence[str] = ()) -> dict[str, str]:
    """Names that differ only in case, hamza, marks or the article take a `known` spelling, or their commonest."""

    def key(name: str) -> str:
        return " ".join(word.removeprefix("ال") if len(word) > 4 else word for word in plain(name).split())

    ranked = [*known, *(name for name, _ in Counter(categories).most_common())]
    spellings = {key(name): name for name in reversed(ranked)}
    return {name: spellings[key(name)] for name in ranked}


def labelled(documents: Sequence[Document], known: Sequence[str] = ()) -> tuple[list[Example], list[KpxError]]:
    """The documents with a text and a category, and notes on the others."""
    named = [(place, each) for place, each in enumerate(documents) if each.category.strip()]
    spelling = one_spelling([each.category for _, each in named], known)
    examples = [
        Example(place, each.text, spelling[each.category], fingerprint(each.text))
        for place, each in named
        if has_words(each.text)
    ]
    if not examples:
        raise KpxError(ClassifyFault.NO_LABELS)
    left_out = {ClassifyNote.UNLABELLED: len(documents) - len(named), ClassifyNote.EMPTY: len(named) - len(examples)}
    return examples, [KpxError(cause, count=count) for cause, count in left_out.items() if count]


def training_set(documents: Sequence[Document]) -> tuple[list[Example], list[KpxError]]:
    """Like `labelled`, but refuses a single category and notes what will be hard to learn."""
    examples, notes = labelled(documents)
    distinct = {(each.category, each.fingerprint) for each in examples}
    sizes = Counter(category for category, _ in distinct)
    if len(sizes) == 1:
        raise KpxError(ClassifyFault.ONE_CATEGORY, category=examples[0].category)
    notes += [KpxError(ClassifyNote.ONE_EXAMPLE, category=name) for name in sorted(sizes) if sizes[name] == 1]
    if conflicts := sum(count > 1 for count in Counter(mark for _, mark in distinct).values()):
        notes.append(KpxError(ClassifyNote.CONFLICTING, count=conflicts))
    return examples, notes


def sample(examples: list[Example], most: int | None, seed: int) -> tuple[list[Example], list[KpxError]]:
    """At most `most` examples, taken from each category in turn so that the small ones stay whole."""
    if most is None or len(examples) <= most:
        return examples, []
    taken: Counter[str] = Counter()
    turns = {}
    for index in np.random.default_rng(seed).permutation(len(examples)).tolist():
        turns[index] = taken[examples[index].category]
        taken[examples[index].category] += 1
    kept = sorted(sorted(turns, key=turns.__getitem__)[:most])
    return [examples[index] for index in kept], [KpxError(ClassifyNote.SAMPLED, used=most, count=len(examples))]
