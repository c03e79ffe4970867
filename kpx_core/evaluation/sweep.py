"""The paper's experiment: every method, α, list length and scenario, from one analysis of each document."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from kpx_core.base.arrays import Floats, Table, among
from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError, Message
from kpx_core.evaluation.matching import GoldMatcher, Match, gold_matcher
from kpx_core.evaluation.outcomes import Outcome, Scenario, Setting
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.index import IndexBuilder, Rarity, group_of
from kpx_core.extraction.pipeline import Extraction, Extractor
from kpx_core.extraction.ranking.learned.model import Ranker, fingerprint
from kpx_core.extraction.waiting import WaitingBatches, batches, unpack
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.text.tokens import tokenize

ALPHAS = tuple(step / 10 for step in range(1, 10))
TOPS = (5, 10, 15)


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


def _quarter() -> Iterator[bool]:
    """True for one document, chosen by a fixed seed, in every four."""
    chooser = random.Random(0)
    while True:
        chosen = chooser.randrange(4)
        yield from (place == chosen for place in range(4))


def evaluate(
    documents: Iterable[Document],
    options: ExtractionOptions,
    plan: Plan,
    progress: Progress,
    ranker: Ranker | None = None,
) -> Evaluation:
    builders = {scenario: IndexBuilder() for scenario in plan.scenarios}
    labelled: list[Document] = []
    positions, gives_idf, total, quarter = [], [], 0, _quarter()
    with closing(WaitingBatches()) as waiting_batches:
        for batch in batches(documents):
            kept = []
            for document in batch:
                tokens, in_quarter = tokenize(document.text, options), next(quarter)
                for scenario, builder in builders.items():
                    if scenario == Scenario.ALL or in_quarter:
                        builder.add(tokens.terms.keys, group_of(document, options.group_by))
                if document.gold is not None:
                    kept.append((document.name, tokens))
                    labelled.append(replace(document, text=""))
                    positions.append(total)
                    gives_idf.append(in_quarter)
                total += 1
                progress.step(0)
            waiting_batches.add(kept)
        if not labelled:
            raise KpxError(EvaluationMessage.NO_GOLD)
        extractors = {s: Extractor(options, Rarity.choose(options, b.build()), ranker) for s, b in builders.items()}
        rows: dict[Setting, list[tuple[int, ...]]] = defaultdict(list)
        trained_on, languages = 0, set()
        waiting = (tokens for batch in waiting_batches for _, tokens in unpack(batch))
        for place, tokens in enumerate(progress.track(EvaluationMessage.SCORING, waiting, len(labelled))):
            analysis = Analysis(tokens, options)
            judge = _Judge(analysis, labelled[place].gold or (), gold_matcher(tokens.language, plan.match))
            for scenario, extractor in extractors.items():
                if scenario == Scenario.ALL or not gives_idf[place]:
                    for setting, counts in judge.sweep(Extraction(analysis, extractor), scenario, plan):
                        rows[setting].append((place, *counts))
            languages.add(tokens.language)
            trained_on += Method.LEARNED in plan.methods and fingerprint(tokens.words) in extractor.model.trained_on
    # Where the learned method gave way to the hybrid one throughout, it would only repeat that one's figures.
    repeats = {Method.LEARNED, Method.HYBRID} <= {*plan.methods} and languages.isdisjoint(extractor.model.languages)
    tables = {key: np.array(listed) for key, listed in rows.items() if not (repeats and key.method == Method.LEARNED)}
    outcomes = {setting: Outcome(setting, table[:, 0], table[:, 1:]) for setting, table in tables.items()}
    return Evaluation(plan, labelled, positions, outcomes, total - len(labelled), trained_on, extractors)


class _Judge:
    """Counts hits for one document. TN is a candidate key that is neither returned nor gold."""

    def __init__(self, analysis: Analysis, gold: Iterable[str], matcher: GoldMatcher) -> None:
        self._matcher = matcher
        self._gold = {matcher.number(key) for key in matcher.gold(gold)}
        self._candidates = Table.counting(matcher.numbers(analysis.candidates)).keys
        others = np.array([0, *self._gold])
        self._negatives = len(self._candidates) - int(among(others, self._candidates).sum())
        self._known: dict[int, tuple[int, bool, bool]] = {}

    def sweep(
        self, extraction: Extraction, scenario: Scenario, plan: Plan
    ) -> Iterator[tuple[Setting, tuple[int, ...]]]:
        for method in plan.methods:
            for alpha in plan.alphas if method.uses_alpha else (None,):
                choices = extraction.choices(method, alpha or extraction.extractor.options.alpha)
                seen: set[int] = set()
                returned = hits = alarms = 0
                for top in sorted(plan.tops):
                    for candidate, phrase, _ in islice(choices, top - returned):
                        returned += 1
                        number, is_hit, is_negative = self._known.get(candidate) or self._look_up(candidate, phrase)
                        if number not in seen:
                            seen.add(number)
                            hits += is_hit
                            alarms += is_negative
                    counts = (hits, returned - hits, len(self._gold) - hits, self._negatives - alarms)
                    yield Setting(method, scenario, alpha, top), counts

    def _look_up(self, candidate: int, phrase: str) -> tuple[int, bool, bool]:
        number = self._matcher.number(self._matcher.key(phrase))
        place = int(self._candidates.searchsorted(number))
        is_candidate = number > 0 and place < len(self._candidates) and bool(self._candidates[place] == number)
        self._known[candidate] = number, number in self._gold, is_candidate and number not in self._gold
        return self._known[candidate]
