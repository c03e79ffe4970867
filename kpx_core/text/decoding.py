"""Bytes to text."""

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1256", "iso8859_6", "cp1252"]
"""Those that Arabic libraries meet. Each further one makes short and bilingual texts harder to tell."""


def encoding_of(data: bytes) -> str:
    """UTF-8 with a stray byte fits none, and is read as UTF-8."""
    best = from_bytes(data, cp_isolation=ENCODINGS).best()
    return best.encoding if best else "utf_8"


def settle(text: str) -> str:
    """End lines in a bare line feed, and drop the byte order mark."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")


def decode(data: bytes) -> str:
    """Turn bytes in any common encoding into settled text. A stray byte becomes U+FFFD."""
    return settle(data.decode(encoding_of(data), "replace"))
