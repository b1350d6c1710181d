"""Cuts a verification into shares for separate machines, and puts their results together again."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from engine import InputError, read_text, write_atomic
from verifier.cache import code_digest, digest
from verifier.inputs import Options
from verifier.observe.observer import Observed, Observer
from verifier.observe.plan import plan
from verifier.observe.tapes import Absent, Tape
from verifier.observe.task import Task
from verifier.port.trial import Trial, observation_from_json, observation_to_json
from verifier.verification import Verification

FORMAT = 1
MAX_SHARD_BYTES = 256 << 20

# Rough costs in frames, only to balance the shares.
_A_RUN, _RUNS_A_VARIATION, _A_PORT_FRAME = 100, 10, 10
_PATHS = ("game", "checkout", "claims", "patch")


@dataclass(frozen=True, slots=True)
class Shard:
    """`work` names the whole verification. `observed` and `trials` are by their place among its requests and reels."""

    path: Path
    number: int
    count: int
    work: str
    pages: list[str]
    options: Options
    observed: dict[int, Observed]
    trials: dict[int, Trial]


def shard_file(out: Path, number: int, count: int) -> Path:
    return out / f"shard-{number}-of-{count}.json"


def play_shard(
    verification: Verification, pages: Sequence[str], number: int, count: int, observer: Observer, out: Path
) -> str:
    """Plays share `number`, from 1, writes it into `out`, and says what it was."""
    gate, requests, options = verification.gate, verification.requests, verification.inputs.options
    mine, reels = _share(verification, number - 1, count)
    trials = gate.trials([gate.reels[place] for place in reels]) if gate else []
    observed = observer.observe([requests[place] for place in mine])
    content = {
        "shard": [number, count],
        "work": _work(verification),
        "pages": pages,
        "paths": {name: str(path) for name in _PATHS if (path := getattr(options, name))},
        "live": options.live or options.no_cache,
        "port": [options.port, options.port_version],
        "observed": {
            str(place): [observation_to_json(one.observation), one.evidence, one.tape]
            for place, one in zip(mine, observed, strict=True)
        },
        "trials": {str(place): trial.to_json() for place, trial in zip(reels, trials, strict=True)},
    }
    path = shard_file(out, number, count)
    write_atomic(path, json.dumps({"format": FORMAT, "digest": digest(content), "content": content}))
    tried = f", and {len(reels):,} of {len(gate.reels):,} replays for the release" if gate else ""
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


def merge(verification: Verification, shards: Sequence[Shard]) -> tuple[list[Observed], list[Trial]]:
    """An answer to each request and a trial of each reel."""
    if shards[0].work != _work(verification):
        raise InputError(
            f"{shards[0].path}: made from another game, pages, claims, checkout or wikiproof than are here; "
            "give the same ones, or play the shards again"
        )
    observed = {place: one for shard in shards for place, one in shard.observed.items()}
    trials = {place: one for shard in shards for place, one in shard.trials.items()}
    return [observed[place] for place in sorted(observed)], [trials[place] for place in sorted(trials)]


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
        trials = {int(n): Trial.from_json(trial) for n, trial in content["trials"].items()}
        return Shard(path, number, count, content["work"], content["pages"], options, observed, trials)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path}: damaged, or not written by `wikiproof verify --shard`") from None


def _tapes(verification: Verification) -> dict[str, Tape]:
    tapes = {}
    for request in verification.requests:
        try:
            if tape := verification.inputs.tapes.find(request.experiment.origin):
                tapes[request.experiment.key] = tape
        except (Absent, InputError):  # its observation says so
            continue
    return tapes


def _work(verification: Verification) -> str:
    inputs, gate, tapes = verification.inputs, verification.gate, _tapes(verification)
    runs = [(one.experiment.key, sorted(one.paths), bool(one.recording)) for one in verification.requests]
    release = gate and (inputs.options.port, inputs.options.port_version, gate.digest)
    return digest(code_digest(), inputs.identity, runs, {key: tape.digest for key, tape in tapes.items()}, release)


def _share(verification: Verification, turn: int, count: int) -> tuple[list[int], list[int]]:
    """The places of one share's requests and reels. Experiments that have runs in common mostly stay together."""
    experiments = {request.experiment.key: request.experiment for request in verification.requests}
    homes: dict[str, str] = {}
    costs: Counter[str | int] = Counter()
    for job in plan(list(experiments.values()), _tapes(verification)):
        keys = [member.key for task in job for member in task.members]
        home = next((homes[key] for key in keys if key in homes), keys[0])
        homes |= {key: home for key in keys if key not in homes}
        costs[home] += sum(map(_cost, job))
    for place, reel in enumerate(verification.gate.reels if verification.gate else ()):
        costs[place] = _A_PORT_FRAME * reel.replay.frames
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
    return _A_RUN * runs + (task.tape.last - task.tape.first if task.tape else 0)
