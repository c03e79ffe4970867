"""The evaluation against a plain statement of its protocol, and its charts."""

import re
from dataclasses import replace
from statistics import mean, pstdev

import pytest
import stopwordsiso
from nltk.stem.isri import ISRIStemmer

from kpx_core.base.metrics import Confusion
from kpx_core.base.progress import Progress
from kpx_core.charts.canvas import Look, render, save
from kpx_core.charts.collection import phrase_counts
from kpx_core.charts.evaluation import evaluation_charts
from kpx_core.charts.general import confusion_matrix
from kpx_core.errors import Cancelled, KpxError, WrongCall
from kpx_core.evaluation.marking import Mark, mark
from kpx_core.evaluation.matching import Match
from kpx_core.evaluation.outcomes import Scenario, Setting
from kpx_core.evaluation.sweep import EvaluationMessage, Plan, evaluate
from kpx_core.extraction.batch import extractor_for
from kpx_core.model.document import Document
from kpx_core.model.options import PAPER, ExtractionOptions, Method
from tests.core.samples import sample_documents

STOP_WORDS, STEMMER = stopwordsiso.stopwords("ar"), ISRIStemmer()
HYBRID = Plan((Method.HYBRID,), (0.6,), (10,))
LABELS = ["الدقة والاستدعاء", "$x$", r"$\broken{$", "<b>x"]


def key(phrase, match):
    words = re.findall(r"[^\W\d_]+", re.sub("[\u064b-\u065f\u0670\u0640]", "", phrase).lower())
    return tuple(STEMMER.stem(word) if match == Match.STEMS else word for word in words if word not in STOP_WORDS)


def plain_counts(document, extractor, setting, match):
    """TP, FP, FN, and TN over the candidates as they are first written."""
    options = replace(extractor.options, method=setting.method, alpha=setting.alpha or 0.6, top=setting.top)
    returned = [
        key(each.phrase, match) for each in replace(extractor, options=options).analyse(document.text).keyphrases()
    ]
    every = replace(extractor, options=replace(options, top=10**6, similarity=1))
    spans = [each.occurrences[0] for each in every.analyse(document.text).keyphrases()]
    candidates = {key(document.text[start:end], match) for start, end in spans} - {()}
    gold = {each for phrase in document.gold if 0 < len(each := key(phrase, match)) <= 3}
    hits = len(gold.intersection(returned))
    return [hits, len(returned) - hits, len(gold) - hits, len(candidates - gold - set(returned))]


def only(documents, plan=HYBRID, **options):
    [outcome] = evaluate(documents, ExtractionOptions(**options), plan, Progress()).outcomes.values()
    return outcome


@pytest.fixture(scope="module")
def evaluation():
    documents = [replace(each, category=LABELS[place % 4]) for place, each in enumerate(sample_documents()[:28])]
    return evaluate(documents, ExtractionOptions(), Plan(alphas=(0.2, 0.6), scenarios=tuple(Scenario)), Progress())


@pytest.mark.parametrize(("given", "match"), [({}, Match.STEMS), (PAPER, Match.STEMS), (PAPER, Match.EXACT)])
def test_counts_follow_the_protocol(given, match):
    documents = [replace(each, text=each.text[:500]) for each in sample_documents()[::10]]
    options = ExtractionOptions(**given)
    found = evaluate(documents, options, Plan(alphas=(0.2, 0.8), tops=(15, 5), match=match), Progress())
    extractor = extractor_for(documents, options)
    assert len(found.outcomes) == 12
    for setting, outcome in found.outcomes.items():
        expected = [plain_counts(each, extractor, setting, match) for each in documents]
        assert outcome.counts.tolist() == expected, setting
        assert outcome.figures["f1"] == pytest.approx(mean(2 * tp / (2 * tp + fp + fn) for tp, fp, fn, _ in expected))


def test_a_repeat_costs_a_place_and_long_gold_is_left_out():
    document = Document("a", "مكتبة. كاتب. قمح.", gold=("الكُتُب", "كتاب", "نهر", "قمح صلب أحمر قديم", "في", "12"))
    outcome = only([document])
    assert outcome.counts.tolist() == [[1, 2, 1, 0]]
    assert (outcome.figures["precision"], outcome.figures["recall"]) == pytest.approx((1 / 3, 1 / 2))
    marked = mark(extractor_for([document], ExtractionOptions()).analyse(document.text), document.gold, "tfidf", 0.6, 9)
    assert [sum(each.mark is kind for each in marked) for kind in Mark] == [1, 2, 1]


