"""Trains, checks and applies a project's category model, which the project file itself holds.

The work runs in a process of its own, which opens the project to read it.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import tee
from pathlib import Path
from tempfile import TemporaryDirectory

from kpx_core import classify
from kpx_core.base.files import refuse_project, replacing
from kpx_core.base.processes import run_in_process
from kpx_core.base.progress import Counted, Progress
from kpx_core.classify.messages import ClassifyNote
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.project.categories import labelled_documents, store_suggestions
from kpx_core.project.store import Project

MODEL = "classifier"


def has_model(project: Project) -> bool:
    return MODEL in project.file_tokens()


def train_model(
    project: Project, choice: classify.ModelChoice, documents: Sequence[Document] | None, progress: Progress
) -> classify.Training:
    """On these documents, or with None on the project's own."""
    with TemporaryDirectory(prefix="kpx-") as folder:
        path = Path(folder, "model")
        training = run_in_process(partial(_train, project.path, choice, documents, path), progress)
        project.set_file(MODEL, path.read_bytes())
    return training


def open_model(project: Project, path: Path) -> None:
    classify.saved_choice(path)  # Refuses what is no model.
    project.set_file(MODEL, path.read_bytes())


def save_model(project: Project, path: Path) -> None:
    refuse_project(path)
    with replacing(path) as file:
        file.write(project.file(MODEL) or b"")


def download_size(project: Project, choice: classify.ModelChoice | None, progress: Progress) -> int | None:
    """The bytes that this choice, or with None the project's model, must first download. None if that is unknown."""
    if not choice:
        with _model_file(project) as path:
            choice = classify.saved_choice(path)
    return 0 if choice.kind == "tfidf" else run_in_process(partial(_download_size, choice), progress)


def cross_validate(
    project: Project, choice: classify.ModelChoice, progress: Progress
) -> tuple[classify.Check, list[tuple[int, str]]]:
    """Also gives the id and title of each labelled document."""
    return run_in_process(partial(_cross_validate, project.path, choice), progress)


def check_model(project: Project, documents: Sequence[Document], progress: Progress) -> classify.Check:
    with _model_file(project) as path:
        return run_in_process(partial(classify.evaluate, path, documents), progress)


def suggest_categories(project: Project, progress: Progress) -> tuple[int, list[KpxError]]:
    """Gives how many documents got a suggestion, and the distinct reasons why others did not."""
    with _model_file(project) as path:
        suggestions, notes = run_in_process(partial(_suggest, project.path, path), progress)
    store_suggestions(project, suggestions)
    return sum(bool(category) for _, category, _ in suggestions), notes


@contextmanager
def _model_file(project: Project) -> Iterator[Path]:
    with TemporaryDirectory(prefix="kpx-") as folder:
        path = Path(folder, "model")
        path.write_bytes(project.file(MODEL) or b"")
        yield path


def _download_size(choice: classify.ModelChoice, _: Progress) -> int | None:
    return classify.download_size(choice)


def _train(
    path: Path, choice: classify.ModelChoice, documents: Sequence[Document] | None, model: Path, progress: Progress
) -> classify.Training:
    if documents is None:
        with closing(Project(path, read_only=True)) as project:
            _, documents = labelled_documents(project)
    return classify.train(documents, choice, model, progress)


def _cross_validate(
    path: Path, choice: classify.ModelChoice, progress: Progress
) -> tuple[classify.Check, list[tuple[int, str]]]:
    with closing(Project(path, read_only=True)) as project:
        ids, documents = labelled_documents(project)
    return classify.cross_validate(documents, choice, progress), [
        (id, each.title) for id, each in zip(ids, documents, strict=True)
    ]


def _suggest(path: Path, model: Path, progress: Progress) -> tuple[list[tuple[int, str, float]], list[KpxError]]:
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
