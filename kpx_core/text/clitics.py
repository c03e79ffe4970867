"""Which leading letters of an Arabic word are clitics, and which belong to the word."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Flags, Ints, Keys, KeySet, among
from kpx_core.text.hashing import combine
from kpx_core.text.letters import as_text
from kpx_core.text.lexicon import ALEF, BARE, DEFINITE, GOVERNED, LAM, lexicon
from kpx_core.text.spelling import Spellings, spell_list
from kpx_core.text.stopwords import bundled_list

CONJUNCTIONS = {"و": 2.0, "ف": 0.1}
PREPOSITIONS = {"ب": 1.0, "ل": 1.0, "ك": 0.1}
"""A letter is split off when the rest of the word, times this, is commoner than the whole. ف and ك are rare clitics."""
OWN_PREFIX_SHARE = 0.025
"""A word keeps its first letter when it takes ال, ب or ل this often itself, as وزارة and بغداد do."""
ARTICLE_EVIDENCE = 10
"""How much surer a split is when ال follows the letter."""

LETTER_BITS = 11

_LAST_ARABIC = 0x6FF
_FUNCTION_WORD = 1


@dataclass(frozen=True, eq=False)
class Folding:
    """One entry a distinct written word. Its stem is ``letters[starts[w]:ends[w]]``."""

    letters: str
    starts: Ints
    ends: Ints
    keys: Keys
    clitics: Ints
    """The conjunction's code point, shifted by `LETTER_BITS`, plus the preposition's. Zero for neither."""
    has_article: Flags

    def stem(self, word: int) -> str:
        return self.letters[self.starts[word] : self.ends[word]]

    def stems(self) -> list[str]:
        return [self.letters[start:end] for start, end in zip(self.starts.tolist(), self.ends.tolist(), strict=True)]

    def without_clitic(self, word: int, written: str) -> str:
        """Cut the conjunction and preposition from a phrase that starts with this word."""
        conjunction, preposition = divmod(int(self.clitics[word]), 1 << LETTER_BITS)
        letters = [place for place, char in enumerate(written) if char.isalpha()]
        rest = written[letters[(conjunction > 0) + (preposition > 0)] :]
        return "ا" + rest if preposition == LAM and self.has_article[word] and rest[0] == "ل" else rest


def clitic_letters(clitics: int) -> str:
    return "".join(chr(point) for point in divmod(clitics, 1 << LETTER_BITS) if point)


def without_clitics(spellings: Spellings) -> Folding:
    """The folding of a language whose words are left whole."""
    none = np.zeros(len(spellings.starts), np.int64)
    return Folding(as_text(spellings.letters), spellings.starts, spellings.ends, spellings.keys(), none, none > 0)


def split_clitics(spellings: Spellings, *, in_context: bool) -> Folding:
    """Split off a conjunction, then a preposition, then the article.

    With `in_context`, the words are those of one text, and a name that the lexicon lacks loses a clitic if the text
    also has it bare.
    """
    letters, ends = spellings.letters, spellings.ends
    starts = spellings.starts.copy()
    keys = spellings.keys()
    bare_here = np.sort(keys) if in_context else keys[:0]
    function_words = _function_words()
    fixed = function_words.holds(keys)

    def peel(odds: NDArray[np.float64], *, before_any_function_word: bool) -> Ints:
        first = letters[starts].view(np.int64)
        chance = odds.take(first, mode="clip")
        tried = ((chance > 0) & (ends - starts > 2) & ~fixed).nonzero()[0]
        rest = spellings.hasher.keys(starts[tried] + 1, ends[tried])
        is_function = function_words.holds(rest)
        likely, possible = _weigh(spellings, starts[tried], ends[tried], keys[tried], rest, chance[tried], bare_here)
        split = likely & possible | is_function & (possible | before_any_function_word)
        chosen = tried[split]
        starts[chosen] += 1
        keys[chosen], fixed[chosen] = rest[split], is_function[split]
        peeled = np.zeros_like(first)
        peeled[chosen] = first[chosen]
        return peeled

    # The few content words that look like a conjunction and a function word, such as واحد, are listed.
    conjunction = peel(_odds(*CONJUNCTIONS.items()), before_any_function_word=True)
    preposition = peel(_odds(*PREPOSITIONS.items()), before_any_function_word=False)

    # After ل the article loses its alef: للطاقة. But للغة and للبنان are ل before a word that starts with ل.
    first = letters[starts]
    short = (preposition == LAM) & (first == LAM)
    tried = ((short | ((first == ALEF) & (letters[starts + 1] == LAM))) & ~fixed).nonzero()[0]
    stems = starts[tried] + 2 - short[tried]
    tried, stems = tried[ends[tried] - stems > 1], stems[ends[tried] - stems > 1]
    rest = spellings.hasher.keys(stems, ends[tried])
    whole = lexicon()[keys[tried]]
    split = whole[:, DEFINITE] <= 2 * OWN_PREFIX_SHARE * whole[:, BARE]
    unsure = short[tried].nonzero()[0]
    split[unsure] = lexicon()[rest[unsure]][:, DEFINITE] >= whole[unsure, :GOVERNED].sum(axis=1)
    chosen = tried[split]
    starts[chosen], keys[chosen] = stems[split], rest[split]
    has_article = np.zeros_like(fixed)
    has_article[chosen] = True

    # Function words get keys of their own, so that الأم is not أم, and the name علي is not على.
    marked = fixed.nonzero()[0]
    written = _as_written(spellings, keys[marked], starts[marked], ends[marked])
    is_homograph = among(written, _homographs())
    present = set(written.tolist()) if in_context else set()
    if present.isdisjoint(_listed("على").tolist()) and not present.isdisjoint(_listed("إلي", "الي", "حتي").tolist()):
        is_homograph &= ~among(written, _listed("علي"))  # This text dots every ى, so its علي is على.
    keys[marked[~is_homograph]] = combine(keys[marked[~is_homograph]], np.array(_FUNCTION_WORD))
    return Folding(as_text(letters), starts, ends, keys, conjunction << LETTER_BITS | preposition, has_article)


def _weigh(
    spellings: Spellings, starts: Ints, ends: Ints, keys: Keys, rest: Keys, odds: NDArray[np.float64], bare_here: Keys
) -> tuple[Flags, Flags]:
    """Whether the rest is likelier than the whole word, and whether the whole takes no prefixes of its own."""
    whole, remainder = lexicon()[keys], lexicon()[rest]
    bare, lengths = whole[:, BARE], ends - starts
    first, second, third = (spellings.letters[starts + step].view(np.int64) for step in range(3))
    two_lams = (lengths > 3) & (first == LAM) & (second == LAM)
    defined = two_lams | (lengths > 4) & (second == ALEF) & (third == LAM)
    support = (remainder[:, BARE] + remainder[:, DEFINITE]) * odds * np.where(defined, ARTICLE_EVIDENCE, 1)
    likely = (support > bare) | two_lams

    unknown = (~likely & (bare == 0) & (lengths > 3)).nonzero()[0]
    core = spellings.hasher.keys(starts[unknown] + 2, ends[unknown])
    stacked = (first[unknown] == ord("و")) & (_odds(*PREPOSITIONS.items()).take(second[unknown], mode="clip") > 0)
    stacked &= (lexicon()[core][:, BARE] > 0) | (third[unknown] == LAM) | _function_words().holds(core)
    likely[unknown] = (defined & (odds >= 1))[unknown] | stacked | among(rest[unknown], bare_here)
    return likely, whole[:, DEFINITE] + whole[:, GOVERNED] <= OWN_PREFIX_SHARE * bare + (bare > 0)


def _as_written(spellings: Spellings, keys: Keys, starts: Ints, ends: Ints) -> Keys:
    """Keys that still tell hamzas in the first two letters, and ة, ه, ى and ي at the end."""
    written = spellings.written
    return combine(keys, (written[starts] << LETTER_BITS | written[starts + 1]) << LETTER_BITS | written[ends - 1])


@cache
def _odds(*odds: tuple[str, float]) -> NDArray[np.float64]:
    table = np.zeros(_LAST_ARABIC + 1)
    for letter, value in odds:
        table[ord(letter)] = value
    return table


@cache
def _function_words() -> KeySet:
    """Words that never lose another letter."""
    return KeySet(spell_list([*bundled_list("ar"), *bundled_list("ar-content")]).keys())


@cache
def _homographs() -> Keys:
    return _listed(*bundled_list("ar-content"))


@cache
def _listed(*listed: str) -> Keys:
    words = spell_list(list(listed))
    return np.sort(_as_written(words, words.keys(), words.starts, words.ends))
