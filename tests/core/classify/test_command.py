import csv
import io
import json
from dataclasses import replace

import pytest

from kpx_core.cli import main
from tests.core.classify.samples import ARABIC, collection, write_folders


@pytest.fixture
def kpx(capsys):
    def run(*arguments):
        status = main(["classify", *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


def write_table(path, documents):
    rows = [f"{each.category}\t{each.text}" for each in documents]
    path.write_text("\n".join(["category\ttext", *rows]), encoding="utf-8")
    return path


def test_train_on_folders_and_evaluate_on_a_table(kpx, tmp_path):
    status, out, err = kpx("train", write_folders(tmp_path / "data", collection()), "-o", tmp_path / "m")
    assert (status, out) == (0, "")
    assert "18 documents in 3 categories" in err
    table = write_table(tmp_path / "test.tsv", collection(each=2, seed=1))
    status, out, _ = kpx("evaluate", tmp_path / "m", table, "--format", "json")
    figures = json.loads(out)
    assert (status, figures["accuracy"], figures["f1"], figures["mcc"]) == (0, 1, 1, 1)
    assert (figures["labels"], figures["confusion"]) == ([*ARABIC], [[2, 0, 0], [0, 2, 0], [0, 0, 2]])


def test_figures_by_class(kpx, tmp_path, model):
    documents = collection(each=2, seed=1)
    documents[0] = replace(documents[0], category="صحة")
    table = write_table(tmp_path / "test.tsv", documents)
    sport = json.loads(kpx("evaluate", model, table, "--format", "json")[1])["classes"][0]
    assert (sport["label"], sport["documents"], sport["precision"], sport["recall"]) == ("رياضة", 1, 0.5, 1)
    lines = [" ".join(line.split()) for line in kpx("evaluate", model, table)[1].splitlines()]
    assert "1 0.833 0.500 1.000 0.667 0.632 1 رياضة" in lines
    assert "1 2 . 2 صحة" in lines


def test_check_needs_no_model_file(kpx, tmp_path):
    status, out, _ = kpx("train", write_folders(tmp_path, collection()), "--check", "--format", "json")
    assert (status, json.loads(out)["mcc"]) == (0, 1)


def test_predict_in_each_format(kpx, tmp_path, model, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=a.txt").write_text("طبيب ومريض", encoding="utf-8")
    (tmp_path / "b.txt").write_text("The doctor and the patient", encoding="utf-8")
    status, out, err = kpx("predict", model, "=a.txt", "b.txt", "--format", "jsonl")
    assert (status, [json.loads(line)["category"] for line in out.splitlines()]) == (0, ["صحة", None])
    assert "b.txt: The tfidf model never saw this language (en)" in err
    rows = csv.DictReader(io.StringIO(kpx("predict", model, "=a.txt", "b.txt", "--format", "csv")[1]))
    assert [(row["document"], row["category"]) for row in rows] == [("'=a.txt", "صحة"), ("b.txt", "")]
    assert "صحة" in kpx("predict", model, "=a.txt")[1]


def test_an_unreadable_input_leaves_the_rest_done(kpx, tmp_path, model):
    (tmp_path / "a.txt").write_text("كوكب ونجم", encoding="utf-8")
    status, out, err = kpx("predict", model, tmp_path / "missing.txt", tmp_path / "a.txt")
    assert (status, "فلك" in out, "missing.txt" in err) == (1, True, True)


@pytest.mark.parametrize("target", ["data.tsv", "folders/صحة/0-0.txt"])
def test_the_model_never_replaces_an_input(kpx, tmp_path, target):
    inputs = write_table(tmp_path / "data.tsv", collection()), write_folders(tmp_path / "folders", collection())
    before = (tmp_path / target).read_bytes()
    assert kpx("train", *inputs, "-o", tmp_path / target)[0] == 2
    assert (tmp_path / target).read_bytes() == before


@pytest.mark.parametrize("options", [[], ["--check", "--encoder", "x"], ["-o", "m", "--all-folds"]])
def test_wrong_calls(kpx, options):
    assert kpx("train", "data", *options)[0] == 2


def test_a_text_file_is_not_a_model(kpx, tmp_path):
    (tmp_path / "a.txt").write_text("text")
    status, out, err = kpx("predict", tmp_path / "a.txt", tmp_path / "a.txt", "--format", "csv")
    assert (status, out, "not the kind of KPX file" in err) == (1, "", True)


def test_xlmr_without_the_extra_says_how_to_get_it(kpx, monkeypatch):
    monkeypatch.setattr("kpx_core.classify.hub.EXTRA", ("not_installed",))
    status, _, err = kpx("train", "data", "--check", "--model", "xlmr")
    assert (status, 'pip install ".[xlmr]"' in err) == (1, True)
