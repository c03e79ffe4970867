"""Which phrases run through a project's documents."""

from collections import Counter
from hashlib import blake2b
from math import log
from typing import NamedTuple

from kpx_core.base.progress import Progress
from kpx_core.extraction.batch import BatchStage
from kpx_core.model.review import Verdict
from kpx_core.project.store import Project
from kpx_core.project.suggesting import RANKER, VOCABULARY, Suggester
from kpx_core.text.keys import phrase_keys

DOCUMENTS_PER_TRANSACTION = 50
MAX_PHRASES = 20_000
RERANK_GROWTH = 1.25
"""A few more documents hardly move IDF, so the others are ranked again only when the collection has grown by this."""


class Shared(NamedTuple):
    key: str
    phrase: str
    documents: int
    accepted: int
    occurrences: int


def _signature(project: Project, suggester: Suggester) -> str:
    size = int(log(suggester.extractor.rarity.index.documents + 1, RERANK_GROWTH))
    digest = blake2b(f"{suggester.extractor.options.to_json()} {size} {suggester.limited}".encode(), digest_size=8)
    for name in (RANKER, VOCABULARY):
        digest.update(project.file(name) or b"")
    return digest.hexdigest()


def uncounted(project: Project, suggester: Suggester) -> list[int]:
    """The documents that are new, reviewed since they were counted, or counted with other settings."""
    return [
        id for (id,) in project.rows("SELECT id FROM documents WHERE ranked_with != ?", _signature(project, suggester))
    ]


def refresh_phrases(project: Project, suggester: Suggester, progress: Progress) -> None:
    """Rank the `uncounted` documents. Cancelling keeps what is done."""
    signature, stale = _signature(project, suggester), uncounted(project, suggester)
    if not stale or project.read_only:
        return
    progress.begin(BatchStage.RANKING, len(stale))
    for start in range(0, len(stale), DOCUMENTS_PER_TRANSACTION):
        ranked = []
        for id, document in project.documents(stale[start : start + DOCUMENTS_PER_TRANSACTION]):
            review, review_list = project.review(id), suggester.review_list(document.text)
            kept = (Verdict.ACCEPTED,) if review.done else (Verdict.ACCEPTED, None)
            rows = [row for row in review_list.rows(suggester.extractor.options, review) if row.verdict in kept]
            keys = review_list.keys([row.wording for row in rows])
            values = [
                (id, key, row.wording, len(row.occurrences), bool(row.verdict))
                for key, row in zip(keys, rows, strict=True)
            ]
            ranked.append((id, review, values))
            progress.step()
        with project.writing() as db:
            for id, review, values in ranked:
                if (
                    project.review(id) == review
                    and db.execute("UPDATE documents SET ranked_with = ? WHERE id = ?", (signature, id)).rowcount
                ):
                    db.execute("DELETE FROM phrases WHERE document_id = ?", (id,))
                    db.executemany("INSERT OR IGNORE INTO phrases VALUES (?, ?, ?, ?, ?)", values)


def shared_phrases(project: Project, *, accepted_only: bool = False, containing: str = "") -> list[Shared]:
    """The `MAX_PHRASES` that are in most documents, each in its commonest form."""
    query = """SELECT key, group_concat(phrase, char(10)), count(*), sum(accepted), sum(occurrences) FROM phrases
               WHERE accepted >= ? AND instr(key, ?) GROUP BY key ORDER BY 3 DESC, 5 DESC, key LIMIT ?"""
    rows = project.rows(query, accepted_only, phrase_keys([containing], "ar")[0], MAX_PHRASES)
    return [Shared(key, Counter(forms.split("\n")).most_common(1)[0][0], *counts) for key, forms, *counts in rows]


def documents_with(project: Project, key: str, *, accepted_only: bool = False) -> list[tuple[int, str, int]]:
    """Id, title and occurrences, most first."""
    query = """SELECT id, title, occurrences FROM phrases JOIN documents ON id = document_id
               WHERE key = ? AND accepted >= ? ORDER BY occurrences DESC, id"""
    return project.rows(query, key, accepted_only)
