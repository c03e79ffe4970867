"""What version 1.0 stored opens whole."""

import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from kpx_core import extract
from kpx_core.base.progress import Progress
from kpx_core.classify.storage import load
from kpx_core.model.review import Verdict
from kpx_core.project.store import Project
from kpx_core.project.suggesting import load_suggester
from tests.core.project.searching import collection_of, search

STORED = Path(__file__).parents[2] / "stored" / "1.0"
TEXT = "الطاقة الشمسية مصدر نظيف. تنتشر الطاقة الشمسية في الصحراء."


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(STORED, tmp_path / "stored", copy_function=shutil.copyfile))


def assert_is_whole(project):
    assert project.ids() == [*range(1, 11), 12]
    first = project.review(1)
    assert first.done
    assert {"صياغة المفهرس", "عبارة مضافة"} <= {each.label for each in first.accepted}
    assert (first.category.label, project.review(2).category.verdict) == ("صحة", Verdict.REJECTED)
    assert "مدارس قرآنية" in {each.label for each in project.review(10).accepted}
    assert (project.options().alpha, project.options().top) == (0.5, 8)


@pytest.mark.parametrize("read_only", [False, True])
def test_a_project_keeps_its_work_ranker_and_vocabulary(stored, read_only):
    path = stored / "library.kpx"
    with closing(Project(path, read_only=read_only)) as project:
        assert_is_whole(project)
        suggester = load_suggester(project, project.options(), Progress())
        assert suggester.extractor.ranker
        assert suggester.shelf
        assert len(suggester.review_list(project.document(4)).rows(project.options(), project.review(4))) == 8
        assert 10 in search(project, "الكتاتيب")
        assert collection_of(project).phrases
    assert (path.read_bytes() == (STORED / "library.kpx").read_bytes()) == read_only
    assert (stored / "library.kpx.v1.bak").exists() != read_only


def test_migration_drops_the_text_of_a_removed_document(stored):
    Project(stored / "library.kpx").close()
    assert not any("الزعفران".encode() in path.read_bytes() for path in stored.glob("library.kpx*"))


@pytest.mark.parametrize("read_only", [False, True])
def test_a_decision_that_a_crash_left_in_the_log(stored, read_only):
    with closing(Project(stored / "crashed.kpx", read_only=read_only)) as project:
        assert [each.label for each in project.review(4).accepted] == ["قرار قبل العطل"]


def test_a_migration_that_is_killed_loses_nothing(tmp_path):
    program = "import sys, pathlib; from kpx_core.project.store import Project; print(flush=True); "
    program += "Project(pathlib.Path(sys.argv[1])).close()"
    for seed in range(int(os.environ.get("KPX_KILL_ROUNDS", "3"))):
        path = Path(shutil.copyfile(STORED / "library.kpx", tmp_path / f"{seed}.kpx"))
        with subprocess.Popen([sys.executable, "-c", program, path], stdout=subprocess.PIPE) as worker:
            worker.stdout.readline()
            time.sleep(random.Random(seed).uniform(0, 0.06))
            worker.kill()
        with closing(Project(path)) as project:
            assert_is_whole(project)


def test_an_index_and_a_ranker_still_work():
    assert extract(TEXT, ranker=str(STORED / "ranker.npz"))[0].phrase == "الطاقة الشمسية"
    [word] = extract("في الطاقة", method="tfidf", idf=str(STORED / "index.npz"))[0].parts.words
    assert 0 < word.weights["IDF"] < 1


def test_a_category_model_still_works():
    classifier = load(STORED / "categories.kpxmodel", Progress())
    assert len(classifier.labels) == 3
