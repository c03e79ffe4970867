"""A controlled term: a thesaurus's concept, a subject heading, or a class number."""

from dataclasses import dataclass

SUBDIVISION_MARK = " -- "
TOPIC = "650"
DEWEY, LCC = "082", "050"
CLASS_SCHEMES = {DEWEY: "ddc", LCC: "lcc"}


@dataclass(frozen=True)
class Concept:
    label: str
    """The preferred label. In a heading, `SUBDIVISION_MARK` stands before each subdivision."""
    uri: str = ""
    source: str = ""
    """The vocabulary's MARC source code, such as ``unescot`` or ``lcsh``, where it is known."""
    tag: str = TOPIC
    """The MARC 21 field that it belongs in."""
    codes: str = ""
    """The subfield code of each subdivision: x general, z place, y period or v form. Any that is missing is x."""

    @property
    def parts(self) -> list[str]:
        """The main heading and its subdivisions."""
        return [part.strip() for part in self.label.split("--") if part.strip()]

    @property
    def is_class(self) -> bool:
        return self.tag in CLASS_SCHEMES


NO_CONCEPT = Concept("")
"""In a decision: the reviewer keeps the wording, whatever the vocabulary offers for it."""
