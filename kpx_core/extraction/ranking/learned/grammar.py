"""Faults that make a phrase no use to a cataloguer, however often it occurs. They are told without a tagger."""

import numpy as np

from kpx_core.base.arrays import Flags, Floats
from kpx_core.extraction.background.usage import Setting, Use
from kpx_core.extraction.phrasing.lists import word_class
from kpx_core.extraction.ranking.learned.features import Phrases, Texts
from kpx_core.extraction.ranking.learned.features.words import ends_in, latin, nisba, outer_letters, usage, verb_initial
from kpx_core.extraction.ranking.learned.memory import Met, Part
from kpx_core.text.forms.lexicon import BEH
from kpx_core.text.letters import END, LOWER, SPACE, code_points

DOUBT, CERTAINTY = 1.5, 5.0
"""Costs in log-odds. A name that only looks like a verb survives the first when the text is about that name."""
SELDOM, OFTEN, USUALLY = 0.02, 0.04, 0.4
RARE = 20
STOCK_DOCUMENTS, STOCK_USES = 200, 4
VERB_ENDINGS = {"en": ("ed", "ly"), "fr": ("er", "é", "ée", "és")}
"""What a phrase in these languages seldom ends with, unless the word is a name."""


def fault_costs(phrases: Phrases) -> Floats:
    texts = phrases.texts
    if texts.tokens.language != "ar":
        return DOUBT * _ends_in_verb(phrases)
    is_doubtful = _holds_verb(phrases) | _is_clause(phrases) | _is_badly_linked(phrases) | _is_misread(phrases)
    is_certain = _only_counts(phrases) | _leads_to_number(phrases) | _is_amount(phrases) | _is_stock_heading(phrases)
    is_certain |= _names_a_language(phrases)
    return np.maximum(DOUBT * is_doubtful, CERTAINTY * is_certain)


def _any_word(phrases: Phrases, marks: Flags) -> Flags:
    return np.bincount(phrases.word_rows.compress(marks), minlength=len(phrases.chosen)) > 0


def _counts(texts: Texts) -> Floats:
    return np.expm1(texts.once(usage)[: Use.COUNT + 1])


def _holds_verb(phrases: Phrases) -> Flags:
    """Or a word with a pronoun. A verb too rare for the background to show is known by how it starts and ends."""
    texts = phrases.texts
    counts = texts.once(_counts)
    total = counts[Use.COUNT]
    is_verb = counts[Setting.AFTER_VERB_CUE] > np.maximum(2 * counts[Setting.AFTER_PREPOSITION], OFTEN * total)
    is_verb |= ends_in(texts, "ها") | ends_in(texts, "هم")
    is_verb |= (total < RARE) & texts.once(verb_initial) & ends_in(texts, "ون")
    is_verb &= counts[Setting.ARTICLE] <= SELDOM * total
    places = phrases.word_places
    is_free = phrases.analysis.rules.may_start.take(places) & ~phrases.analysis.has_article.take(places)
    return _any_word(phrases, is_verb.take(texts.tokens.stem_ids.take(places)) & is_free)


def _is_clause(phrases: Phrases) -> Flags:
    """A definite noun before an indefinite one is a subject and its predicate: الأسد حيوان."""
    analysis, places = phrases.analysis, phrases.word_places
    counts = phrases.texts.once(_counts)
    is_common = (counts[Setting.ARTICLE] > USUALLY * counts[Use.COUNT]).take(analysis.tokens.stem_ids.take(places))
    is_bare = ~analysis.has_article.take(places) & (analysis.clitics.take(places) == 0)
    follows_definite = analysis.has_article.take(places - 1) & (places > phrases.first.take(phrases.word_rows))
    return _any_word(phrases, is_common & is_bare & follows_definite)


def _is_badly_linked(phrases: Phrases) -> Flags:
    """A stop word inside that is no preposition."""
    analysis = phrases.analysis
    before = np.append(0, (analysis.rules.is_stop & ~analysis.is_in("links")).cumsum())
    return before.take(phrases.last) > before.take(phrases.first)


def _is_misread(phrases: Phrases) -> Flags:
    """In a text full of unknown words, as bad OCR gives, one that occurs once is more likely an error than a name."""
    texts = phrases.texts
    terms = texts.terms
    is_arabic = texts.once(outer_letters)[0] >= ord("ء")
    is_unknown = ((texts.once(usage)[Use.COUNT] == 0) & is_arabic).take(terms.stems) & (terms.counts == 1)
    is_noisy = np.bincount(terms.owners, is_unknown, len(texts.lengths)) > np.maximum(0.08 * texts.lengths, 4)
    return _any_word(phrases, is_unknown.take(phrases.word_terms)) & is_noisy.take(phrases.owners)


