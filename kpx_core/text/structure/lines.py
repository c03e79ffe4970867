"""Lines of a text, and the labels by which Arabic, English and French works name their parts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kpx_core.text.letters import plain

HEADING_WORDS = 6
"""A line of at most this many words is taken for a heading."""
PROSE_WORDS = 25
"""A line of this many words is running text."""
LABEL_CHARS = 200


def labels(pattern: str) -> re.Pattern[str]:
    """A pattern for `Line.label`, which is without case, marks and variant letters."""
    return re.compile(pattern.translate(str.maketrans("أإآىةؤئ", "ااايهءء")))


ABSTRACT = labels(r"(?:ال)?(?:ملخص|مستخلص)(?: البحث| الدراسة| الرسالة| المقال)?|abstract|summary|résumé")
OPENING = labels(r"(?:ال)?(?:مقدمة|تمهيد|توطئة|خاتمة|ملاحق)(?: العامة| عامة)?|introduction|preface|conclusions?")
DIVISION = labels(
    r"(?:(الباب|الجزء|القسم|الكتاب|part|partie)|(الفصل|الملحق|ملحق|chapter|chapitre|appendix)|(المبحث)|(المطلب|الفرع))"
    r" (?:\d+|[ivx]+|ال(?:أول|حادي|ثاني|ثالث|رابع|خامس|سادس|سابع|ثامن|تاسع|عاشر|عشرون|تمهيدي))\b"
)
"""The number of the group that matches is the depth of the division."""


class Line(NamedTuple):
    start: int
    end: int
    text: str

    @property
    def words(self) -> int:
        """Counted as far as twice `PROSE_WORDS`."""
        return len(self.text.split(None, 2 * PROSE_WORDS))

    @property
    def label(self) -> str:
        """Its opening in plain letters, without the bullets, numbers and colons that a heading may have."""
        return " ".join(plain(self.text[:LABEL_CHARS]).split()).lstrip("#*•-–0123456789.)( ").rstrip(":.*-– ")

    @property
    def opens_a_part(self) -> bool:
        label = self.label
        is_division = DIVISION.match(label) and self.words < PROSE_WORDS
        return bool(is_division or ABSTRACT.fullmatch(label.partition(":")[0].strip()) or OPENING.fullmatch(label))


def lines_from(text: str, start: int = 0) -> Iterator[Line]:
    """The lines that are not blank."""
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        line = text[start:end]
        if line and not line.isspace():
            yield Line(start, end, line)
        start = end + 1
