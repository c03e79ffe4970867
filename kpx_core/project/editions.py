"""Tells an edited text from an unrelated one, and gives the edited one its earlier document with all its decisions."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kpx_core.model.document import Document
from kpx_core.project.storage.encoding import word_pairs
from kpx_core.project.store import Project, read_review, write_review

LIKENESS_IN_PLACE, LIKENESS_ELSEWHERE = 0.4, 0.55
"""The share of their word pairs that two versions of a text have in common."""
CONTAINED = 0.8
"""A text that has this share of its pairs in the other has only grown or shrunk, if it stayed in its place."""
RIVALS = 3
MAX_HOLDERS = 50
"""A pair of words that more documents have is no clue to any of them."""
SAMPLED_DOCUMENTS = 60

IsVacated = Callable[[str | bytes, str], bool]


class _Known(NamedTuple):
    id: int
    path: str | bytes
    row: str
    sketch: bytes


def join_editions(project: Project, is_vacated: IsVacated) -> Iterator[tuple[int, int, bool]]:
    """Settle the documents that imports have added. Yields the new id, the old one, and whether the text changed.

    Only a document whose text is gone from all its places can have been edited, so a draft never takes another's work.
    """
    query = "SELECT id, path, row, sketch FROM documents WHERE id > ? AND NOT is_settled"
    added = list(map(_Known._make, project.paged(query)))
    if not added:
        return
    taken: set[int] = set()
    for _, new, old in sorted(_likely_pairs(project, added, is_vacated), reverse=True):
        if taken.isdisjoint((new, old)):
            taken.update((new, old))
            yield new, old, _join(project, new, old)
    for start in range(0, len(added), 500):
        with project.writing() as db:
            ids = [(each.id,) for each in added[start : start + 500]]
            db.executemany("UPDATE documents SET is_settled = 1 WHERE id = ?", ids)


def _likely_pairs(project: Project, added: list[_Known], is_vacated: IsVacated) -> Iterator[tuple[float, int, int]]:
    query = "SELECT id, path, row, sketch FROM documents WHERE id > ? AND is_settled AND path != ''"
    earlier = list(map(_Known._make, project.paged(query)))
    if not earlier:
        return
    wanted = {pair for each in added for pair in array("I", each.sketch)}
    holders: defaultdict[int, list[int]] = defaultdict(list)
    at_place: defaultdict[tuple[str | bytes, str], list[int]] = defaultdict(list)
    for old in earlier:
        at_place[old.path, old.row].append(old.id)
        for pair in wanted.intersection(array("I", old.sketch)):
            holders[pair].append(old.id)

    @lru_cache(maxsize=100_000)
    def is_gone(id: int) -> bool:
        return all(
            is_vacated(*place) for place in project.rows("SELECT path, row FROM places WHERE document_id = ?", id)
        )

    likeness = _Likeness(project, [each.id for each in earlier + added])
    for new in added:
        clues = (holders.get(pair, []) for pair in array("I", new.sketch))
        shared = Counter(id for ids in clues if len(ids) <= MAX_HOLDERS for id in ids)
        in_place = at_place.get((new.path, new.row), [])
        rivals = [id for id, _ in shared.most_common(4 * RIVALS) if is_gone(id)][:RIVALS]
        for old_id in {*rivals, *filter(is_gone, in_place)}:
            if score := likeness.of(new.id, old_id, is_in_place=old_id in in_place):
                yield score, new.id, old_id


class _Likeness:
    """A pair of words counts for less the more other documents have it, so two letters on one form are not alike."""

    def __init__(self, project: Project, ids: list[int]) -> None:
        self._document = lru_cache(maxsize=8)(project.document)
        self._project = project
        self._sampled = set(ids[:: len(ids) // SAMPLED_DOCUMENTS + 1])
        self._usual: Counter[int] = Counter()

    def of(self, new_id: int, old_id: int, *, is_in_place: bool) -> float:
        """0 unless the one is an edit of the other."""
        new, old = self._document(new_id), self._document(old_id)
        if new.is_record and old.is_record:
            return float(bool(new.record_id) and new.record_id == old.record_id and _share_a_word(new, old))
        if not old.body.strip():  # It was empty, or only a title, and has been given its text.
            return float(old.title == new.title and (is_in_place or bool(old.text.strip())))
        if not self._usual:
            for _, document in self._project.documents(self._sampled):
                self._usual.update(word_pairs(document))
        ours, theirs = word_pairs(new), word_pairs(old)
        own = [pairs for id, pairs in ((new_id, ours), (old_id, theirs)) if id in self._sampled]

        def weight(pairs: set[int]) -> float:
            return sum((1 + self._usual[pair] - sum(pair in each for each in own)) ** -2 for pair in pairs)

        common, sizes = weight(ours & theirs), (weight(ours), weight(theirs))
        share = 2 * common / sum(sizes)
        is_contained = common >= CONTAINED * min(sizes) > 0 and (is_in_place or new.is_partial or old.is_partial)
        # Two titles that differ in one word are two works, so a title alone has to stay in its place.
        needed = LIKENESS_IN_PLACE if is_in_place else LIKENESS_ELSEWHERE if new.body.strip() else 1
        return share if share >= needed or is_contained else 0.0


def _share_a_word(one: Document, other: Document) -> bool:
    return not set(one.text.split()).isdisjoint(other.text.split())


def _join(project: Project, new: int, old: int) -> bool:
    """The old document takes the new one's places and, unless that is a worse reading, its text."""
    edited = project.document(new)
    is_worse = edited.is_partial and len(edited.text) < len(project.document(old).text)
    names = ["title", "name", "path", "row", "record_id"]
    names += [] if is_worse else ["text_id", "digest", "sketch", "has_gold", "is_record", "is_partial", "metadata"]
    with project.writing() as db:
        values = db.execute(f"SELECT {', '.join(names)} FROM documents WHERE id = ?", (new,)).fetchone()
        review, meanwhile = read_review(db, old), read_review(db, new)
        db.execute("DELETE FROM places WHERE document_id = ?", (old,))
        db.execute(
            "UPDATE places SET document_id = ?, file_digest = iif(?, x'', file_digest) WHERE document_id = ?",
            (old, is_worse, new),
        )
        db.execute("INSERT INTO retired SELECT text_id FROM documents WHERE id = ?", (new if is_worse else old,))
        db.execute("DELETE FROM documents WHERE id = ?", (new,))
        db.execute(f"UPDATE documents SET {' = ?, '.join(names)} = ? WHERE id = ?", (*values, old))
        db.execute("UPDATE documents SET category = ?1 WHERE id = ?2 AND ?1 != ''", (edited.category, old))
        if not is_worse:
            db.execute("DELETE FROM suggested_categories WHERE document_id = ?", (old,))
        redecided = {each.phrase for each in meanwhile.decisions}
        kept = tuple(each for each in review.decisions if each.phrase not in redecided)
        joined = replace(review, decisions=kept + meanwhile.decisions, headings=review.headings + meanwhile.headings)
        write_review(db, old, joined)
    return not is_worse