def _only_counts(phrases: Phrases) -> Flags:
    """A time, a number, or the label of a part of a work: يوم الخميس الماضي, المادة الأولى."""
    keys = phrases.analysis.folded_keys.take(phrases.word_places)
    is_number = phrases.texts.tokens.stems.is_number.take(phrases.texts.tokens.stem_ids.take(phrases.word_places))
    counts = word_class("months", "times", "numbers", "ordinals").holds(keys) | is_number
    is_label = word_class("divisions").holds(keys)
    return ~_any_word(phrases, ~counts & ~is_label) & _any_word(phrases, counts)


def _leads_to_number(phrases: Phrases) -> Flags:
    """It always stops short of its number: قانون رقم, المادة in المادة 5."""
    analysis, tokens = phrases.analysis, phrases.texts.tokens
    following = tokens.stem_ids.take(phrases.ends + 1, mode="clip")
    before_number = tokens.stems.is_number.take(following) & (tokens.words.gaps.take(phrases.ends + 1) == SPACE)
    is_counter = word_class("times", "numbers", "divisions").holds(analysis.folded_keys.take(phrases.last))
    return is_counter & (2 * phrases.total(before_number) > phrases.counts)


def _is_amount(phrases: Phrases) -> Flags:
    """It always carries on from a number: مليار ريال."""
    tokens = phrases.texts.tokens
    after_number = tokens.stems.is_number.take(tokens.stem_ids.take(phrases.starts - 1)) & (phrases.places > 0)
    is_unit = word_class("numbers").holds(phrases.analysis.folded_keys.take(phrases.first))
    return is_unit & (2 * phrases.total(after_number) > phrases.counts)


def _is_stock_heading(phrases: Phrases) -> Flags:
    """A heading that ends in a word which training met often in that place and hardly ever chose: أهداف البحث."""
    settings = phrases.texts.settings
    ends_heading = settings[Setting.IN_HEADING].take(phrases.ends) & settings[Setting.CLOSES_LINE].take(phrases.ends)
    is_subject = phrases.analysis.in_title.take(phrases.first) | (phrases.counts > STOCK_USES)
    rows = ((phrases.total(ends_heading) > 0) & (phrases.sizes > 1) & ~is_subject).nonzero()[0]
    met = phrases.texts.memory.recall(Part.TAIL, phrases.analysis.folded_keys.take(phrases.last.take(rows)))
    found = np.zeros(len(phrases.chosen), np.bool_)
    found[rows] = (met[:, Met.SEEN] >= STOCK_DOCUMENTS) & (met[:, Met.CHOSEN] < SELDOM * met[:, Met.SEEN])
    return found


def _names_a_language(phrases: Phrases) -> Flags:
    """It only ever leads up to a foreign word: بالإنجليزية: Wolf."""
    texts = phrases.texts
    is_foreign = texts.once(latin).take(texts.tokens.stem_ids.take(phrases.ends + 1, mode="clip"))
    is_tag = is_foreign & (phrases.analysis.clitics.take(phrases.ends) == BEH)
    is_tag &= ~texts.settings[Setting.CLOSES_LINE].take(phrases.ends)
    return texts.once(nisba).take(phrases.edge_stems[1]) & (phrases.total(is_tag) == phrases.counts)


def _ends_in_verb(phrases: Phrases) -> Flags:
    texts = phrases.texts
    is_verb = np.zeros(len(texts.stem_keys), np.bool_)
    for ending in VERB_ENDINGS.get(texts.tokens.language, ()):
        is_verb |= ends_in(texts, ending)
    return is_verb.take(phrases.edge_stems[1]) & ~is_capitalised(phrases)


def is_capitalised(phrases: Phrases) -> Flags:
    """Whether its first and last word always start with a capital, somewhere other than at the start of a sentence."""
    words = phrases.texts.words
    letters = code_points(words.text)
    initials = letters.take(words.starts.take(np.array([phrases.starts, phrases.ends])))
    has_capitals = (LOWER.take(initials, mode="clip") != initials).all(axis=0) & (initials < 0x530).all(axis=0)
    is_telling = (words.gaps.take(phrases.ends) < END) & ~phrases.texts.settings[Setting.IN_HEADING].take(phrases.ends)
    return (phrases.total(has_capitals) == phrases.counts) & (phrases.total(is_telling) > 0)
