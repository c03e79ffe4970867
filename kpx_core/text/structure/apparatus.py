"""Parts that are known by their label: references, notes, dedications, contents, abstracts and keywords."""

import re
from collections.abc import Container, Iterator
from itertools import islice

from kpx_core.model.document import Block, Part
from kpx_core.text.structure.lines import ABSTRACT, HEADING_WORDS, PROSE_WORDS, Line, labels, lines_from

MAX_COURTESY_LINES = 40
MAX_KEYWORD_CHARS = 400
KEYWORD_REACH = 30_000
"""Keywords are printed within this many characters of either end."""

_REFERENCES = labels(
    r"(?:قائمة |ثبت |فهرس )?(?:ال)?(?:مصادر|مراجع)(?: ?و ?(?:ال)?(?:مصادر|مراجع|هوامش))?"
    r"(?: ال(?:عربية|أجنبية|بحث|دراسة))?"
    r"|references|bibliograph(?:y|ie)|works cited|références(?: bibliographiques)?|(?:وصلات|روابط) خارجية"
)
_NOTES = labels(r"(?:ال)?(?:هوامش|حواشي|إحالات)(?: و ?ال\w+| البحث)?|(?:foot|end)?notes")
_COURTESY = labels(
    r"(?:ال)?إهداء|(?:كلمة )?(?:ال)?شكر(?: ?و ?(?:ال)?(?:تقدير|عرفان|امتنان))?|dedication|acknowledge?ments?"
    r"|remerciements|dédicace"
)
_CONTENTS = labels(
    r"(?:فهرس|قائمة|جدول) (?:ال)?(?:محتويات|موضوعات|جداول|أشكال|ملاحق)|المحتويات|الفهرس|(?:table of )?contents|sommaire"
)
_LABEL_STEMS = "مراجع|مصادر|هوامش|حواش|حالات|خارجي|هداء|شكر|فهرس|محتويات|قائمة|حقوق|لخص|eferen|éfér|ibliogr|otes|cknow|"
_WORTH_A_LOOK = re.compile(
    _LABEL_STEMS + r"edicat|emerci|édica|ontents|ommaire|cited|bstract|ésumé|ummary|rights|©|____|\.\.\.\.|[A-Z]{5}"
)
_SHORT_LINE = re.compile(r"\n([^\n]{4,100})(?=\n|\Z)")
_CITATION_SIGN = re.compile(r"\d|http")
_LEADER = re.compile(r".*\.{4,}\W*\w{1,4}\s*$")
_RIGHTS = re.compile(r"©|(?:جميع|كل) (?:ال)?حقوق.{0,20}محفوظة|all rights reserved", re.IGNORECASE)
_NOTE_NUMBER = re.compile(r"\s*(?:[(\[]\s*¬?\d{1,3}\s*[)\]]|\d{1,3}\s*[-.) ]|=)")
_KEYWORD_LABEL = re.compile(
    r"(?:كلمات|عبارات) (?:ال)?(?:[اإ]?م?فتاحي\u0651?[ةه]|مفاتيح|دال[ةه]|دلالي[ةه]|رئيسي?[ةه]|[اأ]ساسي[ةه]|استرشادي[ةه])"
    r"[^\S\n]*[:：\n][\s:-]*|(?:key[ -]?words?|mots[ -]cl[ée]f?s?)[^\S\n]*[:：\n—][\s:-]*",
    re.IGNORECASE,
)
_KEYWORD_HINTS = (("كلمات ", 0), ("عبارات ال", 0), ("ey", 1), ("EY", 1), ("ots", 1), ("OTS", 1))
"""What `str.find` looks for, which is much quicker than a pattern, and how far into the label that lies."""


def labelled_blocks(text: str, headings: Container[int]) -> Iterator[Block]:
    """`headings` has the start of each heading that the file marks."""
    done = 0
    for found in _SHORT_LINE.finditer("\n" + text) if "\n" in text else ():
        if found.start() < done or not _WORTH_A_LOOK.search(found[1]):
            continue
        line = Line(found.start(), found.end() - 1, found[1])
        if block := _block_from(line, text, headings):
            done = block.end
            yield block


