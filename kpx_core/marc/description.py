"""What a bibliographic record says about its work."""

import re
from collections.abc import Sequence

from pymarc import Field

from kpx_core.marc.fields import tag_of
from kpx_core.marc.headings import headings_in, trimmed
from kpx_core.model.document import Metadata
from kpx_core.text.language import code_of

_TYPES = {"m": "book", "s": "journal", "a": "article", "b": "article"}
"""By Leader/07."""
_COLUMNS = {
    "romanised title": (("245",), "abnp", False),
    "other titles": (("130", "240", "246", "740"), "at", None),
    "names": (("100", "110", "700"), "ad", False),
    "publisher": (("260", "264"), "b", True),
    "place": (("260", "264"), "a", True),
    "series": (("440", "490", "830"), "a", True),
    "responsibility": (("245",), "c", True),
    "notes": (("500", "502"), "a", None),
}
"""Tags, subfields, and whether the original script is preferred (True), avoided (False) or taken as well (None)."""


def describe(leader: str, fields: Sequence[Field]) -> tuple[Metadata, str]:
    """The metadata, and the contents note. Where a field is also given in Arabic script, that is taken."""
    by_tag: dict[tuple[str, bool], list[Field]] = {}
    for field in fields:
        by_tag.setdefault((tag_of(field), field.tag == "880"), []).append(field)

    def values(tags: Sequence[str], codes: str, original: bool | None = True) -> list[str]:
        found = []
        for tag in tags:
            linked, own = by_tag.get((tag, True), []), by_tag.get((tag, False), [])
            chosen = linked + own if original is None else (linked or own) if original else own
            found += [trimmed(" ".join(field.get_subfields(*codes))) for field in chosen]
        return list(dict.fromkeys(filter(None, found)))

    fixed = next((field.data or "" for field in fields if field.tag == "008"), "")
    title = next(iter(values(["245"], "abnp")), "")
    columns = {name: " | ".join(values(*where)) for name, where in _COLUMNS.items()}
    metadata = Metadata(
        title=title,
        authors=tuple(values(["100", "700"], "a") or values(["110"], "ab")),
        date=fixed[7:11] if fixed[7:11].isdigit() else next(iter(values(["260", "264"], "c")), ""),
        language=code_of(fixed[35:38]),
        type="thesis" if values(["502"], "ab") else _TYPES.get(leader[7:8], ""),
        abstract="\n".join(values(["520"], "ab")),
        keywords=tuple(
            trimmed(each) for field in fields if tag_of(field) == "653" for each in field.get_subfields("a")
        ),
        headings=tuple(dict.fromkeys(headings_in(fields))),
        columns=tuple((name, value) for name, value in columns.items() if value and value != title),
    )
    return metadata, re.sub(r"\s*--\s*", "\n", "\n".join(values(["505"], "at")))
