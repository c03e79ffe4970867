"""Features of a phrase's first and last word: how Arabic uses it, how it looks, and its part in this text."""

import numpy as np

from kpx_core.base.arrays import Flags
from kpx_core.extraction.background.usage import LOG_STEP, Setting, Use
from kpx_core.extraction.ranking.learned.features.registry import Aspect, Column, Compute, Level, feature
from kpx_core.extraction.ranking.learned.features.views import Texts, log
from kpx_core.text.forms.lexicon import background_table
from kpx_core.text.letters import code_points


def usage(texts: Texts) -> Column:
    """A row for each `Setting` and `Use`: the logarithm of each stem's count in the background."""
    return np.ascontiguousarray(background_table("terms")[texts.stem_keys].T) * LOG_STEP


def _share(part: int, whole: int) -> Compute:
    return lambda texts: texts.once(usage)[part] - texts.once(usage)[whole]


for _setting in Setting:
    feature(Aspect.WORDING, Level.STEM, arabic=True, name=f"usually_{_setting.name.lower()}")(
        _share(_setting, Use.COUNT)
    )
feature(Aspect.WORDING, Level.STEM, arabic=True, name="usually_alone")(_share(Use.ALONE, Use.COUNT))
feature(Aspect.RARITY, Level.STEM, arabic=True, name="background_spread")(_share(Use.DOCUMENTS, Use.COUNT))
feature(Aspect.RARITY, Level.STEM, arabic=True, name="repeated_share")(_share(Use.REPEATED, Use.DOCUMENTS))
feature(Aspect.RARITY, Level.STEM, arabic=True, name="lead_share")(_share(Use.IN_LEAD, Use.DOCUMENTS))


@feature(Aspect.RARITY, Level.STEM, arabic=True)
def background_count(texts: Texts) -> Column:
    return texts.once(usage)[Use.COUNT]


@feature(Aspect.FREQUENCY, Level.TERM)
def count(texts: Texts) -> Column:
    return log(texts.terms.counts)


@feature(Aspect.POSITION, Level.TERM)
def place(texts: Texts) -> Column:
    return log(texts.term_places + 2)


@feature(Aspect.RARITY, Level.TERM)
def idf(texts: Texts) -> Column:
    return texts.idf


@feature(Aspect.FREQUENCY, Level.TERM)
def spread(texts: Texts) -> Column:
    return log(texts.analysis.term_sentences[1] / np.diff(texts.analysis.sentence_bounds).take(texts.terms.owners))


def outer_letters(texts: Texts) -> Column:
    """Three rows: each stem's first letter, its last but one, and its last. They hint at a rare word's class."""
    starts, ends = texts.folding.starts.take(texts.stem_forms), texts.folding.ends.take(texts.stem_forms)
    return code_points(texts.folding.letters).take(np.array([starts, np.maximum(ends - 2, starts), ends - 1]))


def ends_in(texts: Texts, ending: str) -> Flags:
    found = texts.once(outer_letters)[-len(ending) :]
    return np.logical_and.reduce(found == np.array([[ord(letter)] for letter in ending]))


@feature(Aspect.WORDING, Level.STEM)
def letters(texts: Texts) -> Column:
    return log(np.maximum(texts.folding.ends - texts.folding.starts, 1).take(texts.stem_forms))


@feature(Aspect.WORDING, Level.STEM, arabic=True)
def verb_initial(texts: Texts) -> Column:
    return (texts.once(outer_letters)[0] == ord("ي")) | (texts.once(outer_letters)[0] == ord("ت"))


@feature(Aspect.WORDING, Level.STEM, arabic=True)
def meem_initial(texts: Texts) -> Column:
    return texts.once(outer_letters)[0] == ord("م")


@feature(Aspect.WORDING, Level.STEM, arabic=True)
def feminine(texts: Texts) -> Column:
    return ends_in(texts, "ه")


@feature(Aspect.WORDING, Level.STEM, arabic=True)
def nisba(texts: Texts) -> Column:
    return ends_in(texts, "ي") | ends_in(texts, "يه")


@feature(Aspect.WORDING, Level.STEM, arabic=True)
def accusative(texts: Texts) -> Column:
    return ends_in(texts, "ا")


@feature(Aspect.WORDING, Level.STEM, arabic=True)
def plural(texts: Texts) -> Column:
    return ends_in(texts, "ات")


@feature(Aspect.WORDING, Level.STEM, arabic=True)
def latin(texts: Texts) -> Column:
    return texts.once(outer_letters)[0] < ord("ء")
