"""Timing of whole processes, and the inputs that several benchmarks share. Linux only."""

import json
import lzma
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from typing import NamedTuple

PAPER = ["--method", "hybrid", "--matching", "exact", "--idf", "collection"]
KPX = [sys.executable, "-m", "kpx_core"]
# Linux starts a child's peak memory at its parent's, so a small process in between does the measuring.
STOPWATCH = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stderr=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024, status, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run(command, *, one_core=False):
    pin = (lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})) if one_core else None
    # An installed program has its bytecode and buffers its output.
    environment = {k: v for k, v in os.environ.items() if k not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")}
    with tempfile.TemporaryFile() as output:
        watched = [sys.executable, "-S", "-c", STOPWATCH, *map(str, command)]
        report = subprocess.run(
            watched, stdout=output, stderr=subprocess.PIPE, preexec_fn=pin, env=environment, check=True
        )
        seconds, megabytes, status = map(float, report.stderr.split())
        assert status == 0, command
        output.seek(0)
        return Run(seconds, megabytes, output.read())


def kpx(*arguments, one_core=False):
    return run([*KPX, *arguments], one_core=one_core)


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def labelled(data):
    return [data / "akec", data / "logmani"]


def articles(data):
    with lzma.open(data / "wikipedia-ar.jsonl.xz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_rows(path, rows):
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    return path


def book(rows, words=250_000):
    texts = []
    for row in rows:
        texts.append(row["text"])
        if (words := words - len(row["text"].split())) <= 0:
            break
    return "\n\n".join(texts)


def library(rows, count=100_000, chars=1500):
    """Distinct documents of about 250 words, cut from the articles."""
    pieces = [(row["title"], row["text"][at : at + chars]) for row in rows for at in range(0, len(row["text"]), chars)]
    for number, (title, text) in enumerate(islice(cycle(pieces), count)):
        about = {"category": f"c{number % 7}", "date": f"{2010 + number % 13}-{1 + number % 12:02}-20"}
        yield {"id": str(number), "title": f"{title} {number}", "text": f"{text}\n{number}", **about}
