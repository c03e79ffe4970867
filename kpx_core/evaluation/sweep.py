"""The paper's experiment: every method, α, list length and scenario, from one analysis of each document."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

import numpy as np

from kpx_core.base.arrays import Floats, Keys, among
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, Message
from kpx_core.evaluation.matching import GoldMatcher, Match, gold_matcher
from kpx_core.evaluation.outcomes import Outcome, Scenario, Setting
from kpx_core.extraction.candidates import Candidates
from kpx_core.extraction.index import Counted, IndexBuilder, Rarity
from kpx_core.extraction.pipeline import Choice, Extraction, Extractor
from kpx_core.extraction.prepared import batches, prepare
from kpx_core.extraction.ranking.learned.model import Ranker, fingerprint
from kpx_core.extraction.waiting import WaitingBatches, unpack
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Idf, Matching, Method

ALPHAS = tuple(step / 10 for step in range(1, 10))
TOPS = (5, 10, 15)
BATCH_CHARS = 120_000
"""Smaller than usual, since a batch keeps its lists for every method and α."""


class EvaluationMessage(Message):
    SCORING = "Scoring"
    NO_GOLD = (
        "No document has gold phrases. Put NAME.key, with one phrase a line, beside each NAME.txt, "
        "or give a table a keyphrases column."
    )


@dataclass(frozen=True)
class Plan:
    methods: tuple[Method, ...] = tuple(Method)
    alphas: tuple[float, ...] = ALPHAS
    tops: tuple[int, ...] = TOPS
    scenarios: tuple[Scenario, ...] = (Scenario.ALL,)
    match: Match = Match.STEMS


PAPER_PLAN = Plan((Method.HYBRID, Method.YAKE, Method.TFIDF), scenarios=tuple(Scenario))


@dataclass(frozen=True)
class Evaluation:
    plan: Plan
    documents: list[Document]
    """Those that have gold phrases, without their texts."""
    positions: list[int]
    """Where each of them stood among all the documents given."""
    outcomes: dict[Setting, Outcome]
    without_gold: int
    trained_on: int
    """How many of the documents the learned method has seen in training, which flatters it."""
    extractors: dict[Scenario, Extractor]

    def conditions(self, scenario: Scenario) -> tuple[Matching, str]:
        """How words were matched, and where IDF came from."""
        options = self.extractors[scenario].options
        return options.matching, Idf.COLLECTION if scenario == Scenario.QUARTER else options.idf

    def rows(self) -> list[dict[str, object]]:
        return [
            outcome.as_row() | dict(zip(("matching", "idf"), self.conditions(setting.scenario), strict=True))
            for setting, outcome in self.outcomes.items()
        ]

    def over_alpha(self, method: Method, scenario: Scenario, top: int) -> list[Outcome]:
        return [
            each
            for key, each in self.outcomes.items()
            if (key.method, key.scenario, key.top) == (method, scenario, top)
        ]

    def best_of_each(self, scenario: Scenario, top: int) -> list[Outcome]:
        """Each method at its best α, best first."""
        curves = [self.over_alpha(method, scenario, top) for method in self.plan.methods]
        return sorted((max(curve, key=_f1) for curve in curves if curve), key=_f1, reverse=True)

    def by_category(self, outcome: Outcome) -> dict[str, Floats]:
        """The F1 of each category's documents."""
        scores = defaultdict(list)
        for place, f1 in zip(outcome.places.tolist(), outcome.by_document["f1"].tolist(), strict=True):
            scores[self.documents[place].category].append(f1)
        return {category: np.array(scores[category]) for category in sorted(scores)}


def _f1(outcome: Outcome) -> float:
    return outcome.figures["f1"]


