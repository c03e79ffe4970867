"""Where each word stands in its document, which decides whether it can supply a phrase."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import KEY_BITS, Flags, Ints, Keys, Table, owners_of, spread
from kpx_core.model.document import APPARATUS, Block, Part
from kpx_core.text.hashing import combine
from kpx_core.text.letters import END
from kpx_core.text.tokens import Tokens

IN_BODY, IN_TITLE, IN_KEYWORDS, IN_APPARATUS, LEFT_OUT = range(5)
Parts = NDArray[np.uint8]
"""One of those for each word."""

MIN_SENTENCE_WORDS = 3
MIN_HOLDERS, HOLDERS_SHARE = 4, 0.005
"""A sentence that this many documents of a collection have, and this share of them, is its boilerplate."""

_CODES = (
    {Part.TITLE: IN_TITLE, Part.KEYWORDS: IN_KEYWORDS}
    | dict.fromkeys(APPARATUS, IN_APPARATUS)
    | {Part.LEFT_OUT: LEFT_OUT}
)


def parts_of(tokens: Tokens, blocks: Iterable[Sequence[Block]]) -> Parts:
    """From the blocks of each text."""
    words = tokens.words
    marked = [
        (origin + block.start, origin + block.end, _CODES[block.part])
        for origin, each in zip(words.text_starts.tolist(), blocks, strict=False)
        for block in each
        if block.part in _CODES
    ]
    parts = np.zeros(len(words.ids), np.uint8)
    if marked:
        table = np.array(marked)
        starts, ends = words.starts.searchsorted(table[:, :2]).T
        codes = table[:, 2]
        parts[spread(starts, ends - starts)] = codes.repeat(ends - starts)
    return parts


def sentence_keys(tokens: Tokens) -> tuple[Keys, Ints]:
    """A key for each sentence, whatever its numbers, or 0 for a short one. Also where they start, and the last ends."""
    starts = (tokens.words.gaps >= END).nonzero()[0]
    is_word = ~tokens.stems.is_number
    mixed = (combine(tokens.stems.keys, tokens.stems.keys) * is_word) << 8 | is_word
    sums = np.add.reduceat(mixed.take(tokens.stem_ids), starts[:-1]) if len(tokens.stem_ids) else starts[:0]
    # The low byte has counted the words.
    return (sums >> 8 & ((1 << KEY_BITS) - 1)) * (sums & 0xFF >= MIN_SENTENCE_WORDS), starts


def in_boilerplate(tokens: Tokens, counts: Table, documents: int) -> Flags | None:
    """Words of sentences that recur across the collection. A text that is mostly these is a copy, and keeps them."""
    if documents < MIN_HOLDERS or not tokens.folding:
        return None
    keys, starts = sentence_keys(tokens)
    recurs = (counts[keys][:, 0] >= max(MIN_HOLDERS, HOLDERS_SHARE * documents)) & (keys > 0)
    if not recurs.any():
        return None
    flags, words = recurs.take(owners_of(starts)), tokens.words
    is_copy = np.bincount(words.owners, flags, words.texts) > 0.5 * np.diff(words.bounds)
    return flags & ~is_copy.take(words.owners)
