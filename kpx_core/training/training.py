"""Trains a ranker anew or further, and checks it on documents left out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import mean

import numpy as np

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, Message
from kpx_core.evaluation.matching import Match, gold_matcher
from kpx_core.extraction.pipeline import Extractor
from kpx_core.extraction.ranking.learned.features import FEATURES, Aspect
from kpx_core.extraction.ranking.learned.memory import Memory
from kpx_core.extraction.ranking.learned.model import Ranker, Scorer, fingerprint
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.extraction.ranking.learned.shortlist import BROAD_FEATURES
from kpx_core.model.document import Document
from kpx_core.model.options import DEFAULT_ALPHA, Method
from kpx_core.text.language import recognise_each
from kpx_core.text.runs import candidate_keys
from kpx_core.text.words import split_words
from kpx_core.training.adapting import adapt
from kpx_core.training.examples import (
    Labelled,
    TrainingStage,
    broad_examples,
    fine_examples,
    labelled,
    remember,
)
from kpx_core.training.fitting import Example, Recipe, fit
from kpx_core.training.views import views_of, without_headings

BROAD = Recipe(units=16, epochs=4, rate=0.01)
FINE = Recipe(units=32, epochs=8, rate=0.005, networks=4)
GENERAL = Recipe(units=24, epochs=4, rate=0.005, networks=2)
WORDING = Recipe(units=32, epochs=5)
MIN_LISTS = 1500
"""A small dataset is gone through more often, until a new network has seen this many lists."""
MIN_DOCUMENTS = 5
MAX_FURTHER_DOCUMENTS = 500
FOLDS = 5
TITLED_DOCUMENTS = 2000
TITLED_WORDS = range(200, 5000)

Fold = tuple[list[Labelled], Memory]
"""Examples, and a memory made without them. With their own, a network would learn only to trust it."""


class TrainingFault(Message):
    TOO_FEW = "Learning needs at least {needed} documents with gold or accepted phrases, and there are {count}."
    NOT_IN_TEXTS = "None of the gold or accepted phrases is among its text's candidates, so nothing can be learned."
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
    """A new ranker. The titles of `articles` can show it how terms are worded."""
    shares = [documents[fold::FOLDS] for fold in progress.track(TrainingStage.PREPARING, range(FOLDS))]
    plain = [list(labelled(share, extractor)) for share in shares]
    folds = [
        (
            list(labelled(views_of(share), extractor)),
            remember(part for other in plain if other is not own for part in other),
        )
        for share, own in progress.checked(zip(shares, plain, strict=True))
    ]
    own = _fit_scorer(folds, tuple(FEATURES), FINE, progress)
    if articles:
        own = own._replace(wording=_fit_wording(articles, extractor, own, progress))
    general = _fit_scorer(folds, tuple(name for name in FEATURES if not FEATURES[name].needs_arabic), GENERAL, progress)
    memory = remember(part for parts in plain for part in parts)
    return _having_seen(Ranker(own, general, memory, frozenset(), frozenset()), documents, extractor)


def learn_further(documents: Sequence[Document], extractor: Extractor, progress: Progress) -> LearningResult:
    """Carry on from the extractor's ranker, on the documents that it has not seen."""
    start, extractor = extractor.model, _as_default(extractor)
    fresh = [each for each in with_gold(documents) if fingerprint(each.text) not in start.trained_on]
    if len(fresh) < MIN_DOCUMENTS:
        raise KpxError(TrainingFault.ALREADY_SEEN)
    fresh = fresh[-MAX_FURTHER_DOCUMENTS:]
    languages = _languages(fresh, extractor)
    scorer = start.scorer(max(sorted(set(languages)), key=languages.count))
    if scorer is not start.own:  # It is no longer for the languages that it was.
        start = replace(start, languages=frozenset())

    def lists_of(document: Document) -> list[Example]:
        parts = labelled(views_of([document]), extractor)
        return [
            each for part in parts for each in fine_examples(part, start.memory, scorer.broad, scorer.fine.features)
        ]

    examples = {document: lists_of(document) for document in progress.track(TrainingStage.PREPARING, fresh)}

    def further(chosen: Sequence[Document]) -> Ranker:
        lists = _checked([each for document in chosen for each in examples[document]])
        own = scorer._replace(fine=adapt(scorer.fine, lists, progress))
        return _having_seen(replace(start, own=own), chosen, extractor)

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
    extraction = _as_default(extractor).analyse(document)
    matcher = gold_matcher(extraction.language, Match.STEMS)
    keys, gold = [matcher.key(each.phrase) for each in extraction.top()], matcher.gold(document.gold or ())
    return 2 * len(gold.keys() & keys) / max(len(keys) + len(gold), 1)


