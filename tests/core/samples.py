"""Made-up texts and short ways to run the engine and the command line."""

import json
import random

from kpx_core import extract
from kpx_core.base.assets import asset
from kpx_core.cli import main
from kpx_core.model.document import Document

NOUNS = ["قمح", "شعير", "نهر", "جبل", "سوق", "قطار", "مصنع", "حديقة", "زيتون", "سفينة", "ميناء", "صحراء", "مطر", "نخيل"]


def everything(text, **options):
    """Every candidate by its written form, with near-duplicates kept."""
    return {each.phrase: each for each in extract(text, **{"top": 1000, "similarity": 1, **options})}


def written(text, keyphrase):
    return [text[start:end] for start, end in keyphrase.occurrences]


def made_up_text(seed, sentences=6):
    chooser = random.Random(seed)
    words = [*NOUNS, *(f"ال{noun}" for noun in NOUNS), "في", "من", "على"]
    return ". ".join(" ".join(chooser.choices(words, k=chooser.randint(3, 9))) for _ in range(sentences)) + "."


def sample_documents():
    rows = map(json.loads, asset("sample.jsonl").read_text("utf-8").splitlines())
    return [Document(row["id"], row["text"], category=row["category"], gold=tuple(row["gold"])) for row in rows]


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def run(capsys, *arguments):
    """The exit status, standard output and standard error of the command line."""
    try:
        status = main([str(each) for each in arguments])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()
