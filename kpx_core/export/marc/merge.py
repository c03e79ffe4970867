"""Adds terms to a librarian's own records, and keeps everything else in them.

The records are read twice, to learn their names and then to copy them. Between the two, the documents are matched and
their terms wait in a temporary file, so neither side is held in memory.
"""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, BinaryIO, NamedTuple

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, Message
from kpx_core.export.marc.matching import Match, RecordIndex
from kpx_core.export.marc.subjects import Subject, add_subjects, subjects_of
from kpx_core.export.messages import ExportFault, ExportProblem, ExportStage
from kpx_core.export.summary import Summary
from kpx_core.export.values import file_of
from kpx_core.marc.binary import BinaryRecord, to_binary
from kpx_core.marc.marcxml import collection, to_xml
from kpx_core.marc.messages import MarcFault
from kpx_core.marc.records import AnyRecord, kind_fault, read_records
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument


class _Claim(NamedTuple):
    """A document that matches a record."""

    document: str
    name: str
    closeness: int
    place: str
    """Its folder, or its table."""
    offset: int
    """Where its subjects wait."""
    number: int
    """Its place among the documents."""


def add_to_records(
    documents: Iterable[TaggedDocument], records: Path, file: BinaryIO, *, binary: bool, progress: Progress
) -> Summary:
    """Write every record of `records`, in order. One that gets no terms and keeps its form is copied as it is."""
    index, total = _index(records, progress)
    problems: list[KpxError] = []
    matched: set[int] = set()
    terms = 0
    with TemporaryFile() as waiting, nullcontext() if binary else collection(file):
        claims = _claims(documents, index, records, waiting, problems)
        for number, found in enumerate(progress.track(ExportStage.ADDING, read_records(records), total), 1):
            record = _in_form(found, number, records, binary=binary)
            if record.fault:
                problems.append(KpxError(record.fault, number=number, path=str(records)))
            if winners := _settle(claims.pop(number, []), number, records, problems):
                subjects = [subject for claim in winners for subject in _subjects(waiting, claim)]
                terms += add_subjects(record, subjects, winners[0].document, problems)
                matched.update(claim.number for claim in winners)
            file.write(record.as_bytes())
    return Summary(len(matched), terms, tuple(problems), frozenset(matched))


def _index(records: Path, progress: Progress) -> tuple[RecordIndex, int]:
    index = RecordIndex()
    faults: Counter[Message | None] = Counter()
    for number, record in enumerate(progress.track(ExportStage.READING_RECORDS, read_records(records)), 1):
        fault = ExportFault.ALL_DAMAGED if record.fault is MarcFault.DAMAGED else kind_fault(record)
        faults[fault] += 1
        if not fault:  # Holdings that a catalogue exports among its records are copied, and match nothing.
            index.add(number, record.fields)
    if not faults[None]:
        raise KpxError(next(filter(None, faults), ExportFault.NO_RECORDS), path=str(records))
    return index, faults.total()


def _claims(
    documents: Iterable[TaggedDocument], index: RecordIndex, records: Path, waiting: IO[bytes], problems: list[KpxError]
) -> dict[int, list[_Claim]]:
    claims: defaultdict[int, list[_Claim]] = defaultdict(list)
    for number, tagged in enumerate(documents):
        places = (tagged.document,) if tagged.places is None else tagged.places
        found = [(place, _match(place, index, records)) for place in places]
        matched = [(place, match) for place, match in found if isinstance(match, Match)]
        if not matched:
            unmatched = KpxError(ExportProblem.NO_MATCH, document=tagged.document.name, path=str(records))
            problems.append(next((match for _, match in found if isinstance(match, KpxError)), unmatched))
        for document, match in matched:
            place = str(file_of(document) if document.row else file_of(document).parent)
            claim = _Claim(document.name, match.name, match.closeness, place, waiting.tell(), number)
            claims[match.numbers[0]].append(claim)
        pickle.dump(subjects_of(tagged), waiting)
    return claims


def _match(document: Document, index: RecordIndex, records: Path) -> Match | KpxError:
    about = {"document": document.name, "path": str(records)}
    match = index.find(document)
    if match is None:
        return KpxError(ExportProblem.NO_MATCH, **about)
    if len(match.numbers) > 1:
        return KpxError(ExportProblem.MANY_RECORDS, **about, numbers=", ".join(map(str, match.numbers)))
    if index.has_other_title(match.numbers[0], document):
        return KpxError(ExportProblem.OTHER_TITLE, **about, number=match.numbers[0])
    return match


def _settle(claims: list[_Claim], number: int, records: Path, problems: list[KpxError]) -> list[_Claim]:
    """The volumes of a work share a record, and so do its formats. Namesakes from different folders do not."""
    namesakes: defaultdict[str, list[_Claim]] = defaultdict(list)
    for claim in claims:
        namesakes[claim.name].append(claim)
    winners = []
    for rivals in namesakes.values():
        closest = max(claim.closeness for claim in rivals)
        places = {claim.place for claim in rivals if claim.closeness == closest}
        for claim in rivals:
            if places == {claim.place}:
                winners.append(claim)
            else:
                problems.append(
                    KpxError(ExportProblem.MANY_DOCUMENTS, document=claim.document, number=number, path=str(records))
                )
    return winners


def _subjects(waiting: IO[bytes], claim: _Claim) -> list[Subject]:
    waiting.seek(claim.offset)
    return pickle.load(waiting)  # The file has no name, and is never shared.


def _in_form(record: AnyRecord, number: int, records: Path, *, binary: bool) -> AnyRecord:
    """Refuse the export if a record cannot change form, since it must be neither dropped nor altered."""
    if isinstance(record, BinaryRecord) == binary:
        return record
    converted = None if record.fault else (to_binary if binary else to_xml)(record.leader, record.fields)
    if converted is None:
        fault = ExportFault.NOT_FOR_BINARY if binary else ExportFault.NOT_FOR_XML
        raise KpxError(fault, number=number, path=str(records))
    return converted
