"""MARC-8 text, on pymarc's tables.

pymarc 5.4 has no encoder, and its decoder drops joiners and puts a space for what it does not know, such as Extended
Arabic designated as G0. A librarian's record must be read in full or not at all.
"""

import re
import unicodedata

from pymarc.marc8_mapping import CODESETS

ARABIC_SET = "(3"
"""The escape sequence that selects Basic Arabic, as field 066 lists it."""

_LATIN, _ANSEL, _ARABIC, _EAST_ASIAN = 0x42, 0x45, 0x33, 0x31
_ESCAPE = re.compile(rb"\x1b(?:(?P<g1>\$?[)-])|\$?[(,]|\$|)!?(?P<set>[\x30-\x7e])")
_REFERENCE = re.compile(r"&#x([0-9A-Fa-f]{4,6});")
_ARABIC_CODES = {chr(point): code for code, (point, _) in CODESETS[_ARABIC].items() if point > 0x7F}


def decode(data: bytes) -> str:
    """Raises ValueError for bytes that are not MARC-8."""
    g0, g1, at = _LATIN, _ANSEL, 0
    text: list[str] = []
    marks: list[str] = []
    while at < len(data):
        if escape := _ESCAPE.match(data, at):
            chosen = _LATIN if escape["set"] == b"s" else escape["set"][0]
            g0, g1 = (g0, chosen) if escape["g1"] else (chosen, g1)
            at = escape.end()
            continue
        byte = data[at]
        charset = _LATIN if byte <= 0x20 else g0 if byte < 0x80 else _ANSEL if byte < 0xA0 else g1
        width = 3 if charset == _EAST_ASIAN else 1
        code = int.from_bytes(data[at : at + width])
        table = CODESETS.get(charset, {})
        # A set can serve in either half of the byte range, and the tables list it in one.
        entry = table.get(code) or table.get(code ^ int.from_bytes(b"\x80" * width))
        if not entry or byte < 0x20:
            raise ValueError(f"no MARC-8 character at byte {at}")
        # A combining mark precedes its letter in MARC-8, and follows it in Unicode.
        if entry[1]:
            marks.append(chr(entry[0]))
        else:
            text += [chr(entry[0]), *marks]
            marks.clear()
        at += width
    return _REFERENCE.sub(lambda found: chr(int(found[1], 16)), "".join(text + marks))


def encode(text: str) -> bytes:
    """Write ASCII and Basic Arabic, and anything else as ``&#xXXXX;``, which is MARC 21's lossless form."""
    data = bytearray()
    in_arabic = False
    for cluster in _clusters(text):
        is_arabic = all(letter in _ARABIC_CODES for letter in cluster) and not _is_mark(cluster[0])
        if is_arabic != in_arabic and cluster != " ":
            data += b"\x1b(3" if is_arabic else b"\x1b(B"
            in_arabic = is_arabic
        if is_arabic:
            data += bytes(_ARABIC_CODES[letter] for letter in cluster[1:] + cluster[0])
        else:
            data += "".join(each if each.isascii() else f"&#x{ord(each):04X};" for each in cluster).encode()
    return bytes(data + b"\x1b(B" if in_arabic else data)


def _clusters(text: str) -> list[str]:
    """Each letter with the vowel marks on it."""
    clusters: list[str] = []
    for letter in unicodedata.normalize("NFC", text):
        if clusters and _is_mark(letter):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _is_mark(letter: str) -> bool:
    return letter in _ARABIC_CODES and bool(CODESETS[_ARABIC][_ARABIC_CODES[letter]][1])
