"""What is known about a page, whichever way it was read."""

from typing import NamedTuple

SOUND = 0.88
"""A text layer with this share of real words is taken as it is."""
GARBAGE = 0.76
"""Below this share it is never used. Between the two, OCR is tried and the better reading wins."""
GARBAGE_BY_OCR = 0.6
"""OCR's mistakes are scattered, where a faulty layer repeats its own, so more of them can be borne."""


class Line(NamedTuple):
    """Lengths are in points, from the page's top left corner."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: str = ""

    @property
    def width(self) -> float:
        return self.right - self.left


class Page(NamedTuple):
    lines: list[Line]
    """In reading order."""
    height: float
    quality: float = 1.0
    """The share of its words that are real."""
    words: int = 0
    is_picture: bool = False
    """It shows something, and has little or no text to account for it."""
    is_recognised: bool = False
