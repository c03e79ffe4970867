"""Subject headings and class numbers, from fields to concepts and back."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from pymarc import Field

from kpx_core.marc.fields import data_field, tag_of
from kpx_core.model.concept import DEWEY, LCC, SUBDIVISION_MARK, Concept
from kpx_core.text.direction import is_right_to_left
from kpx_core.text.letters import tidy

HEADING_TAGS = ("600", "610", "611", "630", "650", "651", "655")
SUBDIVISIONS = "xyzv"
_MAIN_CODES = "abcdnpqt"
_SOURCES = {"0": "lcsh", "2": "mesh"}
"""By second indicator."""
_CLASS_NUMBERS = {DEWEY: re.compile(r"\d{3}(?:[./']*\d)*"), LCC: re.compile(r"[A-Z]{1,3}(?:\s*\d+(?:\.\d+)?|$)")}
_LIFE_DATES = re.compile(r"(?<=[,،]) (?=[^,،]*\d[^,،]*$)")
_INITIAL = re.compile(r"(?:\b\w|\betc|\bcent)\.$")


def trimmed(value: str) -> str:
    """Without the punctuation that cataloguing rules put at the end of a subfield."""
    value = unicodedata.normalize("NFC", tidy(value)).rstrip(" ,،;؛:/=")
    return value if _INITIAL.search(value) else value.rstrip(". ")


def concept_of(field: Field, tag: str, source: str = "", uri: str = "") -> Concept | None:
    """The heading in a field, which belongs in `tag`."""
    main = trimmed(" ".join(field.get_subfields(*_MAIN_CODES)))
    below = [(code, trimmed(value)) for code, value in field.subfields if code in SUBDIVISIONS and trimmed(value)]
    if not main:
        return None
    label = SUBDIVISION_MARK.join([main, *(value for _, value in below)])
    return Concept(label, uri, source, tag, "".join(code for code, _ in below))


def headings_in(fields: Iterable[Field]) -> Iterator[Concept]:
    """A record's headings, those in its 880s too, and its class numbers."""
    for field in fields:
        tag = tag_of(field)
        tag = LCC if tag == "090" else tag
        if tag in _CLASS_NUMBERS:
            if number := _CLASS_NUMBERS[tag].match(field.get("a") or ""):
                yield Concept(re.sub(r"[/'\s]", "", number[0]), tag=tag)
        elif tag in HEADING_TAGS:
            source = trimmed(field.get("2") or "")
            if field.tag != "880" and not is_right_to_left(field.value()):
                source = source or _SOURCES.get(field.indicator2, "")
            if concept := concept_of(field, tag, source):
                yield concept


def field_of(concept: Concept, link: str) -> Field:
    """`link` is the $8 that ties it to its 883."""
    if concept.is_class:  # The second indicator says that the Library of Congress did not assign it.
        return data_field(concept.tag, "04" if concept.tag == DEWEY else " 4", ("8", link), ("a", concept.label))
    main, *below = concept.parts or [concept.label]
    name = _LIFE_DATES.split(main) if concept.tag == "600" else [main]
    subfields = [*zip("ad", name, strict=False), *zip(concept.codes.ljust(len(below), "x"), below, strict=False)]
    thesaurus = next((mark for mark, source in _SOURCES.items() if source == concept.source), "")
    code, last = subfields[-1]
    if thesaurus and not last.endswith((".", ")", "-", "?", "!")):
        subfields[-1] = code, f"{last}."
    subfields += [("2", "" if thesaurus else concept.source), ("0", concept.uri)]
    form = {"600": "1" if re.search("[,،].", name[0]) else "0", "610": "2", "611": "2", "630": "0"}
    indicators = form.get(concept.tag, " ") + (thesaurus or ("7" if concept.source else "4"))
    return data_field(concept.tag, indicators, ("8", link), *subfields)
