import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import cycle

import numpy as np
import pytest

from kpx_core.base.files import FileFault, reading_arrays, write_arrays
from kpx_core.base.progress import Progress
from kpx_core.classify import ModelChoice, evaluate, predict, saved_choice, storage, train
from kpx_core.classify.examples import labelled, sample
from kpx_core.classify.messages import ClassifyFault, ClassifyNote, ClassifyStage
from kpx_core.errors import Cancelled, KpxError, WrongCall
from kpx_core.model.document import Document
from tests.core.classify.samples import ARABIC, ENGLISH, causes, collection


def suggest(model, text):
    (prediction,) = predict(model, [Document("one", text)], Progress())
    return prediction


def test_new_documents_get_their_category(model):
    documents = collection(seed=1)
    predictions = list(predict(model, documents, Progress()))
    assert [(each.name, each.category) for each in predictions] == [(each.name, each.category) for each in documents]
    assert all(1 / 3 < each.confidence <= 1 and each.note is None for each in predictions)


def test_words_match_through_clitics_and_diacritics(model):
    assert suggest(model, "والطَّبِيب بالمستشفى").category == "صحة"


def test_a_mixed_text_has_less_confidence(model):
    assert suggest(model, "طبيب دواء لاعب ملعب").confidence < suggest(model, "طبيب دواء علاج مريض").confidence


def test_word_order_is_used_where_only_the_opening_tells(tmp_path):
    def documents(seed):
        first = {"a": "خبز {} جبن", "b": "جبن {} خبز"}
        pairs = zip(collection(each=14, seed=seed), cycle(first))
        return [Document(each.name, first[label].format(each.text), category=label) for each, label in pairs]

    train(documents(0), ModelChoice(), tmp_path / "m", Progress())
    assert evaluate(tmp_path / "m", documents(1), Progress()).confusion.accuracy > 0.8


def test_the_solver_for_large_collections_agrees(tmp_path, model, monkeypatch):
    monkeypatch.setattr("kpx_core.classify.linear.MAX_EXACT_DOCUMENTS", 1)
    train(collection(), ModelChoice(), tmp_path / "m", Progress())
    text = "طبيب دواء لاعب"
    assert suggest(tmp_path / "m", text).confidence == pytest.approx(suggest(model, text).confidence, abs=0.01)


def test_predictions_stream(model):
    documents = iter(collection(seed=1))
    next(predict(model, documents, Progress()))
    assert len(list(documents)) == len(collection()) - 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", ClassifyNote.NO_TEXT),
        (" 12 ... \n", ClassifyNote.NO_TEXT),
        ("زيتون وبرتقال", ClassifyNote.NO_KNOWN_WORDS),
        ("The doctor and the patient are in the hospital", ClassifyNote.UNSEEN_LANGUAGE),
    ],
)
def test_no_category_comes_with_a_reason(model, text, cause):
    prediction = suggest(model, text)
    assert (prediction.category, prediction.confidence, prediction.note.cause) == ("", 0, cause)


def test_one_stray_text_does_not_teach_a_language(tmp_path):
    stray = Document("stray", "yang dan dengan dokter", category="health")
    train([*collection(subjects=ENGLISH), stray], ModelChoice(), tmp_path / "m", Progress())
    assert suggest(tmp_path / "m", "Pemain yang mencetak gol itu dari tim tamu").note.fields == {"language": "id"}
    assert suggest(tmp_path / "m", "de la vaccine hospital").category == "health"


def test_training_counts_and_notes(tmp_path):
    documents = collection(each=2)
    documents += [
        Document("unlabelled", "نص بلا فئة"),
        Document("empty", " ", category="فارغ"),
        Document("lone", "خبز وجبن وزيتون", category="طعام"),
        replace(documents[0], category="فلك"),
    ]
    training = train(documents, ModelChoice(), tmp_path / "m", Progress())
    assert dict(zip(training.labels, training.counts, strict=True)) == {"رياضة": 2, "صحة": 2, "طعام": 1, "فلك": 3}
    assert causes(training) == {
        ClassifyNote.UNLABELLED: {"count": 1},
        ClassifyNote.EMPTY: {"count": 1},
        ClassifyNote.ONE_EXAMPLE: {"category": "طعام"},
        ClassifyNote.CONFLICTING: {"count": 1},
    }
    assert suggest(tmp_path / "m", "جبن وخبز").category == "طعام"
    assert causes(pickle.loads(pickle.dumps(training))) == causes(training)


