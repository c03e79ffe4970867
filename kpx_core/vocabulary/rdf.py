"""The statements of an RDF file, read as a stream. Nothing that the file refers to is opened or fetched."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.parsers import expat

from pyoxigraph import Quad, RdfFormat, parse

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.vocabulary.messages import VocabularyFault, VocabularyStage

NO_BASE = "kpx://relative/"
"""Starts the URIs that the file gives as relative ones, which mean nothing outside it."""

MAX_ENTITY_CHARACTERS = 10_000

_BLOCK_BYTES = 1 << 16
_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*\?>")
_ENCODING = re.compile(rb"""\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.-]+)""")
_XML_START = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|[\w:]+\s+(xmlns|xml:))")
_LINE_FORMATS = {".nt": RdfFormat.N_TRIPLES, ".nq": RdfFormat.N_QUADS}


def read_statements(path: Path, progress: Progress) -> Iterator[Quad]:
    progress.begin(VocabularyStage.READING, path.stat().st_size)
    with path.open("rb") as file:
        start = file.read(1024)
        file.seek(0)
        syntax = _LINE_FORMATS.get(path.suffix.lower(), RdfFormat.TURTLE)
        try:
            encoding = _encoding(start)
            blocks: Iterator[str] = codecs.iterdecode(_blocks(file, progress), encoding)
            if _XML_START.match(start.decode(encoding, "replace")):
                syntax, blocks = RdfFormat.RDF_XML, _checked_xml(blocks, path)
            # Published thesauri have the odd URI with a space in it, which is no reason to refuse them.
            yield from parse(io.BufferedReader(_Stream(blocks)), syntax, base_iri=NO_BASE, lenient=True)
        except (UnicodeError, LookupError) as error:
            raise KpxError(VocabularyFault.BAD_ENCODING, path=str(path)) from error
        except (SyntaxError, expat.ExpatError) as error:
            cause = VocabularyFault.BAD_SYNTAX if error.lineno else VocabularyFault.BAD_FILE
            raise KpxError(cause, path=str(path), syntax=syntax.name, line=error.lineno or 0) from error


def _encoding(start: bytes) -> str:
    """What the file says of itself. pyoxigraph takes only UTF-8, and only without a byte order mark."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    declared = _ENCODING.match(start)
    return declared[1].decode() if declared else "utf-8-sig"


def _blocks(file: io.BufferedReader, progress: Progress) -> Iterator[bytes]:
    while block := file.read(_BLOCK_BYTES):
        progress.step(len(block))
        yield block


def _checked_xml(blocks: Iterator[str], path: Path) -> Iterator[str]:
    """pyoxigraph 0.5 takes a file that is cut short for a whole one, and expands nested entities without limit."""
    lengths: dict[str, int] = {}

    def declare(name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        lengths[name] = len(value or "") + sum(lengths.get(each, 0) for each in re.findall("&([^;]+);", value or ""))
        if lengths[name] > MAX_ENTITY_CHARACTERS:
            raise KpxError(VocabularyFault.LARGE_ENTITY, path=str(path))

    checker = expat.ParserCreate()
    checker.EntityDeclHandler = declare
    for number, block in enumerate(blocks):
        # The declaration may name an encoding that the text is no longer in.
        declaration = None if number else _DECLARATION.match(block)
        text = block[declaration.end() :] if declaration else block
        checker.Parse(text)
        yield text
    checker.Parse("", True)


class _Stream(io.RawIOBase):
    """Blocks of text as a UTF-8 file."""

    def __init__(self, blocks: Iterator[str]) -> None:
        self._blocks = filter(None, blocks)
        self._block = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._block.readinto(buffer):
            return count
        self._block = io.BytesIO(next(self._blocks, "").encode())
        return self._block.readinto(buffer)
