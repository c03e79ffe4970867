"""Finished documents as gold phrases, and learning a ranker from them."""

import io
from collections.abc import Iterator
from dataclasses import replace

from kpx_core.base.progress import Progress
from kpx_core.extraction.ranking.learned.model import write_ranker
from kpx_core.model.document import Document
from kpx_core.model.review import State, Verdict
from kpx_core.project.store import Project
from kpx_core.project.suggesting import RANKER, Suggester
from kpx_core.training.training import LearningResult, learn_further


def learn_from_decisions(project: Project, suggester: Suggester, progress: Progress) -> LearningResult:
    """The project takes the new ranker only if it does better."""
    documents = [each for each in progress.checked(with_gold(project, [])) if each.gold]
    learned = learn_further(documents, replace(suggester.extractor, ranker=None), progress)
    if learned.after > learned.before:
        buffer = io.BytesIO()
        write_ranker(buffer, learned.ranker)
        project.set_file(RANKER, buffer.getvalue())
    return learned


def forget_ranker(project: Project) -> None:
    project.set_file(RANKER, None)


def gold_counts(project: Project, *, files: bool, finished: bool) -> tuple[int, int]:
    """How many documents `with_gold` would give gold phrases, and how many there are."""
    query = """SELECT total(has_gold AND ?1 OR ?2 AND state = ?3 AND EXISTS (
                   SELECT 1 FROM decisions WHERE document_id = id AND place >= 0 AND NOT is_heading AND verdict = ?4)),
               count(*) FROM documents"""
    [(labelled, total)] = project.rows(query, files, finished, State.DONE, Verdict.ACCEPTED)
    return int(labelled), total


def with_gold(project: Project, ids: list[int], *, files: bool = True, finished: bool = True) -> Iterator[Document]:
    """Every document, with the accepted phrases of a finished one as its gold, or else those of its files.

    `ids` is filled with theirs as they are given.
    """
    done = {id for id, _, state in project.entries() if state == State.DONE and finished}
    for id, document in project.documents():
        accepted = tuple(each.phrase for each in project.review(id).accepted) if id in done else ()
        ids.append(id)
        yield replace(document, gold=accepted or (document.gold if files else None))
