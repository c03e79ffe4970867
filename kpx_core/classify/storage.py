"""The model file: plain arrays under a JSON header."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from kpx_core.base.files import FileFault, reading_arrays, replacing, write_arrays
from kpx_core.base.progress import Progress
from kpx_core.classify.classifier import Classifier, new_model
from kpx_core.classify.model import ModelChoice
from kpx_core.errors import KpxError, WrongCall

KIND = "classifier"
VERSION = 1
"""Raise it with any change to what the arrays mean, such as the word weights or the encoder's prompt."""


def save(classifier: Classifier, choice: ModelChoice, path: Path) -> None:
    if Path(choice.encoder).is_dir():
        choice = replace(choice, encoder=str(Path(choice.encoder).resolve()))
    settings, arrays = classifier.model.state()
    header = {"choice": asdict(choice), "labels": classifier.labels, "settings": settings}
    trained_on = np.array(sorted(classifier.trained_on), np.uint64)
    with replacing(path) as file:
        write_arrays(file, KIND, VERSION, header, {"trained_on": trained_on, **arrays})


def saved_choice(path: Path) -> ModelChoice:
    """What a saved model needs, to pass to `missing_extra` and `download_size` before it is used."""
    with reading_arrays(path, KIND, VERSION) as (header, _):
        return _choice(header, path)


def load(path: Path, progress: Progress) -> Classifier:
    model = new_model(saved_choice(path), progress)
    with reading_arrays(path, KIND, VERSION) as (header, arrays):
        labels = tuple(header["labels"])
        if len(labels) < 2 or not all(isinstance(label, str) for label in labels):
            raise KpxError(FileFault.WRONG_KIND, path=str(path))
        model.restore(header["settings"], arrays, len(labels))
        return Classifier(model, labels, frozenset(arrays["trained_on"].tolist()))


def _choice(header: Mapping[str, Any], path: Path) -> ModelChoice:
    saved = header["choice"]
    try:
        return ModelChoice(saved["kind"], str(saved["encoder"]), saved["seed"])
    except WrongCall as error:
        raise KpxError(FileFault.WRONG_KIND, path=str(path)) from error
