"""Features of a phrase's shape, and of what stands on either side of it."""

import numpy as np

from kpx_core.extraction.background.usage import Setting
from kpx_core.extraction.ranking.learned.features.registry import Aspect, Column, Compute, feature
from kpx_core.extraction.ranking.learned.features.views import Phrases, log
from kpx_core.text.letters import BREAK

_OF_LINES = (Setting.OPENS_LINE, Setting.IN_HEADING, Setting.CLOSES_LINE)
_OF_PUNCTUATION = (Setting.AFTER_PUNCTUATION, Setting.OPENS, Setting.CLOSES, Setting.BEFORE_PUNCTUATION)


def _share_in(setting: Setting) -> Compute:
    def share(phrases: Phrases) -> Column:
        places = phrases.starts if setting < Setting.CLOSES else phrases.ends
        return phrases.share(phrases.texts.settings[setting].take(places))

    return share


for _setting in Setting:
    feature(
        Aspect.HEADING if _setting in _OF_LINES else Aspect.WHOLENESS,
        arabic=_setting not in _OF_LINES + _OF_PUNCTUATION,
        name=f"here_{_setting.name.lower()}",
    )(_share_in(_setting))


@feature(Aspect.FREQUENCY)
def count(phrases: Phrases) -> Column:
    return log(phrases.counts)


@feature(Aspect.FREQUENCY)
def repeats(phrases: Phrases) -> Column:
    return phrases.counts > 1


@feature(Aspect.OTHER)
def two_words(phrases: Phrases) -> Column:
    return phrases.sizes == 2


@feature(Aspect.OTHER)
def three_words(phrases: Phrases) -> Column:
    return phrases.sizes > 2


@feature(Aspect.OTHER)
def many_words(phrases: Phrases) -> Column:
    return phrases.sizes > 3


@feature(Aspect.OTHER)
def stop_inside(phrases: Phrases) -> Column:
    return phrases.analysis.rules.is_stop.take((phrases.first + phrases.last) >> 1)


@feature(Aspect.OTHER)
def length(phrases: Phrases) -> Column:
    return log(np.maximum(phrases.texts.lengths, 1)).take(phrases.owners)


@feature(Aspect.WHOLENESS)
def first_opens(phrases: Phrases) -> Column:
    return phrases.texts.settings[Setting.OPENS].take(phrases.first)


@feature(Aspect.WHOLENESS)
def first_closes(phrases: Phrases) -> Column:
    return phrases.texts.settings[Setting.CLOSES].take(phrases.last)


@feature(Aspect.WHOLENESS, arabic=True)
def first_has_article(phrases: Phrases) -> Column:
    return phrases.texts.settings[Setting.ARTICLE].take(phrases.first)


@feature(Aspect.WHOLENESS, arabic=True)
def last_has_article(phrases: Phrases) -> Column:
    return phrases.texts.settings[Setting.ARTICLE].take(phrases.last)


@feature(Aspect.WHOLENESS, arabic=True)
def first_before_article(phrases: Phrases) -> Column:
    return phrases.texts.settings[Setting.BEFORE_ARTICLE].take(phrases.last)


@feature(Aspect.WHOLENESS, arabic=True)
def last_article(phrases: Phrases) -> Column:
    return phrases.share(phrases.texts.settings[Setting.ARTICLE].take(phrases.ends))


@feature(Aspect.WHOLENESS)
def alone(phrases: Phrases) -> Column:
    return phrases.share(phrases.opens & phrases.closes)


@feature(Aspect.WHOLENESS)
def alone_count(phrases: Phrases) -> Column:
    return np.log1p(phrases.once(alone) * phrases.counts)


@feature(Aspect.WHOLENESS)
def quoted(phrases: Phrases) -> Column:
    gaps = phrases.texts.words.gaps
    return phrases.share((gaps.take(phrases.starts) == BREAK) & (gaps.take(phrases.ends + 1) == BREAK))


@feature(Aspect.WHOLENESS, arabic=True)
def bare(phrases: Phrases) -> Column:
    return phrases.share(phrases.analysis.clitics.take(phrases.starts) == 0)


@feature(Aspect.WHOLENESS, arabic=True)
def clitic_inside(phrases: Phrases) -> Column:
    clitics = phrases.analysis.clitics
    return (clitics.take(phrases.first + (phrases.sizes >> 1)) | clitics.take(phrases.last) > 0) & (phrases.sizes > 1)


@feature(Aspect.WHOLENESS, arabic=True)
def before_conjunction(phrases: Phrases) -> Column:
    return phrases.share(
        phrases.texts.settings[Setting.CONJUNCTION].take(phrases.ends + 1, mode="clip")
        & ~phrases.texts.settings[Setting.CLOSES_LINE].take(phrases.ends)
    )


@feature(Aspect.WHOLENESS, arabic=True)
def is_name(phrases: Phrases) -> Column:
    """Whether it holds a joint at which no phrase may end."""
    return ~phrases.analysis.rules.may_end.take(phrases.first) | ~phrases.analysis.rules.may_start.take(phrases.last)


@feature(Aspect.WHOLENESS)
def grows_left(phrases: Phrases) -> Column:
    """How much of its use is as a piece of one longer phrase."""
    joins = phrases.analysis.pair_counts.take(phrases.starts - 1) * ~phrases.opens
    return phrases.most(joins) / (phrases.texts.terms.counts.take(phrases.edges[0]) + 1)


@feature(Aspect.WHOLENESS)
def grows_right(phrases: Phrases) -> Column:
    joins = phrases.analysis.pair_counts.take(phrases.ends) * ~phrases.closes
    return phrases.most(joins) / (phrases.texts.terms.counts.take(phrases.edges[1]) + 1)


@feature(Aspect.WHOLENESS)
def share_of_first(phrases: Phrases) -> Column:
    return np.minimum(phrases.counts / phrases.texts.terms.counts.take(phrases.edges[0]), 1)


@feature(Aspect.WHOLENESS)
def share_of_last(phrases: Phrases) -> Column:
    return np.minimum(phrases.counts / phrases.texts.terms.counts.take(phrases.edges[1]), 1)
