"""Jobs in a process of their own."""

import os
import time

import pytest

from kpx_core.base.files import FileFault
from kpx_core.base.processes import ProcessFault, run_in_process
from kpx_core.base.progress import Progress
from kpx_core.errors import Cancelled, KpxError
from kpx_core.extraction.batch import BatchStage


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
    assert run_in_process(answer, Progress(reports.append)) != os.getpid()
    assert [(each.stage, each.total) for each in reports] == [(BatchStage.RANKING, 3)]


@pytest.mark.parametrize(("job", "message"), [(refuse, "a.idx was made"), (die, ProcessFault.STOPPED.value)])
def test_a_fault_comes_back_in_words(job, message):
    with pytest.raises(KpxError, match=message):
        run_in_process(job, Progress())


def test_cancelling_ends_a_job_that_never_checks():
    progress = Progress(lambda _: progress.cancel())
    with pytest.raises(Cancelled):
        run_in_process(hang, progress)
