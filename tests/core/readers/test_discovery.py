import io
import os
import subprocess
import sys

import pytest

from kpx_core.readers import find_orphan_gold, limits
from kpx_core.readers.faults import ReadFault
from tests.core.readers.samples import FIRST, SECOND, TEXT, read, read_files, write

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes or any bytes in a name")


def test_folders_are_read_in_depth_and_in_order(tmp_path):
    names = ["a.txt", "b/c/ملف.txt", "b/x.txt", "c.TXT", "d/x.txt"]
    documents, problems = read_files(tmp_path, dict.fromkeys(reversed(names), TEXT))
    assert list(documents) == names
    assert [document.category for document in documents.values()] == ["", "c", "b", "", "d"]
    assert documents["b/c/ملف.txt"].title == "ملف"
    assert not problems


def test_only_files_that_would_be_missed_are_reported(tmp_path):
    quiet = [".hidden.txt", ".git/a.txt", "~$lock.docx", "a.kpx", "README.md", "LICENSE.txt"]
    documents, problems = read_files(tmp_path, dict.fromkeys([*quiet, "old.doc", "a.zip", "z.txt"], "x"))
    assert list(documents) == ["z.txt"]
    assert problems == {"old.doc": ReadFault.NOT_AS_NAMED, "": ReadFault.PASSED_OVER}


def test_a_file_that_is_named_is_read_whatever_its_name(tmp_path):
    write(tmp_path, {"README": TEXT, ".notes.log": TEXT})
    documents, problems = read(tmp_path / "README", tmp_path / "gone.txt", tmp_path / ".notes.log")
    assert [document.text for document in documents] == [TEXT, TEXT]
    assert [problem.cause for problem in problems] == [ReadFault.MISSING]


def test_finding_nothing_is_explained(tmp_path):
    write(tmp_path, {"a.key": "نخيل"})
    assert read(tmp_path)[1][0].cause is ReadFault.NO_DOCUMENTS
    assert read(tmp_path / "a.key")[1][0].cause is ReadFault.GOLD_ONLY


@posix_only
def test_links_loops_and_pipes(tmp_path):
    top = write(tmp_path, {"top/in/a.txt": TEXT, "outside.txt": TEXT}) / "top"
    (top / "in/up").symlink_to(tmp_path)
    (top / "link.txt").symlink_to(top / "in/a.txt")
    (top / "self.txt").symlink_to(top / "self.txt")
    os.mkfifo(top / "pipe.txt")
    documents, problems = read(top, top / "in", top / "in/a.txt")
    assert [document.path for document in documents] == [str(top / "in/a.txt")]
    assert not problems


@posix_only
def test_a_name_that_is_not_unicode_can_be_printed(tmp_path):
    (document,), _ = read(write(tmp_path, {os.fsdecode("ملف.txt".encode("cp1256")): TEXT}))
    assert (document.name + document.title).encode()


def test_folders_past_the_depth_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FOLDER_DEPTH", 1)
    documents, problems = read_files(tmp_path, {"a/a.txt": TEXT, "a/b/b.txt": TEXT})
    assert (list(documents), problems) == (["a/a.txt"], {"a/b": ReadFault.FOLDER_TOO_DEEP})


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("cp1256"))))
    (document,), _ = read("-", "-")
    assert (document.name, document.text, document.path) == ("-", TEXT, "")


