"""The worker processes behind `run_jobs`.

The standard pools lose every job when one worker is killed, and cannot stop a job that is running; hence our own.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from verifier.support.workers import Job, Result, WorkerDied

ATTEMPTS = 2


class _Worker:
    def __init__(self, function: Callable[[Any], Any]) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, self._far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(self._far_end,), daemon=True)
        self._unsent = [function]
        self.index = self.attempt = 0

    def start(self) -> None:
        with _interrupts_held():
            self.process.start()
        self._far_end.close()

    def give(self, index: int, attempt: int, job: object) -> None:
        self.index, self.attempt = index, attempt
        # A worker that has died is noticed when its answer is awaited.
        with suppress(OSError):
            if self._unsent:
                self.pipe.send(self._unsent.pop())
            self.pipe.send(job)

    def stop(self) -> None:
        if self.process.pid is not None:
            self.process.kill()
            self.process.join()
        self.pipe.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C during its start-up prints no traceback."""
    if sys.platform == "win32":
        yield
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # starting it would clear the mask
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def in_processes(
    function: Callable[[Job], Result], jobs: list[Job], count: int
) -> Generator[tuple[int, Result | WorkerDied], None, None]:
    waiting = deque((index, 1) for index in range(len(jobs)))
    pool: list[_Worker] = []
    busy: dict[Any, _Worker] = {}

    def hand_out() -> None:
        while len(pool) < min(count, len(busy) + len(waiting)):
            pool.append(_Worker(function))
            pool[-1].start()
        for worker in pool:
            if waiting and worker.pipe not in busy:
                index, attempt = waiting.popleft()
                worker.give(index, attempt, jobs[index])
                busy[worker.pipe] = worker

    try:
        hand_out()
        while busy:
            worker = busy.pop(wait(list(busy))[0])
            index = worker.index
            try:
                result, error = worker.pipe.recv()
            except (EOFError, OSError):
                worker.stop()
                pool.remove(worker)
                if worker.attempt < ATTEMPTS:
                    waiting.appendleft((index, worker.attempt + 1))
                    hand_out()
                    continue
                result, error = WorkerDied(worker.process.exitcode), None
            if error is not None:
                raise error
            hand_out()
            yield index, result
    finally:
        for worker in pool:
            worker.stop()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        function = pipe.recv()
        while True:
            job = pipe.recv()
            try:
                pipe.send((function(job), None))
            except Exception as error:
                error.add_note("In a worker:\n" + traceback.format_exc())
                pipe.send((None, error))


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
