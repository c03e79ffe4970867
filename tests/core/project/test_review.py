"""Decisions, search, the collection's phrases and export from a project."""

import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

from kpx_core.base.progress import Progress
from kpx_core.errors import WrongCall
from kpx_core.export import Format
from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.options import PAPER, ExtractionOptions
from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.actions.exporting import export_project
from kpx_core.project.actions.learning import gold_counts, with_gold
from kpx_core.project.actions.reviewing import accept_top
from kpx_core.project.collection.query import quoted
from kpx_core.project.collection.selection import Documents, Filter
from kpx_core.project.review_list import terms_of
from kpx_core.project.store import Project
from kpx_core.project.unnamed import UnnamedProjects
from tests.core.project.searching import search
from tests.core.project.steps import accepting, add_files, add_texts, suggester
from tests.core.samples import sample_documents, write_files

TEXT = "الطاقة الشمسية مصدر نظيف. تنتشر الطاقة الشمسية في الصحراء. نهتم بالطاقة وبكل طاقة."
REVIEW = Review(
    (
        Decision("الطاقة الشمسية", Verdict.ACCEPTED, concept=Concept("طاقة شمسية", "urn:example:1", "local")),
        Decision("الصحراء", Verdict.ACCEPTED, wording="الصحاري"),
        Decision("نظيف", Verdict.REJECTED),
        Decision("البيئة", Verdict.ACCEPTED),
    ),
    category=Decision("علوم", Verdict.ACCEPTED),
)


def test_a_review_and_the_options_outlive_closing(project):
    [id] = add_texts(project, TEXT)
    options = ExtractionOptions(alpha=0.3, excluded={"مصدر"}, stop_words=set())
    project.set_reviews({id: replace(REVIEW, done=True)})
    project.set_options(options)
    project.close()
    with closing(Project(project.path)) as again:
        assert (again.review(id), again.options()) == (replace(REVIEW, done=True), options)


@pytest.mark.parametrize(
    "options",
    [
        {"alpha": 0.1, "top": 1},
        {"method": "yake"},
        {"method": "tfidf", "max_words": 1},
        PAPER,
        {"language": "en"},
        {"added_stop_words": {"الطاقة", "الصحراء"}},
        {"stop_words": set(TEXT.replace(".", "").split())},
        {"excluded": {"الطاقة الشمسية", "نظيف"}},
        {"group_by": "folder"},
    ],
)
def test_no_option_alters_a_decision(project, options):
    [id] = add_texts(project, TEXT)
    project.set_reviews({id: REVIEW})
    changed = suggester(project, **options)
    rows = changed.review_list(Document("", TEXT)).rows(changed.extractor.options, project.review(id))
    assert {row.decision for row in rows} - {None} == set(REVIEW.decisions)
    assert {term.label for term in terms_of(rows, suggested=False)} == {"طاقة شمسية", "الصحاري", "البيئة"}
    before, _ = accept_top(project, changed, [id], Progress())
    assert project.review(id).decisions[:4] == REVIEW.decisions
    project.set_reviews(before)
    assert project.review(id) == REVIEW


def test_decisions_that_another_language_kept_apart_both_stand(project):
    review = Review((Decision("الطاقة", Verdict.ACCEPTED), Decision("بالطاقة", Verdict.REJECTED)))
    review_list = suggester(project, language="ar").review_list(Document("", TEXT))
    review = review_list.deciding(review, [Decision("مصدر", Verdict.ACCEPTED)])
    assert len(review.decisions) == 3
    terms = terms_of(review_list.rows(ExtractionOptions(), review), suggested=False)
    assert {term.label for term in terms} == {"الطاقة", "مصدر"}


def test_deciding_again_replaces_and_withdrawing_removes(project):
    review_list, rejection = suggester(project).review_list(Document("", TEXT)), Decision("بالصحراء", Verdict.REJECTED)
    review = review_list.deciding(REVIEW, [rejection], ["نظيف"])
    assert review.decisions == (REVIEW.decisions[0], rejection, REVIEW.decisions[3])


