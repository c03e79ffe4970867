"""Whatever happens to a project's file, the user is told, and nothing saved is lost."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from kpx_core.base.files import FileFault
from kpx_core.errors import KpxError
from kpx_core.project.storage.access import ProjectFault
from kpx_core.project.storage.migrations import VERSION
from kpx_core.project.store import Project
from tests.core.export.test_safety import disk_full_at
from tests.core.project.searching import search
from tests.core.project.steps import accepting, add_files, add_texts, mark_each, marks, suggester
from tests.core.samples import made_up_text, write_files

SAVED = {"قمح": ["قمح"]}


@pytest.fixture(autouse=True)
def with_a_decision(project):
    add_texts(project, "قمح")
    mark_each(project)


@contextmanager
def refused(path, *causes):
    with pytest.raises(KpxError) as caught:
        yield
    assert caught.value.cause in causes
    assert path.name in str(caught.value)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def saved_in(path):
    with closing(Project(path)) as project:
        return marks(project)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_at_rest_it_is_one_file(project, tmp_path):
    project.close()
    assert list(contents(tmp_path)) == ["library.kpx"]


def test_a_newer_file_is_left_as_it_is(project, tmp_path):
    project.close()
    run_sql(project.path, f"PRAGMA user_version = {VERSION + 1}")
    before = contents(tmp_path)
    with refused(project.path, FileFault.NEWER):
        Project(project.path, create=True)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "content", [b"", b"x", "نص عادي\n".encode() * 500, "DELETE", "WAL"], ids=lambda each: repr(each[:6])
)
def test_what_is_no_project_is_left_as_it_is(books, content):
    path = books / "other.kpx"
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        run_sql(path, f"PRAGMA journal_mode = {content}; CREATE TABLE loans (book)")
    before = contents(books)
    with refused(path, ProjectFault.NOT_A_PROJECT):
        Project(path, create=True)
    assert contents(books) == before


def test_a_folder_and_a_missing_file(books):
    with refused(books, ProjectFault.NOT_A_PROJECT):
        Project(books, create=True)
    with refused(books / "a.kpx", ProjectFault.MISSING):
        Project(books / "a.kpx")
    with refused(books / "a.kpx", FileFault.CANNOT_WRITE):
        Project(books / "missing" / "a.kpx", create=True)


def test_a_file_cut_short_is_called_damaged(project):
    project.close()
    os.truncate(project.path, project.path.stat().st_size // 2)
    with refused(project.path, ProjectFault.DAMAGED):
        saved_in(project.path)


def test_a_read_only_project_can_be_read_and_copied(project, tmp_path):
    project.close()
    project.path.chmod(0o444)
    before = contents(tmp_path)
    with closing(Project(project.path)) as locked:
        with refused(project.path, ProjectFault.READ_ONLY):
            locked.set_reviews({1: accepting("شعير")})
        assert suggester(locked).extractor.rarity.index.documents == 1
        assert contents(tmp_path) == before
        locked.copy_to(tmp_path / "copy.kpx")
    with closing(Project(tmp_path / "copy.kpx")) as copy:
        assert (marks(copy), copy.read_only) == (SAVED, False)


def test_a_second_writer_is_refused_and_a_reader_is_not(project):
    for _ in range(2):
        with refused(project.path, ProjectFault.IN_USE):
            Project(project.path)
    with closing(Project(project.path, read_only=True)) as reader:
        assert marks(reader) == SAVED
    add_texts(project, "شعير")
    project.close()
    assert saved_in(project.path) == SAVED | {"شعير": []}


def test_a_full_disk_refuses_the_one_change(project):
    [(pages,)] = project.rows("PRAGMA page_count")
    project.rows(f"PRAGMA max_page_count = {pages}")
    with refused(project.path, ProjectFault.DISK_FULL):
        project.set_reviews({1: accepting(*(made_up_text(seed) for seed in range(200)))})
    with refused(project.path, ProjectFault.DISK_FULL):
        add_texts(project, made_up_text(0, 2000))
    assert marks(project) == SAVED
    project.rows("PRAGMA max_page_count = 100000")
    add_texts(project, "شعير")
    project.close()
    assert saved_in(project.path) == SAVED | {"شعير": []}


def test_closing_on_a_full_disk_loses_nothing(project):
    with disk_full_at(1000):
        with refused(project.path, ProjectFault.DISK_FULL, ProjectFault.CANNOT_USE):
            project.set_reviews({1: accepting("شعير")})
        project.close()
    assert saved_in(project.path) == SAVED


def test_a_copy_is_whole_and_goes_its_own_way(project, books):
    suggester(project)
    (books / "copy.kpx").write_text("something older")
    project.copy_to(books / "copy.kpx")
    add_texts(project, "شعير")
    with closing(Project(books / "copy.kpx")) as copy:
        assert (marks(copy), search(copy, "قمح")) == (SAVED, [1])


@pytest.mark.parametrize(
    "name", ["مكتبة #1 100%", os.fsdecode(b"\xde\xe3") if sys.platform == "linux" else "a"], ids=ascii
)
def test_a_project_can_lie_in_a_folder_of_any_name(project, tmp_path, name):
    (tmp_path / name).mkdir()
    project.copy_to(tmp_path / name / "copy.kpx")
    assert saved_in(tmp_path / name / "copy.kpx") == SAVED


def test_a_copy_replaces_neither_a_project_in_use_nor_a_source(project, books):
    with closing(Project(books / "open.kpx", create=True)) as other:
        for path in (other.path, project.path):
            with refused(path, ProjectFault.IN_USE):
                project.copy_to(path)
    add_files(project, write_files(books, {"a.txt": "نهر"}) / "a.txt")
    with refused(books / "a.txt", FileFault.IS_INPUT):
        project.copy_to(books / "a.txt")


def test_a_copy_to_a_full_disk_leaves_nothing(project, books):
    with refused(books / "copy.kpx", FileFault.CANNOT_WRITE), disk_full_at(5000):
        project.copy_to(books / "copy.kpx")
    assert contents(books) == {}
    assert marks(project) == SAVED
