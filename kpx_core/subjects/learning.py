"""Learns a catalogue, and checks a model on records that it has not seen."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import tee
from math import log2
from statistics import mean
from typing import NamedTuple

import numpy as np

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, Message
from kpx_core.extraction.index import Rarity
from kpx_core.extraction.pipeline import Extractor
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions
from kpx_core.subjects.description import Description, describe, fingerprint
from kpx_core.subjects.evidence import Catalogue
from kpx_core.subjects.labels import Kind, Labels, key_of, kind_of, learnable, numbered
from kpx_core.subjects.model import SubjectModel
from kpx_core.subjects.space import Space
from kpx_core.text.structure import with_metadata
from kpx_core.training.fitting import Example, Recipe, fit

MIN_RECORDS = 20
FOLDS = 8
ASKED_RECORDS = 4800
"""So many records are asked about with their own fold left out, which shows how far each kind of evidence holds."""
WEIGHING = Recipe(units=32, epochs=5, rate=0.006, networks=2, dropout=0.05)
MIN_LISTS = 2500
PHRASES = 6
CHECKED_PLACES = 5


class SubjectsMessage(Message):
    READING = "Reading the catalogue"
    LEARNING = "Learning headings"
    CHECKING = "Checking headings"
    TOO_FEW = "Learning needs at least {needed} records with subject headings or class numbers, and there are {count}."
    NONE_TO_CHECK = "There is nothing to check: every record either has no headings or was learned from."


class Work(NamedTuple):
    name: str
    title: str
    description: Description
    headings: tuple[Concept, ...]


class Figure(NamedTuple):
    """For one kind of heading."""

    records: int
    ndcg: float
    any_of_five: float
    first: float


def works_of(documents: Iterable[Document], extractor: Extractor | None = None) -> Iterator[Work]:
    """A table's keyword column counts as its headings."""
    options = ExtractionOptions(top=PHRASES)
    extractor = extractor or Extractor(options, Rarity.choose(options))
    listed, again = tee(documents)
    texts = (Document("", "") if document.is_record else document for document in again)
    for document, extraction in zip(listed, extractor.analyse_all(texts), strict=True):
        phrases = [] if document.is_record else [each.phrase for each in extraction.top()[:PHRASES]]
        headings = document.metadata.headings or tuple(map(Concept, document.gold or ()))
        if not document.is_record:
            document = with_metadata(document)
            if document.gold:  # They are the answers, and so may not describe it.
                document = replace(document, metadata=replace(document.metadata, keywords=()))
        yield Work(document.name, document.metadata.title or document.title, describe(document, phrases), headings)


def learn(works: Iterable[Work], progress: Progress) -> SubjectModel:
    given = [work for work in progress.track(SubjectsMessage.READING, works) if work.headings]
    kept = [(work, own) for work, own in zip(given, learnable([each.headings for each in given]), strict=True) if own]
    if len(kept) < MIN_RECORDS:
        raise KpxError(SubjectsMessage.TOO_FEW, needed=MIN_RECORDS, count=len(kept))
    descriptions = [work.description for work, _ in kept]
    concepts, headings = numbered([own for _, own in kept])
    space = Space.of(descriptions)
    prints = np.array(list(map(fingerprint, descriptions)), np.int64)
    model = SubjectModel(
        space, Labels(concepts), space.marks(descriptions), headings, [w.title for w, _ in kept], prints, {}
    )
    # Editions of a book share the start of their title, and so a fold.
    folds = np.array([zlib.crc32(" ".join(each[0].split()[:4]).encode()) % FOLDS for each in descriptions])
    examples = _examples(model, folds, progress)
    progress.begin(SubjectsMessage.LEARNING, len(examples))
    return replace(model, networks={kind: _weighed(lists, progress) for kind, lists in sorted(examples.items())})


def _examples(model: SubjectModel, folds: np.ndarray, progress: Progress) -> dict[Kind, list[Example]]:
    vectors, labels = model.space.vectors(model.marks), model.labels
    asked = np.random.default_rng(0).permutation(len(folds))[:ASKED_RECORDS]
    progress.begin(SubjectsMessage.LEARNING, len(asked))
    examples = defaultdict(list)
    for fold in range(FOLDS):
        others = (folds != fold).nonzero()[0]
        catalogue = Catalogue(model.space, labels, model.wordings, vectors[others], model.headings[others])
        for record in asked[folds[asked] == fold].tolist():
            own = slice(*vectors.indptr[record : record + 2])
            keys = vectors.indices[own]
            votes = catalogue.votes(keys, catalogue.likeness(keys, vectors.data[own]))
            right = model.headings.indices[slice(*model.headings.indptr[record : record + 2])]
            # A record without headings in one language says nothing of them, but most works have no name as a subject.
            for kind in {*map(Kind, labels.kinds[right].tolist()), *[Kind.NAME] * (record % 2)}:
                if (kind != Kind.NAME or record % 2) and (candidates := catalogue.candidates(votes, kind)):
                    examples[kind].append((candidates.features.T, np.isin(candidates.wholes, right).astype(np.float32)))
            progress.step()
    return {kind: lists for kind, lists in examples.items() if any(marks.any() for _, marks in lists)}


def _weighed(lists: list[Example], progress: Progress) -> Network:
    recipe = replace(WEIGHING, epochs=max(WEIGHING.epochs, min(MIN_LISTS // len(lists), 40)))
    names = ("",) * lists[0][0].shape[1]
    fitted = [fit(lists, names, recipe, seed, Progress()) for seed in progress.checked(range(recipe.networks))]
    progress.step()
    return Network.summing([(network, 1 / len(fitted)) for network in fitted])


def check(model: SubjectModel, works: Iterable[Work], progress: Progress) -> tuple[dict[Kind, Figure], int]:
    """The figures, and how many records were passed over because the model had learned from them."""
    given = [work for work in works if work.headings]
    fresh = [work for work in given if not model.has_learned(work.description)]
    scores = defaultdict(list)
    pairs = list(zip(fresh, learnable([work.headings for work in fresh]), strict=True))
    for work, headings in progress.track(SubjectsMessage.CHECKING, pairs):
        suggested = model.suggest(work.description, CHECKED_PLACES)
        for kind in set(map(kind_of, headings)):
            right = {key_of(each.label) for each in headings if kind_of(each) == kind}
            hits = [key_of(each.concept.label) in right for each in suggested if each.kind == kind]
            scores[kind].append(
                (_gain(hits) / _gain([True] * min(len(right), CHECKED_PLACES)), any(hits), any(hits[:1]))
            )
    if not scores:
        raise KpxError(SubjectsMessage.NONE_TO_CHECK)
    figures = {kind: Figure(len(rows), *map(mean, zip(*rows, strict=True))) for kind, rows in sorted(scores.items())}
    return figures, len(given) - len(fresh)


def _gain(hits: Sequence[bool]) -> float:
    return sum(hit / log2(place + 2) for place, hit in enumerate(hits))
