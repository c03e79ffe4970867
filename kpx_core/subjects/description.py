"""What a work is known by when its subjects are sought: the words and letter groups of a few views of it."""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from hashlib import blake2b

import numpy as np

from kpx_core.base.arrays import Ints, Keys
from kpx_core.model.document import Document
from kpx_core.text.forms.morphology import kin_of
from kpx_core.text.hashing import Hasher, combine
from kpx_core.text.letters import code_points, plain

MAX_CHARS = 400
_POINTS = np.arange(0x700, dtype=np.uint64)
_NOT_WORDS = re.compile(r"[\W_ʻʼʹ]+")
_ARTICLES = re.compile(r"(?<![^ ])(?:[وبف]?ال(?=\S{3})|و?لل(?=\S{3})|(?:wa )?(?:al|lil|bi al) )")
_YEAR = re.compile(r"(?<!\d)(\d{1,2})\d\d(?!\d)")


class View(IntEnum):
    TITLE = 0
    OTHER_TITLES = 1
    NAMES = 2
    SETTING = 3
    """Publisher, series, notes and date."""
    WORDS = 4
    """Of the title, which its many letter groups would drown."""
    OPENING = 5
    """The title's first words, which often name the work's form."""


VIEW_WEIGHTS = np.array([0.9, 0.75, 0.6, 0.45, 0.5, 0.25])
_GRAM_SIZES = {View.TITLE: (3, 4, 5), View.OTHER_TITLES: (4,)}

Description = tuple[str, str, str, str]
"""Simplified text for each of the first four views."""


def simplified(text: str) -> str:
    letters = (char for char in unicodedata.normalize("NFD", plain(text)) if not unicodedata.combining(char))
    return _ARTICLES.sub("", _NOT_WORDS.sub(" ", "".join(letters).replace("ʻ", "").replace("ʼ", ""))).strip()


def describe(document: Document, phrases: Sequence[str] = ()) -> Description:
    """A full text is known by its title and its keyphrases, which is as much as a record has."""
    known, columns = document.metadata, dict(document.metadata.columns)
    title = document.text if document.is_record else " ".join([known.title, *known.keywords, *phrases])
    names = [*known.authors, *filter(None, columns.get("names", "").split(" | "))]
    whole_names = [simplified(re.sub(r"\d.*", "", name)).replace(" ", "") for name in names]
    centuries = [f"c{century}" for name in names[len(known.authors) :][:1] for century in _YEAR.findall(name)[-1:]]
    setting = " ".join(columns.get(name, "") for name in ("publisher", "place", "series", "responsibility", "notes"))
    return (
        simplified(title[:MAX_CHARS]),
        simplified(" ".join(columns.get(name, "") for name in ("romanised title", "other titles"))[:MAX_CHARS]),
        " ".join(whole_names + centuries + [f"old{int(each[1:]) < 18}" for each in centuries]),
        simplified(f"{setting[:MAX_CHARS]} {known.date[:3]}"),
    )


def fingerprint(description: Description) -> int:
    return int.from_bytes(blake2b("\n".join(description).encode(), digest_size=7).digest())


def _text_for(description: Description, view: View) -> str:
    if view == View.WORDS:
        return " ".join(map(kin_of, description[View.TITLE].split()))
    return " ".join(description[View.TITLE].split()[:2]) if view == View.OPENING else description[view]


def keys_of(descriptions: Sequence[Description], view: View) -> tuple[Ints, Keys]:
    """The keys of the words, word pairs and letter groups in one view, each with its description's place."""
    joined = "".join(f" {_text_for(each, view)} \n" for each in descriptions)
    points = np.minimum(code_points(joined), len(_POINTS) - 1)
    hasher, owners = Hasher(_POINTS, points), (points == ord("\n")).cumsum()
    spaces = (points == ord(" ")).nonzero()[0]
    spans = [(spaces[:-step], spaces[step:] + 1) for step in ((1, 2) if view in _GRAM_SIZES else (1,))]
    starts = np.arange(len(points))
    spans += [(starts[:-size], starts[size:]) for size in _GRAM_SIZES.get(view, ())]
    first, after = (np.concatenate(each) for each in zip(*spans, strict=True))
    kept = (owners[first] == owners[after - 1]) & (points[first] != ord("\n")) & (after - first > 2)
    return owners[first[kept]], combine(hasher.keys(first[kept], after[kept]), np.full(1, view))
