"""Trains a ranker anew or further, and checks it on documents left out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import mean

import numpy as np

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, Message
from kpx_core.evaluation.matching import Match, gold_matcher
from kpx_core.extraction.pipeline import Extractor
from kpx_core.extraction.ranking.learned.columns import FEATURES, Aspect
from kpx_core.extraction.ranking.learned.model import Ranker, bundled_ranker, fingerprint
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.model.document import Document
from kpx_core.model.options import DEFAULT_ALPHA, Method
from kpx_core.text.language import recognise
from kpx_core.text.words import split_words
from kpx_core.training.adapting import adapt
from kpx_core.training.examples import TrainingStage, broad_examples, fine_examples, title_examples
from kpx_core.training.fitting import Example, Recipe, fit

BROAD = Recipe(units=16, epochs=6, rate=0.01)
FINE, FINE_NETWORKS = Recipe(units=32, epochs=10, rate=0.006), 6
WORDING = Recipe(units=32, epochs=5)
MIN_LISTS = 1500
"""A small dataset is gone through more often, until a new network has seen this many lists."""
MIN_DOCUMENTS = 5
MAX_FURTHER_DOCUMENTS = 500
FOLDS = 5


class TrainingFault(Message):
    TOO_FEW = "Learning needs at least {needed} documents with gold or accepted phrases, and there are {count}."
    ALREADY_SEEN = "The ranker was already trained on these documents, so there is nothing new to learn or check."
    NO_TITLES = "The articles for --titles need a title column and at least 200 words each."


@dataclass(frozen=True)
class LearningResult:
    """F1@10 on the same documents: of the ranker started from, and of the new one by cross-validation."""

    ranker: Ranker
    documents: int
    before: float
    after: float


def with_gold(documents: Sequence[Document]) -> list[Document]:
    """One of each text that has gold phrases."""
    usable = list(
        {document.text: document for document in documents if document.gold and document.text.strip()}.values()
    )
    if len(usable) < MIN_DOCUMENTS:
        raise KpxError(TrainingFault.TOO_FEW, needed=MIN_DOCUMENTS, count=len(usable))
    return usable


def train(
    documents: Sequence[Document], extractor: Extractor, progress: Progress, articles: Sequence[Document] = ()
) -> Ranker:
    """A new ranker. Its sense of wording comes from the titles of `articles`, or else from the bundled ranker."""
    random = np.random.default_rng(0)
    tracked = progress.track(TrainingStage.PREPARING, documents)
    broad = _fit_new([each for one in tracked for each in broad_examples(one, extractor, random)], BROAD, 1, progress)
    tracked = progress.track(TrainingStage.PREPARING, documents)
    fine = _fit_new(
        [each for one in tracked for each in fine_examples(one, extractor, broad)], FINE, FINE_NETWORKS, progress
    )
    wording = _fit_wording(articles, extractor, broad, progress) if articles else bundled_ranker().wording
    return _having_seen(Ranker(broad, fine, wording, frozenset(), frozenset()), documents, extractor)


def learn_further(documents: Sequence[Document], extractor: Extractor, progress: Progress) -> LearningResult:
    """Carry on from the extractor's ranker, on the documents that it has not seen."""
    start = extractor.model
    fresh = [each for each in with_gold(documents) if fingerprint(split_words(each.text)) not in start.trained_on]
    if len(fresh) < MIN_DOCUMENTS:
        raise KpxError(TrainingFault.ALREADY_SEEN)
    fresh = fresh[-MAX_FURTHER_DOCUMENTS:]
    tracked = progress.track(TrainingStage.PREPARING, fresh)
    examples = {document: list(fine_examples(document, extractor, start.broad)) for document in tracked}

    def further(chosen: Sequence[Document]) -> Ranker:
        lists = _checked([each for document in chosen for each in examples[document]])
        return _having_seen(replace(start, fine=adapt(start, lists, progress)), chosen, extractor)

    progress.begin(TrainingStage.FITTING, FOLDS + 1)
    before = mean(f1_at_ten(document, extractor) for document in fresh)
    after = mean(f1_at_ten(document, held_out) for document, held_out in cross_validate(fresh, extractor, further))
    return LearningResult(further(fresh), len(fresh), before, after)


def cross_validate(
    documents: Sequence[Document], extractor: Extractor, make: Callable[[Sequence[Document]], Ranker]
) -> list[tuple[Document, Extractor]]:
    """Each document with an extractor whose ranker was made without it."""
    pairs: list[tuple[Document, Extractor]] = []
    for fold in range(FOLDS):
        ranker = make([document for place, document in enumerate(documents) if place % FOLDS != fold])
        held_out = replace(extractor, ranker=ranker)
        pairs += [(document, held_out) for document in documents[fold::FOLDS]]
    return pairs


def f1_at_ten(document: Document, extractor: Extractor) -> float:
    options = replace(extractor.options, method=Method.LEARNED, alpha=DEFAULT_ALPHA, top=10)
    extraction = replace(extractor, options=options, ranker=extractor.model).analyse(document.text)
    matcher = gold_matcher(extraction.analysis.tokens.language, Match.STEMS)
    keys, gold = [matcher.key(each.phrase) for each in extraction.keyphrases()], matcher.gold(document.gold or ())
    return 2 * len(gold.keys() & keys) / max(len(keys) + len(gold), 1)


def _checked(examples: list[Example]) -> list[Example]:
    if not any(labels.any() for _, labels in examples):
        raise KpxError(TrainingFault.TOO_FEW, needed=MIN_DOCUMENTS, count=0)
    return examples


def _fit_new(examples: list[Example], recipe: Recipe, networks: int, progress: Progress) -> Network:
    recipe = replace(recipe, epochs=max(recipe.epochs, MIN_LISTS // len(_checked(examples))))
    progress.begin(TrainingStage.FITTING, networks * recipe.epochs)
    return Network.summing([(fit(examples, recipe, seed, progress), 1 / networks) for seed in range(networks)])


def _fit_wording(articles: Sequence[Document], extractor: Extractor, broad: Network, progress: Progress) -> Network:
    """It sees only what words a phrase has and what stands around it, not how often or where it occurs."""
    sizes = ("two_words", "three_words", "stop_inside")
    seen = np.array(
        [
            name in sizes
            or (aspect in (Aspect.WORDING, Aspect.WHOLENESS) and "head" not in name and "line" not in name)
            for name, aspect in FEATURES.items()
        ]
    )
    examples = [(rows[:, seen], labels) for rows, labels in title_examples(articles, extractor, broad, progress)]
    if not any(labels.any() for _, labels in examples):
        raise KpxError(TrainingFault.NO_TITLES)
    return _fit_new(examples, WORDING, 1, progress).widened(seen)


def _having_seen(ranker: Ranker, documents: Sequence[Document], extractor: Extractor) -> Ranker:
    languages, prints = set(ranker.languages), set(ranker.trained_on)
    for document in documents:
        words = split_words(document.text)
        languages.add(extractor.options.language or recognise(words))
        prints.add(fingerprint(words))
    return replace(ranker, languages=frozenset(languages), trained_on=frozenset(prints))
