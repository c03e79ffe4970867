"""The command line: formats, exit statuses and users' mistakes."""

import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from kpx_core import extract
from kpx_core.base.assets import asset
from kpx_core.extraction import prepared
from kpx_core.extraction import waiting as waiting_batches
from tests.core.samples import made_up_text, run, write_files

PAPER = ["--method", "hybrid", "--matching", "exact", "--idf", "collection"]
FILES = {f"books/{number}.txt": made_up_text(number) for number in range(5)}
FILES |= {f"books/{number}.key": "قمح\nالنهر" for number in range(5)}


@pytest.fixture(autouse=True)
def in_a_library(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, FILES))


def extracted(capsys, *arguments):
    status, out, _ = run(capsys, "extract", "--format", "jsonl", *arguments)
    assert status == 0
    return {row["document"]: row["keyphrases"] for row in map(json.loads, out.splitlines())}


def in_a_process(*arguments, text="", **environment):
    command = [sys.executable, "-m", "kpx_core", *map(str, arguments)]
    done = subprocess.run(command, input=text.encode(), capture_output=True, env=os.environ | environment, check=True)
    return done.stdout.decode()


@pytest.mark.parametrize("method", ["learned", "hybrid", "yake", "tfidf"])
def test_the_command_and_the_function_agree(capsys, method):
    [found] = extracted(capsys, "books/0.txt", "--method", method).values()
    assert found == [
        {"phrase": each.phrase, "score": each.score, "occurrences": [list(span) for span in each.occurrences]}
        for each in extract(FILES["books/0.txt"], method=method)
    ]


def test_offsets_count_the_text_as_it_is_read(capsys):
    Path("a.txt").write_bytes("\ufeff📚 قمح\r\nشعير\r\nقمح".encode())
    text = run(capsys, "text", "a.txt")[1]
    for each in extracted(capsys, "a.txt")["a.txt"]:
        assert {text[start:end] for start, end in each["occurrences"]} == {each["phrase"]}


def test_csv_is_safe_to_open_in_a_spreadsheet(tmp_path, capsys):
    write_files(tmp_path, {"=1+1.txt": "قمح"})
    out = run(capsys, "extract", "=1+1.txt", "--format", "csv")[1]
    assert out.startswith("\ufeff")
    [row] = csv.DictReader(io.StringIO(out[1:]))
    assert (row["document"], row["rank"], row["phrase"], row["count"]) == ("'=1+1.txt", "1", "قمح", "1")


def test_the_table_gives_phrases_or_the_reason_for_none(tmp_path, capsys):
    write_files(tmp_path, {"a.txt": "قمح", "b.txt": "في من على"})
    status, out, _ = run(capsys, "extract", "a.txt", "b.txt")
    assert status == 0
    assert out.index("a.txt") < out.index("قمح") < out.index("b.txt") < out.index("only stop words")


def test_an_unreadable_input_is_named_and_the_rest_is_done(capsys):
    status, out, err = run(capsys, "extract", "gone.txt", "books", "--format", "jsonl")
    assert (status, len(out.splitlines())) == (1, 5)
    assert "gone.txt" in err


def test_a_huge_number_of_phrases_is_served_or_refused(capsys):
    assert run(capsys, "extract", "books", "--top", 10**20)[0] in (0, 2)


def test_word_lists_come_from_files(tmp_path, capsys):
    write_files(tmp_path, {"a.txt": "قمح. في. شعير. عدس.", "stop.txt": "\ufeffقمح\r\n\r\n", "never.txt": "الشعير"})
    found = extracted(capsys, "a.txt", "--stop-words", "stop.txt", "--exclude", "never.txt")["a.txt"]
    assert {each["phrase"] for each in found} == {"في", "عدس"}


