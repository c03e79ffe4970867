"""Finds the joints inside names and terms, at which no phrase should start or end."""

import re
from typing import TYPE_CHECKING

import numpy as np

from kpx_core.base.arrays import Flags, Ints, among, spread
from kpx_core.extraction.phrasing.lists import listed_pairs, users_stop_keys, word_class
from kpx_core.model.options import ExtractionOptions
from kpx_core.text.forms.clitics import LETTER_BITS
from kpx_core.text.forms.lexicon import LAM, background_table
from kpx_core.text.hashing import combine
from kpx_core.text.letters import SPACE

if TYPE_CHECKING:
    from kpx_core.extraction.analysis import Analysis

_LEADS_ON = re.compile(r"""\s*[\d"«(:]|[./'’-]\w""")
AND = ord("و") << LETTER_BITS
NO_NAME_LETTERS = "وصمعفلlda"
"""Alone, these are a conjunction, a page, an era, or a particle that has come loose."""


class Names:
    """Joint i lies between word i and word i + 1."""

    def __init__(self, analysis: "Analysis", options: ExtractionOptions) -> None:
        self._analysis, self._options = analysis, options
        tokens = self._tokens = analysis.tokens
        self._is_open = np.append(tokens.words.gaps[1:-1] == SPACE, [False] * 3)
        self._is_content = np.append(~tokens.is_stop, [False] * 3)
        self._is_bare = np.append(analysis.clitics == 0, [False] * 3)

    def joints(self) -> Flags:
        found = [self._numbers(), self._letters(), self._hashtags()]
        if self._tokens.language == "ar":
            found += [self._people(), self._with_stop_words(), self._institutions()]
        tight = np.zeros(max(len(self._tokens.forms) - 1, 0), np.bool_)
        tight[np.concatenate(found)] = True
        return tight

    def _goes_on(self, joints: Ints) -> Flags:
        """Whether a word of substance without a clitic follows directly."""
        return self._is_open[joints] & self._is_content[joints + 1] & self._is_bare[joints + 1]

    def _after_content(self, places: Ints) -> Ints:
        """The joints before those of these words that directly follow a word of substance."""
        joints = places[places > 0] - 1
        return joints[self._is_open[joints] & self._is_content[joints]]

    def _is_usual(self, joints: Ints) -> Flags:
        """Whether the pair recurs, and is at least half of the first word's use in its text."""
        pairs = self._analysis.pair_counts[joints]
        return (pairs > 1) & (2 * pairs >= self._tokens.terms.counts[self._tokens.term_ids[joints]])

    def _is_in(self, places: Ints, *classes: str) -> Flags:
        return word_class(*classes).holds(self._analysis.folded_keys.take(places, mode="clip"))

    def _numbers(self) -> Ints:
        """A number that keeps following one word, as in كوفيد 19, or that dates an event, as in ثورة 25 يناير."""
        joints = self._after_content(self._tokens.stems.is_number.take(self._tokens.stem_ids).nonzero()[0])
        joints = joints[~self._is_in(joints, "times", "months", "numbers", "ordinals", "divisions")]
        has_month = self._is_open[joints + 1] & self._is_in(joints + 2, "months")
        # The head of such a name is a noun without the article, unlike the verb in توفي 25 يناير.
        is_noun = self._analysis.takes_article(joints) & ~self._analysis.has_article[joints]
        is_event = has_month & is_noun & ((self._analysis.pair_counts[joints] > 1) | self._analysis.in_title[joints])
        is_label = self._is_usual(joints) & ~has_month
        return np.concatenate([joints[is_label | is_event], joints[is_event] + 1])

    def _letters(self) -> Ints:
        """A single letter that keeps following one word, or that ends a title: التهاب الكبد ب."""
        analysis, words = self._analysis, self._tokens.words
        joints = self._after_content((words.ends - words.starts == 1).nonzero()[0])
        letters = words.initials[words.ids[joints + 1]]
        joints = joints[
            ~np.isin(letters, list(map(ord, NO_NAME_LETTERS)))
            & ~self._tokens.stems.is_number[self._tokens.stem_ids[joints + 1]]
        ]
        # Before a number or a quotation, ب is a preposition, and a letter that touches a sign is an initial.
        joints = joints[self._is_usual(joints) | (analysis.in_title[joints] & ~self._is_open[joints + 1])]
        return joints[[not _LEADS_ON.match(words.text, end) for end in words.ends[joints + 1].tolist()]]

    def _hashtags(self) -> Ints:
        words = self._tokens.words
        if "_" not in words.text:
            return words.ids[:0]
        joints = (self._is_open[: len(words.ids) - 1] & (words.starts[1:] - words.ends[:-1] == 1)).nonzero()[0]
        return joints[np.array([words.text]).view(np.uint32).take(words.ends.take(joints)) == ord("_")]

    def _people(self) -> Ints:
        analysis = self._analysis
        parts = analysis.places_in("name parts", "sons")
        parts = parts[~analysis.has_article[parts] & self._goes_on(parts)]
        sons = self._after_content(parts[self._is_in(parts, "sons") & self._is_bare[parts]])
        return np.concatenate([parts, sons])

    def _with_stop_words(self) -> Ints:
        """أم is "or" unless the pair recurs, follows a preposition or is a known name."""
        analysis, options = self._analysis, self._options
        keys = analysis.folded_keys
        listed = listed_pairs(options.stop_words, options.added_stop_words)
        pairs = (
            listed.holds(combine(keys[:-1], keys[1:] + analysis.clitics[1:])) & self._is_open[: len(keys) - 1]
        ).nonzero()[0]
        heads = analysis.places_in("name heads")
        heads = heads[self._goes_on(heads)]
        heads = heads[~among(keys[heads], users_stop_keys(options.stop_words, options.added_stop_words))]
        is_known = background_table("titles")[analysis.pair_keys(heads)][:, 0] > 0
        is_governed = self._is_in(heads - 1, "prepositions") & self._is_open[heads - 1]
        is_usual = (analysis.pair_counts[heads] > 1) & (
            2 * analysis.pair_counts[heads] > self._tokens.terms.counts[self._tokens.term_ids[heads + 1]]
        )
        is_mother = self._is_in(heads, "mother")
        return np.concatenate([pairs, heads[is_known | (is_mother & (is_governed | is_usual))]])

    def _institutions(self) -> Ints:
        """A recurring name with a list in it: المنظمة العربية للتربية والثقافة والعلوم."""
        analysis = self._analysis
        recurs = np.append(analysis.pair_counts > 1, [False] * 3)
        is_and = np.append((analysis.clitics == AND) & analysis.has_article, [False] * 3)
        starts = ((analysis.clitics == LAM) & analysis.has_article).nonzero()[0]
        starts = starts[
            (starts > 0) & recurs[starts - 1] & self._is_content[starts - 1] & recurs[starts] & is_and[starts + 1]
        ]
        has_adjective = recurs[starts - 2] & self._is_content[starts - 2] & analysis.has_article[starts - 1]
        has_third = recurs[starts + 1] & is_and[starts + 2]
        return spread(starts - 1 - has_adjective, has_adjective + 2 + has_third)
