"""The default ranker on each kind of text. What it was trained on is scored by five-fold cross-validation."""

import sys
from dataclasses import replace
from pathlib import Path
from statistics import mean

from kpx_core.base.progress import Progress
from kpx_core.evaluation.matching import Match, gold_matcher
from kpx_core.extraction.batch import extractor_for
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.readers import read_documents
from kpx_core.training.training import FOLDS, train

TRAINED = {"logmani": 10, "abstracts/model-labelled.jsonl": 5, "heritage-model-labelled.jsonl": 5}
CHECKED = {
    "abstracts/authors.jsonl": 5,
    "news.jsonl": 10,
    "akec": 10,
    "inspec.jsonl": 10,
    "fao30": 10,
    "wikinews-fr.jsonl": 10,
}
"""With the length of list that suits each."""


def scores(documents, extractor):
    for document, extraction in zip(documents, extractor.analyse_all(documents), strict=True):
        matcher, phrases = gold_matcher(extraction.language, Match.STEMS), [each.phrase for each in extraction.top()]
        if gold := matcher.gold(document.gold or ()):
            yield 2 * len(gold.keys() & map(matcher.key, phrases)) / (len(phrases) + len(gold))


def folds_of(documents):
    """Passages of one work stay in one fold."""
    works = [dict(each.metadata.columns).get("source", each.name) for each in documents]
    works = [work.split("#")[0] if work != each.name else work for work, each in zip(works, documents, strict=True)]
    numbers = {work: number for number, work in enumerate(dict.fromkeys(works))}
    return [numbers[work] % FOLDS for work in works]


def main(data):
    sets = {name: list(read_documents([data / name], on_problem=print)) for name in TRAINED | CHECKED}
    extractors = {
        name: extractor_for(sets[name], ExtractionOptions(top=top)) for name, top in (TRAINED | CHECKED).items()
    }
    learned = {name: list(scores(sets[name], extractors[name])) if name in CHECKED else [] for name in sets}
    folds = {name: list(zip(sets[name], folds_of(sets[name]), strict=True)) for name in TRAINED}
    for fold in range(FOLDS):
        seen = [document for name in TRAINED for document, own in folds[name] if own != fold]
        ranker = train(seen, extractor_for(seen, ExtractionOptions()), Progress())
        for name in TRAINED:
            unseen = [document for document, own in folds[name] if own == fold]
            learned[name] += scores(unseen, replace(extractors[name], ranker=ranker))
    for name, extractor in extractors.items():
        hybrid = mean(scores(sets[name], replace(extractor, options=replace(extractor.options, method=Method.HYBRID))))
        print(f"  {name:34} F1@{extractor.options.top:<2} learned {mean(learned[name]):.3f}, hybrid {hybrid:.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
