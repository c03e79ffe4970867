"""Accuracy and speed of the subject classifiers: ``python -m tests.benchmarks.categories DATA [--xlmr]``."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

from kpx_core.base.progress import Progress
from kpx_core.classify import Check, ModelChoice, cross_validate, evaluate, predict, train
from kpx_core.model.document import Document
from kpx_core.readers import Reading, read_documents

LANGUAGES = {"Arabic": "arb_Arab", "Indonesian": "ind_Latn", "English": "eng_Latn"}
TFIDF_SEEDS = range(10)
XLMR_SEEDS = (0, 1, 2)
SIB_TRAIN = "sib200/eng_Latn.train.tsv"


def run(data: Path, xlmr: bool = False) -> None:
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model"
        tfidf_folds(data)
        tfidf_speed(data, model)
        if xlmr:
            across_languages(data, model, XLMR_SEEDS[:-1])
            across_languages(data, model, XLMR_SEEDS[-1:], command_line=True)
            xlmr_folds(data)


def tfidf_folds(data: Path) -> None:
    documents = _read(data / "logmani")
    checks = [cross_validate(documents, ModelChoice(seed=seed), Progress()) for seed in TFIDF_SEEDS]
    print(f"Al-Logmani, tfidf, five folds, seed 0: {_figures(checks[0])} (target: MCC 0.75)")
    mccs = [check.confusion.mcc for check in checks]
    print(f"  MCC over {len(mccs)} seeds: mean {mean(mccs):.3f}, from {min(mccs):.3f} to {max(mccs):.3f}")


def tfidf_speed(data: Path, model: Path) -> None:
    with _timed("tfidf, Python: read and train on Al-Logmani"):
        train(_read(data / "logmani"), ModelChoice(), model, Progress())
    with _timed("tfidf, Python: read and predict Al-Logmani"):
        list(predict(model, _read(data / "logmani"), Progress()))
    with _timed("tfidf, command line: train"):
        _kpx("train", data / "logmani", "-o", model)
    with _timed("tfidf, command line: predict"):
        _kpx("predict", model, data / "logmani")


def across_languages(data: Path, model: Path, seeds: Sequence[int], *, command_line: bool = False) -> None:
    """Train on English alone. Score on each language's test split where the folder has it, and else on dev."""
    for seed in seeds:
        with _timed(
            f"xlmr, {'command line' if command_line else 'Python'}: train on SIB-200, seed {seed} (target: 600 s)"
        ):
            if command_line:
                _kpx("train", data / SIB_TRAIN, "-o", model, "--model", "xlmr", "--seed", seed)
            else:
                train(_read(data / SIB_TRAIN), ModelChoice("xlmr", seed=seed), model, Progress())
        print(f"  model file: {model.stat().st_size / 1e6:.0f} MB")
        for language, code in LANGUAGES.items():
            split = max((data / "sib200").glob(f"{code}.[dt]e*.tsv"))
            target = " (target: accuracy 0.85 on the test split)" if language == "Arabic" else ""
            with _timed(f"    load the model and predict {split.name}"):
                if command_line:
                    result = json.loads(_kpx("evaluate", model, split, "--format", "json"))
                    figures = "accuracy {accuracy:.3f}, F1 {f1:.3f}, MCC {mcc:.3f}".format(**result)
                else:
                    figures = _figures(evaluate(model, _read(split), Progress()))
                print(f"  {language}: {figures}{target}")


def xlmr_folds(data: Path) -> None:
    with _timed("xlmr, Python: five folds of Al-Logmani"):
        check = cross_validate(_read(data / "logmani"), ModelChoice("xlmr"), Progress(), all_folds=True)
    print(f"Al-Logmani, xlmr, five folds, seed 0: {_figures(check)}")


def _read(path: Path) -> list[Document]:
    return list(read_documents([path], Reading(), progress=Progress(), on_problem=print))


def _kpx(*arguments: object) -> bytes:
    command = [sys.executable, "-m", "kpx_core", "classify", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def _figures(check: Check) -> str:
    matrix = check.confusion
    return f"accuracy {matrix.accuracy:.3f}, F1 {matrix.f1.mean():.3f}, MCC {matrix.mcc:.3f} on {len(check.places)}"


@contextmanager
def _timed(label: str) -> Iterator[None]:
    wall, processor = time.perf_counter(), sum(os.times()[:4])
    yield
    print(f"{label}: {time.perf_counter() - wall:.1f} s, CPU {sum(os.times()[:4]) - processor:.1f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="a folder that holds logmani/ and sib200/")
    parser.add_argument("--xlmr", action="store_true", help="also train XLM-R eight times")
    run(**vars(parser.parse_args()))
