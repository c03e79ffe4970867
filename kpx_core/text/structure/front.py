"""What stands before a work begins: its title, and a cover, masthead or byline."""

import re
from itertools import islice

from kpx_core.model.document import Block, Part
from kpx_core.text.letters import plain
from kpx_core.text.structure.lines import PROSE_WORDS, Line, labels, lines_from
from kpx_core.text.wrapping import ends_sentence

MAX_COVER_LINES = 50
MAX_CUE_WORDS = 14
TITLE_WORDS = 11
"""A first line of at most this many words is the title. On a cover, a title can be as long as a line of prose."""
SAMPLED_CHARS = 20_000

_ISSUER = labels(
    r"(?:جامعة|كلية|قسم|وزارة|معهد|عمادة|مجلة|جريدة|مطبعة|دار|المملكة|الجمهورية|جمهورية|سلطنة"
    r"|university|faculty|department|ministry|journal|université|faculté|revue|république)\b"
)
BYLINE = labels(r"(?:من )?(?:إعداد|تأليف|بقلم|تصنيف|by|prepared by|présenté par)\b(?: (?:الطالب|الباحث)\w*)?\W*")
_COVER_CUE = labels(
    r"(?:تحت |ب)?إشراف|(?:تحقيق|ترجمة|تقديم|مراجعة|تخصص|الكاتب|المؤلف|المصدر) ?:|لجنة المناقشة|(?:ال)?(?:دكتور|أستاذ)"
    r"|[اد] ?[./] ?\w|(?:السنة|العام|الموسم) (?:الجامعي|الدراسي)|تاريخ (?:ال)?(?:استلام|إرسال|قبول|نشر)|بسم الله الرحمن"
    r"|supervis|issn|isbn|doi\b|vol\b|.*\b(?:ال)?(?:مجلد|عدد|طبعة)\W*(?:\d|ال[أث])|.*\w@\w|[\W\dهم]*$"
)
_DEGREE = labels(r".*(?:استكمال|لنيل|ضمن متطلبات|جزء من متطلبات|partial fulfil|pour l.obtention)")


def front_blocks(text: str, title: Block | None) -> list[Block]:
    """`title` is the one that the file marks, if it does."""
    head, cues = _head(text)
    body_start = head[-1].end if head else 0
    if len(cues) > 1:
        candidates = [line for line in head if line not in cues]
        title = title or _likeliest_title(candidates, text[body_start : body_start + SAMPLED_CHARS])
        last = max(cues[-1].end, title.end if title else 0)
        front = [line for line in head if line.end <= last]
    else:
        # Alone, a line such as جامعة دمشق is the title if the text goes on to speak of it.
        front = [line for line in cues if line in head[:3] and text.find(line.text.strip(), line.end) < 0]
        first = next((line for line in head if line not in front), None)
        if first and not title and first.words <= TITLE_WORDS and text[first.end :].strip():
            title = None if first.opens_a_part or first.text.rstrip().endswith(".") else _as_title(first)
    if not text[body_start:].strip() and not title:
        return []  # A list of institutions is a text like any other.
    blocks = [Block(line.start, line.end, Part.FRONT_MATTER) for line in front]
    return [title, *blocks] if title else blocks


def _head(text: str) -> tuple[list[Line], list[Line]]:
    """The lines before the first prose or the first named part, and those of them that only a cover has."""
    head: list[Line] = []
    cues: list[Line] = []
    for line in islice(lines_from(text), MAX_COVER_LINES):
        words = line.words
        if words >= PROSE_WORDS and not cues:
            break
        label = line.label
        is_cue = words <= MAX_CUE_WORDS and any(each.match(label) for each in (_ISSUER, BYLINE, _COVER_CUE))
        if (is_cue and not (words > 6 and ends_sentence(line.text))) or (cues and _DEGREE.match(label)):
            cues.append(line)
        elif words >= PROSE_WORDS or line.opens_a_part or (words > TITLE_WORDS and line.text.rstrip().endswith(".")):
            break
        head.append(line)
    return head, cues


def _likeliest_title(lines: list[Line], body: str) -> Block | None:
    """The line with the most words that the work itself uses, and the longest of those."""
    used = set(re.findall(r"\w{4,}", plain(body)))

    def merit(line: Line) -> tuple[int, int]:
        return len(used.intersection(line.label.split())), line.words

    best = max(lines, key=merit, default=None)
    return _as_title(best) if best else None


def _as_title(line: Line) -> Block:
    return Block(line.start, line.end, Part.TITLE)
