"""The quick model: a linear classifier over folded words, which tries two weightings and keeps the better."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kpx_core.base.files import Arrays
from kpx_core.base.progress import Progress
from kpx_core.classify import linear
from kpx_core.classify.linear import WEIGHTINGS, Bag, Linear, Weighting, WordColumns
from kpx_core.classify.messages import ClassifyFault, ClassifyNote, ClassifyStage
from kpx_core.classify.model import Answer
from kpx_core.errors import KpxError

TRIAL_FOLDS = 5
MIN_TRIAL_DOCUMENTS, MAX_TRIAL_DOCUMENTS = 30, 1000
SHARPNESS = 8.0
"""Scales the scores before the softmax that gives the confidence, when there are too few documents for a trial."""
SHARPNESSES = np.geomspace(2, 32, 17)
LANGUAGE_SHARE = 0.05
LANGUAGE_WORDS = 2000
"""A language was seen when it has this share or this number of the training words. A few short texts are always
taken for a neighbouring language, and must not count as having taught it."""
FAMILIAR_SHARE = 0.5
"""For the same reason, a text with this share of known words is answered whatever language it is taken for."""


class TfidfModel:
    max_examples: int | None = None
    _linear: Linear

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._languages: list[str] = []
        self._sharpness = SHARPNESS

    def read(self, text: str, among: int) -> Bag:
        return Bag.of(text)

    def fit(self, examples: Sequence[Bag], classes: NDArray[np.intp], progress: Progress) -> None:
        if all(bag.is_stop.all() for bag in examples):
            raise KpxError(ClassifyFault.NO_WORDS)
        worded = [place for place, bag in enumerate(examples) if bag.words]
        with_trial = len(worded) >= MIN_TRIAL_DOCUMENTS
        progress.begin(ClassifyStage.TRAINING, 1 + with_trial * TRIAL_FOLDS * len(WEIGHTINGS))
        count = int(classes.max()) + 1
        weighting, self._sharpness = WEIGHTINGS[0], SHARPNESS
        if with_trial:
            tried = np.random.default_rng(self._seed).permutation(worded)[:MAX_TRIAL_DOCUMENTS]
            tried = tried[classes[tried].argsort(kind="stable")]
            weighting, self._sharpness = _trial([examples[place] for place in tried], classes[tried], count, progress)
        self._linear = linear.fit(examples, classes, count, weighting, progress)
        self._languages = _languages(examples)
        progress.step()

    def answer(self, text: str) -> Answer:
        bag = Bag.of(text)
        known = self._linear.word_columns.find(bag)[0][~bag.is_stop]
        if bag.language not in self._languages and known.sum() < FAMILIAR_SHARE * len(known):
            return KpxError(ClassifyNote.UNSEEN_LANGUAGE, language=bag.language)
        if not known.any():
            return KpxError(ClassifyNote.NO_KNOWN_WORDS)
        return _softmax(self._sharpness * self._linear.scores(bag))

    def state(self) -> tuple[dict[str, Any], Arrays]:
        word_columns = self._linear.word_columns
        settings = {"languages": self._languages, "weighting": word_columns.weighting, "sharpness": self._sharpness}
        return settings, {"keys": word_columns.keys, "factors": word_columns.factors, "weights": self._linear.weights}

    def restore(self, settings: Mapping[str, Any], arrays: Arrays, classes: int) -> None:
        self._languages, self._sharpness = list(settings["languages"]), float(settings["sharpness"])
        keys = arrays["keys"].astype(np.int64).ravel()
        if not len(keys) or settings["weighting"] not in WEIGHTINGS:
            raise ValueError("not a word_columns")
        word_columns = WordColumns(settings["weighting"], keys, arrays["factors"].astype(np.float32).reshape(len(keys)))
        self._linear = Linear(word_columns, arrays["weights"].astype(np.float32).reshape(len(keys), classes))


def _trial(bags: Sequence[Bag], classes: NDArray[np.intp], count: int, progress: Progress) -> tuple[Weighting, float]:
    """The weighting and sharpness that best predict held-out classes. The bags come sorted by class."""
    folds = np.arange(len(bags)) % TRIAL_FOLDS
    losses: dict[tuple[Weighting, float], float] = {}
    for weighting in WEIGHTINGS:
        scores = np.zeros((len(bags), count))
        for fold in range(TRIAL_FOLDS):
            kept, held = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
            model = linear.fit([bags[place] for place in kept.tolist()], classes[kept], count, weighting, progress)
            scores[held] = [model.scores(bags[place]) for place in held.tolist()]
            progress.step()
        for sharpness in SHARPNESSES.tolist():
            losses[weighting, sharpness] = -np.log(_softmax(sharpness * scores)[np.arange(len(bags)), classes]).mean()
    return min(losses, key=losses.__getitem__)


def _softmax(scores: NDArray[np.floating]) -> NDArray[np.floating]:
    shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return shares / shares.sum(axis=-1, keepdims=True)


def _languages(bags: Sequence[Bag]) -> list[str]:
    words: Counter[str] = Counter()
    for bag in bags:
        words[bag.language] += bag.words
    enough = min(LANGUAGE_SHARE * words.total(), LANGUAGE_WORDS)
    return sorted(language for language, count in words.items() if count >= enough)
