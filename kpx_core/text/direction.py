"""Which way a paragraph runs."""

import re
from collections.abc import Sequence

RIGHT_TO_LEFT_WORD = re.compile("[\u05d0-\u05ea\u0621-\u065f\u066e-\u06d3\u0750-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")
OTHER_WORD = re.compile("[A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u058f\u0900-\u1fff\u3040-\ud7ff]+")
SAMPLED_CHARS = 1000


def _lead(line: str) -> int:
    """By how many letters the right-to-left scripts lead. Their words count for more, being shorter."""
    sample = line[:SAMPLED_CHARS]
    return 3 * sum(map(len, RIGHT_TO_LEFT_WORD.findall(sample))) - 2 * sum(map(len, OTHER_WORD.findall(sample)))


def is_right_to_left(line: str) -> bool:
    """By the majority of its letters, because the first letter would call ``NASA وكالة الفضاء`` left to right."""
    return _lead(line) > 0


def paragraph_directions(lines: Sequence[str], overall: bool | None = None) -> list[bool]:
    """Whether each line runs right to left. One without letters, such as a year, follows the text as a whole."""
    leads = [_lead(line) for line in lines]
    overall = sum(leads) >= 0 if overall is None else overall
    return [lead > 0 if lead else overall for lead in leads]
