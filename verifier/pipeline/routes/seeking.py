"""Searches for a route on all cores, and checks what it shows of a page's claims."""

from contextlib import closing
from dataclasses import dataclass

from engine import InputError, parse_replay, suggest
from verifier.language.experiment import Experiment
from verifier.observe.observer import Observer
from verifier.observe.workspace import Workspace
from verifier.pipeline.routes.journey import Reached, RouteSeeker
from verifier.pipeline.routes.schema import read_route
from verifier.pipeline.routes.witnessing import Shown, Wanted, cases_shown, why_no_witness, witness_text
from verifier.pipeline.verification import Verification
from verifier.support.workers import WorkerDied, run_jobs, usable_cores


@dataclass(frozen=True, slots=True)
class Limits:
    """Seeds from 1 up, CPU seconds for each process, and megabytes of snapshots for all of them together."""

    seeds: int
    seconds: float
    megabytes: int


@dataclass(frozen=True, slots=True)
class Found:
    """`unplayed` are the legs that no search got through. `text` is the witness, if it shows what was asked for."""

    unplayed: list[str]
    cases: list[Shown]
    text: str


def seek_route(workspace: Workspace, page: str, route: str, claim: str | None, limits: Limits) -> Found:
    document = read_route(workspace.library.scene_folders, route)
    spec, observer = document.model, Observer(workspace)
    boot = parse_replay(f"frames 1\n{spec.boot}", f"{document.at('boot')}: boot")
    wanted, needed = _wanted(Verification.of(workspace, [page]), observer, claim)
    loaded = observer.player.loaded  # compiles the game once, before any worker starts
    workers = min(workspace.options.jobs or usable_cores(), limits.seeds)
    seeker = RouteSeeker(observer.player, spec, route, boot, limits.seconds, limits.megabytes * 2**20 // workers)
    shares = [range(first, limits.seeds + 1, workers) for first in range(1, workers + 1)]
    legs, best = spec.routes[route].legs, Reached(0, boot)
    with closing(run_jobs(seeker, shares, workers, "Seeking")) as results:
        for _, reached in results:
            if isinstance(reached, WorkerDied):
                raise InputError(str(reached))
            best = max(best, reached, key=lambda one: one.legs)
            if best.legs == len(legs):
                break
    cases = cases_shown(loaded, spec, best.replay, wanted)
    enough = any(needed is None or one.span.experiment.key == needed.key for one in cases)
    text = witness_text(spec.routes[route].about or route, best.replay, cases) if enough else ""
    return Found(legs[best.legs :], cases, text)


def _wanted(verification: Verification, observer: Observer, name: str | None) -> tuple[list[Wanted], Experiment | None]:
    """The experiments that a witness could show, and that of the named claim."""
    claims = [claim for page in verification.pages for binding in page.bindings for claim in binding.entry.claims]
    experiments = {claim.spec.id: claim.experiment for claim in claims if claim.experiment}
    if name is not None and name not in experiments:
        raise InputError(f"the page has no claim `{name[:100]}` that is played{suggest(name, experiments)}")
    if name is not None and (reason := why_no_witness(experiments[name])):
        raise InputError(f"no route can show `{name}`: {reason}")
    fit = {one.key: (claim, one) for claim, one in reversed(experiments.items()) if not why_no_witness(one)}
    requests = {one.experiment.key: one for one in verification.requests if one.experiment.key in fit}
    if not requests:
        raise InputError("no staged claim of the page has `witness` conditions that tell its cases apart")
    observed = observer.observe(list(requests.values()))
    wanted = [Wanted(*fit[key], one) for key, one in zip(requests, observed, strict=True)]
    return wanted, None if name is None else experiments[name]
