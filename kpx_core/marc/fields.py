"""Making a field, and finding its place in a record."""

from pymarc import Field, Indicators, Subfield


def data_field(tag: str, indicators: str, *subfields: tuple[str, str]) -> Field:
    """Empty subfields are left out."""
    return Field(tag, Indicators(*indicators), [Subfield(code, value) for code, value in subfields if value])


def place_of(tag: str, tags: list[str]) -> int:
    """Where a new field goes: after the last field that does not have a higher tag."""
    return next((index for index in range(len(tags), 0, -1) if tags[index - 1] <= tag), 0)


def tag_of(field: Field) -> str:
    """Its own tag or, for an 880, that of the field which it gives in another script."""
    return (field.get("6") or "")[:3] if field.tag == "880" else field.tag
