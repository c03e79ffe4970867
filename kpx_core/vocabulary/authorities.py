"""MARC as a vocabulary: an authority file, or the headings that a catalogue's records use."""

from pathlib import Path

from pymarc import Field

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.marc.headings import HEADING_TAGS, concept_of, headings_in, trimmed
from kpx_core.marc.messages import MarcFault
from kpx_core.marc.records import kind_fault, read_records
from kpx_core.model.concept import Concept
from kpx_core.text.direction import is_right_to_left
from kpx_core.vocabulary.labels import ALTERNATIVE, ANY_LANGUAGE, BROADER, NARROWER, NOTE, PREFERRED, RELATED, Labels
from kpx_core.vocabulary.messages import VocabularyFault, VocabularyStage

_WITHDRAWN = ("d", "s", "x", "o")
"""Values of Leader/05."""
_RELATIONS = {"g": BROADER, "h": NARROWER}
"""By the first letter of $w."""


def read_marc(path: Path, progress: Progress) -> Labels:
    reader = _Reader(path.stem)
    for record in progress.track(VocabularyStage.READING, read_records(path)):
        kind = kind_fault(record)
        if kind is MarcFault.UNIMARC:
            raise KpxError(kind, path=str(path))
        if kind is None:
            for heading in headings_in(record.fields):
                if not heading.is_class:
                    reader.add(heading)
        elif kind is MarcFault.AUTHORITIES and record.leader[5:6] not in _WITHDRAWN:
            reader.add_authority(record.fields, is_lcsh=_fixed(record.fields)[11:12] == "a")
    if not reader.labels.uris:
        raise KpxError(VocabularyFault.NO_TERMS, path=str(path))
    return reader.linked()


def _fixed(fields: list[Field]) -> str:
    return next((field.data or "" for field in fields if field.tag == "008"), "")


def _heading(field: Field, source: str = "", uri: str = "") -> Concept | None:
    """A 150, 450 or 550 has the form of a 650."""
    tag = f"6{field.tag[1:]}"
    return concept_of(field, tag, source, uri) if tag in HEADING_TAGS else None


class _Reader:
    def __init__(self, name: str) -> None:
        self.labels = Labels(name)
        self._numbers: dict[str, int] = {}
        self._links: list[tuple[int, int, str]] = []

    def add(self, heading: Concept) -> int:
        if heading.label not in self._numbers:
            number = self._numbers[heading.label] = self.labels.add_concept(heading.uri)
            self.labels.add_label(number, heading.label, PREFERRED, ANY_LANGUAGE)
            self.labels.fields[number] = f"{heading.tag} {heading.codes} {heading.source}"
        return self._numbers[heading.label]

    def add_authority(self, fields: list[Field], *, is_lcsh: bool) -> None:
        main = next((field for field in fields if field.tag.startswith("1")), None)
        if main is None:
            return
        source = next((field.get("f") or "" for field in fields if field.tag == "040"), "")
        source = source or ("lcsh" if is_lcsh and not is_right_to_left(main.value()) else "")
        uris = (field.get("a") or "" for field in fields if field.tag == "024" and field.get("2") == "uri")
        if not (heading := _heading(main, source, next(uris, ""))):
            return
        number = self.add(heading)
        for field in fields:
            if field.tag == "680":
                self.labels.add_label(number, trimmed(" ".join(field.get_subfields("i", "a"))), NOTE, ANY_LANGUAGE)
            elif field.tag[0] in "457" and (other := _heading(field)):
                if field.tag[0] == "5":
                    self._links.append((number, _RELATIONS.get((field.get("w") or "")[:1], RELATED), other.label))
                else:
                    self.labels.add_label(number, other.label, ALTERNATIVE, ANY_LANGUAGE)

    def linked(self) -> Labels:
        """A related heading that has no record of its own in the file becomes a concept too."""
        for number, relation, label in self._links:
            tag, _, source = self.labels.fields[number].split(" ", 2)
            self.labels.links.extend((number, relation, self.add(Concept(label, source=source, tag=tag))))
        return self.labels
