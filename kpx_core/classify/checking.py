"""Scores a model, always on documents that it did not train on."""

import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kpx_core.base.metrics import Confusion
from kpx_core.base.progress import Progress
from kpx_core.classify.classifier import Prediction, learn, new_model, read_examples
from kpx_core.classify.examples import Example, labelled, sample, training_set
from kpx_core.classify.messages import ClassifyFault, ClassifyNote, ClassifyStage
from kpx_core.classify.model import ModelChoice
from kpx_core.classify.storage import load
from kpx_core.errors import KpxError, Message
from kpx_core.model.document import Document

FOLDS = 5


@dataclass(frozen=True)
class Check:
    confusion: Confusion
    places: list[int]
    """The scored documents, as rising indexes into those given. `truth` and `predicted` run beside it."""
    truth: list[str]
    predicted: list[str]
    notes: tuple[KpxError, ...]


def evaluate(path: Path, documents: Sequence[Document], progress: Progress) -> Check:
    """Score a saved model on labelled documents, leaving out those that it trained on."""
    classifier = load(path, progress)
    examples, notes = labelled(documents, classifier.labels)
    fresh = [each for each in examples if each.fingerprint not in classifier.trained_on]
    if not fresh:
        raise KpxError(ClassifyFault.ALL_TRAINED_ON)
    if len(fresh) < len(examples):
        notes.append(KpxError(ClassifyNote.TRAINED_ON, count=len(examples) - len(fresh)))
    unseen = {each.category for each in fresh} - {*classifier.labels}
    notes += [KpxError(ClassifyNote.UNSEEN_LABEL, category=category) for category in sorted(unseen)]
    tracked = progress.track(ClassifyStage.CHECKING, fresh)
    return _check([(each, classifier.suggest(documents[each.place])) for each in tracked], notes)


def cross_validate(
    documents: Sequence[Document], choice: ModelChoice, progress: Progress, *, all_folds: bool = False
) -> Check:
    """Score each of five folds with a model trained on the others.

    Training xlmr takes minutes, so it scores only the first fold unless `all_folds` is set.
    """
    examples, notes = training_set(documents)
    folds = _folds(examples, choice.seed)
    model = new_model(choice, progress)
    total = len(examples)
    examples, sampling_notes = sample(examples, model.max_examples, choice.seed)
    if sampling_notes:
        folds = _folds(examples, choice.seed)
    if choice.kind == "xlmr" and not all_folds:
        folds = folds[:1]
    learned = [each for each in examples if any(each.fingerprint not in held for held in folds)]
    features = read_examples(model, learned, progress)
    results = []
    rounds = _Rounds(progress, 2 * len(folds))
    for held in folds:
        kept = [index for index, each in enumerate(learned) if each.fingerprint not in held]
        classifier = learn(model, [learned[index] for index in kept], [features[index] for index in kept], rounds)
        for each in rounds.track(ClassifyStage.CHECKING, [each for each in examples if each.fingerprint in held]):
            results.append((each, classifier.suggest(documents[each.place])))
    if len(results) < total:
        notes += [*sampling_notes, KpxError(ClassifyNote.HELD_OUT, held=len(results), count=total)]
    return _check(sorted(results, key=lambda pair: pair[0].place), notes)


class _Rounds(Progress):
    """Shows several stages as one, so that the time left is that of the whole check."""

    def __init__(self, outer: Progress, rounds: int) -> None:
        super().__init__()
        self._outer = outer
        self._round_steps, self._round_done = 1, 0
        outer.begin(ClassifyStage.CHECKING, 100 * rounds)

    def begin(self, stage: Message, total: int = 0) -> None:
        self._round_steps, self._round_done = max(total, 1), 0

    def step(self, amount: int = 1) -> None:
        before = 100 * self._round_done // self._round_steps
        self._round_done += amount
        self._outer.step(100 * self._round_done // self._round_steps - before)


def _folds(examples: Sequence[Example], seed: int) -> list[set[int]]:
    """The fingerprints in each fold. Splitting texts and not documents keeps copies together."""
    from sklearn.model_selection import StratifiedKFold

    category_of = {each.fingerprint: each.category for each in examples}
    marks, categories = list(category_of), list(category_of.values())
    count = min(FOLDS, max(Counter(categories).values()))
    if count < 2:
        raise KpxError(ClassifyFault.TOO_FEW_TO_CHECK)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # A category may be missing from a fold.
        splits = StratifiedKFold(count, shuffle=True, random_state=seed).split(marks, categories)
        return [{marks[index] for index in held} for _, held in splits]


def _check(results: Sequence[tuple[Example, Prediction]], notes: Sequence[KpxError]) -> Check:
    scored = [(each, prediction.category) for each, prediction in results if prediction.category]
    refusals = [prediction.note for _, prediction in results if prediction.note]
    languages = Counter(note.fields["language"] for note in refusals if note.cause is ClassifyNote.UNSEEN_LANGUAGE)
    reasons = [KpxError(ClassifyNote.UNSEEN_LANGUAGE, language=language) for language, _ in languages.most_common()]
    if languages.total() > len(scored):  # Figures from the few that are left would mislead.
        raise reasons[0]
    if not scored:
        raise KpxError(ClassifyFault.NONE_SUGGESTED)
    if refusals:
        notes = [*notes, KpxError(ClassifyNote.UNSUGGESTED, count=len(refusals)), *reasons]
    truth, predicted = [each.category for each, _ in scored], [category for _, category in scored]
    return Check(Confusion.of(truth, predicted), [each.place for each, _ in scored], truth, predicted, tuple(notes))
