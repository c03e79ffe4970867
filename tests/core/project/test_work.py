"""A librarian's work is not moved, rewritten, lost or leaked."""

import csv
import shutil
import stat
import sys
from contextlib import closing

import pytest

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.review import Verdict
from kpx_core.project.actions import adding, reviewing, vocabularies
from kpx_core.project.actions.exporting import changed_since_export, export_project
from kpx_core.project.actions.removal import Removal
from kpx_core.project.store import Project
from tests.core.export.samples import record
from tests.core.project.steps import accepting, add_files, add_texts, marks, suggester
from tests.core.samples import write_files


def exported(project, path, **options):
    export_project(project, suggester(project), path, Progress(), suggested=False, **options)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def load_terms(project, folder, terms):
    vocabularies.load_vocabulary(project, write_files(folder, {"terms.csv": terms}) / "terms.csv", Progress())


def test_a_later_vocabulary_changes_nothing_until_it_is_approved(project, tmp_path):
    add_texts(project, "يزرع الفلاح الحنطة")
    project.set_reviews({1: accepting("الحنطة", done=True)})
    load_terms(project, tmp_path, "term,synonyms\nقمح,حنطة")
    assert [(row["phrase"], row["label"]) for row in exported(project, tmp_path / "a.csv")] in (
        [("الحنطة", "")],
        [("الحنطة", "الحنطة")],
    )
    [offer] = vocabularies.offers_for(project, Progress())
    vocabularies.take_offers(project, [(offer, offer.concepts[0])], Progress())
    assert [row["label"] for row in exported(project, tmp_path / "a.csv")] == ["قمح"]


@pytest.mark.parametrize(("phrase", "term"), [("القرآن", "قران"), ("كتاب", "كتّاب")])
def test_spelling_that_tells_senses_apart_counts(project, tmp_path, phrase, term):
    add_texts(project, phrase)
    project.set_reviews({1: accepting(phrase)})
    load_terms(project, tmp_path, f"term\n{term}")
    assert vocabularies.offers_for(project, Progress()) == []


def test_an_empty_file_does_not_replace_a_good_text(project, books):
    add_files(project, write_files(books, {"a.txt": "قمح صلب"}))
    project.set_reviews({1: accepting("قمح")})
    add_files(project, write_files(books, {"a.txt": ""}))
    assert marks(project)["قمح صلب"] == ["قمح"]


def test_importing_again_remembers_the_columns(project, books):
    path = write_files(books, {"t.csv": "text,summary\nقمح,شعير"}) / "t.csv"
    for columns in ({"text": "summary"}, {}):
        adding.add_files(project, [path], columns, Progress(), pytest.fail)
    assert list(marks(project)) == ["شعير"]


def test_a_copy_of_the_open_file_alone_holds_every_decision(project, tmp_path):
    add_texts(project, "قمح")
    project.set_reviews({1: accepting("قمح")})
    with closing(Project(shutil.copyfile(project.path, tmp_path / "copy.kpx"))) as copy:
        assert marks(copy) == {"قمح": ["قمح"]}


def test_removal_is_undone_until_closing_and_then_leaves_nothing(project, tmp_path):
    add_texts(project, "قمح", "سر الزعفران المكنون")
    project.set_reviews({2: accepting("الزعفران")})
    suggester(project)
    removal = Removal([2])
    removal.remove(project)
    removal.restore(project)
    assert marks(project)["سر الزعفران المكنون"] == ["الزعفران"]
    removal.remove(project)
    project.copy_to(tmp_path / "copy.kpx")
    project.close()
    assert not any("زعفران".encode() in path.read_bytes() for path in tmp_path.glob("*.kpx*"))


@pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".ris", ".xml", ".mrc", ".marcxml", ".html"])
def test_no_export_holds_an_absolute_path(project, books, suffix):
    adding.add_files(project, [write_files(books, {"a.txt": "قمح"})], {}, Progress(), pytest.fail)
    export_project(project, suggester(project), path := books.with_suffix(suffix), Progress(), suggested=True)
    assert books.parent.name.encode() not in path.read_bytes()


def test_no_export_replaces_a_catalogue(project, tmp_path):
    add_texts(project, "قمح")
    catalogue = '<collection xmlns="http://www.loc.gov/MARC21/slim"><record><leader>00000nam a2200000 a 4500</leader>'
    catalogue += '<controlfield tag="001">b1</controlfield></record></collection>'
    for name, data in (("catalogue.xml", catalogue.encode()), ("catalogue.csv", record("b1"))):
        (tmp_path / name).write_bytes(data)
        with pytest.raises(KpxError, match="catalogue records"):
            export_project(project, suggester(project), tmp_path / name, Progress(), suggested=True)
        assert (tmp_path / name).read_bytes() == data


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_replaced_file_keeps_its_permissions(project, tmp_path):
    add_texts(project, "قمح")
    project.set_reviews({1: accepting("قمح")})
    (tmp_path / "a.csv").touch(0o600)
    assert exported(project, tmp_path / "a.csv")
    assert stat.S_IMODE((tmp_path / "a.csv").stat().st_mode) == 0o600


def test_a_damaged_value_gives_a_message(project):
    add_texts(project, "قمح")
    with project.writing() as db:
        db.execute("UPDATE documents SET metadata = '[3'")
    with pytest.raises(KpxError, match="damaged"):
        project.document(1)


def test_the_project_knows_what_has_changed_since_the_last_export(project, tmp_path):
    add_texts(project, "قمح", "شعير")
    project.set_reviews({1: accepting("قمح"), 2: accepting("شعير")})
    exported(project, tmp_path / "a.csv")
    project.set_reviews({2: accepting("حبوب")})
    assert changed_since_export(project) == [2]


def test_ones_own_table_comes_back_whole_with_the_terms(project, books, tmp_path):
    path = write_files(books, {"t.csv": "id;الرف;text\n007;أ 1;قمح\n8;=2;شعير"}) / "t.csv"
    add_files(project, path)
    project.set_reviews({1: accepting("قمح", "حبوب")})
    export_project(project, suggester(project), tmp_path / "out.csv", Progress(), suggested=False, records=path)
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert [row[:3] for row in rows] == [line.split(";") for line in path.read_text("utf-8").splitlines()]
    assert "حبوب" in rows[1][3]


def test_terms_are_merged_and_rejected_everywhere(project):
    add_texts(project, "قمح", "حنطة", "قمح وحنطة")
    project.set_reviews({1: accepting("قمح"), 2: accepting("حنطة"), 3: accepting("قمح", "حنطة")})
    reviewing.reword_terms(project, {"حنطة": ("قمح", None)}, Progress())
    assert [(term.label, len(term.documents)) for term in reviewing.used_terms(project, Progress())] == [("قمح", 3)]
    reviewing.reject_terms(project, ["قمح"], Progress())
    assert {each.verdict for id in project.ids() for each in project.review(id).decisions} == {Verdict.REJECTED}
