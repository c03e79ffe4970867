"""Jobs in a process of their own."""

import os
import time

import pytest

from kpx_core.apart import ApartFault, run_apart
from kpx_core.batch import BatchStage
from kpx_core.errors import Cancelled, KpxError
from kpx_core.files import FileFault
from kpx_core.progress import Progress


def answer(progress):
    progress.begin(BatchStage.RANKING, 3)
    return os.getpid()


def refuse(_):
    raise KpxError(FileFault.NEWER, path="a.idx")


def die(_):
    os._exit(1)


def hang(progress):
    progress.begin(BatchStage.RANKING)
    time.sleep(60)


def test_the_result_and_the_progress_come_back():
    reports = []
    assert run_apart(answer, Progress(reports.append)) != os.getpid()
    assert [(each.stage, each.total) for each in reports] == [(BatchStage.RANKING, 3)]


@pytest.mark.parametrize(("job", "message"), [(refuse, "a.idx was made"), (die, ApartFault.STOPPED.value)])
def test_a_fault_comes_back_in_words(job, message):
    with pytest.raises(KpxError, match=message):
        run_apart(job, Progress())


def test_cancelling_ends_a_job_that_never_checks():
    progress = Progress(lambda _: progress.cancel())
    with pytest.raises(Cancelled):
        run_apart(hang, progress)
