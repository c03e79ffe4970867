import pickle
import random
from dataclasses import replace

import pytest

from kpx_core.base.progress import Progress
from kpx_core.classify import ModelChoice, cross_validate, evaluate
from kpx_core.classify.examples import one_spelling
from kpx_core.classify.messages import ClassifyFault, ClassifyNote, ClassifyStage
from kpx_core.errors import Cancelled, KpxError
from kpx_core.model.document import Document
from tests.core.classify.samples import ARABIC, ENGLISH, causes, collection


def test_documents_that_were_trained_on_are_left_out(model):
    copy = replace(collection()[0], name="renamed", text=collection()[0].text.replace(" ", "\n "))
    fresh = collection(each=1, seed=1)
    check = evaluate(model, [copy, Document("unlabelled", "طبيب"), *fresh], Progress())
    assert check.places == [2, 3, 4]
    assert check.truth == check.predicted == [each.category for each in fresh]
    assert causes(check) == {ClassifyNote.UNLABELLED: {"count": 1}, ClassifyNote.TRAINED_ON: {"count": 1}}
    assert pickle.loads(pickle.dumps(check)).confusion.accuracy == 1


def test_an_unseen_label_counts_as_a_mistake(model):
    check = evaluate(model, [*collection(each=1, seed=1), Document("new", "دواء ولقاح", category="صيدلة")], Progress())
    assert causes(check) == {ClassifyNote.UNSEEN_LABEL: {"category": "صيدلة"}}
    assert check.confusion.accuracy == 3 / 4


def test_texts_in_an_unseen_language_are_counted(model):
    english = [replace(each, category="صحة") for each in collection(each=1, subjects=ENGLISH)]
    check = evaluate(model, [*english, *collection(each=1, seed=1)], Progress())
    assert check.places == [2, 3, 4]
    assert causes(check) == {ClassifyNote.UNSUGGESTED: {"count": 2}, ClassifyNote.UNSEEN_LANGUAGE: {"language": "en"}}


@pytest.mark.parametrize(
    ("documents", "cause"),
    [
        (collection(), ClassifyFault.ALL_TRAINED_ON),
        (collection(subjects=ENGLISH), ClassifyNote.UNSEEN_LANGUAGE),
        ([*collection(subjects=ENGLISH), collection(seed=1)[0]], ClassifyNote.UNSEEN_LANGUAGE),
        ([Document("a", "زيتون", category="صحة")], ClassifyFault.NONE_SUGGESTED),
        ([Document("a", "طبيب")], ClassifyFault.NO_LABELS),
    ],
)
def test_nothing_to_score(model, documents, cause):
    with pytest.raises(KpxError) as raised:
        evaluate(model, documents, Progress())
    assert raised.value.cause is cause


def test_cross_validation_scores_each_document_once():
    documents = [Document("unlabelled", "نص"), *collection()]
    check = cross_validate(documents, ModelChoice(), Progress())
    assert check.places == list(range(1, len(documents)))
    assert check.truth == [documents[place].category for place in check.places]
    assert check.confusion.mcc == 1


def test_copies_of_a_text_do_not_leak_between_folds():
    chance = random.Random(0)
    words = " ".join(ARABIC.values()).split()
    noise = [Document(str(n), " ".join(chance.sample(words, 6)), category="ab"[n % 2]) for n in range(40)]
    assert cross_validate(noise * 4, ModelChoice(), Progress()).confusion.accuracy < 0.75


def test_a_category_of_one_is_noted_and_missed():
    documents = [*collection()[::3], Document("lone", "تقرير عن طبيب", category="صحة")]
    check = cross_validate(documents, ModelChoice(), Progress())
    assert causes(check) == {ClassifyNote.ONE_EXAMPLE: {"category": "صحة"}}
    assert check.predicted[-1] == "رياضة"


def test_too_few_documents_to_hold_out():
    with pytest.raises(KpxError) as raised:
        cross_validate(collection(each=1) * 2, ModelChoice(), Progress())
    assert raised.value.cause is ClassifyFault.TOO_FEW_TO_CHECK


def test_the_folds_are_one_stage_that_fills_up(monkeypatch):
    monkeypatch.setattr("kpx_core.base.progress.SECONDS_BETWEEN_REPORTS", 0)
    reports = []
    cross_validate(collection(), ModelChoice(), Progress(reports.append))
    done = [report.done for report in reports if report.stage is ClassifyStage.CHECKING]
    assert done == sorted(done)
    assert done[-1] == reports[-1].total


def test_cross_validation_can_be_cancelled():
    progress = Progress(lambda report: progress.cancel() if report.stage is ClassifyStage.CHECKING else None)
    with pytest.raises(Cancelled):
        cross_validate(collection(), ModelChoice(), progress)


def test_spellings_of_a_category_are_one():
    names = ["احياء", "أحياء", "أحياء", "الأحياء", "food", "ألعاب", "لعاب"]
    assert [*map(one_spelling(names, ["Food"]).get, names)] == [*["أحياء"] * 4, "Food", "ألعاب", "لعاب"]
