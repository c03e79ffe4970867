"""`kpx extract` beside yake-rust on the labelled Arabic documents, as whole processes on one core."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import KPX, PAPER, labelled, run

ROUNDS = 5
PEER = """
import json, pathlib, sys, yake_rust
yake = yake_rust.Yake(language="ar", ngrams=3)
for folder in sys.argv[1:]:
    for path in sorted(pathlib.Path(folder).rglob("*.txt")):
        if path.name != "pure.txt":
            found = yake.get_n_best(path.read_text("utf-8-sig", "replace"), n=10)
            print(json.dumps({"document": str(path), "keyphrases": found}, ensure_ascii=False))
"""


def main(data):
    extract = [*KPX, "extract", "--format", "jsonl"]
    commands = {"yake-rust": [sys.executable, "-c", PEER], "paper's settings": [*extract, *PAPER], "default": extract}
    times = {name: ([], []) for name in commands}
    with tempfile.TemporaryDirectory() as tiny:
        (Path(tiny) / "one.txt").write_text("الطاقة الشمسية مصدر نظيف", "utf-8")
        for _ in range(ROUNDS):
            for name, command in commands.items():
                times[name][0].append(run([*command, tiny], one_core=True).seconds)
                times[name][1].append(run([*command, *labelled(data)], one_core=True).seconds)
    medians = {name: (median(starts), median(wholes)) for name, (starts, wholes) in times.items()}
    peer_start, peer = medians["yake-rust"]
    print(f"Median of {ROUNDS}. Start-up is the same command on one short line.")
    for name, (start, whole) in medians.items():
        ratios = f"{peer / whole:5.1f} times yake-rust, {(peer - peer_start) / (whole - start):5.1f} without start-up"
        print(f"  {name:18}{whole:7.3f} s, start-up {start:.3f} s {ratios}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