def _block_from(line: Line, text: str, headings: Container[int]) -> Block | None:
    label, following = line.label, lines_from(text, line.end)
    if (is_notes := _NOTES.fullmatch(label)) or _REFERENCES.fullmatch(label):
        end = _end_of_list(line, following, headings)
        return Block(line.start, end, Part.NOTE if is_notes else Part.REFERENCES)
    if _COURTESY.fullmatch(label):
        return Block(line.start, _end_of_courtesy(line, following, headings), Part.FRONT_MATTER)
    if _CONTENTS.fullmatch(label):
        return Block(line.start, _end_of_contents(line, following), Part.FRONT_MATTER)
    if _LEADER.match(line.text) or (_RIGHTS.search(line.text) and line.words <= 2 * HEADING_WORDS):
        return Block(line.start, line.end, Part.FRONT_MATTER)
    if ABSTRACT.fullmatch(label) and (abstract := next(following, None)) and abstract.words > HEADING_WORDS:
        return Block(abstract.start, abstract.end, Part.ABSTRACT)
    if not line.text.strip("_ "):  # Editions of heritage books rule their footnotes off.
        end = line.end
        for note in following:
            if not _NOTE_NUMBER.match(note.text):
                break
            end = note.end
        return Block(line.start, end, Part.NOTE)
    return None


def _end_of_list(label: Line, following: Iterator[Line], headings: Container[int]) -> int:
    """References go on while lines are short or cite something. A section on sources of energy has prose."""
    end = label.end
    for line in following:
        is_other_heading = line.start in headings and not _WORTH_A_LOOK.search(line.text)
        commas = line.text.count("،") + line.text.count(",") + line.text.count(".")
        cites = _CITATION_SIGN.search(line.text) and commas * 8 > len(line.text.split())
        if line.opens_a_part or is_other_heading or (line.words >= PROSE_WORDS and not cites):
            break
        end = line.end
    return end


def _end_of_courtesy(label: Line, following: Iterator[Line], headings: Container[int]) -> int:
    """Up to the next named part if one comes soon, and otherwise one paragraph."""
    lines = list(islice(following, MAX_COURTESY_LINES))
    end = label.end
    for line in lines:
        if line.opens_a_part or line.start in headings or _CONTENTS.fullmatch(line.label):
            return end
        end = line.end
    return lines[0].end if lines else label.end


def _end_of_contents(label: Line, following: Iterator[Line]) -> int:
    """The entries are short, and end where prose begins or an entry comes again as a heading."""
    end = before_last = label.end
    entries: set[str] = set()
    for line in following:
        if line.words >= PROSE_WORDS and not _LEADER.match(line.text):
            return before_last  # The line before the prose is its heading.
        if line.opens_a_part and line.label in entries:
            return end
        entries.add(line.label)
        before_last, end = end, line.end
    return label.end


def keyword_blocks(text: str) -> Iterator[Block]:
    """Each printed list of keywords, and before it its label, as front matter."""
    stretches = [(0, KEYWORD_REACH)]
    if len(text) > KEYWORD_REACH:
        stretches.append((max(KEYWORD_REACH, len(text) - KEYWORD_REACH), len(text)))
    for start, stop in stretches:
        for hint, depth in _KEYWORD_HINTS:
            at = text.find(hint, start, stop)
            while at >= 0:
                if label := _KEYWORD_LABEL.match(text, max(at - depth, 0)):
                    yield from _keywords_after(label, text)
                at = text.find(hint, at + 1, stop)


def _keywords_after(label: re.Match[str], text: str) -> Iterator[Block]:
    line_end = text.find("\n", label.end())
    listed = text[label.end() : len(text) if line_end < 0 else line_end]
    listed = re.split(r"(?<=\w\w)\.(?:\s|$)|Abstract|Résumé", listed[: MAX_KEYWORD_CHARS + 1])[0]
    if 0 < len(listed) <= MAX_KEYWORD_CHARS:
        has_article = text.endswith("ال", 0, label.start())
        yield Block(label.start() - 2 * has_article, label.end(), Part.FRONT_MATTER)
        yield Block(label.end(), label.end() + len(listed), Part.KEYWORDS)
