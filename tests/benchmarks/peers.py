"""`kpx extract` beside yake-rust on long Arabic documents and on abstracts, as whole processes on one core."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import KPX, PAPER, labelled, run

ROUNDS = 3
PEER = """
import json, pathlib, sys, yake_rust
yake = yake_rust.Yake(language="ar", ngrams=3)
for source in map(pathlib.Path, sys.argv[1:]):
    if source.is_file():
        texts = [json.loads(line)["text"] for line in source.read_bytes().splitlines()]
    else:
        texts = [p.read_text("utf-8-sig", "replace") for p in sorted(source.rglob("*.txt")) if p.name != "pure.txt"]
    for text in texts:
        print(json.dumps({"keyphrases": yake.get_n_best(text, n=10)}, ensure_ascii=False))
"""


def main(data):
    print("Long documents")
    compare(labelled(data))
    print("Abstracts")
    compare([data / "abstracts/model-labelled.jsonl", data / "abstracts/unlabelled.jsonl"])


def compare(paths):
    extract = [*KPX, "extract", "--format", "jsonl"]
    commands = {"yake-rust": [sys.executable, "-c", PEER], "paper's settings": [*extract, *PAPER], "default": extract}
    times = {name: ([], []) for name in commands}
    with tempfile.TemporaryDirectory() as tiny:
        (Path(tiny) / "one.txt").write_text("الطاقة الشمسية مصدر نظيف", "utf-8")
        for _ in range(ROUNDS):
            for name, command in commands.items():
                times[name][0].append(run([*command, tiny], one_core=True).seconds)
                times[name][1].append(run([*command, *paths], one_core=True).seconds)
    medians = {name: (median(starts), median(wholes)) for name, (starts, wholes) in times.items()}
    peer_start, peer = medians["yake-rust"]
    print(f"Median of {ROUNDS}. Start-up is the same command on one short line.")
    for name, (start, whole) in medians.items():
        ratios = f"{peer / whole:5.1f} times yake-rust, {(peer - peer_start) / (whole - start):5.1f} without start-up"
        print(f"  {name:18}{whole:7.3f} s, start-up {start:.3f} s {ratios}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
