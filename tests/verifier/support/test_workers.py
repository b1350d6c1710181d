import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from engine import InputError
from tests.verifier.support import jobs
from verifier.support.workers import WorkerDied, run_jobs


@pytest.mark.parametrize("workers", [1, 3])
def test_results_do_not_depend_on_the_number_of_workers(workers):
    assert dict(run_jobs(jobs.square, range(7), workers)) == {n: n * n for n in range(7)}


def test_a_killed_job_is_tried_again_and_the_others_go_on(tmp_path):
    results = dict(run_jobs(jobs.square, ["die", tmp_path / "tried", 3, 4], 2))
    assert results == {0: WorkerDied(9), 1: "second try", 2: 9, 3: 16}


def test_an_exception_reaches_the_caller_and_stops_the_workers():
    before = set(multiprocessing.active_children())
    with pytest.raises(InputError) as caught:
        list(run_jobs(jobs.square, [1, "refuse", 2], 2))
    assert caught.value.problems == ("a.txt:1: no",)
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_workers_end_with_their_parent(ending):
    command, root = [sys.executable, "-m", jobs.__name__], Path(__file__).parents[3]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=root, start_new_session=True, **pipes) as parent:
        assert parent.stdout.readline() != parent.stdout.readline()
        if ending == "kill":
            parent.kill()
        else:
            os.killpg(parent.pid, signal.SIGINT)
        # The workers hold the same pipes, so these close only once all have gone.
        _, errors = parent.communicate(timeout=60)
    assert errors == b""
    assert parent.returncode == (130 if ending == "ctrl-c" else -signal.SIGKILL)
