"""What makes phrases that people type the same term."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kpx_core.text.forms.folding import fold_list
from kpx_core.text.letters import plain
from kpx_core.text.runs import lemmas_of
from kpx_core.text.words import split_words

_SIGN = re.compile(r"(?<=[A-Za-z])[+#]+")
"""The signs tell C++ from C#."""


def phrase_keys(phrases: Sequence[str], language: str) -> list[str]:
    """A key for each phrase, the same for all its spellings, clitics, case endings and plurals."""
    if not phrases:
        return []
    words = split_words([" ".join(phrase.split()) for phrase in phrases], with_numbers=True)
    folding = fold_list(words, language)
    lemmas = [f"{key:x}" for key in lemmas_of(folding, language).tolist()]
    # After the first word, a clitic is part of the phrase: الصحة والتعليم is not صحة التعليم.
    linked = [
        f"{clitics:x}.{lemma}" if clitics else lemma
        for clitics, lemma in zip(folding.clitics.tolist(), lemmas, strict=True)
    ]
    ids = words.ids.tolist()
    keys = []
    for phrase, (start, end) in zip(phrases, pairwise(words.bounds.tolist()), strict=True):
        parts = [lemmas[ids[start]], *[linked[word] for word in ids[start + 1 : end]]] if end > start else []
        keys.append(" ".join(parts + _SIGN.findall(phrase)) or plain(phrase).strip())
    return keys
