"""MarcEdit's text form of MARC, with the extension ``.mrk``."""

import re
from collections.abc import Iterator

from pymarc import Field

from kpx_core.marc.fields import data_field
from kpx_core.marc.marcxml import XmlRecord, to_xml

_LINE = re.compile(r"^=(\w{3})[ \xa0]{1,2}(.*)$", re.MULTILINE)
_ESCAPES = {"{dollar}": "$", "{bsol}": "\\", "{lcub}": "{", "{rcub}": "}"}
_ESCAPE = re.compile(r"\{(?:dollar|bsol|lcub|rcub)\}|[\x00-\x1f]")


def read_mnemonic(text: str) -> Iterator[XmlRecord]:
    for block in re.split(r"(?m)^(?==LDR)", text)[1:]:
        (_, leader), *lines = _LINE.findall(block) or [("", "")]
        if record := to_xml(leader.replace("\\", " ").ljust(24), [_field(*line) for line in lines]):
            yield record


def _field(tag: str, content: str) -> Field:
    if tag < "010":
        return Field(tag, data=_unescaped(content.replace("\\", " ")))
    indicators, *subfields = content.split("$")
    values = [(each[0], _unescaped(each[1:])) for each in subfields if each]
    return data_field(tag, indicators.replace("\\", " ").ljust(2)[:2], *values)


def _unescaped(value: str) -> str:
    return _ESCAPE.sub(lambda found: _ESCAPES.get(found[0], " "), value)
