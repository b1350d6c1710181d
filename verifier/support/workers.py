"""Spreads jobs over processes."""

import os
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import TypeVar

from verifier.support.console import echo

PROGRESS_SECONDS = 30.0

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass(frozen=True)
class WorkerDied:
    """Stands for the result of a job whose process was killed at each attempt."""

    exit_code: int | None

    def __str__(self) -> str:
        return f"the worker process died twice on this run (exit status {self.exit_code}); it may be short of memory"


def usable_cores() -> int:
    if affinity := getattr(os, "sched_getaffinity", None):
        return len(affinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows can wait on only 63 handles


def run_jobs(
    function: Callable[[Job], Result], jobs: Iterable[Job], workers: int | None = None, label: str = "Playing"
) -> Generator[tuple[int, Result | WorkerDied], None, None]:
    """Yields each job's index and result as it finishes. Jobs start in order; an exception in one is raised here.

    `function` is pickled once for each worker, so a `functools.partial` can carry what all the jobs need.
    """
    queue = list(jobs)
    workers = min(workers or usable_cores(), len(queue))
    results: Generator[tuple[int, Result | WorkerDied], None, None]
    if workers > 1:
        from verifier.support.pool import (
            in_processes,  # Importing multiprocessing is slow, and one job needs none of it.
        )

        results = in_processes(function, queue, workers)
    else:
        results = ((index, function(job)) for index, job in enumerate(queue))
    with progress(label, len(queue)) as advance, closing(results):
        for result in results:
            advance()
            yield result


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """Shows a bar on a terminal, or a line now and then in a log. Gives the function that counts a finished job."""
    with (_bar if total and sys.stderr.isatty() else _lines)(label, total) as advance:
        yield advance


@contextmanager
def _lines(label: str, total: int) -> Iterator[Callable[[], None]]:
    done, started, finished = 0, time.monotonic(), threading.Event()

    def advance() -> None:
        nonlocal done
        done += 1

    def report() -> None:
        while not finished.wait(PROGRESS_SECONDS):
            minutes, seconds = divmod(round(time.monotonic() - started), 60)
            echo(f"{label}: {done} of {total} done after {minutes}:{seconds:02}", err=True)

    # A thread, so that the lines also come while one long job runs.
    thread = threading.Thread(target=report, daemon=True)
    thread.start()
    try:
        yield advance
    finally:
        finished.set()
        thread.join()


@contextmanager
def _bar(label: str, total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    # Lines printed to the same terminal meanwhile go above the bar.
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(escape(label), total=total)
        yield lambda: bar.advance(task)
