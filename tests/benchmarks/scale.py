"""`kpx extract` on a whole encyclopaedia, and on one very long line."""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import articles, kpx, write_rows

LINE_BYTES = 10_000_000


def main(data):
    rows = articles(data)
    with tempfile.TemporaryDirectory() as folder:
        whole, tenth = (
            write_rows(Path(folder) / "all.jsonl", rows),
            write_rows(Path(folder) / "tenth.jsonl", rows[::10]),
        )
        line = Path(folder) / "line.txt"
        line.write_text(
            " ".join(row["text"] for row in rows).replace("\n", " ").encode()[:LINE_BYTES].decode(errors="ignore"),
            "utf-8",
        )
        share = tenth.stat().st_size / whole.stat().st_size
        cases = {
            f"a tenth ({share:.1%} of the text)": [tenth],
            "all": [whole],
            "all, --jobs 2": [whole, "--jobs", "2"],
            "one 10 MB line": [line],
        }
        runs = {name: kpx("extract", *arguments, "--format", "jsonl") for name, arguments in cases.items()}
    for name, each in runs.items():
        print(f"  {name:32}{each.seconds:7.2f} s {each.megabytes:6.0f} MB")
    small, one, two, _ = runs.values()
    print(
        f"  All takes {one.seconds / small.seconds:.1f} times a tenth. "
        f"Two jobs are {one.seconds / two.seconds:.2f} times as fast."
    )
    print(f"  Same output: {one.output == two.output}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