def test_text_files_load_no_heavy_module(tmp_path):
    script = (
        "import sys; from kpx_core.readers import read_documents;"
        "assert list(read_documents(sys.argv[1:], on_problem=print));"
        "assert not {'numpy', 'multiprocessing', 'csv', 'lxml', 'zipfile', 'subprocess'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, write(tmp_path, {"a.txt": TEXT, "a.key": "نخيل"})], check=True)


def test_key_files_beside_documents(tmp_path):
    files = {
        "a.txt": TEXT,
        "a.key": "\ufeffنخيل\r\n\r\n ري, حديث \n",
        "b.txt": TEXT,
        "c.txt": TEXT,
        "c.key": "تمر؛ ماء",
    }
    documents, _ = read_files(tmp_path, {**files, "lost.key": "تمر"})
    assert [document.gold for document in documents.values()] == [("نخيل", "ري, حديث"), None, ("تمر", "ماء")]
    assert find_orphan_gold([tmp_path]) == ["lost"]
    assert find_orphan_gold([tmp_path / "a.txt"]) == []
    assert read(tmp_path / "a.txt", tmp_path / "a.key") == ([documents["a.txt"]], [])


@pytest.mark.parametrize("opened", ["", "documents", "documents/raw"])
def test_akec(tmp_path, opened):
    files = {f"documents/{rendering}/Env01.txt": TEXT + rendering for rendering in ("lemmatized", "pure", "raw")}
    files["keyphrases/sort_frequency/pure.txt"] = "Env01 : النخيل,طرق الري\nEnv02 : التمر\n"
    files["keyphrases/sort_frequency/lemmatized.txt"] = files["keyphrases/sort_lm/pure.txt"] = "Env01 : نخل\n"
    write(tmp_path, {**files, "split/train.txt": "Env01", "README.md": "AKEC"})
    (document,), problems = read(tmp_path / opened)
    assert (document.text, document.category, document.gold) == (TEXT + "raw", "Env", ("النخيل", "طرق الري"))
    assert find_orphan_gold([tmp_path / opened]) == ["Env02"]
    assert not problems


@pytest.mark.parametrize("pattern", [".", "docsutf8", "*"])
def test_docsutf8_with_keys(tmp_path, pattern):
    files = {"docsutf8/a.txt": TEXT, "keys/a.key": "palms\nwater", "keys/b.txt": "dates"}
    write(tmp_path, {**files, "lan.txt": "en", "language.txt": "english", "README": "About"})
    paths = sorted(tmp_path.iterdir()) if pattern == "*" else [tmp_path / pattern]
    (document,), problems = read(*paths)
    assert (document.gold, document.category, problems) == (("palms", "water"), "", [])
    assert find_orphan_gold(paths) == ["b"]


def test_copies_of_labelled_documents_count_once(tmp_path):
    files = {}
    for folder, name, text in (
        ("All", "a", FIRST),
        ("All", "b", SECOND),
        ("Farms", "a", FIRST),
        ("Water", "b", SECOND),
    ):
        files |= {f"{folder}/{name}.txt": text, f"{folder}/{name}.key": "نخيل"}
    documents, _ = read_files(tmp_path, {**files, "Bare/a.txt": f"\ufeff{FIRST}\r\n", "Other/a.txt": TEXT})
    assert list(documents) == ["Farms/a.txt", "Other/a.txt", "Water/b.txt"]
    assert find_orphan_gold([tmp_path]) == []


@pytest.mark.parametrize(
    ("gold", "phrases"),
    [
        ("قمح - ماء النهر / ري", ("قمح", "ماء النهر", "ري")),
        ("الحرب العراقية - الإيرانية", ("الحرب العراقية - الإيرانية",)),
        ("قمح\tماء، ري\t", ("قمح", "ماء", "ري")),
        ("<urn:a>\tمصر - تاريخ - مصادر\tQ12\n", ("مصر - تاريخ - مصادر",)),
        ("\n", None),
    ],
)
def test_gold_as_people_and_other_tools_write_it(tmp_path, gold, phrases):
    documents, _ = read_files(tmp_path, {"a.txt": TEXT, "a.key": gold})
    assert documents["a.txt"].gold == phrases


def test_several_folders_are_each_a_category(tmp_path):
    write(tmp_path, {"Food/a.txt": FIRST, "Space/b.txt": SECOND})
    documents, _ = read(tmp_path / "Food", tmp_path / "Space")
    assert [each.category for each in documents] == ["Food", "Space"]