@pytest.mark.parametrize("matching", ["folded", "exact"])
@pytest.mark.parametrize("grouping", ["document", "folder"])
def test_a_saved_index_stands_for_its_collection(tmp_path, capsys, matching, grouping):
    write_files(tmp_path, {"books/more/a.txt": "قمح وسوق"})
    assert run(capsys, "index", "books", "-o", "words.idx", "--group-by", grouping)[0] == 0
    options, name = ["--method", "tfidf", "--matching", matching], str(Path("books/0.txt"))
    together = extracted(capsys, "books", *options, "--idf", "collection", "--group-by", grouping)
    assert extracted(capsys, name, *options, "--idf", "words.idx")[name] == together[name]
    assert together[name][0]["score"] > 0


def test_the_order_of_files_and_spooling_change_nothing(capsys, monkeypatch):
    names = [f"books/{number}.txt" for number in range(5)]
    expected = extracted(capsys, *names)
    monkeypatch.setattr(prepared, "BATCH_CHARS", 1)
    monkeypatch.setattr(waiting_batches, "BATCHES_IN_MEMORY", 1)
    assert extracted(capsys, *reversed(names)) == expected


@pytest.mark.parametrize("options", [[], PAPER])
def test_jobs_the_hash_seed_and_the_locale_change_nothing(options):
    arguments, text = (
        ["extract", "-", "books", asset("sample.jsonl"), "--format", "jsonl", *options],
        "قمح. شعير. ذرة. عدس.",
    )
    one = in_a_process(*arguments, text=text, PYTHONHASHSEED="1")
    assert one == in_a_process(*arguments, "--jobs", 2, text=text, PYTHONHASHSEED="2", PYTHONIOENCODING="ascii")
    assert len(json.loads(one.splitlines()[0])["keyphrases"]) == 4


def test_evaluate_prints_an_entry_for_each_setting(capsys):
    status, out, _ = run(capsys, "evaluate", "books", "--format", "json")
    results = json.loads(out)["results"]
    assert (status, len(results)) == (0, (9 + 9 + 1 + 1) * 3)
    names = {"method", "alpha", "top", "precision", "recall", "f1", "accuracy", "mcc", "tp", "fp", "fn", "tn"}
    assert all(names <= row.keys() and row["tp"] + row["fn"] == 10 for row in results)
    assert len(run(capsys, "evaluate", "books", "--format", "csv")[1].splitlines()) == len(results) + 1


def test_evaluate_saves_charts_and_counts_what_has_no_partner(tmp_path, capsys):
    write_files(tmp_path, {"books/alone.txt": "قمح", "books/orphan.key": "قمح"})
    status, out, err = run(capsys, "evaluate", "books", *PAPER, "--top", 7, "--charts", "a/b", "--chart-format", "svg")
    assert (status, out.count("hybrid")) == (0, 9)
    assert "5. Without: 1. Gold lists without a document: 1." in err
    assert len(list(Path("a/b").glob("*.svg"))) == 5


def test_evaluate_says_when_a_scenario_leaves_nothing_to_score(capsys):
    for number in range(4):
        only_one = [f"books/{each}.txt" for each in range(4)]
        for key in Path("books").glob("*.key"):
            key.unlink()
        Path(f"books/{number}.key").write_text("قمح", "utf-8")
        _, out, err = run(capsys, "evaluate", *only_one, *PAPER, "--scenario", "25-75", "--format", "json")
        assert bool(json.loads(out)["results"]) == ("none is left" not in err)


