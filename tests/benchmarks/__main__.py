"""``python -m tests.benchmarks DATA [PART ...]``. docs/speed.md says what DATA holds."""

import argparse
import subprocess
import sys
from pathlib import Path

PARTS = (
    "peers",
    "accuracy",
    "kinds",
    "subjects",
    "interfaces",
    "scale",
    "window",
    "reading",
    "cataloguing",
    "categories",
)

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
parser.add_argument("data", type=Path)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
arguments = parser.parse_args()
for part in arguments.parts or PARTS:
    print(f"\n== {part}", flush=True)
    # A process each, so that one part's memory and caches do not colour the next.
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{part}", str(arguments.data)], check=True)