def _as_default(extractor: Extractor) -> Extractor:
    options = replace(extractor.options, method=Method.LEARNED, alpha=DEFAULT_ALPHA, top=10)
    return replace(extractor, options=options, ranker=extractor.model)


def _checked(examples: list[Example]) -> list[Example]:
    if not any(labels.any() for _, labels in examples):
        raise KpxError(TrainingFault.NOT_IN_TEXTS)
    return examples


def _fit_scorer(folds: list[Fold], names: tuple[str, ...], recipe: Recipe, progress: Progress) -> Scorer:
    parts = [(part, memory) for parts, memory in folds for part in parts]
    few = tuple(name for name in BROAD_FEATURES if name in names)
    tracked = progress.track(TrainingStage.PREPARING, parts)
    broad = _fit_new([each for part in tracked for each in broad_examples(*part, few)], few, BROAD, progress)
    tracked = progress.track(TrainingStage.PREPARING, parts)
    examples = [each for part in tracked for each in fine_examples(*part, broad, names)]
    return Scorer(broad, _fit_new(examples, names, recipe, progress))


def _fit_new(examples: list[Example], names: tuple[str, ...], recipe: Recipe, progress: Progress) -> Network:
    recipe = replace(recipe, epochs=max(recipe.epochs, MIN_LISTS // len(_checked(examples))))
    progress.begin(TrainingStage.FITTING, recipe.networks * recipe.epochs)
    fitted = [fit(examples, names, recipe, seed, progress) for seed in range(recipe.networks)]
    return Network.summing([(network, 1 / len(fitted)) for network in fitted])


def _fit_wording(articles: Sequence[Document], extractor: Extractor, scorer: Scorer, progress: Progress) -> Network:
    """Whether a candidate is the title of any article. It sees what words a phrase has, not how often or where."""
    titles = candidate_keys([article.title for article in articles], "ar")
    texts = (without_headings(article.text) for article in articles)
    usable = [Document("", text) for text in texts if len(text.split()) in TITLED_WORDS][:TITLED_DOCUMENTS]
    names = scorer.fine.features
    seen = np.array([FEATURES[name].aspect in (Aspect.WORDING, Aspect.WHOLENESS) for name in names])
    examples = []
    for part in progress.checked(labelled(usable, extractor)):
        titled = part._replace(is_gold=np.isin(part.analysis.candidates.keys, titles))
        examples += [
            (rows * seen, labels) for rows, labels in fine_examples(titled, Memory.empty(), scorer.broad, names)
        ]
    if not any(labels.any() for _, labels in examples):
        raise KpxError(TrainingFault.NO_TITLES)
    network = _fit_new(examples, names, WORDING, progress)
    return replace(network, hidden=network.hidden * seen[:, None])


def _languages(documents: Sequence[Document], extractor: Extractor) -> list[str]:
    if extractor.options.language:
        return [extractor.options.language]
    return recognise_each(split_words([document.text for document in documents]))


def _having_seen(ranker: Ranker, documents: Sequence[Document], extractor: Extractor) -> Ranker:
    """A language counts as learned when a fifth of the documents are in it."""
    found = _languages(documents, extractor)
    languages = ranker.languages | {each for each in set(found) if 5 * found.count(each) >= len(found)}
    prints = ranker.trained_on | {fingerprint(document.text) for document in documents}
    return replace(ranker, languages=languages, trained_on=prints)
