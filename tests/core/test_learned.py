"""The learned method: batches, structure, whole terms, and its features."""

import io
import json
import random
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from kpx_core import extract
from kpx_core.errors import KpxError
from kpx_core.evaluation.walkthrough import walk_through
from kpx_core.extraction import prepared
from kpx_core.extraction.batch import extractor_for
from kpx_core.extraction.pipeline import analyse_alone
from kpx_core.extraction.ranking.learned.features import FEATURES, Phrases, Texts
from kpx_core.extraction.ranking.learned.memory import Memory
from kpx_core.extraction.ranking.learned.model import bundled_ranker, read_ranker, write_ranker
from kpx_core.model.document import Document
from kpx_core.model.options import PAPER, ExtractionOptions, Method
from tests.core.samples import sample_documents

BODY = (
    "يعتمد المزارعون على الري بالتنقيط في المناطق الجافة، لأن الري بالتنقيط يوفر المياه الجوفية. "
    "وتبين أن ملوحة التربة تقل حين يستعمل الري بالتنقيط، وأن المياه الجوفية تتجدد ببطء شديد."
)


def phrases(text, **options):
    return [each.phrase for each in extract(text, **options)]


@pytest.mark.parametrize("method", Method)
def test_any_batching_gives_the_same_output(method, monkeypatch):
    chooser = random.Random(0)
    texts = [each.text[: chooser.choice([30, 200, 900, 5000])] for each in sample_documents()[::2]]
    texts += ["", "في", "The solar panels of the desert. Solar panels last.", BODY, "12"]
    documents = [Document("", text) for text in chooser.sample(texts, len(texts))]
    extractor = extractor_for(documents, ExtractionOptions(method=method, alpha=0.4))

    def output(size):
        monkeypatch.setattr(prepared, "BATCH_CHARS", size)
        return [[(c.phrase, c.score, c.occurrences) for c in each.top()] for each in extractor.analyse_all(documents)]

    assert output(1) == output(6000) == output(10**7)


def test_each_feature_is_what_its_name_says():
    """So that two which changed places would be noticed."""
    extraction = analyse_alone(
        "عنوان قصير\nنزرع نحن هنا القمح الصلب، ثم نحصد القمح الصلب ونبيع القمح", ExtractionOptions()
    )
    analysis = extraction.analysis(Method.LEARNED)
    [chosen] = [
        number for number, text in extraction.written_candidates(Method.LEARNED).items() if text == "القمح الصلب"
    ]
    texts = Texts(analysis, extraction.rankings.idf(Method.LEARNED), Memory.empty())
    expected = {
        "count": np.log(2),
        "first_count": np.log(3),
        "last_count": np.log(2),
        "place": np.log(7),
        "last_place": np.log(8),
        "length": np.log(13),
        "relative_place": 5 / 13,
        "final_place": 9 / 13,
        "share_of_first": 2 / 3,
        "here_before_punctuation": 0.5,
        "two_words": 1,
        "three_words": 0,
        "title_words": 0,
        "line_length": np.log(11),
    }
    values = Phrases(texts, np.array([chosen])).matrix(list(expected))[:, 0]
    assert dict(zip(expected, values.tolist(), strict=True)) == pytest.approx(expected, abs=0.02)


def test_a_ranker_picks_its_features_by_name():
    ranker = bundled_ranker()
    fine = ranker.own.fine
    assert set(fine.features) <= FEATURES.keys()

    def scores(network):
        changed = replace(ranker, own=ranker.own._replace(fine=network))
        return [each.score for each in analyse_alone(BODY, ExtractionOptions(), changed).top()]

    assert scores(replace(fine, features=fine.features[::-1], hidden=fine.hidden[::-1])) == scores(fine)
    assert scores(replace(fine, features=fine.features[::-1])) != scores(fine)


def test_a_ranker_with_an_unknown_feature_is_refused():
    ranker, buffer = bundled_ranker(), io.BytesIO()
    fine = replace(ranker.own.fine, features=("moon_phase", *ranker.own.fine.features[1:]))
    write_ranker(buffer, replace(ranker, own=ranker.own._replace(fine=fine)))
    with pytest.raises(KpxError, match="moon_phase"):
        read_ranker(io.BytesIO(buffer.getvalue()))


@pytest.mark.parametrize(
    ("around", "unwanted"),
    [
        ("حدثنا سفيان بن وكيع عن هشام بن سعد عن نافع قال: {}", "سفيان بن وكيع"),
        (
            "{}\nالمراجع\nمنير الصباغ، أصول الفلاحة، دار المعرفة، بيروت، 1998.\nسعاد نوري، السقي، دار المعرفة، 2004.",
            "دار المعرفة",
        ),
        ("الري الحديث\nالمبحث الثاني\n{}\nحدود الدراسة\n{}", "المبحث الثاني"),
        ("الري الحديث\nالمبحث الثاني\n{}\nحدود الدراسة\n{}", "حدود الدراسة"),
        ("{} كلف ذلك 5 ملايين دينار ثم 7 ملايين دينار يوم الخميس الماضي.", "ملايين دينار"),
    ],
)
def test_what_surrounds_a_work_gives_no_phrase(around, unwanted):
    found = phrases(around.format(BODY, BODY), top=8)
    assert "الري بالتنقيط" in found
    assert unwanted not in found


@pytest.mark.parametrize(
    "forms", ["المكتبة المكتبات", "المدرسة المدارس", "المهندسون المهندسين", "الكتاب الكتب", "حليب حليبا"]
)
def test_the_forms_of_a_word_are_one_term(forms):
    [found] = extract(". ".join(forms.split()))
    assert len(found.occurrences) == 2


def test_a_short_text_gets_a_short_list_unless_more_is_asked():
    text = "تلوث الهواء في المدن الصناعية الكبرى"
    found = extract(text)
    spans = sorted(span for each in found for span in each.occurrences)
    assert all(first[1] <= second[0] for first, second in pairwise(spans))
    assert len(found) < len(extract(text, top=10))


def test_a_sentence_that_recurs_across_a_collection_sinks():
    notice = " اشترك في النشرة البريدية لمؤسسة الأفق الإعلامية."
    documents = [Document("", each.text[:260] + "." + notice) for each in sample_documents()[:12]]

    def lists(extractor):
        return json.dumps(
            [[c.phrase for c in each.top()] for each in extractor.analyse_all(documents)], ensure_ascii=False
        )

    assert "النشرة البريدية" in lists(extractor_for([], ExtractionOptions()))
    assert "النشرة البريدية" not in lists(extractor_for(documents, ExtractionOptions()))


def test_the_walkthrough_shows_what_was_removed():
    options = ExtractionOptions(**PAPER, similarity=0.8)
    walk = walk_through(analyse_alone("المكتبة. المكتبة. بالمكتبة. قمح", options), 0.6, 10)
    assert [(each.text, each.like) for each in walk.final if not each.rank] == [("بالمكتبة", "المكتبة")]
