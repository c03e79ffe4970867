"""Each command, and `kpx_core.extract`, on small and large inputs."""

import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

import kpx_core
from kpx_core.base.assets import asset
from kpx_core.model.options import PAPER as PAPER_OPTIONS
from kpx_core.text.forms.lexicon import background_table
from tests.benchmarks.measuring import PAPER, articles, book, kpx, labelled, run, timed

WITHOUT_IMPORT = """
import sys, time
import nltk.stem.isri
from kpx_core.cli import main
start = time.perf_counter()
main(sys.argv[1:])
print(time.perf_counter() - start)
"""


def main(data):
    tables = ("spellings", "terms", "phrases", "folded")
    print(f"Loading the background: {timed(lambda: [background_table(name) for name in tables]):.3f} s")
    rows = articles(data)
    texts = {
        "100 words": " ".join(book(rows, 100).split()[:100]),
        "3,000 words": book(rows, 3000),
        "250,000 words": book(rows),
    }
    print("kpx_core.extract, in ms: default, paper's settings")
    for name, text in texts.items():
        calls = (partial(kpx_core.extract, text, **options) for options in ({}, PAPER_OPTIONS))
        print(f"  {name:16}", *(f"{1000 * median(timed(call) for _ in range(5)):8.1f}" for call in calls))

    print("Commands, in s: the 30 sample articles, the 400 labelled documents")
    with tempfile.TemporaryDirectory() as folder:
        times = {}
        for place, paths in enumerate(([asset("sample.jsonl")], labelled(data))):
            scratch = Path(folder) / str(place)
            scratch.mkdir()
            for name, arguments in {
                "extract": ["extract", *paths],
                "index": ["index", *paths, "-o", scratch / "i.npz"],
                "evaluate": ["evaluate", *paths],
                "evaluate --charts": ["evaluate", *paths, "--charts", scratch],
                "train": ["train", *paths, "-o", scratch / "r.npz"],
                "import": ["import", scratch / "p.kpx", *paths],
                "export": ["export", scratch / "p.kpx", "-o", scratch / "o.csv", "--include", "suggested"],
            }.items():
                times.setdefault(name, []).append(kpx(*arguments).seconds)
        for name, (small, large) in times.items():
            print(f"  {name:20}{small:7.2f}{large:7.2f}")

    print("The sweep over α and list length, less importing NLTK, against one extract")
    for name, options in (("paper", PAPER), ("hybrid", ["--method", "hybrid"]), ("learned", ["--method", "learned"])):
        command = [sys.executable, "-c", WITHOUT_IMPORT, "evaluate", *labelled(data), *options]
        sweep = min(float(run(command, one_core=True).output.split()[-1]) for _ in range(2))
        one = min(kpx("extract", *labelled(data), *options, one_core=True).seconds for _ in range(2))
        print(f"  {name:8}{sweep:6.2f} s, {sweep / one:.1f} times {one:.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
