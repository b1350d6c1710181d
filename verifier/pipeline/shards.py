"""Cuts a verification into shares for separate machines, and puts their results together again."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from engine import InputError, read_text, write_atomic
from verifier.observe.observer import Observed, Observer
from verifier.observe.replay_windows import EvidenceMissing
from verifier.observe.workspace import Options
from verifier.pipeline.verification import Verification
from verifier.port.port_run import PortRun, observation_from_json, observation_to_json
from verifier.runs.plan import plan
from verifier.runs.replay_window import ReplayWindow
from verifier.runs.task import Task
from verifier.support.cache import code_digest, digest

FORMAT = 1
MAX_SHARD_BYTES = 256 << 20

# Rough costs in frames, only to balance the shares.
_A_RUN, _RUNS_A_VARIATION, _A_PORT_FRAME = 100, 10, 10
_PATHS = ("game", "checkout", "claims", "patch")


@dataclass(frozen=True, slots=True)
class Shard:
    """`work` names the verification. `observed` and `port_runs` are by their place in its requests and port jobs."""

    path: Path
    number: int
    count: int
    work: str
    pages: list[str]
    options: Options
    observed: dict[int, Observed]
    port_runs: dict[int, list[PortRun]]


def shard_file(out: Path, number: int, count: int) -> Path:
    return out / f"shard-{number}-of-{count}.json"


def play_shard(
    verification: Verification, pages: Sequence[str], number: int, count: int, observer: Observer, out: Path
) -> str:
    """Plays share `number`, from 1, writes it into `out`, and says what it was."""
    release_check, requests, options = verification.release_check, verification.requests, verification.workspace.options
    mine, jobs = _share(verification, number - 1, count)
    observed = observer.observe([requests[place] for place in mine])
    port_runs = release_check.port_runs([release_check.jobs[n] for n in jobs], observer) if release_check else []
    content = {
        "shard": [number, count],
        "work": _work(verification),
        "pages": pages,
        "paths": {name: str(path) for name in _PATHS if (path := getattr(options, name))},
        "live": options.live or options.no_cache,
        "port": [options.port, options.port_version],
        "observed": {
            str(place): [observation_to_json(one.observation), one.evidence, one.replay_window]
            for place, one in zip(mine, observed, strict=True)
        },
        "trials": {str(place): [run.to_json() for run in runs] for place, runs in zip(jobs, port_runs, strict=True)},
    }
    path = shard_file(out, number, count)
    write_atomic(path, json.dumps({"format": FORMAT, "digest": digest(content), "content": content}))
    tried = f", and {sum(map(len, port_runs)):,} replays for the release" if release_check else ""
    return f"Shard {number}/{count} holds {len(mine):,} of {len(requests):,} observations{tried}: {path}"


def read_shards(paths: Iterable[Path]) -> list[Shard]:
    """Refuses any that are not exactly the shares of one verification."""
    shards = [_read(file) for path in paths for file in _files(path)]
    first, numbers = shards[0], Counter(shard.number for shard in shards)
    for shard in shards:
        if shard.count != first.count:
            raise InputError(f"{shard.path}: one of {shard.count} shards, but {first.path} is one of {first.count}")
        if shard.work != first.work:
            raise InputError(f"{shard.path}: made from another game, claims, options or wikiproof than {first.path}")
    problems = [f"shard {n}/{first.count} is given {times} times" for n, times in numbers.items() if times > 1]
    if missing := [str(n) for n in range(1, first.count + 1) if n not in numbers]:
        problems.append(f"of {first.count} shards, these are missing: {', '.join(missing)}")
    if problems:
        raise InputError(*problems)
    return shards


def merged_options(shard: Shard, given: Options) -> Options:
    """The shard's options, with any file that is somewhere else on this machine."""
    moved = {name: path for name in _PATHS if (path := getattr(given, name))}
    return replace(
        shard.options, **moved, live=shard.options.live or given.live, no_cache=given.no_cache, jobs=given.jobs
    )


