"""Cuts a text into the windows of tokens that the encoder reads."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

WINDOW_TOKENS = 112
WINDOW_CHARS = 12 * WINDOW_TOKENS
"""Enough characters to fill a window in any language, so that a book need not be tokenized whole."""


def cut(text: str, encode: Callable[[str], list[int]], most: int) -> list[list[int]]:
    """The whole text in even windows if `most` of them hold it, or else its opening and even samples of the rest."""
    text = " ".join(text.split())
    if len(text) > most * WINDOW_CHARS:
        starts = [len(text) * part // most for part in range(most)]
        pieces = [text[start : start + WINDOW_CHARS] for start in starts]
        pieces[1:] = [piece.split(" ", 1)[-1] for piece in pieces[1:]]  # Start at a whole word.
        return [encode(piece)[:WINDOW_TOKENS] for piece in pieces]
    tokens = encode(text)
    count = min(max(-(-len(tokens) // WINDOW_TOKENS), 1), most)
    bounds = [len(tokens) * part // count for part in range(count + 1)]
    return [tokens[start:end][:WINDOW_TOKENS] for start, end in pairwise(bounds)]


def shares(count: int) -> NDArray[np.float64]:
    """Each window's share of a document's vote: 1, 1/2, 1/3 and so on, since a text names its subject early."""
    weights = 1 / np.arange(1, count + 1)
    return weights / weights.sum()
