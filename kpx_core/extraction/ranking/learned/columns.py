"""The names of the learned method's features, and what each is about."""

from enum import Enum, auto

from kpx_core.extraction.usage import Setting


class Aspect(Enum):
    """What a feature is about, for explanations."""

    FREQUENCY = auto()
    POSITION = auto()
    HEADING = auto()
    RARITY = auto()
    WHOLENESS = auto()
    WORDING = auto()
    FAMILIARITY = auto()
    OTHER = auto()


def _named(aspect: Aspect, names: str) -> dict[str, Aspect]:
    return dict.fromkeys(names.split(), aspect)


def _prefixed(prefix: str, features: dict[str, Aspect]) -> dict[str, Aspect]:
    return {f"{prefix}_{name}": aspect for name, aspect in features.items()}


_OF_LINES = (Setting.OPENS_LINE, Setting.IN_HEADING, Setting.CLOSES_LINE)
_USUAL = {f"usually_{setting.name.lower()}": Aspect.WORDING for setting in Setting}
WORD = (
    _USUAL
    | _named(Aspect.RARITY, "background_count background_spread repeated_share lead_share")
    | _named(Aspect.WORDING, "usually_alone")
    | _named(Aspect.FREQUENCY, "count")
    | _named(Aspect.POSITION, "place")
    | _named(Aspect.RARITY, "idf")
)
BROAD = (
    _prefixed("first", WORD)
    | _prefixed("last", WORD)
    | _named(Aspect.FREQUENCY, "count repeats")
    | _named(Aspect.POSITION, "place")
    | _named(Aspect.OTHER, "two_words three_words stop_inside length")
    | _named(Aspect.WHOLENESS, "first_opens first_closes")
    | _named(Aspect.HEADING, "first_in_heading")
)
_SHAPE = _named(Aspect.WORDING, "letters verb_initial meem_initial feminine nisba accusative plural latin")
FEATURES = (
    BROAD
    | {f"here_{s.name.lower()}": Aspect.HEADING if s in _OF_LINES else Aspect.WHOLENESS for s in Setting}
    | _named(Aspect.WHOLENESS, "last_article alone quoted bare clitic_inside alone_count grows_left grows_right")
    | _named(Aspect.WHOLENESS, "share_of_first share_of_last")
    | _named(Aspect.HEADING, "whole_line")
    | _named(Aspect.POSITION, "beside_topic into_sentence into_line early_count opening_count line_count")
    | _named(Aspect.POSITION, "relative_place final_place second_place centre sentence line line_length")
    | _named(Aspect.HEADING, "words_below has_subheading share_of_heading is_subheading section relative_section")
    | _named(Aspect.HEADING, "heading_count")
    | _named(Aspect.OTHER, "headings")
    | _named(Aspect.FREQUENCY, "sections near_share")
    | _named(Aspect.POSITION, "latest_word_place lead_words")
    | _named(Aspect.HEADING, "heading_words title_words")
    | _named(Aspect.FREQUENCY, "holds_topic rarest_word_count hybrid tfidf first_spread last_spread")
    | _named(Aspect.FAMILIARITY, "known_count known_documents known_alone known_heading")
    | _named(Aspect.OTHER, "broad broad_gap broad_rank first_rival last_rival first_support last_support")
    | _prefixed("first", _SHAPE)
    | _prefixed("last", _SHAPE)
)
"""The columns in order, each with its aspect. A saved ranker lists the names that it was trained with."""
