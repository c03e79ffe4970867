"""Says in plain words why the learned method likes or dislikes a phrase."""

from collections.abc import Callable, Sequence

import numpy as np

from kpx_core.base.arrays import Floats
from kpx_core.errors import Message
from kpx_core.extraction.ranking.learned.features import FEATURES, Aspect
from kpx_core.extraction.ranking.learned.network import Matrix

NOTABLE = 0.15
"""In log-odds."""


class Reason(Message):
    FREQUENT = "It recurs more than most phrases here."
    INFREQUENT = "It occurs seldom here."
    EARLY = "It appears early in the text."
    LATE = "It first appears late in the text."
    HEADING = "Its words stand in the title or a heading."
    NO_HEADING = "Its words are missing from the headings."
    RARE = "Its words are rare in other documents."
    COMMON = "Its words are common in other documents."
    WHOLE = "It stands on its own as a complete phrase."
    PIECE = "It is often a piece of a longer phrase."
    TERM = "Its words are of the kind that terms are made of."
    NOT_TERM = "It is not worded like a term."
    LESS_USUAL = "Its words are seldom chosen for keyphrases."
    PRINTED = "The author lists it among the keywords."
    ESTABLISHED = "It is an established expression in Arabic."
    UNFAMILIAR = "It is not a known expression."
    ALPHA_FOR = "The chosen α favours it."
    ALPHA_AGAINST = "The chosen α counts against it."
    CROWDED = "A better phrase shares words with it."


_WORDINGS = {
    Aspect.FREQUENCY: (Reason.FREQUENT, Reason.INFREQUENT, {"count": 1}),
    Aspect.POSITION: (Reason.EARLY, Reason.LATE, {"place": -1}),
    Aspect.HEADING: (Reason.HEADING, Reason.NO_HEADING, {"heading_words": 1, "title_words": 1}),
    Aspect.RARITY: (Reason.RARE, Reason.COMMON, {"first_idf": 1, "last_idf": 1}),
    Aspect.WHOLENESS: (Reason.WHOLE, Reason.PIECE, {"alone": 1}),
    Aspect.WORDING: (Reason.TERM, Reason.LESS_USUAL, {}),
    Aspect.FAMILIARITY: (Reason.ESTABLISHED, Reason.UNFAMILIAR, {"known_documents": 1}),
}
"""For and against, and the features that must bear the sentence out."""


def reasons_for(
    place: int, matrix: Matrix, names: Sequence[str], odds: Callable[[Matrix], Floats]
) -> list[tuple[Message, float]]:
    """What the phrase in that column would lose if each aspect in turn were average for the shortlist."""
    own, average = matrix[:, [place]], matrix.mean(axis=1, keepdims=True)
    masks = np.array([[FEATURES[name].aspect == aspect for aspect in _WORDINGS] for name in names])
    effects = odds(own) - odds(np.where(masks, average, own))
    above = dict(zip(names, (own - average)[:, 0].tolist(), strict=True))
    return [
        (liked if effect > 0 else disliked, effect)
        for (liked, disliked, witnesses), effect in zip(_WORDINGS.values(), effects.tolist(), strict=True)
        if not witnesses or effect * sum(sign * above.get(name, 0) for name, sign in witnesses.items()) > 0
    ]
