"""Times the thesaurus and the exports, and checks terms added to real MARC records with yaz-marcdump.

Run as ``python -m tests.benchmarks.cataloguing DATA``.
"""

import random
import re
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from kpx_core.export import SUFFIXES, export
from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument, Term
from kpx_core.vocabulary import Vocabulary, read_vocabulary

T = TypeVar("T")

SIZES = (100, 10_000)
TERMS = 10
LETTERS = "ابتجحدرسصطعفقكلمنهوي"
ADDED = re.compile(r"(650|653|883) .. \$8 \d+\\p ")


def run(data: Path) -> None:
    thesaurus(data / "unesco-thesaurus.ttl")
    with TemporaryDirectory() as folder:
        thesaurus(large_thesaurus(Path(folder, "made-up-million-labels.ttl")))
        for records in sorted((data / "marc").iterdir()):
            for suffix in (".mrc", ".marcxml"):
                real_records(records, Path(folder), suffix)
    exports()


def in_worker(label: str, job: Callable[[], T]) -> T:
    """Run the job in a thread, and report the longest time for which this thread could not run."""
    results: list[T] = []
    worker = threading.Thread(target=lambda: results.append(job()))
    begun = last = time.perf_counter()
    processor, stall = time.process_time(), 0.0
    worker.start()
    while worker.is_alive():
        worker.join(0.005)
        now = time.perf_counter()
        stall, last = max(stall, now - last), now
    used = time.process_time() - processor
    print(f"{label}: {last - begun:.2f} s ({used:.2f} s of processor), longest stall {stall * 1000:.0f} ms")
    return results[0]


def thesaurus(path: Path) -> None:
    vocabulary = in_worker(f"Read {path.name}", partial(read_vocabulary, path))
    in_worker("Index its Arabic labels", partial(vocabulary.prepare, "ar"))
    stored = in_worker("Store it", vocabulary.to_bytes)
    in_worker("Restore it", partial(Vocabulary.from_bytes, stored))
    print(f"{len(vocabulary):,} concepts, {len(vocabulary.keys('ar')):,} keys, {len(stored) / 1e6:.2f} MB stored")
    seconds = []
    for phrase in ("الطاقة الشمسية", "حقوق الإنسان", "education", "كلمة لا توجد"):
        for end in range(1, len(phrase) + 1):
            begun = time.perf_counter()
            vocabulary.complete(phrase[:end], "ar")
            seconds.append(time.perf_counter() - begun)
    print(f"A completion: median {statistics.median(seconds) * 1000:.1f} ms, longest {max(seconds) * 1000:.1f} ms")


def large_thesaurus(path: Path) -> Path:
    """40,000 concepts with SKOS-XL labels in 25 languages."""
    chance = random.Random(0)
    languages = ["ar", "en", *(f"q{letter}a" for letter in "abcdefghijklmnopqrstuvw")]
    with path.open("w", encoding="utf-8") as file:
        file.write("@prefix : <http://example.org/> . @prefix xl: <http://www.w3.org/2008/05/skos-xl#> .\n")
        for concept in range(40_000):
            for language in languages:
                text = " ".join("".join(chance.choices(LETTERS, k=6)) for _ in range(2))
                node = f":{language}_{concept}"
                file.write(f':c{concept} xl:prefLabel {node} . {node} xl:literalForm "{text}"@{language} .\n')
    return path


def documents(names: list[str]) -> Iterator[TaggedDocument]:
    """Made-up texts of 300 words, each with ten terms that occur three times."""
    chance = random.Random(0)
    words = ["".join(chance.choices(LETTERS, k=6)) for _ in range(5000)]
    for name in names:
        chosen = chance.sample(words, 100)
        terms = tuple(
            Term(
                word,
                reviewed=rank % 2 == 0,
                concept=None if rank % 3 else Concept(word, f"http://example.org/{word}", "local"),
                score=1 / (rank + 1),
                occurrences=tuple((start, start + 6) for start in range(rank * 7, 2100, 700)),
            )
            for rank, word in enumerate(chosen[:TERMS])
        )
        yield TaggedDocument(Document(f"{name}.txt", "\n".join([" ".join(chosen)] * 3), name), terms)


def exports() -> None:
    print(f"Seconds of processor for {' and '.join(f'{size:,}' for size in SIZES)} documents of {TERMS} terms")
    for suffix in SUFFIXES.values():
        with TemporaryDirectory() as folder:
            seconds = [_timed(size, Path(folder, f"{size}{suffix}")) for size in SIZES]
            print(f"  {suffix:9}", *seconds)
            if suffix in (".mrc", ".marcxml"):
                bare, result = Path(folder, f"bare{suffix}"), Path(folder, f"added{suffix}")
                export((TaggedDocument(each.document, ()) for each in documents(_names(SIZES[-1]))), bare)
                print(f"  {suffix:9}", " " * 7, _timed(SIZES[-1], result, bare), "added to records")


def _names(count: int) -> list[str]:
    return [f"d{number}" for number in range(count)]


def _timed(count: int, path: Path, records: Path | None = None) -> str:
    begun = time.process_time()
    summary = export(documents(_names(count)), path, records=records)
    assert (summary.documents, summary.problems) == (count, ())
    return f"{time.process_time() - begun:7.2f}"


def real_records(records: Path, folder: Path, suffix: str) -> None:
    before = _dump(records)
    names = [line[4:] for line in before if line.startswith("001 ")]
    first, second = folder / f"first{suffix}", folder / f"second{suffix}"
    for earlier in (first, second):
        earlier.unlink(missing_ok=True)
    summary = export(documents(names), first, records=records)
    again = export(documents(names), second, records=first)
    after = _dump(first)
    assert (summary.documents, summary.terms, summary.problems) == (len(names), len(names) * TERMS, ())
    assert [line for line in after if not ADDED.match(line)] == before
    assert len(after) - len(before) == 2 * summary.terms
    assert again.terms == 0 and second.read_bytes() == first.read_bytes()
    print(
        f"{records.name} to {suffix}: {summary.terms:,} terms in {len(names)} records, "
        "other fields unchanged, and a second run adds nothing"
    )


def _dump(path: Path) -> list[str]:
    """The lines of yaz-marcdump, with the two lengths in each leader left out."""
    form = "marc" if path.suffix == ".mrc" else "marcxml"
    text = subprocess.check_output(["yaz-marcdump", "-i", form, str(path)], encoding="utf-8")
    return re.sub(r"(?m)^\d{5}(.{7})\d{5}", r"\1", text).split("\n")


if __name__ == "__main__":
    run(Path(sys.argv[1]))