def evaluate(
    documents: Iterable[Document],
    options: ExtractionOptions,
    plan: Plan,
    progress: Progress,
    ranker: Ranker | None = None,
) -> Evaluation:
    whole = IndexBuilder()
    given: list[Document] = []
    prints: list[int] = []
    counts: list[tuple[list[int], Counted]] = []
    with closing(WaitingBatches()) as waiting:
        for batch in progress.checked(batches(documents, BATCH_CHARS)):
            tokenized = prepare(batch, options)
            for prepared in tokenized:
                whole.add(counted := prepared.counted(options))
                if Scenario.QUARTER in plan.scenarios:
                    counts.append(([len(given) + place for place in prepared.places], counted))
            waiting.add(tokenized)
            given += [replace(document, text="", blocks=()) for document in batch]
            prints += [fingerprint(document.text) for document in batch]
        positions = [position for position, document in enumerate(given) if document.gold is not None]
        if not positions:
            raise KpxError(EvaluationMessage.NO_GOLD)
        quarter = set(sorted(range(len(given)), key=prints.__getitem__)[: (len(given) + 2) // 4])
        extractors = {Scenario.ALL: Extractor(options, Rarity.choose(options, whole.build()), ranker)}
        if Scenario.QUARTER in plan.scenarios:
            extractors[Scenario.QUARTER] = Extractor(options, _rarity_of(quarter, counts, options), ranker)

        rows: dict[Setting, list[tuple[int, ...]]] = defaultdict(list)
        places = {position: place for place, position in enumerate(positions)}
        ranked = (
            dict(zip(plan.scenarios, extractions, strict=True))
            for batch in map(unpack, waiting)
            for extractions in zip(*(extractors[scenario].rank(batch) for scenario in plan.scenarios), strict=True)
        )
        for position, by_scenario in enumerate(progress.track(EvaluationMessage.SCORING, ranked, len(given))):
            for scenario, extraction in by_scenario.items():
                if position in places and (scenario == Scenario.ALL or position not in quarter):
                    for setting, row in _sweep(extraction, given[position].gold or (), scenario, plan):
                        rows[setting].append((places[position], *row))
    seen = extractors[Scenario.ALL].model.trained_on if Method.LEARNED in plan.methods else frozenset()
    tables = {setting: np.array(listed) for setting, listed in rows.items()}
    return Evaluation(
        plan,
        [given[position] for position in positions],
        positions,
        {setting: Outcome(setting, table[:, 0], table[:, 1:]) for setting, table in tables.items()},
        len(given) - len(positions),
        sum(prints[position] in seen for position in positions),
        extractors,
    )


def _rarity_of(chosen: set[int], counts: list[tuple[list[int], Counted]], options: ExtractionOptions) -> Rarity:
    """From these documents alone, with no background."""
    builder = IndexBuilder()
    for positions, counted in counts:
        builder.add(counted.keeping([position in chosen for position in positions]))
    return Rarity(builder.build(), Idf.COLLECTION, options.matching)


def _sweep(
    extraction: Extraction, gold: Sequence[str], scenario: Scenario, plan: Plan
) -> Iterator[tuple[Setting, tuple[int, ...]]]:
    matcher = gold_matcher(extraction.language, plan.match)
    for method in plan.methods:
        candidates = extraction.analysis(method).candidates
        start, end = candidates.bounds[extraction.number : extraction.number + 2]
        judge = _Judge(_numbers(matcher, candidates)[start:end], gold, matcher)
        for alpha in plan.alphas if method.uses_alpha else (None,):
            choices = extraction.choices(method, alpha or extraction.options.alpha)
            for top, counts in judge.counts(choices, sorted(plan.tops)):
                yield Setting(method, scenario, alpha, top), counts


@lru_cache(maxsize=8)
def _numbers(matcher: GoldMatcher, candidates: Candidates) -> Keys:
    return matcher.numbers(candidates)


class _Judge:
    """Counts hits for one document. TN is a candidate key that is neither returned nor gold."""

    def __init__(self, candidates: Keys, gold: Iterable[str], matcher: GoldMatcher) -> None:
        self._matcher = matcher
        self._gold = {matcher.number(key) for key in matcher.gold(gold)}
        self._candidates = np.unique(candidates)
        others = np.array([0, *self._gold])
        self._negatives = len(self._candidates) - int(among(others, self._candidates).sum())
        self._known: dict[int, tuple[int, bool, bool]] = {}

    def counts(self, choices: Iterator[Choice], tops: Sequence[int]) -> Iterator[tuple[int, tuple[int, ...]]]:
        """TP, FP, FN and TN for each length of list."""
        seen: set[int] = set()
        returned = hits = alarms = 0
        for top in tops:
            for candidate, phrase, _, _ in islice(choices, top - returned):
                returned += 1
                number, is_hit, is_negative = self._known.get(candidate) or self._look_up(candidate, phrase)
                if number not in seen:
                    seen.add(number)
                    hits += is_hit
                    alarms += is_negative
            yield top, (hits, returned - hits, len(self._gold) - hits, self._negatives - alarms)

    def _look_up(self, candidate: int, phrase: str) -> tuple[int, bool, bool]:
        number = self._matcher.number(self._matcher.key(phrase))
        place = int(self._candidates.searchsorted(number))
        is_candidate = number > 0 and place < len(self._candidates) and bool(self._candidates[place] == number)
        self._known[candidate] = number, number in self._gold, is_candidate and number not in self._gold
        return self._known[candidate]
