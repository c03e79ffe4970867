"""The multilingual model: a pretrained encoder whose upper layers are tuned to the user's categories."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from kpx_core.base.files import Arrays
from kpx_core.base.progress import Progress
from kpx_core.classify.encoder import Encoder
from kpx_core.classify.messages import ClassifyFault
from kpx_core.classify.model import Answer, ModelChoice
from kpx_core.classify.switching import Switcher
from kpx_core.classify.tuning import Views, tune
from kpx_core.classify.windows import shares
from kpx_core.errors import KpxError

WINDOW_BUDGET = 1500
"""Windows for a whole training set."""
WINDOWS_TO_TRAIN, WINDOWS_TO_ANSWER = 4, 6
"""The most for one document."""
CHANGE_LEVELS = 127
"""Tuning moves a weight so little that one signed byte holds the change."""


@contextmanager
def _within_memory() -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        # Only CUDA has an exception class for it.
        if isinstance(error, MemoryError) or "memory" in str(error):
            raise KpxError(ClassifyFault.OUT_OF_MEMORY) from error
        raise


class XlmrModel:
    max_examples: int | None = WINDOW_BUDGET

    @_within_memory()
    def __init__(self, folder: Path, choice: ModelChoice) -> None:
        self._choice = choice
        self._encoder = Encoder(folder, choice.encoder)
        self._arrays: Arrays = {}

    @cached_property
    def _switcher(self) -> Switcher:
        return Switcher(self._encoder)

    @cached_property
    def _untuned(self) -> torch.nn.ModuleList:
        return self._encoder.copy_upper(self._encoder.dtype)

    @_within_memory()
    def read(self, text: str, among: int) -> Views:
        encoder = self._encoder
        pieces: list[list[int]] = []
        weights, glosses = [], {}
        written = encoder.cut(text, min(max(WINDOW_BUDGET // among, 1), WINDOWS_TO_TRAIN))
        for piece, share in zip(written, shares(len(written)), strict=True):
            gloss = self._switcher.switch(encoder.tokenizer.decode(piece, skip_special_tokens=True))
            versions = [piece, *encoder.cut(gloss, 1)] if gloss else [piece]
            if gloss:
                glosses[len(pieces)] = len(pieces) + 1
            pieces += versions
            weights += [share / len(versions)] * len(versions)
        windows = encoder.read(pieces)
        return Views(windows, np.array(weights), glosses, encoder.pool(self._untuned, windows).cpu())

    @_within_memory()
    def fit(self, examples: Sequence[Views], classes: NDArray[np.intp], progress: Progress) -> None:
        upper, weights, bias = tune(self._encoder, examples, classes, self._choice.seed, progress)
        arrays = {"weights": weights.numpy(), "bias": bias.numpy()}
        steps = []
        for place, (tuned, pretrained) in enumerate(
            zip(upper.parameters(), self._encoder.upper.parameters(), strict=True)
        ):
            change = tuned - pretrained
            steps.append(float(change.abs().max()) / CHANGE_LEVELS or 1.0)
            arrays[f"change{place}"] = (change / steps[-1]).round().to(torch.int8).numpy()
        # Answering from what is saved makes a check score the very model that a file would hold.
        self._adopt({**arrays, "steps": np.array(steps)}, len(bias))

    @_within_memory()
    def answer(self, text: str) -> Answer:
        windows = self._encoder.read(self._encoder.cut(text, WINDOWS_TO_ANSWER))
        pooled = self._encoder.pool(self._tuned, windows).cpu().numpy()
        scores = self._weights @ (shares(len(windows)) @ pooled) + self._bias
        return torch.tensor(scores).softmax(dim=0).numpy()

    def state(self) -> tuple[dict[str, Any], Arrays]:
        return {"encoder": self._encoder.fingerprint}, self._arrays

    @_within_memory()
    def restore(self, settings: Mapping[str, Any], arrays: Arrays, classes: int) -> None:
        if settings["encoder"] != self._encoder.fingerprint:
            raise KpxError(ClassifyFault.OTHER_ENCODER, encoder=self._choice.encoder)
        changes = [name for name in arrays if name.startswith("change")]
        self._adopt({name: arrays[name] for name in ("weights", "bias", "steps", *changes)}, classes)

    def _adopt(self, arrays: Arrays, classes: int) -> None:
        upper = self._encoder.copy_upper(torch.float32)
        for place, (weights, step) in enumerate(zip(upper.parameters(), arrays["steps"].tolist(), strict=True)):
            change = arrays[f"change{place}"].astype(np.float32).reshape(weights.shape)
            weights.add_(torch.from_numpy(change).to(weights.device), alpha=step)
        self._tuned = upper.to(self._encoder.dtype)
        self._weights = arrays["weights"].astype(np.float32).reshape(classes, self._encoder.width)
        self._bias = arrays["bias"].astype(np.float32).reshape(classes)
        self._arrays = arrays
