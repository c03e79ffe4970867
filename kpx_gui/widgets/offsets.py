"""Python counts code points and Qt counts UTF-16 units, so each emoji shifts what follows it."""

import re
from bisect import bisect_left
from collections.abc import Sequence

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    def __init__(self, text: str, cuts: Sequence[int] = ()) -> None:
        """`cuts` are where the view breaks a line that the text does not."""
        has_any = len(text.encode("utf-16-le", "surrogatepass")) > 2 * len(text)
        wide = [found.start() for found in _ASTRAL.finditer(text)] if has_any else []
        self._in_python = sorted([*wide, *cuts])
        self._in_qt = [place + before for before, place in enumerate(self._in_python)]

    def to_qt(self, offset: int) -> int:
        return offset + bisect_left(self._in_python, offset)

    def from_qt(self, position: int) -> int:
        return position - bisect_left(self._in_qt, position)
