"""Trains a model into a file, and applies a saved one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from kpx_core.base.files import FileFault, refuse_input, refuse_project
from kpx_core.base.progress import Progress
from kpx_core.classify.classifier import Prediction, learn, new_model, read_examples
from kpx_core.classify.examples import sample, training_set
from kpx_core.classify.messages import ClassifyFault, ClassifyStage
from kpx_core.classify.model import ModelChoice
from kpx_core.classify.storage import load, save
from kpx_core.errors import KpxError
from kpx_core.model.document import Document


@dataclass(frozen=True)
class Training:
    labels: tuple[str, ...]
    counts: tuple[int, ...]
    """The number of documents learned from, for each label."""
    notes: tuple[KpxError, ...]


def train(documents: Sequence[Document], choice: ModelChoice, path: Path, progress: Progress) -> Training:
    """Learn the documents' categories. `path` is replaced only when all has gone well."""
    refuse_input(path, map(Path, {document.path for document in documents if document.path}))
    refuse_project(path)
    _try_writing(path)
    examples, notes = training_set(documents)
    model = new_model(choice, progress)
    examples, sampling_notes = sample(examples, model.max_examples, choice.seed)
    classifier = learn(model, examples, read_examples(model, examples, progress), progress)
    progress.begin(ClassifyStage.SAVING)
    save(classifier, choice, path)
    counts = Counter(each.category for each in examples)
    return Training(classifier.labels, tuple(counts[label] for label in classifier.labels), (*notes, *sampling_notes))


def predict(path: Path, documents: Iterable[Document], progress: Progress) -> Iterator[Prediction]:
    """One prediction a document, in order and as they come. None depends on the other documents."""
    classifier = load(path, progress)
    for document in progress.track(ClassifyStage.SUGGESTING, documents):
        yield classifier.suggest(document)


def _try_writing(path: Path) -> None:
    """Find a mistyped path now, and not after minutes of training."""
    if path.is_dir():
        raise KpxError(ClassifyFault.IS_FOLDER, path=str(path))
    try:
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise KpxError(FileFault.CANNOT_WRITE, path=str(path), reason=error.strerror or str(error)) from error