def test_accepting_the_top_takes_the_best_form_and_spares_finished_documents(project):
    ids = add_texts(project, "الطاقة. الطاقة. بالطاقة.", TEXT)
    project.set_reviews({ids[1]: Review(done=True)})
    _, after = accept_top(project, suggester(project, **PAPER), ids, Progress())
    assert after == {ids[0]: accepting("الطاقة")}


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("المعلم", [1]),
        ("مُعَلِّم", [1]),
        ("الادارة", [1, 2]),
        ("بالإدارة", [1, 2]),
        ("ادارة مدرسه", [2]),
        ("مدر", []),
        ("المدارس", [2]),
        ("LIBRARIES", [3]),
        ("covid-19", [3]),
        ("٢٠٢٤", [3]),
        ("قطار", []),
        ('"', []),
        ("NOT OR *", []),
        ("ﷻ", []),
        ("\ud83d", []),
    ],
    ids=ascii,
)
def test_search_ignores_diacritics_spelling_and_clitics(project, typed, found):
    add_texts(project, "زار المُعَلِّمُ الإدارة", "والادارة في المدرسة", "The library and COVID-19 in 2024", "النبي ﷺ")
    suggester(project)
    assert search(project, typed) == found


def test_every_word_of_a_text_finds_it(project):
    texts = [document.text for document in sample_documents()[::8]]
    ids = add_texts(project, *texts)
    suggester(project)
    words = {(id, word) for id, text in zip(ids, texts, strict=True) for word in re.findall("[ء-ْ]{2,}", text)}
    documents = Documents.load(project, ExtractionOptions(), Progress())
    assert [word for id, word in sorted(words) if id not in documents.ids(Filter(query=quoted(word)))] == []


def test_search_follows_changes_and_titles(project, books):
    add_files(project, write_files(books, {"الحُبوب.txt": "قمح"}))
    suggester(project)
    add_files(project, write_files(books, {"الحُبوب.txt": "قمح شعير"}))
    suggester(project)
    assert [search(project, typed) for typed in ("قمح", "شعير", "حبوب")] == [[1], [1], [1]]


def test_finished_documents_serve_as_gold(project, books):
    add_files(project, write_files(books, {"a.txt": "قمح", "a.key": "حبوب", "b.txt": "شعير", "c.txt": "عدس"}))
    project.set_reviews({2: accepting("شعير", done=True), 3: accepting("عدس")})
    assert [each.gold for each in with_gold(project, [])] == [("حبوب",), ("شعير",), None]
    assert gold_counts(project, files=True, finished=True) == (2, 3)


@pytest.mark.parametrize(
    ("suggested", "expected"), [(False, [["قمح"], ["نهر"]]), (True, [["قمح"], ["نهر", "جبل"], ["سوق"]])]
)
def test_an_export_holds_what_was_asked_for(project, tmp_path, suggested, expected):
    add_texts(project, "قمح. شعير.", "نهر. نهر. نهر. جبل.", "سوق")
    project.set_reviews({1: accepting("قمح", done=True), 2: accepting("نهر")})
    export_project(project, suggester(project), tmp_path / "a.jsonl", Progress(), suggested=suggested)
    rows = map(json.loads, (tmp_path / "a.jsonl").read_text("utf-8").splitlines())
    assert [[each["phrase"] for each in row["keyphrases"]] for row in rows] == expected


@pytest.mark.parametrize("name", ["a.txt", "a.key", "b.key", "t.csv", "keys/c.txt", "../library.kpx"])
@pytest.mark.parametrize("format", [Format.KEY, Format.CSV])
def test_an_export_replaces_no_input(project, books, name, format):
    files = {"a.txt": "قمح", "a.key": "حبوب", "b.txt": "نهر", "b.key": "مياه", "t.csv": "text\nسوق"}
    add_files(project, write_files(books, files | {"docsutf8/c.txt": "جبل", "keys/c.txt": "جبال"}))
    project.set_reviews({1: accepting("قمح")})
    with pytest.raises(WrongCall):
        export_project(project, suggester(project), books / name, Progress(), suggested=False, format=format)
    assert {each: (books / each).read_text("utf-8") for each in files} == files


def test_an_unnamed_project_is_kept_only_with_work_in_it(tmp_path, books):
    unnamed = UnnamedProjects(tmp_path / "unnamed")
    idle, reviewed, pasted = (unnamed.create() for _ in range(3))
    for each in (idle, reviewed):
        add_files(each, write_files(books, {"a.txt": "قمح"}))
    reviewed.set_reviews({1: accepting("قمح")})
    add_texts(pasted, "شعير")
    for each in (idle, reviewed, pasted):
        unnamed.close(each)
    assert set(unnamed.left_behind()) == {reviewed.path, pasted.path}
