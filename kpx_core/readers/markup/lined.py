"""Formats that mark their text line by line: OpenITI's mARkdown, and subtitles."""

import re
from collections.abc import Iterator
from html import unescape

from kpx_core.model.document import Document, Metadata, Part
from kpx_core.readers.building import Paragraph, build
from kpx_core.readers.plain import read_plain

OPENITI_MARK = "######OpenITI#"

_FIELD = re.compile(r"^#META# \d+\.(\w+)\s*:: (?!NODATA|NOTGIVEN)(.+)$", re.MULTILINE)
_PAGE_END = re.compile(r"PageV\d+P(\d+)\w*")
_TAG = re.compile(r"\bms[A-Z]?\d+|Milestone\d+|@[A-Z]{1,8}\w*@?|\$+(?:[A-Z_]+\$)?|#[\w$~]*#|\bFolioV\w+")
_CUE_TIMES = re.compile(r"^[\d:.,]+\s*-->.*\n((?:.+\n?)*)", re.MULTILINE)
_CUE_MARKUP = re.compile(r"<[^>\n]*>|\{\\[^}\n]*\}|^\s*-\s*", re.MULTILINE)


def openiti_document(text: str) -> Document:
    header, _, body = text.rpartition("#META#Header#End#")
    fields = dict(_FIELD.findall(header))
    paragraphs = [Paragraph(fields.get("BookTITLE", ""), Part.TITLE)]
    # A line goes on after ~~, and a page's number stands at its end, even in the middle of a sentence.
    body = re.sub(r"\s*\n(PageV\w+)\s*\n(?:# )?", r" \1 ", body.replace("\n~~", " "))
    for line in body.split("\n"):
        heading = re.match(r"### (\|+|\$*)", line)
        words = _TAG.sub("", _PAGE_END.sub("", line[heading.end() :] if heading else line.removeprefix("# ")))
        is_heading = heading and heading[1].startswith("|")
        role = (Part.HEADING, len(heading[1])) if heading and is_heading else (Part.PARAGRAPH, 0)
        paragraphs.append(Paragraph(words.replace("%~%", "\n"), *role))
        paragraphs += [Paragraph("", Part.PAGE, int(number) + 1) for number in _PAGE_END.findall(line)[-1:]]
    authors = (fields["AuthorNAME"].strip(),) if "AuthorNAME" in fields else ()
    return build(paragraphs, Metadata(fields.get("BookTITLE", "").strip(), authors, type="book"))


def read_subtitles(path: str, name: str) -> Iterator[Document]:
    """SubRip and WebVTT. A sentence runs on from one cue to the next."""
    cues = _CUE_TIMES.findall(re.sub(r"(?m)^[ \t]+$", "", read_plain(path, name)))
    spoken = " ".join(unescape(_CUE_MARKUP.sub("", "".join(cue + "\n" for cue in cues))).split())
    yield build(map(Paragraph, re.split(r"(?<=[.!?؟]) ", spoken)))
