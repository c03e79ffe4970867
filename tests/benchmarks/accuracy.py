"""F1@10 of the formulas and of the peers, by the protocol of docs/evaluation.md."""

import random
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import mean

import yake
import yake_rust

from kpx_core.base.progress import Progress
from kpx_core.evaluation.matching import Match, gold_matcher
from kpx_core.evaluation.outcomes import Scenario
from kpx_core.evaluation.sweep import Plan, evaluate
from kpx_core.extraction.batch import extractor_for
from kpx_core.model.options import PAPER, ExtractionOptions, Grouping, Method
from kpx_core.readers import read_documents
from kpx_core.training.training import f1_at_ten, learn_further

SPLITS = 20


def show(name, akec, logmani):
    print(f"  {name:44}{mean(akec):7.3f}{mean(logmani):12.3f}{mean([*akec, *logmani]):7.3f}", flush=True)


def f1(phrases, document):
    matcher = gold_matcher("ar", Match.STEMS)
    gold = matcher.gold(document.gold)
    return 2 * len(gold.keys() & map(matcher.key, phrases)) / (len(phrases) + len(gold))


def main(data):
    akec, logmani = (list(read_documents([data / name], on_problem=print)) for name in ("akec", "logmani"))
    print(f"  {'':44}{'AKEC':>7}{'Al-Logmani':>12}{'All':>7}")
    python, rust = yake.KeywordExtractor(lan="ar", n=3, top=10), yake_rust.Yake(language="ar", ngrams=3)
    for name, extract in (("yake", python.extract_keywords), ("yake-rust", lambda text: rust.get_n_best(text, n=10))):
        show(name, *([f1([each[0] for each in extract(one.text)], one) for one in part] for part in (akec, logmani)))

    paper, plan = (
        ExtractionOptions(**PAPER),
        Plan((Method.HYBRID, Method.YAKE, Method.TFIDF), (0.6,), (10,), (Scenario.ALL,)),
    )
    variants = {"exact": paper, "folded": ExtractionOptions()}
    variants |= {f"exact, by {by}": replace(paper, group_by=by) for by in (Grouping.CATEGORY, Grouping.FOLDER)}
    for name, options in variants.items():
        for setting, outcome in evaluate(akec + logmani, options, plan, Progress()).outcomes.items():
            scores = outcome.by_document["f1"].tolist()
            show(f"{setting.method}, {name}", scores[: len(akec)], scores[len(akec) :])

    other = extractor_for(akec, ExtractionOptions())
    gains, seconds = [], []
    before = {each: f1_at_ten(each, other) for each in akec}
    for seed in range(SPLITS):
        shuffled, start = random.Random(seed).sample(akec, len(akec)), time.perf_counter()
        learned = replace(other, ranker=learn_further(shuffled[:20], other, Progress()).ranker)
        seconds.append(time.perf_counter() - start)
        gains.append(mean(f1_at_ten(each, learned) - before[each] for each in shuffled[20:]))
    print(
        f"  Learning from 20 AKEC documents takes {max(seconds):.1f} s at most, and on the other 80 gains "
        f"{mean(gains):+.4f}, from {min(gains):+.4f} to {max(gains):+.4f}; "
        f"{sum(gain > 0 for gain in gains)} of {SPLITS} splits rose"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
