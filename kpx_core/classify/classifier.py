"""A model of either kind, with the names of its categories."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from kpx_core.base.progress import Progress
from kpx_core.classify.examples import Example, has_words
from kpx_core.classify.hub import fetch
from kpx_core.classify.messages import ClassifyNote, ClassifyStage
from kpx_core.classify.model import Model, ModelChoice
from kpx_core.errors import KpxError
from kpx_core.model.document import Document


@dataclass(frozen=True)
class Prediction:
    name: str
    category: str
    """Empty when there is no suggestion, and then `note` says why."""
    confidence: float
    """The category's share of the model's vote, from 0 to 1."""
    note: KpxError | None = None


@dataclass(frozen=True)
class Classifier:
    model: Model[Any]
    labels: tuple[str, ...]
    trained_on: frozenset[int]
    """Fingerprints of the texts."""

    def suggest(self, document: Document) -> Prediction:
        if not has_words(document.text):
            return Prediction(document.name, "", 0.0, KpxError(ClassifyNote.NO_TEXT))
        answer = self.model.answer(document.text) if len(self.labels) > 1 else np.ones(1)
        if isinstance(answer, KpxError):
            return Prediction(document.name, "", 0.0, answer)
        return Prediction(document.name, self.labels[answer.argmax()], float(answer.max()))


def new_model(choice: ModelChoice, progress: Progress) -> Model[Any]:
    """An untrained model. For xlmr, the encoder is downloaded if need be."""
    if choice.kind == "tfidf":
        from kpx_core.classify.tfidf import TfidfModel

        return TfidfModel(choice.seed)
    folder = fetch(choice, progress)
    progress.begin(ClassifyStage.LOADING)
    from kpx_core.classify.xlmr import XlmrModel

    return XlmrModel(folder, choice)


def read_examples(model: Model[Any], examples: Sequence[Example], progress: Progress) -> list[Any]:
    return [model.read(each.text, len(examples)) for each in progress.track(ClassifyStage.READING, examples)]


def learn(model: Model[Any], examples: Sequence[Example], features: Sequence[Any], progress: Progress) -> Classifier:
    labels = tuple(sorted({each.category for each in examples}))
    if len(labels) > 1:  # A fold can hold out the only example of the second category.
        place = {label: index for index, label in enumerate(labels)}
        model.fit(features, np.array([place[each.category] for each in examples], np.intp), progress)
    return Classifier(model, labels, frozenset(each.fingerprint for each in examples))
