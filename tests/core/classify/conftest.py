import pytest

from kpx_core.base.progress import Progress
from kpx_core.classify import ModelChoice, train
from tests.core.classify.samples import collection


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """A tfidf model of `collection()`."""
    path = tmp_path_factory.mktemp("classify") / "subjects.kpxm"
    train(collection(), ModelChoice(), path, Progress())
    return path
