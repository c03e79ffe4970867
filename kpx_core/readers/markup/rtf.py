"""RTF, by striprtf, after the changes that keep it from losing text."""

import re
from collections.abc import Iterator

from striprtf.striprtf import remove_pict_groups, rtf_to_text

from kpx_core.errors import KpxError
from kpx_core.model.document import Document, Part
from kpx_core.readers import limits
from kpx_core.readers.building import Paragraph, build
from kpx_core.readers.faults import ReadFault
from kpx_core.text.decoding import encoding_of

_BRACE = re.compile(r"\\[\\{}]|\{(?:\s*\\\*)?\s*\\(footnote|shptxt|pict|listtext|pntext)\b|[{}]")
_NOTE_MARK, _BOX_MARK = "\ufdd0", "\ufdd1"
"""Code points that no text has."""
_KEPT_GROUPS = {"footnote": _NOTE_MARK, "shptxt": _BOX_MARK}
_HIDING = re.compile(r"\\(?:v|deleted)1?(?![a-z0-9])")
_HIDING_OR_BRACE = re.compile(r"\\[\\{}]|\\(?:v|deleted|plain)\d?(?![a-z0-9])|[{}]")
_OBJECT = re.compile(r"\\objclass (?!Equation|PBrush|Paint)")


def read_rtf(path: str, name: str) -> Iterator[Document | KpxError]:
    with open(path, "rb") as file:
        source = remove_pict_groups(file.read().decode("latin-1"))
    data = source.encode("latin-1")
    if encoding_of(data) == "utf_8":  # Scripts write it into RTF, whatever code page the file declares.
        source = data.decode(errors="replace")
    else:  # striprtf applies the code page only to escaped bytes.
        source = re.sub("[\x80-\xff]", lambda byte: f"\\'{ord(byte[0]):x}", source)
    if objects := len(_OBJECT.findall(source)):
        yield KpxError(ReadFault.EMBEDDED, path=name, count=objects)
    # Of a passage that is stored both in a code page and in Unicode, the second is read.
    source = re.sub(r"\{\\upr\s*\{", r"{{\\pict ", source).replace("{\\*\\ud", "{")
    # striprtf would give a font that names no character set that of the next font. Set 1 means the file's own.
    source = re.sub(r"(\{\\f\d+)(?=\\f[a-z]+[^;{}]*;)(?![^;]*\\fcharset)", r"\1\\fcharset1 ", source)
    source = _with_notes_last(_without_hidden(source[source.index("{") :]), name)
    # striprtf would write a link's address into the text, and part cells by a bar.
    source = re.sub(r'HYPERLINK(?=\s+["\\])', "", source)
    source = re.sub(r"(\\\\)|\\(?:nest)?cell\b", lambda word: word[1] or r"\par", source)
    code_page = re.search(r"\\ansicpg(125\d)", source[:1000])
    text = rtf_to_text(source, f"cp{code_page[1] if code_page else 1252}", errors="replace")
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace").replace("\0", "")
    pieces = re.split(f"([{_NOTE_MARK}{_BOX_MARK}])", text)
    parts = [Part.PARAGRAPH, *(Part.NOTE if mark == _NOTE_MARK else Part.PARAGRAPH for mark in pieces[1::2])]
    yield build(map(Paragraph, pieces[::2], parts))


def _without_hidden(source: str) -> str:
    """Cut out text that is hidden or deleted, which lasts until it is switched off or its group ends."""
    if not _HIDING.search(source):
        return source
    kept: list[str] = []
    hidden = [False]
    copied = 0
    for token in _HIDING_OR_BRACE.finditer(source):
        if not hidden[-1]:
            kept.append(source[copied : token.start()])
        if token[0] == "{":
            hidden.append(hidden[-1])
        elif token[0] == "}" and len(hidden) > 1:
            hidden.pop()
        elif token[0][1:2].isalpha():
            hidden[-1] = bool(_HIDING.match(token[0]))
        if token[0] in "{}" or not hidden[-1]:
            kept.append(token[0])
        copied = token.end()
    return "".join(kept)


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
                    notes.append(f"{{\\par{{\\uc0\\u{ord(_KEPT_GROUPS[kind])} }}{inner}}}")
            if not groups:
                return "".join([*flows[0], source[copied : brace.start()], *notes, "}"])
    raise KpxError(ReadFault.DAMAGED, path=name)
