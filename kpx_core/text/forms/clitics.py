"""Which leading letters of an Arabic word are clitics, and which belong to the word."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.arrays import Flags, Ints, Keys, KeySet, among
from kpx_core.text.forms.lexicon import ALEF, BARE, DEFINITE, GOVERNED, LAM, lexicon
from kpx_core.text.forms.spelling import DAMMA, FATHA, KASRA, SHADDA, Spellings, spell_list
from kpx_core.text.hashing import combine
from kpx_core.text.letters import as_text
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
    senses: Ints
    """The vowels of the stem's first two letters as a number, which tells عِلْم from عَلَم. Zero if it has none."""

    def stem(self, word: int) -> str:
        return self.letters[self.starts[word] : self.ends[word]]

    def stems(self) -> list[str]:
        return [self.letters[start:end] for start, end in zip(self.starts.tolist(), self.ends.tolist(), strict=True)]

    def followed_by(self, other: "Folding") -> "Folding":
        """More words, whose stems lie in the same letters."""
        names = [field.name for field in fields(self)[1:]]
        return Folding(self.letters, *(np.concatenate([getattr(self, name), getattr(other, name)]) for name in names))

    def without_clitic(self, word: int, written: str) -> str:
        """Cut the conjunction and preposition from a phrase that starts with this word."""
        conjunction, preposition = divmod(int(self.clitics[word]), 1 << LETTER_BITS)
        letters = [place for place, char in enumerate(written) if char.isalpha()]
        rest = written[letters[(conjunction > 0) + (preposition > 0)] :]
        return "ا" + rest if preposition == LAM and self.has_article[word] and rest[0] == "ل" else rest


def without_clitics(spellings: Spellings) -> Folding:
    """The folding of a language whose words are left whole."""
    none = np.zeros(len(spellings.starts), np.int64)
    return Folding(as_text(spellings.letters), spellings.starts, spellings.ends, spellings.keys(), none, none > 0, none)


class Context(NamedTuple):
    """What the text of each word says about it."""

    has_bare: Callable[[Ints, Keys], Flags]
    """Whether these words' texts hold these spellings. An unknown name loses a clitic if it is also there bare."""
    dots_every_yeh: Flags
    """Where it does, علي is على."""


def split_clitics(spellings: Spellings, context: Context | None = None) -> tuple[Folding, Flags]:
    """Split off a conjunction, then a preposition, then the article. Also says which words a context could change."""
    letters, ends = spellings.letters, spellings.ends
    starts = spellings.starts.copy()
    keys = spellings.keys()
    needs_context = np.zeros(len(keys), np.bool_)
    function_words = _function_words()
    fixed = function_words.holds(keys)

    def peel(odds: NDArray[np.float64], *, before_any_function_word: bool) -> Ints:
        first = letters[starts].view(np.int64)
        chance = odds.take(first, mode="clip")
        tried = ((chance > 0) & (ends - starts > 2) & ~fixed).nonzero()[0]
        tried = tried[spellings.vowels[starts[tried]] & _wrong_vowels().take(first[tried]) == 0]
        rest = spellings.hasher.keys(starts[tried] + 1, ends[tried])
        is_function = function_words.holds(rest)
        likely, possible, unknown = _weigh(spellings, starts[tried], ends[tried], keys[tried], rest, chance[tried])
        needs_context[tried[unknown]] = True
        if context:
            likely[unknown] = context.has_bare(tried[unknown], rest[unknown])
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
    is_ali = among(written, _listed("علي"))
    needs_context[marked[is_ali]] = True
    if context:
        is_homograph &= ~(is_ali & context.dots_every_yeh[marked])
    keys[marked[~is_homograph]] = combine(keys[marked[~is_homograph]], np.array(_FUNCTION_WORD))

    # The article doubles a first letter, and the last letter's marks give only the case.
    first_vowel = spellings.vowels[starts].astype(np.int64) & ~SHADDA
    second_vowel = spellings.vowels[starts + 1] * ((ends - starts > 2) & (first_vowel > 0))
    senses = first_vowel << 4 | second_vowel
    clitics = conjunction << LETTER_BITS | preposition
    return Folding(as_text(letters), starts, ends, keys, clitics, has_article, senses), needs_context


def writes(spellings: Spellings, folding: Folding, *function_words: str) -> Flags:
    """Which words are one of these, exactly so spelt, with or without a clitic."""
    keys = spellings.hasher.keys(folding.starts, folding.ends)
    return among(_as_written(spellings, keys, folding.starts, folding.ends), _listed(*function_words))


@cache
def _wrong_vowels() -> NDArray[np.uint8]:
    """By letter, the vowels that show it to be no clitic: the ب of بَعَر is the word's own."""
    table = np.zeros(_LAST_ARABIC + 1, np.uint8)
    table[list(map(ord, "وفك"))] = DAMMA | KASRA
    table[ord("ب")], table[ord("ل")] = FATHA | DAMMA, DAMMA
    return table


def _weigh(
    spellings: Spellings, starts: Ints, ends: Ints, keys: Keys, rest: Keys, odds: NDArray[np.float64]
) -> tuple[Flags, Flags, Ints]:
    """Whether the rest is the likelier word, whether the whole takes no prefixes itself, and which are unknown."""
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
    likely[unknown] = (defined & (odds >= 1))[unknown] | stacked
    return (
        likely,
        whole[:, DEFINITE] + whole[:, GOVERNED] <= OWN_PREFIX_SHARE * bare + (bare > 0),
        unknown[~likely[unknown]],
    )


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
    return KeySet(spell_list([*bundled_list("ar"), *bundled_list("ar-dialect"), *bundled_list("ar-content")]).keys())


@cache
def _homographs() -> Keys:
    return _listed(*bundled_list("ar-content"))


@cache
def _listed(*listed: str) -> Keys:
    words = spell_list(list(listed))
    return np.sort(_as_written(words, words.keys(), words.starts, words.ends))
