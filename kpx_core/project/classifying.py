"""Classifier jobs over a project's documents. Each opens the project itself, so that it can run in another process."""

from contextlib import closing
from itertools import tee
from pathlib import Path

from kpx_core import classify
from kpx_core.base.progress import Counted, Progress
from kpx_core.classify.messages import ClassifyNote
from kpx_core.errors import KpxError
from kpx_core.project.categories import labelled_documents
from kpx_core.project.store import Project

MODEL = "classifier"
"""The setting that holds the path of the project's model."""


def train_on(path: Path, choice: classify.ModelChoice, model: Path, progress: Progress) -> classify.Training:
    with closing(Project(path, read_only=True)) as project:
        _, documents = labelled_documents(project)
    return classify.train(documents, choice, model, progress)


def check_on(
    path: Path, choice: classify.ModelChoice, progress: Progress
) -> tuple[classify.Check, list[tuple[int, str]]]:
    """Cross-validate. Also gives the id and title of each labelled document."""
    with closing(Project(path, read_only=True)) as project:
        ids, documents = labelled_documents(project)
    return classify.cross_validate(documents, choice, progress), [
        (id, each.title) for id, each in zip(ids, documents, strict=True)
    ]


def suggest_for(path: Path, model: Path, progress: Progress) -> tuple[list[tuple[int, str, float]], list[KpxError]]:
    """Suggestions for every document, and the distinct reasons why some have none."""
    with closing(Project(path, read_only=True)) as project:
        ids, for_ids = tee(project.documents())
        documents = Counted((document for _, document in for_ids), len(project.ids()))
        predictions = {
            id: each for each, (id, _) in zip(classify.predict(model, documents, progress), ids, strict=True)
        }
    notes = {str(each.note): each.note for each in predictions.values() if each.note}
    if empty := sum(each.note.cause is ClassifyNote.NO_TEXT for each in predictions.values() if each.note):
        notes[ClassifyNote.NO_TEXT.value] = KpxError(ClassifyNote.EMPTY, count=empty)
    return [(id, each.category, each.confidence) for id, each in predictions.items()], list(notes.values())
