"""Word recovery and reading speed for each format: ``python -m tests.benchmarks.reading DATA``."""

import re
import sys
import tempfile
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import mean

from kpx_core.model.document import Document
from kpx_core.readers import read_documents, read_text
from tests.core.readers.other_samples import records, works
from tests.core.readers.pdfs import combined
from tests.core.readers.samples import documents_of, tables_of

SMALL_COPIES = 100
LARGE_ARTICLES = 500
LARGE_ROWS = 100_000
LARGE_PAGES = 200
SCANNED_PAGES = 6


def _timed(path: Path, jobs: int | None = None) -> tuple[float, int]:
    """Seconds, with the start of any worker process, and the number of documents."""
    start = time.perf_counter()
    count = sum(1 for _ in read_documents([path], on_problem=print, jobs=jobs))
    return time.perf_counter() - start, count


def _arabic_words(text: str) -> Counter[str]:
    return Counter(re.findall("[ء-ي]+", re.sub("[\u064b-\u065f\u0670ـ]", "", text)))


def _recovery(samples: Path) -> None:
    source = _arabic_words(read_text(samples / "source.txt"))
    shares = {
        Path(document.path).name: (_arabic_words(document.text) & source).total() / source.total()
        for document in read_documents([samples], on_problem=print)
    }
    print("Share of source.txt's Arabic words")
    for name, share in shares.items():
        print(f"  {name:34}{share:7.1%}")
    of_pdfs = [shares.get(path.name, 0) for path in samples.glob("*.pdf")]
    print(f"  PDFs: {mean(of_pdfs):.1%} on average, and {min(of_pdfs):.1%} at least")


def _copies(folder: Path, suffix: str, data: bytes, count: int) -> Path:
    folder.mkdir()
    for number in range(count):
        (folder / f"{number}{suffix}").write_bytes(data)
    return folder


def _speed(samples: Path, articles: list[Document], scratch: Path) -> None:
    text = read_text(samples / "source.txt")
    book = "\n".join(article.text for article in articles)
    header = ["id", "title", "text"]
    rows = [[str(n), articles[n % len(articles)].title, f"{n} {book[n : n + 300]}"] for n in range(LARGE_ROWS)]
    page = (samples / "libreoffice_naskh.pdf").read_bytes()
    small = documents_of(text) | tables_of([header, *rows[:10]]) | {".pdf": page}
    large = documents_of(book) | tables_of([header, *rows]) | {".pdf": combined(*[page] * LARGE_PAGES)}
    print(f"\nSmall: {len(text.split())} words, 10 rows or one page, in a folder of {SMALL_COPIES} copies")
    print(f"Large: {len(book.split()):,} words, {LARGE_ROWS:,} rows or {LARGE_PAGES} pages")
    print(f"  {'':8}{'small, ms a file':>18}{'large, s':>10}{'large, MB':>11}")
    for suffix, data in small.items():
        each = _timed(_copies(scratch / f"small{suffix}", suffix, data, SMALL_COPIES))[0] / SMALL_COPIES
        seconds = _timed(_copies(scratch / f"large{suffix}", suffix, large[suffix], 1))[0]
        print(f"  {suffix:8}{each * 1000:18.2f}{seconds:10.2f}{len(large[suffix]) / 1e6:11.1f}")
    for suffix, data in (works() | records()).items():
        each = _timed(_copies(scratch / f"small{suffix}", suffix, data, SMALL_COPIES))[0] / SMALL_COPIES
        print(f"  {suffix:10}{each * 1000:16.2f}  (two paragraphs, or one record)")
    scan = combined(*[(samples / "scan_image_only.pdf").read_bytes()] * SCANNED_PAGES)
    folders = {
        "20 PDFs of 10 pages": _copies(scratch / "pdfs", ".pdf", combined(*[page] * 10), 20),
        f"a scan of {SCANNED_PAGES} pages": _copies(scratch / "scan", ".pdf", scan, 1),
    }
    for label, folder in folders.items():
        print(f"  {label}: {_timed(folder, jobs=1)[0]:.2f} s on one core, {_timed(folder)[0]:.2f} s on all")


def run(data: Path) -> None:
    wikipedia = data / "wikipedia-ar.jsonl.xz"
    _recovery(data / "formats")
    articles = list(islice(read_documents([wikipedia], on_problem=print), LARGE_ARTICLES))
    with tempfile.TemporaryDirectory() as scratch:
        _speed(data / "formats", articles, Path(scratch))
    for path in (data / "logmani", wikipedia):
        seconds, count = _timed(path)
        print(f"  {path.name}: {count:,} documents in {seconds:.2f} s")


if __name__ == "__main__":
    run(Path(sys.argv[1]))