def test_english_is_matched_by_its_own_stems():
    assert only([Document("a", "The libraries.", gold=("Library",))]).figures["f1"] == 1


@pytest.mark.filterwarnings("error")
def test_an_empty_document_scores_zero():
    outcome = only([Document("a", "", gold=("قمح",))])
    assert outcome.counts.tolist() == [[0, 0, 1, 0]]
    assert set(outcome.figures.values()) == {0}
    assert set(outcome.intervals.values()) == {(0, 0)}


def test_documents_without_gold_are_counted_and_not_scored():
    documents = [Document("a", "شعير"), Document("b", "قمح", gold=("قمح",))]
    found = evaluate(documents, ExtractionOptions(), HYBRID, Progress())
    assert (found.without_gold, found.positions, found.trained_on) == (1, [1], 0)
    with pytest.raises(KpxError) as caught:
        only(documents[:1])
    assert caught.value.cause is EvaluationMessage.NO_GOLD


def test_a_quarter_gives_idf_and_the_rest_is_scored():
    documents = [replace(each, text=each.text[:400]) for each in sample_documents()[:12]]
    outcome = only(documents, replace(HYBRID, scenarios=(Scenario.QUARTER,)), **PAPER)
    scored = [documents[place] for place in outcome.places]
    assert len(scored) == 9
    extractor = extractor_for([each for each in documents if each not in scored], ExtractionOptions(**PAPER))
    assert outcome.counts.tolist() == [plain_counts(each, extractor, outcome.setting, Match.STEMS) for each in scored]


def test_an_interval_is_as_wide_as_the_standard_error_says(evaluation):
    for outcome in evaluation.outcomes.values():
        scores, (low, high) = outcome.by_document["f1"].tolist(), outcome.intervals["f1"]
        assert low < outcome.figures["f1"] < high
        assert high - low == pytest.approx(2 * 1.96 * pstdev(scores) / len(scores) ** 0.5, rel=0.2)
        assert outcome.intervals["mcc"][0] < outcome.figures["mcc"] < outcome.intervals["mcc"][1]


def test_a_clear_lead_is_no_tie(evaluation):
    best, *_, worst = evaluation.best_of_each(Scenario.ALL, 10)
    assert best.setting.method is Method.LEARNED
    assert best.ties_with(best)
    assert not best.ties_with(worst)


def test_it_can_be_cancelled():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        evaluate(sample_documents(), ExtractionOptions(), HYBRID, progress)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("suffix", "start"), [(".png", b"\x89PNG"), (".svg", b"<?xml"), (".PDF", b"%PDF")])
def test_charts_save_with_any_labels(evaluation, tmp_path, suffix, start):
    charts = evaluation_charts(evaluation, evaluation.outcomes[Setting(Method.HYBRID, Scenario.QUARTER, 0.6, 10)])
    charts |= {"matrix": confusion_matrix(Confusion.of(LABELS, LABELS[::-1]))}
    for name in charts if suffix == ".svg" else ["categories"]:
        path = tmp_path / f"{name}{suffix}"
        save(charts[name], Look(right_to_left=name == "matrix"), path)
        assert path.read_bytes().startswith(start)


def test_an_unknown_chart_format_is_refused(tmp_path):
    with pytest.raises(WrongCall):
        save(phrase_counts({"قمح": 1}, ""), Look(), tmp_path / "chart.doc")


def test_arabic_labels_are_joined_and_in_order():
    def pixels(text):
        return bytes(render(phrase_counts({text: 1}, ""), Look(), 300, 150, 1)[0])

    def glyphs(text):
        """The letters laid out one by one from the left, whatever their own direction."""
        return pixels(f"\u202d{text}\u202c")

    assert pixels("الدقة") != pixels("\u200c".join("الدقة"))
    assert pixels("درز") == glyphs("زرد") != glyphs("درز")
