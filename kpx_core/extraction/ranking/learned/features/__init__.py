"""The numbers that the learned method sees. Importing this registers them all."""

from kpx_core.extraction.ranking.learned.features import company, knowledge, places, sections, surroundings, words
from kpx_core.extraction.ranking.learned.features.registry import FEATURES, Aspect, Level
from kpx_core.extraction.ranking.learned.features.views import Phrases, Texts

__all__ = ["FEATURES", "Aspect", "Level", "Phrases", "Texts"]
__all__ += ["company", "knowledge", "places", "sections", "surroundings", "words"]
