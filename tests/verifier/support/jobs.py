"""Work for the pool's tests. A spawned worker has to be able to import it."""

import os
import sys
import time
from pathlib import Path

from engine import InputError
from verifier.support.cache import Cache
from verifier.support.workers import run_jobs


def square(job):
    if job == "refuse":
        raise InputError("a.txt:1: no")
    if job == "die":
        os._exit(9)
    if isinstance(job, Path):
        if not job.exists():
            job.touch()
            os._exit(9)
        return "second try"
    return job * job


def write_and_read(job):
    folder, letter = job
    seen = set()
    for _ in range(100):
        Cache(folder).put("key", letter * 50_000)
        seen.add(Cache(folder).get("key"))
    return seen


def die_in_mid_write(folder):
    import diskcache

    diskcache.Cache._cull = lambda *_: os._exit(9)  # called after the row is changed, and before that is committed
    Cache(folder).put("key", "new")


def linger(job):
    print(os.getpid(), flush=True)
    time.sleep(120)


if __name__ == "__main__":
    try:
        list(run_jobs(linger, [1, 2], 2))
    except KeyboardInterrupt:
        sys.exit(130)
