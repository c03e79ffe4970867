"""Faults that make a phrase no use to a cataloguer, however often it occurs. They are told without a tagger."""

from functools import cache

import numpy as np

from kpx_core.base.arrays import Flags, Ints, KeySet
from kpx_core.extraction.usage import STEPS_PER_DOUBLING, Setting, Use
from kpx_core.model.options import Matching
from kpx_core.text.clitics import Folding
from kpx_core.text.letters import tidy
from kpx_core.text.lexicon import background_table
from kpx_core.text.stopwords import bundled_list
from kpx_core.text.tokens import Tokens, term_keys
from kpx_core.text.words import split_words

FAULT_COST = 1.5
"""In log-odds. A name that only looks like a verb survives it when the text is about that name."""
SELDOM, OFTEN, USUALLY = 0.02, 0.04, 0.4
RARE = 20
LINKS = "في من إلى على عن مع بين ضد حول تحت فوق قبل بعد عبر بلا بدون دون غير ذات ذو ذي ذوي"
"""The stop words that can stand inside a term."""
PRONOUNS = ("ها", "هم", "هما", "ته")


@cache
def _key_set(words: str) -> KeySet:
    return KeySet(term_keys(split_words(words), "ar", Matching.FOLDED))


@cache
def _counting_words() -> KeySet:
    return _key_set(",".join(bundled_list("ar-counting")))


def _is_inflected(stem: str, written_end: str, is_rare: bool) -> bool:
    """A word with a pronoun, or a verb too rare for the background to show, is known only by how it starts and ends."""
    has_ending = stem.endswith(PRONOUNS) or (is_rare and stem[0] in "يت" and stem.endswith(("ون", "ه")))
    return has_ending and "ة" not in tidy(written_end)


def faults(tokens: Tokens, folding: Folding, first: Ints, terms: Ints) -> Flags:
    """Whether each phrase, as first written, holds a verb or an attached pronoun, is a clause, or only counts.

    `terms` is as `Candidates.content_terms` gives it.
    """
    if tokens.language != "ar":
        return np.zeros(len(first), np.bool_)
    present = terms >= 0
    places = (first + np.arange(len(terms))[:, None]) * present
    words = tokens.words.ids[places]
    keys, defined = folding.keys[words], folding.has_article[words]
    usage = np.exp2(background_table("terms")[keys.ravel()].T.reshape(-1, *keys.shape) / STEPS_PER_DOUBLING) - 1
    count, cued = usage[Use.COUNT], usage[Setting.AFTER_VERB_CUE]
    never_defined = present & ~defined & (usage[Setting.ARTICLE] <= SELDOM * count)
    is_verb = never_defined & (cued > np.maximum(2 * usage[Setting.AFTER_PREPOSITION], OFTEN * count))

    looks_wrong = np.zeros_like(present)
    doubtful = words[never_defined]
    stems = zip(folding.starts[doubtful].tolist(), folding.ends[doubtful].tolist(), strict=True)
    ends, rare = tokens.words.ends[places[never_defined]].tolist(), (count[never_defined] < RARE).tolist()
    looks_wrong[never_defined] = [
        _is_inflected(folding.letters[start:stop], tokens.words.text[max(end - 3, 0) : end], is_rare)
        for (start, stop), end, is_rare in zip(stems, ends, rare, strict=True)
    ]
    # A definite noun before an indefinite one is a subject and its predicate: الأسد حيوان.
    is_common = present & ~defined & (usage[Setting.ARTICLE] > USUALLY * count) & (folding.clitics[words] == 0)
    is_clause = (defined[:-1] & present[:-1] & is_common[1:]).any(axis=0)
    only_counts = (_counting_words().holds(keys.ravel()).reshape(keys.shape) | ~present).all(axis=0)
    holders = (~present[1:-1] & present[2:]).any(axis=0)
    inner = tokens.words.ids[(first + present.argmin(axis=0)) * holders]
    is_letter = folding.ends[inner] - folding.starts[inner] == 1
    badly_linked = holders & ~is_letter & ~_key_set(LINKS).holds(folding.keys[inner])
    return (is_verb | looks_wrong).any(axis=0) | is_clause | only_counts | badly_linked
