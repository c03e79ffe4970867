"""Makes one document of a file and the catalogue record that describes it."""

from collections.abc import Sequence
from dataclasses import replace

from kpx_core.errors import KpxError, Message
from kpx_core.model.review import Decision, Review
from kpx_core.project.storage.encoding import decode_metadata, encode_metadata
from kpx_core.project.store import RECORD, RECORD_ID, Project


class JoinFault(Message):
    NOT_A_PAIR = "Select one catalogue record and one other document to join them."


def joined(project: Project, ids: Sequence[int]) -> tuple[int, Review, int]:
    """The file's id, the review that gives it the record's details and decisions, and the record's id."""
    pair = sorted(project.documents(ids), key=lambda each: each[1].is_record) if len(ids) == 2 else []
    if [document.is_record for _, document in pair] != [False, True]:
        raise KpxError(JoinFault.NOT_A_PAIR)
    (file_id, _), (record_id, record) = pair
    own, other = project.review(file_id), project.review(record_id)
    details = {"title": record.metadata.title, **dict(own.details)}
    details |= {RECORD: encode_metadata(record.metadata), RECORD_ID: record.record_id}

    def both(name: str) -> tuple[Decision, ...]:
        decided = {each.phrase for each in getattr(own, name)}
        return (*getattr(own, name), *(each for each in getattr(other, name) if each.phrase not in decided))

    review = replace(own, decisions=both("decisions"), headings=both("headings"), details=tuple(details.items()))
    return file_id, replace(review, category=own.category or other.category, done=own.done or other.done), record_id


def joined_records(project: Project) -> set[tuple[str, str]]:
    """The 001 and the title of each record that is now part of a file's document, and need not be added again."""
    query = f"""SELECT id, json_extract(details, '$.{RECORD_ID}'), json_extract(details, '$.{RECORD}')
                FROM documents WHERE id > ? AND details != ''"""
    with project.decoding():
        return {(number, decode_metadata(record).title) for _, number, record in project.paged(query) if record}
