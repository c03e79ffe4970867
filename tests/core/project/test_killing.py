"""A process killed at any moment leaves a project with every confirmed decision. KPX_KILL_ROUNDS sets how often."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from kpx_core.project.store import Project
from tests.core.project.searching import search
from tests.core.project.test_importing import assert_index_is_fresh


def confirmed_before_the_kill(path, seed):
    chooser = random.Random(seed)
    command = [sys.executable, "-m", "tests.core.project.worker", str(path), str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[3]) as worker:
        try:
            lines = [worker.stdout.readline() for _ in range(1 + chooser.choice([0, 1, 10, 15]))]
            time.sleep(chooser.uniform(0, 0.08))
            assert worker.poll() is None, "the worker failed by itself"
        finally:
            worker.kill()
        lines += worker.stdout.readlines()
    return {tuple(line.split()) for line in lines[1:] if line.endswith("\n")}


def test_every_confirmed_decision_survives(tmp_path):
    path, confirmed = tmp_path / "library.kpx", set()
    for seed in range(int(os.environ.get("KPX_KILL_ROUNDS", "5"))):
        confirmed |= confirmed_before_the_kill(path, seed)
        with closing(Project(path, create=True)) as project:
            assert project.rows("PRAGMA integrity_check") == [("ok",)]
            saved = {(str(id), each.phrase) for id in project.ids() for each in project.review(id).decisions}
            assert confirmed <= saved
            assert_index_is_fresh(project)
            assert search(project, "مكتبة") == project.ids()
    assert confirmed