@pytest.mark.parametrize(
    ("documents", "cause"),
    [
        ([], ClassifyFault.NO_LABELS),
        ([Document("a", "نص")], ClassifyFault.NO_LABELS),
        (collection()[::3], ClassifyFault.ONE_CATEGORY),
        ([Document("a", "في", category="a"), Document("b", "من", category="b")], ClassifyFault.NO_WORDS),
    ],
)
def test_nothing_to_learn(tmp_path, documents, cause):
    with pytest.raises(KpxError) as raised:
        train(documents, ModelChoice(), tmp_path / "m", Progress())
    assert raised.value.cause is cause
    assert not list(tmp_path.iterdir())


def test_cancelling_keeps_the_old_model(tmp_path, model):
    path = tmp_path / "m"
    path.write_bytes(b"old")
    progress = Progress(lambda report: progress.cancel() if report.stage is ClassifyStage.TRAINING else None)
    with pytest.raises(Cancelled):
        train(collection(), ModelChoice(), path, progress)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_the_model_never_replaces_a_document(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("mine")
    with pytest.raises(WrongCall):
        train([replace(each, path=str(path)) for each in collection()], ModelChoice(), path, Progress())
    assert path.read_text() == "mine"


@pytest.mark.parametrize(("name", "cause"), [(".", ClassifyFault.IS_FOLDER), ("no/m", FileFault.CANNOT_WRITE)])
def test_a_bad_path_is_found_before_training(tmp_path, name, cause):
    reports = []
    with pytest.raises(KpxError) as raised:
        train(collection(), ModelChoice(), tmp_path / name, Progress(reports.append))
    assert (raised.value.cause, reports) == (cause, [])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": storage.VERSION + 1}, FileFault.NEWER),
        ({"kind": "index"}, FileFault.WRONG_KIND),
        ({"labels": ["a", "b"]}, FileFault.WRONG_KIND),
        ({"choice": {"kind": "other", "encoder": "", "seed": 0}}, FileFault.WRONG_KIND),
        ({"settings": {}}, FileFault.WRONG_KIND),
    ],
)
def test_a_file_that_does_not_fit_is_refused(tmp_path, model, changes, cause):
    with reading_arrays(model, storage.KIND, storage.VERSION) as (header, arrays), (tmp_path / "m").open("wb") as file:
        write_arrays(file, "", 0, header | changes, {name: arrays[name] for name in arrays if name != "header"})
    with pytest.raises(KpxError) as raised:
        suggest(tmp_path / "m", "طبيب")
    assert raised.value.cause is cause


def test_the_file_holds_plain_arrays_and_no_text(model):
    assert saved_choice(model) == ModelChoice()
    with np.load(model, allow_pickle=False) as archive:
        assert not any("طبيب".encode() in archive[name].tobytes() for name in archive)


def test_sampling_keeps_small_categories_whole():
    documents = [*collection(each=20)[::3], *collection(each=2)[1::3]]
    kept, (note,) = sample(labelled(documents)[0], 7, seed=0)
    assert [each.category for each in kept] == [*[*ARABIC][:1] * 5, *[*ARABIC][1:2] * 2]
    assert note.fields == {"used": 7, "count": 22}


@pytest.mark.parametrize("wrong", [{"kind": "bert"}, {"seed": -1}])
def test_a_wrong_choice(wrong):
    with pytest.raises(WrongCall):
        ModelChoice(**wrong)


def test_importing_is_light():
    code = (
        "import sys, kpx_core.classify as c; c.missing_extra(c.ModelChoice('xlmr'));"
        "assert not {'sklearn', 'torch', 'transformers', 'huggingface_hub'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
