"""The xlmr model: its behaviour on a tiny encoder made here, and one small case on the real XLM-R."""

import json
import shutil
from dataclasses import replace

import pytest

from kpx_core.base.progress import Progress
from kpx_core.classify import ModelChoice, cross_validate, evaluate, predict, train
from kpx_core.classify.messages import ClassifyFault, ClassifyNote, ClassifyStage
from kpx_core.classify.windows import WINDOW_TOKENS
from kpx_core.errors import Cancelled, KpxError
from kpx_core.model.document import Document
from tests.core.classify.samples import ARABIC, causes, collection, needs_extra


def make_encoder(folder, seed):
    import torch
    from transformers import XLMRobertaConfig, XLMRobertaModel, XLMRobertaTokenizer

    words = [f"▁{word}" for word in " ".join([*ARABIC.values(), "في من على تقرير"]).split()]
    tokens = ["<s>", "<pad>", "</s>", "<unk>", "▁", *words, "<mask>"]
    XLMRobertaTokenizer(vocab=[(token, -1.0) for token in tokens]).save_pretrained(folder)
    torch.manual_seed(seed)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "num_hidden_layers": 9}
    XLMRobertaModel(XLMRobertaConfig(vocab_size=len(tokens), **sizes)).save_pretrained(folder)
    return ModelChoice("xlmr", str(folder))


@pytest.fixture(scope="module")
def choice(tmp_path_factory):
    needs_extra()
    return make_encoder(tmp_path_factory.mktemp("encoder"), seed=0)


@pytest.fixture(scope="module")
def tuned(choice, tmp_path_factory):
    path = tmp_path_factory.mktemp("tuned") / "m"
    train(collection(each=12), choice, path, Progress())
    return path


def suggest(model, *texts):
    return list(predict(model, [Document("", text) for text in texts], Progress()))


def test_a_saved_model_has_learned(tuned):
    assert evaluate(tuned, collection(seed=1), Progress()).confusion.accuracy > 0.8


def test_a_lone_document_gets_the_same_answer_as_in_a_batch(tuned):
    assert suggest(tuned, "طبيب دواء") == suggest(tuned, ARABIC["فلك"] * 30, "طبيب دواء", "")[1:2]


def test_the_same_seed_gives_the_same_model(tuned, choice, tmp_path):
    train(collection(each=12), choice, tmp_path / "m", Progress())
    assert suggest(tmp_path / "m", "طبيب دواء") == suggest(tuned, "طبيب دواء")


def test_the_end_of_a_long_document_is_read(tuned):
    opening = "تقرير في " * WINDOW_TOKENS * 3
    endings = [f"{opening} {f'{words} ' * 100}" for words in ARABIC.values()]
    assert len({each.confidence for each in suggest(tuned, *endings)}) == len(endings)


def test_marks_and_control_tokens_change_nothing(tuned):
    plain, marked = suggest(tuned, "طبيب دواء", "طَبِيـب \udc80دواء")
    assert plain == marked
    assert all(0 < each.confidence <= 1 for each in suggest(tuned, "<mask>", "<pad></s>", "ـ"))


def test_a_check_holds_out_one_fold_unless_asked_for_all(choice):
    documents = collection(each=5)
    check = cross_validate(documents, choice, Progress())
    assert causes(check) == {ClassifyNote.HELD_OUT: {"held": 3, "count": 15}}
    assert sorted(check.truth) == [*ARABIC]
    assert len(cross_validate(documents, choice, Progress(), all_folds=True).places) == 15


def test_too_many_documents_are_sampled(choice, tmp_path, monkeypatch):
    monkeypatch.setattr("kpx_core.classify.xlmr.XlmrModel.max_examples", 6)
    training = train(collection(), choice, tmp_path / "m", Progress())
    assert (training.counts, causes(training)) == ((2, 2, 2), {ClassifyNote.SAMPLED: {"used": 6, "count": 18}})


def test_training_can_be_cancelled(choice, tmp_path):
    progress = Progress(lambda report: progress.cancel() if report.stage is ClassifyStage.TRAINING else None)
    with pytest.raises(Cancelled):
        train(collection(), choice, tmp_path / "m", progress)
    assert not list(tmp_path.iterdir())


def test_a_changed_encoder_is_noticed(choice, tmp_path):
    train(collection(each=2), make_encoder(tmp_path / "encoder", seed=1), tmp_path / "m", Progress())
    make_encoder(tmp_path / "encoder", seed=2)
    with pytest.raises(KpxError) as raised:
        suggest(tmp_path / "m", "طبيب")
    assert raised.value.cause is ClassifyFault.OTHER_ENCODER


@pytest.mark.parametrize("damage", ["weights", "tokenizer", {"num_hidden_layers": 10}, {"model_type": "gpt2"}])
def test_an_unusable_encoder(choice, tmp_path, damage):
    folder = shutil.copytree(choice.encoder, tmp_path / "encoder")
    if damage == "weights":
        (folder / "model.safetensors").write_bytes(b"cut short")
    elif damage == "tokenizer":
        (folder / "tokenizer.json").unlink()
    else:
        (folder / "config.json").write_text(json.dumps(json.loads((folder / "config.json").read_text()) | damage))
    with pytest.raises(KpxError) as raised:
        train(collection(), replace(choice, encoder=str(folder)), tmp_path / "m", Progress())
    assert raised.value.cause is ClassifyFault.UNUSABLE_ENCODER


def test_the_real_encoder_carries_english_labels_over_to_arabic(tmp_path):
    needs_extra()
    english = {
        "sport": [
            "The team won the football match with a late goal.",
            "She took the gold medal in the Olympic final.",
            "The coach praised his players after the championship.",
            "He lost the tennis tournament in five sets.",
        ],
        "health": [
            "The doctor prescribed a new medicine for the patient.",
            "Vaccines protect children from many diseases.",
            "She had heart surgery at the hospital.",
            "Fever and coughing are symptoms of the infection.",
        ],
    }
    arabic = {
        "sport": ["فاز المنتخب بكأس العالم لكرة القدم.", "سجل اللاعب هدفين في المباراة النهائية للبطولة."],
        "health": ["ينصح الأطباء مرضى السكري بتناول الدواء بانتظام.", "يسبب الفيروس التهابا حادا في الرئتين."],
    }
    learned, tested = (
        [Document(text, text, category=category) for category, texts in each.items() for text in texts]
        for each in (english, arabic)
    )
    train(learned, ModelChoice("xlmr"), tmp_path / "m", Progress())
    assert evaluate(tmp_path / "m", tested, Progress()).confusion.accuracy == 1
