"""Stop lists: our own for Arabic and English, and those of stopwordsiso for other languages."""

from functools import cache

from kpx_core.base.assets import asset
from kpx_core.model.options import ExtractionOptions, Matching

_BARE_ALEF = str.maketrans("أإآ", "ااا")


@cache
def bundled_list(name: str) -> frozenset[str]:
    path = asset(f"stopwords/{name}.txt")
    if path.exists():
        lines = path.read_text("utf-8").splitlines()
        return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
    import stopwordsiso

    return frozenset(stopwordsiso.stopwords(name))


def stop_list(language: str, options: ExtractionOptions) -> frozenset[str]:
    """The words to stop in a text of this language."""
    words = options.stop_words
    if words is None:
        words = _default_list(language, options.matching, options.removed_stop_words)
    return words | options.added_stop_words if options.added_stop_words else words


@cache
def _default_list(language: str, matching: Matching, removed: frozenset[str]) -> frozenset[str]:
    words = bundled_list(language) - removed
    if language != "ar":
        # An Arabic paragraph in an English or French text has its own stop words too.
        has_arabic = matching == Matching.FOLDED and language in ("en", "fr")
        return words | (_default_list("ar", Matching.EXACT, removed) if has_arabic else frozenset())
    if matching == Matching.FOLDED:
        words |= bundled_list("ar-dialect") - removed
    if matching == Matching.EXACT:
        # Nothing is folded, so the list has to spell out what folding would have found.
        words |= {word.translate(_BARE_ALEF) for word in words}
        words |= {word[:-1] + "ى" for word in words if word.endswith("ي")}
        words |= {word[:-1] + ending for word in words if word.endswith("ا") for ending in ("اً", "ًا")}
        words |= {clitic + word for word in words for clitic in "وف"}
        words -= bundled_list("ar-content")
    return words | (bundled_list("en") - removed)  # Arabic texts quote English titles and terms.
