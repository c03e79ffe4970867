"""RTF, by striprtf, after the changes that keep it from losing text."""

import re

from striprtf.striprtf import remove_pict_groups, rtf_to_text

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.markup.collector import tidy_lines
from kpx_core.readers.plain import encoding_of

_BRACE = re.compile(r"\\[\\{}]|\{(?:\s*\\\*)?\s*\\(footnote|shptxt|pict|listtext|pntext|deleted)\b|[{}]")
_KEPT_GROUPS = ("footnote", "shptxt")


def read_rtf(path: str, name: str) -> str:
    with open(path, "rb") as file:
        source = remove_pict_groups(file.read().decode("latin-1"))
    data = source.encode("latin-1")
    if encoding_of(data) == "utf-8":  # Scripts write it into RTF, whatever code page the file declares.
        source = data.decode(errors="replace")
    else:  # striprtf applies the code page only to escaped bytes.
        source = re.sub("[\x80-\xff]", lambda byte: f"\\'{ord(byte[0]):x}", source)
    source = _with_notes_last(source[source.index("{") :], name)
    # striprtf would write a link's address into the text, and part cells by a bar.
    source = re.sub(r'HYPERLINK(?=\s+["\\])', "", source)
    source = re.sub(r"(\\\\)|\\(?:nest)?cell\b", lambda word: word[1] or r"\par", source)
    text = rtf_to_text(source, errors="replace")
    return tidy_lines(text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace").replace("\0", ""))


def _with_notes_last(source: str, name: str) -> str:
    """Make footnotes and text boxes, which striprtf drops, into last paragraphs, and cut out pictures and bullets."""
    flows: list[list[str]] = [[]]
    notes: list[str] = []
    groups: list[str | None] = []
    copied = 0
    for brace in _BRACE.finditer(source):
        if brace[0].startswith("{"):
            groups.append(brace[1])
            if len(groups) > limits.MARKUP_DEPTH:
                raise KpxError(ReadFault.NESTED_TOO_DEEP, path=name)
            if brace[1]:
                flows[-1].append(source[copied : brace.start()] + "{}")
                flows.append([])
                copied = brace.end()
        elif brace[0] == "}":
            if kind := groups.pop():
                inner = "".join(flows.pop()) + source[copied : brace.start()]
                copied = brace.end()
                if kind in _KEPT_GROUPS:
                    notes.append("{\\par{}" + inner + "}")
            if not groups:
                return "".join([*flows[0], source[copied : brace.start()], *notes, "}"])
    raise KpxError(ReadFault.DAMAGED, path=name)
