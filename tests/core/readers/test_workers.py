import gzip
import lzma
import multiprocessing
import os
import random
import threading
import zipfile
from io import BytesIO

import pytest

from kpx_core.base.progress import Progress
from kpx_core.errors import Cancelled, KpxError
from kpx_core.readers import limits, read_documents
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.pdf import tesseract
from kpx_core.readers.workers import FileWorkers
from tests.core.readers.other_samples import records, works
from tests.core.readers.pdfs import column, pdf
from tests.core.readers.samples import ROWS, TEXT, documents_of, read, tables_of, write, zipped


def crash(path, name):
    os._exit(1)


def hang(path, name):
    threading.Event().wait()


@pytest.mark.parametrize(("task", "seconds", "cause"), [(crash, 60, ReadFault.CRASHED), (hang, 4, ReadFault.TOO_SLOW)])
def test_a_crash_or_a_hang_costs_one_file(task, seconds, cause, monkeypatch):
    monkeypatch.setattr(limits, "WORKER_SECONDS", seconds)
    workers = FileWorkers(1)
    with pytest.raises(KpxError) as caught:
        workers.call(task, "a", "a")
    assert caught.value.cause is cause
    assert workers.call(max, "a", "b") == "b"
    workers.close()


@pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".xlsx", ".pdf"])
def test_cancel_stops_the_reading_and_leaves_nothing_running(tmp_path, suffix):
    before = set(multiprocessing.active_children()), set(threading.enumerate())
    if suffix == ".pdf":
        write(tmp_path, {"a.pdf": pdf(column(TEXT)), "b.pdf": pdf(*[column(TEXT)] * 500)})
    else:
        write(tmp_path, {"a" + suffix: tables_of(ROWS + ROWS[1:] * 100)[suffix]})
    progress = Progress()
    documents = read_documents([tmp_path], progress=progress, on_problem=pytest.fail, jobs=2)
    next(documents)
    progress.cancel()
    with pytest.raises(Cancelled):
        for _ in range(50):
            next(documents)
    assert (set(multiprocessing.active_children()), set(threading.enumerate())) == before


def damaged(data, chance):
    """Damage inside an archive's parts too, where no checksum gives it away."""
    if data.startswith(b"PK") and chance.random() < 0.6:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}
        name = chance.choice(list(parts))
        return zipped(parts | {name: damaged(parts[name], chance)})
    result = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(result) + 1)
        end = start + chance.choice([1, 1, 1, 8, 200, len(result)])
        result[start:end] = chance.choice([b"", chance.randbytes(1), bytes(8), b"9" * 9, result[start:end] * 2])
    return bytes(result)


def test_damaged_copies_give_a_document_or_a_message(tmp_path, monkeypatch):
    monkeypatch.setattr(tesseract, "find", lambda: None)
    chance = random.Random(1)
    originals = documents_of(TEXT) | tables_of(ROWS) | {".pdf": pdf(column(TEXT), column(TEXT, letters=40))}
    originals |= {
        ".jsonl.gz": gzip.compress(originals[".jsonl"], mtime=0),
        ".jsonl.xz": lzma.compress(originals[".jsonl"]),
    }
    originals |= records() | works()
    files = {f"{n}{suffix}": damaged(data, chance) for suffix, data in originals.items() for n in range(40)}
    documents, problems = read(write(tmp_path, files), jobs=2)
    answered = {document.path for document in documents} | {problem.fields["path"] for problem in problems}
    assert answered == {str(tmp_path / name) for name in files}
    assert all(problem.fields["path"] in str(problem) for problem in problems)
    assert not {ReadFault.CRASHED, ReadFault.TOO_SLOW} & {problem.cause for problem in problems}
    assert all(b"\r" not in document.text.encode() for document in documents)
