"""Measures the engine, by itself and against another runner. Times are CPU time where the system reports it."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from engine import Game, InputError, Replay, suggest
from verifier.game.profile import Profile


class Usage(NamedTuple):
    """`megabytes` is 0 where the system does not report it."""

    seconds: float
    megabytes: float
    elapsed: float
    output: str


def fill(template: str, paths: Mapping[str, Path]) -> list[str]:
    """A command's words, with `{name}` replaced. No shell sees them."""
    try:
        words = [word.strip('"') for word in shlex.split(template, posix=os.name != "nt")]
    except ValueError as error:
        raise InputError(f"{template}: {error}") from None
    if not words:
        raise InputError("a baseline command cannot be empty")

    def path(match: re.Match[str]) -> str:
        if match[1] not in paths:
            raise InputError(f"{template}: nothing stands for {match[0]} here{suggest(match[1], paths)}")
        return str(paths[match[1]])

    return [re.sub(r"\{(\w+)\}", path, word) for word in words]


def run_command(command: Sequence[str]) -> Usage:
    """A command that fails has not done the work, so it gets no time."""
    began = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) as process:
            if sys.platform == "win32":
                status, seconds, megabytes = process.wait(), time.perf_counter() - began, 0.0
            else:
                _, ending, used = os.wait4(process.pid, 0)
                status, seconds = os.waitstatus_to_exitcode(ending), used.ru_utime + used.ru_stime
                megabytes = used.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        output.seek(0)
        text = output.read(1 << 20).decode(errors="replace")
    if status:
        raise InputError(f"{shlex.join(command)}: exit status {status}", *text.splitlines()[-5:])
    return Usage(seconds, megabytes, time.perf_counter() - began, text)


def in_turn(commands: Sequence[Sequence[str]], rounds: int) -> list[Usage]:
    """Each command's quickest run. Taking turns spreads a busy spell over all of them."""
    runs = [[run_command(command) for command in commands] for _ in range(rounds)]
    return [min(usages) for usages in zip(*runs, strict=True)]


def reported_loads(run: Usage) -> list[float]:
    """Seconds a level, from a baseline's lines `level loads: 35 ms, 41 ms` and, if it has one, `restore: 4 ms`.

    Those are times by the clock, so the share of its run that it waited for a core is taken off.
    """
    loads, restores = (_milliseconds(label, run.output) for label in ("level loads", "restore"))
    if not any(loads):
        raise InputError("the baseline for levels printed no line such as `level loads: 35 ms, 41 ms`")
    return [(load + sum(restores[:1])) / 1000 * min(1.0, run.seconds / run.elapsed) for load in loads]


def _milliseconds(label: str, output: str) -> list[float]:
    lines = " ".join(line for line in output.splitlines() if line.startswith(label))
    return [float(number) for number in re.findall(r"([0-9]+(?:\.[0-9]+)?) ms", lines)]


def lengthened(replay: Replay, times: int) -> Replay:
    """The same inputs over and over, with no story."""
    events = {
        turn * replay.frames + frame: inputs
        for turn in range(times)
        for frame, inputs in replay.events.items()
        if frame < replay.frames
    }
    return replace(replay, frames=replay.frames * times, events=events, story=())


def add_probes(game: Game, probes: Sequence[str]) -> None:
    """Each of `probes` is KIND:NAME. As for a claim, every event is noted with its frame and its source lines."""
    seen: deque[object] = deque(maxlen=10_000)
    kinds: dict[str, Callable[..., object]] = {
        "create": game.watch_create,
        "destroy": game.watch_destroy,
        "write": game.watch_write,
        "call": game.watch_call,
    }
    for probe in probes:
        kind, _, name = probe.partition(":")
        if kind not in kinds or not name:
            raise InputError(f"--probe {probe}: write KIND:NAME, where KIND is {', '.join(kinds)}")
        kinds[kind](name, lambda *event: seen.append((game.frame, game.stack(), event)))


def play_seconds(game: Game, profile: Profile, replay: Replay) -> float:
    began = time.process_time()
    replay.boot(game, profile.shipped)
    replay.play_to(game)
    return time.process_time() - began


def level_seconds(game: Game, profile: Profile, replay: Replay, rooms: Sequence[str], seeds: int) -> list[float]:
    """For each entry into one of `rooms`: the mean cost, as in a sweep, of restoring the game and generating."""
    replay.boot(game, profile.shipped)
    start, entries = game.snapshot(), []
    loads = game.room_loads
    for _ in replay.play(game):
        if game.room_loads != loads and game.room_name in rooms:
            entries.append(game.frame - 1)
        loads = game.room_loads
    game.restore(start)
    means = []
    for entry in entries:
        replay.play_to(game, entry)
        before, began = game.snapshot(), time.process_time()
        for number in range(seeds):
            game.restore(before)
            game.seed = (number + 1) * 0x9E3779B1
            replay.play_to(game, entry + 1)
        means.append((time.process_time() - began) / seeds)
        game.restore(before)
    return means
