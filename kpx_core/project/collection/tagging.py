"""Which phrases each document is tagged with: those accepted, and those still suggested."""

from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice
from math import log
from typing import NamedTuple

import numpy as np

from kpx_core.base.arrays import Flags, Ints
from kpx_core.base.progress import Progress
from kpx_core.base.version import __version__
from kpx_core.extraction.batch import BatchStage
from kpx_core.model.review import Review
from kpx_core.project.store import Project, read_review
from kpx_core.project.suggesting import Suggester, under_review
from kpx_core.text.keys import phrase_keys

DOCUMENTS_PER_TRANSACTION = 400
MAX_PHRASES = 20_000
ACCEPTED_WEIGHT = 1000
"""So that an accepted phrase is listed before any that is only suggested."""
RERANK_GROWTH = 1.25
"""A few more documents hardly move IDF, so the others are ranked again only when the collection has grown by this."""

_Ranked = tuple[int, Review, list[tuple[str, int, bool]]]


class Tags(NamedTuple):
    """The `MAX_PHRASES` that tag most documents, each in its commonest form, and an entry for each tag."""

    phrases: list[str]
    ids: Ints
    numbers: Ints
    """Places in `phrases`."""
    is_accepted: Flags


def _signature(project: Project, suggester: Suggester) -> str:
    size = int(log(suggester.extractor.rarity.index.documents + 1, RERANK_GROWTH))
    files = sorted(each for each in project.file_tokens().items() if each[0].startswith(("ranker", "vocabulary")))
    described = f"{__version__} {suggester.extractor.options.to_json()} {size} {suggester.limited} {files}"
    return blake2b(described.encode(), digest_size=8).hexdigest()


def uncounted(project: Project, suggester: Suggester) -> list[int]:
    """The documents that are new, reviewed since they were counted, or counted with other settings."""
    query = "SELECT id FROM documents WHERE id > ? AND ranked_with != ?"
    return [id for (id,) in project.paged(query, _signature(project, suggester))]


def refresh_tags(project: Project, suggester: Suggester, progress: Progress) -> list[_Ranked]:
    """Rank the `uncounted` documents. Cancelling keeps what is done. Gives what a read-only project could not keep."""
    signature = _signature(project, suggester)
    ranked = _ranked(project, suggester, uncounted(project, suggester), progress)
    if project.read_only:
        return list(ranked)
    while batch := list(islice(ranked, DOCUMENTS_PER_TRANSACTION)):
        keyed = list(_keyed(batch))
        with project.writing() as db:
            change = "UPDATE documents SET ranked_with = ? WHERE id = ?"
            kept = {
                id
                for id, review, _ in batch
                if read_review(db, id) == review and db.execute(change, (signature, id)).rowcount
            }
            db.executemany("DELETE FROM phrases WHERE document_id = ?", [(id,) for id in kept])
            db.executemany("INSERT OR IGNORE INTO phrases VALUES (?, ?, ?, ?, ?)", [r for r in keyed if r[0] in kept])
    return []


def _ranked(project: Project, suggester: Suggester, ids: list[int], progress: Progress) -> Iterator[_Ranked]:
    if ids:
        progress.begin(BatchStage.RANKING, len(ids))
    for id, _, review, review_list in under_review(project, suggester, ids):
        yield id, review, review_list.tags(suggester.extractor.options, review)
        progress.step()


def _keyed(batch: list[_Ranked]) -> Iterator[tuple[int, str, str, int, bool]]:
    rows = [(id, *tag) for id, _, tags in batch for tag in tags]
    keys = phrase_keys([row[1] for row in rows], "ar")
    return ((id, key, *rest) for key, (id, *rest) in zip(keys, rows, strict=True))  # type: ignore[misc]


def load_tags(project: Project, unsaved: list[_Ranked], progress: Progress) -> Tags:
    """The rows are gone through twice, so that only the listed phrases are ever held as text."""
    parts = [np.zeros((0, 3), np.int64)]
    for rows in progress.checked(_pages(project, unsaved)):
        parts.append(np.array([(row[0], hash(row[1]), row[4]) for row in rows], np.int64).reshape(-1, 3))
    ids, hashes, accepted = np.concatenate(parts).T
    known, first, found = np.unique(hashes, return_index=True, return_inverse=True)
    kept = np.lexsort((first, -np.bincount(found, 1 + ACCEPTED_WEIGHT * accepted, len(known))))[:MAX_PHRASES]
    forms: dict[int, Counter[str]] = {key: Counter() for key in known[kept].tolist()}
    for rows in progress.checked(_pages(project, unsaved)):
        for _, key, phrase, _, _ in rows:
            if (counts := forms.get(hash(key))) is not None:
                counts[phrase] += 1
    places = np.full(len(known), -1)
    places[kept] = np.arange(len(kept))
    listed = places[found] >= 0
    phrases = [max(counts, key=counts.__getitem__, default="") for counts in forms.values()]
    return Tags(phrases, ids[listed], places[found][listed], accepted[listed] > 0)


def _pages(project: Project, unsaved: list[_Ranked]) -> Iterator[list[tuple[int, str, str, int, bool]]]:
    replaced = {id for id, _, _ in unsaved}
    [(last,)] = project.rows("SELECT coalesce(max(id), 0) FROM documents")
    query = "SELECT * FROM phrases WHERE document_id > ?1 AND document_id <= ?1 + ?2"
    for after in range(0, last, DOCUMENTS_PER_TRANSACTION):
        yield [row for row in project.rows(query, after, DOCUMENTS_PER_TRANSACTION) if row[0] not in replaced]
    yield list(_keyed(unsaved))
