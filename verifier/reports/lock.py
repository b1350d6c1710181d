"""Keeps two runs from writing into one output folder at once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from engine import InputError
from verifier.reports.folder import require_folder
from verifier.support.console import inert

LOCK = ".wikiproof.lock"


@contextmanager
def folder_lock(out: Path) -> Iterator[None]:
    """Waits for any other run. The lock is the operating system's, so it ends with a run that is killed."""
    from filelock import FileLock, Timeout

    require_folder(out)
    lock = FileLock(out / LOCK)
    try:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            click.echo(inert(f"Waiting for another run that is writing to {out}"), err=True)
            lock.acquire()
    except OSError as error:
        raise InputError(f"{out}: {error.strerror or error}; give --out another folder for the report") from None
    try:
        yield
    finally:
        # filelock notices a file that was removed under it, and makes another. Windows refuses to remove an open one.
        with suppress(OSError):
            (out / LOCK).unlink()
        lock.release()
