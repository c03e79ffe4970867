import pytest

from kpx_core.project.store import Project


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path / "library.kpx", create=True)
    yield project
    project.close()


@pytest.fixture
def books(tmp_path):
    (tmp_path / "books").mkdir()
    return tmp_path / "books"
