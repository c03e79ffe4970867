"""Importing again adds what is new, and every decision stays with its document."""

import os
import random
import sys
from pathlib import Path

import pytest

from kpx_core.base.progress import Progress
from kpx_core.errors import Cancelled
from kpx_core.extraction.batch import extractor_for
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Matching
from kpx_core.project.actions.exporting import export_project
from kpx_core.project.actions.removal import Removal
from kpx_core.project.importing import import_documents
from kpx_core.project.indexing import refresh_index
from tests.core.project.searching import search
from tests.core.project.steps import accepting, add_files, add_texts, mark_each, marks, suggester
from tests.core.samples import made_up_text, write_files


def test_new_changed_and_moved_files(project, books):
    write_files(books, {"a.txt": "قمح", "b.txt": "شعير", "c.txt": "ذرة", "d.txt": "عدس"})
    assert add_files(project, books) == {"added": 4}
    mark_each(project)
    write_files(books, {"a.txt": "قمح صلب", "grain/e.txt": "أرز"})
    (books / "b.txt").rename(books / "grain" / "renamed.txt")
    (books / "c.txt").unlink()
    assert add_files(project, books) == {"added": 1, "updated": 1, "unchanged": 2}
    assert marks(project) == {"قمح صلب": ["قمح"], "شعير": ["شعير"], "ذرة": ["ذرة"], "عدس": ["عدس"], "أرز": []}
    assert project.document(2).path == str(books / "grain" / "renamed.txt")
    assert add_files(project, books) == {"unchanged": 4}


def test_a_copy_is_another_place_of_the_same_document(project, books):
    add_files(project, write_files(books, {"a.txt": "قمح"}))
    mark_each(project)
    assert add_files(project, write_files(books, {"b.txt": "قمح"})) == {"unchanged": 2}
    assert marks(project) == {"قمح": ["قمح"]}
    assert sorted(Path(place.path).name for place in project.places(1)) == ["a.txt", "b.txt"]


def test_another_text_under_an_old_name_takes_no_decision(project, books):
    add_files(project, write_files(books, {"scan.txt": made_up_text(1, 3)}))
    project.set_reviews({1: accepting("قمح")})
    add_files(project, write_files(books, {"scan.txt": "تعيش الحيتان في المحيطات الباردة وتهاجر كل عام"}))
    assert [len(project.review(id).decisions) for id in project.ids()] == [1, 0]


@pytest.mark.parametrize("seed", range(12))
def test_no_shuffling_of_rows_moves_a_decision(project, books, seed):
    chooser = random.Random(seed)
    texts = [" ".join("".join(chooser.choices("بتجدرسعقلمن", k=5)) for _ in range(30)) for _ in range(14)]
    for _ in range(4):
        rows = chooser.sample(texts, chooser.randrange(3, 12))
        lines = [f"{number},{text}" for number, text in enumerate(rows, 1)]
        add_files(project, write_files(books, {"t.csv": "\n".join(["id,text", *lines])}))
        assert all(decided in ([], [text]) for text, decided in marks(project).items())
        mark_each(project)
    assert len(project.ids()) == len(marks(project))


def test_gold_that_comes_later_is_taken_in(project, books):
    add_files(project, write_files(books, {"a.txt": "قمح"}))
    add_files(project, write_files(books, {"a.key": "قمح\nحبوب"}))
    assert project.document(1).gold == ("قمح", "حبوب")


@pytest.mark.parametrize(
    ("header", "starts"),
    [
        ("text", ["", "", ""]),
        ("id,text", ["n,", "a,", "b,"]),
        ("id,text", ["a,", "a,", "a,"]),
        ("title,text", ["جديد,", "أول,", "ثان,"]),
        ("title,text", ["تقرير,", "تقرير,", "تقرير,"]),
        ("title,text", ["تقرير,", "تقرير,", "ثان,"]),
    ],
)
@pytest.mark.parametrize("name", ["t.csv", "moved.csv"])
def test_an_inserted_row_takes_no_decision_of_its_neighbours(project, books, header, starts, name):
    rows = [start + text for start, text in zip(starts, ["أرز", "قمح", "شعير"], strict=True)]
    add_files(project, write_files(books, {"t.csv": "\n".join([header, *rows[1:]])}))
    mark_each(project)
    (books / "t.csv").unlink()
    assert add_files(project, write_files(books, {name: "\n".join([header, *rows])})) == {"added": 1, "unchanged": 2}
    assert marks(project) == {"قمح": ["قمح"], "شعير": ["شعير"], "أرز": []}
    assert add_files(project, books) == {"unchanged": 3}


