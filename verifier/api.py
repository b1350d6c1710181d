"""Verifying pages from Python. `wikiproof verify` is a layer over this."""

import os
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from engine import InputError
from verifier.observe.observer import Observer
from verifier.observe.workspace import PORT_TIMEOUT, Options, Workspace
from verifier.pipeline.config import find_config
from verifier.pipeline.publishing import Publisher
from verifier.pipeline.verification import Verification
from verifier.reports.lock import folder_lock
from verifier.verdicts import Report

PathLike = str | os.PathLike[str]


def verify(
    pages: PathLike | Iterable[PathLike] = (),
    *,
    game: PathLike | None = None,
    checkout: PathLike | None = None,
    claims: PathLike | None = None,
    patch: PathLike | None = None,
    live: bool = False,
    no_cache: bool = False,
    jobs: int | None = None,
    port: str | None = None,
    port_version: str | None = None,
    port_timeout: float = PORT_TIMEOUT,
    rules: bool | None = None,
    scheduler: str | None = None,
    out: PathLike | None = None,
    since: PathLike | None = None,
    no_pictures: bool = False,
    badges: PathLike | None = None,
) -> Report:
    """Returns the report that `wikiproof verify` writes. The arguments are its options, with the same defaults.

    The report is not printed, and is written only if `out` is given. Bad input raises `engine.InputError`.
    """
    sources = tuple(os.fspath(page) for page in ([pages] if isinstance(pages, str | os.PathLike) else pages))
    if jobs is not None and jobs < 1:
        raise InputError(f"jobs must be 1 or more, not {jobs}")
    if config := find_config():
        sources = tuple(map(config.page_source, sources) if sources else map(str, config.pages))
        game, checkout = game or config.default_game, checkout or config.checkout
        claims, rules = claims or config.default_claims, config.rules if rules is None else rules
    options = Options(
        game=_path(game),
        checkout=_path(checkout),
        claims=_path(claims),
        patch=_path(patch),
        live=live,
        no_cache=no_cache,
        jobs=jobs,
        port=port,
        port_version=port_version,
        port_timeout=port_timeout,
    ).for_pages(sources)
    with folder_lock(Path(out)) if out else nullcontext():
        publisher = Publisher(_path(out), _path(since), draws=not no_pictures, prints=None, badges=_path(badges))
        return verify_pages(sources, options, publisher, rules is not False, scheduler)[0]


def verify_pages(
    pages: Sequence[str],
    options: Options,
    publisher: Publisher,
    rules: bool,
    scheduler: str | None,
    record: bool = False,
) -> tuple[Report, list[Path]]:
    """Returns the published report, and the recordings that were written."""
    workspace = Workspace(options, recording=record)
    if record and workspace.modified:
        raise InputError("a modified game cannot be recorded")
    verification = Verification.of(workspace, pages, None if rules else lambda *_: False)
    observer = make_observer(workspace, scheduler)
    if not record:
        return publisher.publish(verification, verification.report(observer)), []
    observations = verification.observe(observer)
    return publisher.publish(verification, verification.judge(observations)), verification.record(observations)


def make_observer(workspace: Workspace, scheduler: str | None) -> Observer:
    """An observer that plays on this machine, or on the Dask cluster at `scheduler`."""
    if scheduler is None:
        return Observer(workspace)
    from verifier.runs.cluster import run_on_cluster

    return Observer(workspace, partial(run_on_cluster, scheduler))


def _path(given: PathLike | None) -> Path | None:
    return None if given is None else Path(given)
