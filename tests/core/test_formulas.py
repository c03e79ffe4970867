"""The engine against the worked example, and against a plain, slow statement of the formulas."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from math import log, log10, prod
from statistics import mean, median, pstdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from Levenshtein import ratio

from kpx_core import extract
from kpx_core.extraction.batch import extractor_for
from kpx_core.model.document import Document
from kpx_core.model.options import PAPER, ExtractionOptions, Matching
from kpx_core.text.tokens import tokenize
from tests.core.samples import sample_documents

STOP_WORDS = {"في", "من", "على", "of"}
EXAMPLE = [
    "الطاقة الشمسية مصدر نظيف. تنتشر الطاقة الشمسية في الصحراء، وتتراجع الطاقة النووية.\nمصدر الضوء في السماء",
    "الطاقة النووية مصدر قديم",
    "السماء صافية في الصحراء",
]


def ranked(texts, **changes):
    """The phrases of the first text."""
    options = ExtractionOptions(**{**PAPER, "stop_words": STOP_WORDS, "top": 1000, **changes})
    extractor = extractor_for([Document("", text) for text in texts], options)
    return extractor.analyse(texts[0]).keyphrases(explained=True)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("الطاقة", (3, 2.666667, 2.120631, 0.176091, 1.985878)),
        ("الشمسية", (2, 2.000000, 1.635976, 0.477121, 1.705853)),
        ("الصحراء", (1, 1.333333, 0.817988, 0.176091, 2.375737)),
        ("الضوء", (1, 1.666667, 0.817988, 0.477121, 2.445079)),
    ],
)
def test_the_words_of_the_worked_example(word, expected):
    [parts] = next(each for each in ranked(EXAMPLE, similarity=1) if each.phrase == word).parts.words
    weights = parts.weights
    found = (parts.count, weights["W_rel"], weights["W_freq"] + weights["W_spread"], weights["IDF"], weights["S"])
    assert found == pytest.approx(expected, abs=5e-7)


def test_the_phrases_of_the_worked_example():
    scores = {each.phrase: round(each.score, 6) for each in ranked(EXAMPLE, similarity=1)}
    assert len(scores) == 23
    assert scores["الطاقة"] == 0.221697
    assert scores["الطاقة الشمسية"] == 0.361020
    assert scores["تنتشر الطاقة الشمسية"] == 0.996780
    assert scores["الشمسية في الصحراء"] == 1.637309


def is_stop(word):
    return word in STOP_WORDS or len(word) == 1


def words_of(text):
    return re.findall(r"[^\W\d]+", text)


def slowly(texts, method, alpha, similarity):
    """Phrase, score and count for the first text, best first."""
    sentences = [each for each in re.split(r"[.!?؟۔…\n]", texts[0]) if words_of(each)]
    runs = [words_of(run.lower()) for sentence in sentences for run in re.split(r"[،,\d]", sentence)]
    freq = Counter(word for run in runs for word in run)
    pairs = Counter(pair for run in runs for pair in pairwise(run))
    content = [count for word, count in freq.items() if not is_stop(word)]

    def idf(word):
        return log10(len(texts) / sum(word in words_of(text.lower()) for text in texts))

    def word_score(word):
        sides = [[count for pair, count in pairs.items() if pair[side] == word] for side in (0, 1)]
        related = 1 + sum(len(side) / sum(side) for side in sides if side) * freq[word] / max(freq.values())
        holders = [place for place, sentence in enumerate(sentences) if word in words_of(sentence.lower())]
        local = freq[word] / (mean(content) + pstdev(content)) + len(holders) / len(sentences)
        if method == "hybrid":
            return related / (alpha * local + (1 - alpha) * idf(word))
        uses = [(at, each) for one in sentences for at, each in enumerate(words_of(one)) if each.lower() == word]
        capitals = max(sum(each.isupper() for _, each in uses), sum(at > 0 and each[0].isupper() for at, each in uses))
        return related * log(log(3 + median(holders))) / (capitals / (1 + log(freq[word])) + local / related)

    def score(phrase, count):
        if method == "tfidf":
            return count * sum(idf(word) for word in phrase if not is_stop(word))
        scores = [word_score(word) for word in phrase if not is_stop(word)]
        if len(scores) == len(phrase):
            return prod(scores) / (count * (1 + sum(scores)))
        middle = 1 - pairs[phrase[:2]] / freq[phrase[0]] * pairs[phrase[1:]] / freq[phrase[1]]
        return prod(scores) * (1 + middle) / (count * (1 + sum(scores) - middle))

    counts = defaultdict(int)
    for run in runs:
        for start in range(len(run)):
            for end in range(start + 1, min(start + 3, len(run)) + 1):
                if not is_stop(run[start]) and not is_stop(run[end - 1]):
                    counts[tuple(run[start:end])] += 1
    rows = [(" ".join(phrase), score(phrase, count), count) for phrase, count in counts.items()]
    kept = []
    for row in sorted(rows, key=lambda row: round(-row[1] if method == "tfidf" else row[1], 10)):
        if all(ratio(row[0], other[0]) <= similarity for other in kept):
            kept.append(row)
    return kept


WORDS = ["قمح", "القمح", "نهر", "سوق", "المكتبة", "المكتبات", "في", "من", "و", "oil", "Oil", "OIL", "Nile", "of"]
GAPS = [" "] * 9 + [". ", "، ", ", ", "؟ ", ".\n", "… ", " 12 "]
TEXTS = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS)).map("".join), max_size=40).map("".join)


@pytest.mark.parametrize("method", ["hybrid", "yake", "tfidf"])
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(TEXTS, min_size=1, max_size=4), st.sampled_from([0.1, 0.35, 0.6, 0.9]), st.sampled_from([0.7, 0.9, 1]))
def test_the_engine_follows_the_formulas(method, texts, alpha, similarity):
    found = ranked(texts, method=method, alpha=alpha, similarity=similarity)
    expected = slowly(texts, method, alpha, similarity)
    assert [(each.phrase.lower(), len(each.occurrences)) for each in found] == [(row[0], row[2]) for row in expected]
    assert [each.score for each in found] == pytest.approx([row[1] for row in expected], rel=1e-9)


@pytest.mark.parametrize("method", ["learned", "hybrid"])
def test_alpha_moves_the_list_from_rare_to_frequent(method):
    def counts_and_rarity(alpha):
        found = [each for one in sample_documents()[::3] for each in extract(one.text, method=method, alpha=alpha)]
        rarity = mean(mean(word.weights["IDF"] for word in each.parts.words) for each in found)
        return mean(len(each.occurrences) for each in found), rarity

    counts, rarities = zip(*map(counts_and_rarity, (0.1, 0.6, 0.9)), strict=True)
    assert counts[0] < counts[1] < counts[2]
    assert rarities[0] > rarities[1] > rarities[2]


@pytest.mark.parametrize("method", ["learned", "hybrid", "yake", "tfidf"])
def test_a_shorter_list_is_the_start_of_a_longer_one(method):
    text = sample_documents()[0].text
    assert extract(text, method=method, top=40)[:5] == extract(text, method=method, top=5)


def test_the_keys_on_which_saved_files_depend():
    """If these change, saved indexes, projects and the bundled background all need a new format version."""
    words = ["مكتبة", "والمكتبة", "الإدارة", "Library"]
    keys = {
        str(matching): [int(tokenize(word, ExtractionOptions(matching=matching)).terms.keys[0]) for word in words]
        for matching in Matching
    }
    assert keys == {
        "folded": [243936059751511, 243936059751511, 110532810988012, 9328942946816],
        "exact": [128383300744281, 142078570958647, 108984741756903, 9328942946816],
    }
