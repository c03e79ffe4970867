"""Training a ranker anew and further, from the command line."""

import json
import re
from dataclasses import replace

import pytest

from kpx_core import extract
from kpx_core.base.assets import asset
from tests.core.samples import run, sample_documents, write_files


def as_dataset(folder, documents):
    texts = {f"{each.name}.txt": each.text for each in documents}
    return write_files(folder, texts | {f"{each.name}.key": "\n".join(each.gold) for each in documents})


def evaluated(capsys, dataset, *arguments):
    _, out, _ = run(capsys, "evaluate", dataset, "--alpha", 0.6, "--top", 10, "--format", "json", *arguments)
    report = json.loads(out)
    return report["trained_on"], {row["method"]: row["f1"] for row in report["results"]}


def test_a_new_ranker_beats_the_formulas_on_documents_left_out(tmp_path, capsys):
    documents, ranker = sample_documents(), tmp_path / "ranker"
    assert run(capsys, "train", as_dataset(tmp_path / "seen", documents[::2]), "-o", ranker)[0] == 0
    trained_on, f1 = evaluated(capsys, as_dataset(tmp_path / "new", documents[1::2]), "--ranker", ranker)
    assert trained_on == 0
    assert f1["learned"] > max(f1["hybrid"], f1["yake"], f1["tfidf"])
    assert evaluated(capsys, asset("sample.jsonl"), "--ranker", ranker)[0] == len(documents[::2])


def test_further_training_learns_its_documents_and_says_so(tmp_path, capsys):
    sample, ranker = asset("sample.jsonl"), tmp_path / "ranker"
    status, out, _ = run(capsys, "train", sample, "--further", "-o", ranker)
    assert status == 0
    before, after = evaluated(capsys, sample), evaluated(capsys, sample, "--ranker", ranker)
    assert (before[0], after[0]) == (0, len(sample_documents()))
    assert after[1]["learned"] > before[1]["learned"]
    assert float(re.search(r"([\d.]+) before", out)[1]) == pytest.approx(before[1]["learned"], abs=0.001)
    assert "too high" in run(capsys, "evaluate", sample, "--method", "learned", "--alpha", 0.6, "--ranker", ranker)[2]
    assert len(extract(sample_documents()[0].text, ranker=ranker)) == 10


@pytest.mark.parametrize("further", [[], ["--further"]])
@pytest.mark.parametrize(("count", "change"), [(2, {}), (6, {"gold": ("زرافة",)}), (6, {"text": "في من على"})])
def test_too_little_to_learn_from_is_said_and_writes_nothing(tmp_path, capsys, further, count, change):
    dataset = as_dataset(tmp_path / "data", [replace(each, **change) for each in sample_documents()[:count]])
    status, _, err = run(capsys, "train", dataset, *further, "-o", tmp_path / "ranker")
    assert status == 1
    assert ("nothing can be learned" if "gold" in change else "at least 5 documents") in err
    assert list(tmp_path.iterdir()) == [dataset]


def test_an_empty_text_among_others_does_no_harm(tmp_path, capsys):
    documents = sample_documents()[:7]
    documents[:2] = replace(documents[0], text="في من على"), replace(documents[1], text="،؟")
    assert run(capsys, "train", as_dataset(tmp_path, documents), "--further", "-o", tmp_path / "ranker")[0] == 0