def test_import_and_export(capsys):
    assert run(capsys, "import", "a.kpx", "books")[:2] == (0, "5 added, 0 updated, 0 unchanged\n")
    assert run(capsys, "import", "a.kpx", "books", "gone.txt")[:2] == (1, "0 added, 0 updated, 5 unchanged\n")
    assert "--include suggested" in run(capsys, "export", "a.kpx", "-o", "a.jsonl")[2]
    assert run(capsys, "export", "a.kpx", "-o", "a.jsonl", "--include", "suggested")[0] == 0
    exported = [json.loads(line)["keyphrases"] for line in Path("a.jsonl").read_text("utf-8").splitlines()]
    for ours, theirs in zip(exported, extracted(capsys, "books").values(), strict=True):
        assert [each["occurrences"] for each in ours] == [each["occurrences"] for each in theirs]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("", 2),
        ("extrct books", 2),
        ("extract", 2),
        *(
            (f"extract books --{option}", 2)
            for option in ("alpha 0", "alpha nan", "alpha x", "top 0", "top ²", "jobs 0")
        ),
        *((f"extract books --{option}", 2) for option in ("max-words 9", "language arabic", "column x", "method x")),
        *((f"extract books --{option} gone", 2) for option in ("idf", "ranker", "stop-words", "exclude")),
        *((f"extract books --{option} books", 2) for option in ("idf", "ranker", "stop-words")),
        *((f"extract books --{option} books/0.txt", 2) for option in ("idf", "ranker")),
        ("extract books --idf background --group-by folder", 2),
        ("extract books/0.key", 1),
        ("text gone.txt", 1),
        ("index gone -o a.idx", 1),
        ("index books -o gone/a.idx", 1),
        ("index books -o .", 1),
        ("index books -o books/0.txt", 2),
        ("index books -o books/0.key", 2),
        ("index books broken.pdf -o broken.pdf", 2),
        ("train books -o books/0.txt", 2),
        ("train books -o books/0.key", 2),
        ("train books -o gone/a", 1),
        ("evaluate gone", 1),
        ("evaluate books --ranker gone", 2),
        ("evaluate books --idf gone", 2),
        ("evaluate books --charts books/0.txt", 1),
        ("import books/0.txt books", 1),
        ("import gone/a.kpx books", 1),
        ("export gone.kpx -o a.csv", 1),
        ("export books/0.txt -o a.csv", 1),
        ("export a.kpx -o a.doc", 2),
    ],
)
def test_a_mistake_gets_a_message_and_changes_no_file(tmp_path, capsys, call, expected):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    Path("broken.pdf").write_bytes(b"%PDF")
    before = files()
    status, _, err = run(capsys, *call.split())
    assert status == expected
    assert "kpx" in err
    assert "Errno" not in err
    assert files() == before


@pytest.mark.parametrize("command", [["index"], ["train"], ["classify", "train"]])
def test_a_model_never_replaces_a_project(capsys, command):
    run(capsys, "import", "library.kpx", "books")
    before = Path("library.kpx").read_bytes()
    status, _, error = run(capsys, *command, "books", "-o", "library.kpx")
    assert (status, Path("library.kpx").read_bytes()) == (2, before)
    assert "is a project" in error


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "jsonl", "html"])
def test_an_export_among_the_documents_is_not_imported(capsys, suffix):
    run(capsys, "import", "library.kpx", "books")
    run(capsys, "export", "library.kpx", "-o", f"books/terms.{suffix}", "--include", "suggested")
    _, out, error = run(capsys, "import", "library.kpx", "books")
    assert out.startswith("0 added")
    assert "results that KPX wrote" in error


def test_a_folders_name_is_a_column_and_no_subject(capsys):
    write_files(Path("shelf"), {"New folder/a.txt": made_up_text(1)})
    run(capsys, "import", "library.kpx", "shelf")
    for name, count in (("a.csv", 1), ("a.ris", 0), ("a.mrc", 0)):
        run(capsys, "export", "library.kpx", "-o", name, "--include", "suggested")
        without_paths = Path(name).read_bytes().replace(b"New folder" + os.sep.encode(), b"")
        assert min(without_paths.count(b"New folder"), 1) == count


def test_a_list_of_words_may_stand_on_one_line(capsys):
    write_files(Path(), {"lines.txt": "قمح\nالنهر", "commas.txt": "قمح، النهر"})
    one, other = (extracted(capsys, "books", "--stop-words", name) for name in ("lines.txt", "commas.txt"))
    assert one == other != extracted(capsys, "books")