def merge(verification: Verification, shards: Sequence[Shard]) -> tuple[list[Observed], list[list[PortRun]]]:
    """An observation for each request, and the port's runs for each job."""
    if shards[0].work != _work(verification):
        raise InputError(
            f"{shards[0].path}: made from another game, pages, claims, checkout or wikiproof than are here; "
            "give the same ones, or play the shards again"
        )
    observed = {place: one for shard in shards for place, one in shard.observed.items()}
    port_runs = {place: one for shard in shards for place, one in shard.port_runs.items()}
    return [observed[place] for place in sorted(observed)], [port_runs[place] for place in sorted(port_runs)]


def _files(path: Path) -> list[Path]:
    files = sorted(path.glob("shard-*-of-*.json")) if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: no shard here; give the --out folder of `wikiproof verify --shard`")
    return files


def _read(path: Path) -> Shard:
    try:
        data: Any = json.loads(read_text(path, MAX_SHARD_BYTES))
        if data["format"] != FORMAT:
            raise InputError(f"{path}: written by another version of wikiproof; play the shards again")
        content = data["content"]
        if data["digest"] != digest(content):
            raise ValueError
        (number, count), (port, version) = content["shard"], content["port"]
        paths: Any = {name: Path(text) for name, text in content["paths"].items()}
        options = Options(**paths, live=content["live"], port=port, port_version=version)
        observed = {int(n): Observed(observation_from_json(o), *rest) for n, (o, *rest) in content["observed"].items()}
        port_runs = {int(n): list(map(PortRun.from_json, runs)) for n, runs in content["trials"].items()}
        return Shard(path, number, count, content["work"], content["pages"], options, observed, port_runs)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path}: damaged, or not written by `wikiproof verify --shard`") from None


def _tapes(verification: Verification) -> dict[str, ReplayWindow]:
    replay_windows = {}
    for request in verification.requests:
        try:
            if replay_window := verification.workspace.replay_windows.find(request.experiment.origin):
                replay_windows[request.experiment.key] = replay_window
        except (EvidenceMissing, InputError):  # its observation says so
            continue
    return replay_windows


def _work(verification: Verification) -> str:
    workspace, release_check, replay_windows = verification.workspace, verification.release_check, _tapes(verification)
    runs = [(one.experiment.key, sorted(one.paths), bool(one.recording)) for one in verification.requests]
    release = release_check and (workspace.options.port, workspace.options.port_version, release_check.digest)
    return digest(
        code_digest("pages", "claims", "observe", "port"),
        workspace.identity,
        runs,
        {key: replay_window.digest for key, replay_window in replay_windows.items()},
        release,
    )


def _share(verification: Verification, turn: int, count: int) -> tuple[list[int], list[int]]:
    """The places of one share's requests and port jobs. Experiments that have runs in common mostly stay together."""
    experiments = {request.experiment.key: request.experiment for request in verification.requests}
    homes: dict[str, str] = {}
    costs: Counter[str | int] = Counter()
    for job in plan(list(experiments.values()), _tapes(verification)):
        keys = [member.key for task in job for member in task.members]
        home = next((homes[key] for key in keys if key in homes), keys[0])
        homes |= {key: home for key in keys if key not in homes}
        costs[home] += sum(map(_cost, job))
    for place, port_job in enumerate(verification.release_check.jobs if verification.release_check else ()):
        costs[place] = _A_PORT_FRAME * port_job.frames
    loads, mine = [0] * count, set[str | int]()
    for part, cost in costs.most_common():
        lightest = loads.index(min(loads))
        loads[lightest] += cost
        if lightest == turn:
            mine.add(part)
    requests = [place for place, one in enumerate(verification.requests) if homes[one.experiment.key] in mine]
    return requests, sorted(part for part in mine if isinstance(part, int))


def _cost(task: Task) -> int:
    first = task.members[0]
    runs = max(len(task.seeds), 1) * (_RUNS_A_VARIATION if first.rolls or first.search else 1)
    return _A_RUN * runs + (task.replay_window.last - task.replay_window.first if task.replay_window else 0)