@pytest.mark.parametrize(
    "table", ["id,text\na,قمح\nb,{}", "title,text\nأول,قمح\nثان,{}", "title,text\nتقرير,{}\nتقرير,قمح"]
)
def test_a_changed_row_keeps_its_decisions(project, books, table):
    add_files(project, write_files(books, {"t.csv": table.format("شعير")}))
    mark_each(project)
    write_files(books, {"t.csv": table.format("شعير بري")})
    assert add_files(project, books) == {"updated": 1, "unchanged": 1}
    assert marks(project) == {"قمح": ["قمح"], "شعير بري": ["شعير"]}


def test_namesakes_that_cannot_be_told_apart_are_added(project, books):
    add_files(project, write_files(books, {"t.csv": "title,text\nتقرير,قمح"}))
    mark_each(project)
    add_files(project, write_files(books, {"t.csv": "title,text\nتقرير,أرز\nتقرير,عدس أحمر"}))
    assert marks(project) == {"قمح": ["قمح"], "أرز": [], "عدس أحمر": []}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode file names")
@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".ris", ".xml", ".mrc", ".marcxml", ".html", ".key"])
def test_file_names_that_are_not_unicode(project, books, suffix):
    first, second = os.fsdecode(b"\xde\xe3\xcd.txt"), os.fsdecode(b"\xde\xe3\xce.csv")
    assert add_files(project, write_files(books, {first: "قمح", second: "text\nشعير"})) == {"added": 2}
    assert add_files(project, books) == {"unchanged": 2}
    assert set(project.paths()) == {books / first, books / second}
    assert project.document(1).path == str(books / first)
    assert export_project(project, suggester(project), books.with_suffix(suffix), Progress(), suggested=True).terms == 2


def test_pasted_text_with_half_a_surrogate_pair(project):
    import_documents(project, [Document("\ud83d قمح", "\ud83d قمح", "\ud83d قمح")])
    assert project.document(1).text == "? قمح"


def test_cancelling_keeps_what_was_read(project):
    def documents():
        yield from (Document("pasted", text) for text in ("قمح", "شعير", "ذرة"))
        raise Cancelled

    with pytest.raises(Cancelled):
        import_documents(project, documents())
    assert list(marks(project)) == ["قمح", "شعير", "ذرة"]


def assert_index_is_fresh(project, **given):
    for matching in Matching:
        options = ExtractionOptions(matching=matching, idf="collection", **given)
        kept = refresh_index(project, options, Progress())
        fresh = extractor_for((each for _, each in project.documents()), options).rarity.index
        assert kept.documents == fresh.documents
        assert kept.table.keys.tolist() == fresh.table.keys.tolist()
        assert kept.table.rows.tolist() == fresh.table.rows.tolist()


@pytest.mark.parametrize("seed", range(3))
def test_the_index_equals_a_fresh_one_after_any_changes(project, books, seed):
    chooser = random.Random(seed)
    for step in range(25):
        texts = {f"{chooser.randrange(8)}.txt": made_up_text(chooser.random(), 1) for _ in range(2)}
        add_files(project, *(write_files(books, texts) / name for name in texts))
        Removal([id for id in project.ids() if chooser.random() < 0.15]).remove(project)
        if chooser.random() < 0.5:
            assert_index_is_fresh(project, language="en" if step in range(10, 15) else None)
    Removal(project.ids()).remove(project)
    assert_index_is_fresh(project)


def test_cancelled_indexing_is_made_up_for(project, monkeypatch):
    monkeypatch.setattr("kpx_core.project.indexing.BATCH_CHARS", 2000)
    ids = add_texts(project, *(f"مكتبة {made_up_text(seed, 1)}" for seed in range(120)))

    class Impatient(Progress):
        def step(self, amount=1):
            if project.rows("SELECT 1 FROM word_runs"):
                raise Cancelled

    with pytest.raises(Cancelled):
        refresh_index(project, ExtractionOptions(), Impatient())
    assert_index_is_fresh(project)
    assert search(project, "مكتبة") == ids
